package export

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"runtime"
	"slices"
	"testing"
	"time"

	"bgisnake/bgi"
	"bgisnake/internal/platform"
	"bgisnake/internal/reference"
	"bgisnake/internal/screen"
)

func TestGIFShowsEachPictureForItsTime(t *testing.T) {
	view := image.Rect(10, 20, 110, 90)
	var file bytes.Buffer
	animation, g := NewGIF(&file, view, 1), bgi.New()
	var pictures []*image.RGBA
	for i, ms := range []time.Duration{0, 150, 150, 154, 300, 325, 475} {
		g.SetFillStyle(bgi.SolidFill, bgi.Color(i%3)) // black must be drawn too, not left transparent
		g.SetBkColor(bgi.Color(i / 4))                // which changes pixels that are not drawn again
		g.Bar(5*i, 25, 40+5*i, 30+i)
		if err := animation.Add(g.Image(), ms*time.Millisecond); err != nil {
			t.Fatal(err)
		}
		picture := image.NewRGBA(image.Rectangle{Max: view.Size()})
		draw.Draw(picture, picture.Rect, g.Image(), view.Min, draw.Src)
		pictures = append(pictures, picture)
	}
	if err := animation.Finish(); err != nil {
		t.Fatal(err)
	}

	decoded, err := gif.DecodeAll(&file)
	if want := []int{15, 15, 3, 15, 200}; err != nil || !slices.Equal(decoded.Delay, want) || decoded.LoopCount != 0 {
		t.Fatalf("got %+v, %v; want delays %v", decoded, err, want)
	}
	canvas := image.NewRGBA(pictures[0].Rect)
	for i, shown := range []int{0, 3, 4, 5, 6} {
		frame := decoded.Image[i]
		draw.Draw(canvas, frame.Rect, frame, frame.Rect.Min, draw.Over)
		if n := reference.DifferingPixels(canvas, pictures[shown]); n > 0 {
			t.Errorf("frame %d differs in %d pixels", i, n)
		}
	}
}

// BenchmarkGIFFrame also reports the heap that is live at the end, which must not depend on the number of frames.
func BenchmarkGIFFrame(b *testing.B) {
	g := bgi.New()
	animation := NewGIF(io.Discard, g.Image().Rect, 1)
	for i := 0; b.Loop(); i++ {
		g.SetColor(bgi.Color(i / 200))
		g.Rectangle(i%200, 20, i%200+9, 29)
		animation.Add(g.Image(), time.Duration(i)*150*time.Millisecond)
	}
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.HeapAlloc)/1e6, "live-MB")
	animation.Finish()
}

func TestEachVideoModeFillsAGIFAndAPNG(t *testing.T) {
	whole := image.Rect(0, 0, bgi.Width, bgi.Height)
	var file bytes.Buffer
	animation, s := NewGIF(&file, whole, 1), screen.New(platform.TurboC2)
	modes := []screen.VideoMode{screen.Graphics200, screen.Graphics480, screen.Graphics350}
	var stills []image.Image
	for i, mode := range modes {
		s.SetVideoMode(mode)
		s.CurrentPage().SetPixel(image.Pt(i, s.Lines()-1), byte(bgi.Yellow))
		still := Part(screen.CopyPicture(nil, s.Picture()), whole, 1)
		if still.Bounds() != whole || still.At(i, bgi.Height-1) != s.Picture().Palette[bgi.Yellow] {
			t.Errorf("the last line of mode %#x is not at the bottom", mode)
		}
		stills = append(stills, still)
		if err := animation.Add(s.Picture(), time.Duration(i)*time.Second); err != nil {
			t.Fatal(err)
		}
	}
	if err := animation.Finish(); err != nil {
		t.Fatal(err)
	}
	decoded, err := gif.DecodeAll(&file)
	if err != nil || len(decoded.Image) != len(modes) {
		t.Fatalf("got %+v, %v", decoded, err)
	}
	canvas := image.NewRGBA(whole)
	for i, frame := range decoded.Image {
		draw.Draw(canvas, frame.Rect, frame, frame.Rect.Min, draw.Over)
		if n := reference.DifferingPixels(canvas, stills[i]); n > 0 {
			t.Errorf("frame %d differs in %d pixels", i, n)
		}
	}
}
