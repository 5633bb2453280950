package export

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"
	"math/bits"
	"slices"
	"time"

	"bgisnake/internal/screen"
)

const (
	gifTick = 10 * time.Millisecond
	// Browsers stretch a shorter frame to 100 ms, so such a frame is left out.
	shortestFrame = 2 * gifTick
	lastFrameTime = 2 * time.Second

	gifTrailer  = 0x3b
	loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
)

// A GIF writes an animation frame by frame. Each frame holds only what changed.
type GIF struct {
	w               io.Writer
	view            image.Rectangle
	scale           int
	palette         color.Palette // of the waiting picture
	global, written color.Palette // in the header, and of the last frame

	shown, waiting []byte        // the view's pixels as last written, and as they will be next
	waitingSince   time.Duration // a whole number of ticks
	encoded        bytes.Buffer
	patch          []byte
}

// NewGIF starts an animation of a part of the screen, enlarged by a scale.
func NewGIF(w io.Writer, view image.Rectangle, scale int) *GIF {
	return &GIF{w: w, view: view, scale: scale}
}

// Add notes that the screen shows a new picture from a time on.
func (g *GIF) Add(picture *image.Paletted, at time.Duration) error {
	return g.AddAsItIs(screen.Stretch(picture), at)
}

// AddAsItIs is [GIF.Add] for a picture that is no screen's. All must have the same number of colours, below 256.
func (g *GIF) AddAsItIs(picture *image.Paletted, at time.Duration) error {
	at = at.Round(gifTick)
	switch {
	case g.waiting == nil:
		g.waiting, g.waitingSince = make([]byte, g.view.Dx()*g.view.Dy()), at
	case at-g.waitingSince >= shortestFrame:
		if err := g.writeWaiting(at - g.waitingSince); err != nil {
			return err
		}
		g.waitingSince = at
	}
	g.palette = append(append(g.palette[:0], picture.Palette...), color.RGBA{})
	for y := range g.view.Dy() {
		copy(g.row(g.waiting, y), picture.Pix[picture.PixOffset(g.view.Min.X, g.view.Min.Y+y):])
	}
	return nil
}

// Finish writes the last frame. At least one must have been added.
func (g *GIF) Finish() error {
	if err := g.writeWaiting(lastFrameTime); err != nil {
		return err
	}
	_, err := g.w.Write([]byte{gifTrailer})
	return err
}

// transparent returns the index after the picture's colours.
func (g *GIF) transparent() byte { return byte(len(g.palette) - 1) }

func (g *GIF) row(pixels []byte, y int) []byte { return pixels[y*g.view.Dx():][:g.view.Dx()] }

// writeWaiting writes one frame. Package gif wants all frames at once, which
// would make memory grow with a game's length. So each frame is encoded as a
// GIF of its own, and the repeated header and trailer are cut off.
func (g *GIF) writeWaiting(duration time.Duration) error {
	first := g.shown == nil
	if first {
		g.global = slices.Clone(g.palette)
	}
	if !slices.Equal(g.palette, g.written) { // pixels that are on show keep their old colours
		g.shown, g.written = bytes.Repeat([]byte{g.transparent()}, len(g.waiting)), slices.Clone(g.palette)
	}
	g.encoded.Reset()
	err := gif.EncodeAll(&g.encoded, &gif.GIF{
		Image:    []*image.Paletted{enlarge(g.takeChanges(), g.scale)},
		Delay:    []int{int(min(duration/gifTick, 0xffff))},
		Disposal: []byte{gif.DisposalNone},
		Config:   image.Config{ColorModel: g.global, Width: g.view.Dx() * g.scale, Height: g.view.Dy() * g.scale},
	})
	if err != nil {
		return err
	}
	paddedColors := 1 << bits.Len(uint(len(g.global)-1))
	headerSize := 13 + 3*paddedColors
	header, frame := g.encoded.Bytes()[:headerSize], g.encoded.Bytes()[headerSize:g.encoded.Len()-1]
	if first {
		frame = slices.Concat(header, []byte(loopForever), frame)
	}
	_, err = g.w.Write(frame)
	return err
}

// takeChanges returns the smallest picture that turns shown into waiting.
func (g *GIF) takeChanges() *image.Paletted {
	var area image.Rectangle
	for y := range g.view.Dy() {
		old, now := g.row(g.shown, y), g.row(g.waiting, y)
		if !bytes.Equal(old, now) {
			left, right := 0, len(now)
			for old[left] == now[left] {
				left++
			}
			for old[right-1] == now[right-1] {
				right--
			}
			area = area.Union(image.Rect(left, y, right, y+1))
		}
	}
	if area.Empty() {
		area = image.Rect(0, 0, 1, 1)
	}
	g.patch = g.patch[:0]
	for y := area.Min.Y; y < area.Max.Y; y++ {
		old, now := g.row(g.shown, y), g.row(g.waiting, y)
		for x := area.Min.X; x < area.Max.X; x++ {
			pixel := now[x]
			if pixel == old[x] {
				pixel = g.transparent()
			}
			g.patch = append(g.patch, pixel)
		}
		copy(old, now)
	}
	return &image.Paletted{Pix: g.patch, Stride: area.Dx(), Rect: area, Palette: g.palette}
}
