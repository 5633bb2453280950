//go:build cgo

package window

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"bgisnake/bgi"
)

// A picture is what the window shows. It is scaled here, to the nearest pixel
// and only where it has changed: a move then costs next to nothing, with or without a GPU.
type picture struct {
	size   image.Point // of the screen
	view   image.Rectangle
	growth growth
	pix    []byte
	rows   int // of pix that are in use
	colors [256]uint32

	canvas *sdl.Surface // as large as the window; nil when all must be drawn again
	layout layout
}

// newPicture returns a black one of a size, or of BGI's screen if that is zero.
func newPicture(size image.Point) picture {
	if size.X <= 0 || size.Y <= 0 {
		size = image.Pt(bgi.Width, bgi.Height)
	}
	return picture{size: size, pix: make([]byte, size.X*size.Y), rows: size.Y}
}

// visiblePart returns the part of a view that lies on the screen, or else the whole screen.
func (p *picture) visiblePart(view image.Rectangle) image.Rectangle {
	screen := image.Rectangle{Max: p.size}
	view = view.Intersect(screen)
	if view.Empty() {
		return screen
	}
	return view
}

// The screen is compared in tiles, so that a head and a tail far apart do not repaint all between.
const tileWidth, tileHeight = 32, 16

// take copies the screen and returns the areas that changed.
func (p *picture) take(screen *image.Paletted) (changed []image.Rectangle) {
	colors := p.colors
	for i, c := range screen.Palette[:min(len(screen.Palette), len(colors))] {
		r, g, b, _ := c.RGBA()
		colors[i] = r>>8<<16 | g>>8<<8 | b>>8
	}
	rows := min(max(screen.Rect.Dy(), 1), p.size.Y)
	if colors != p.colors || rows != p.rows {
		p.colors, p.rows = colors, rows
		p.free()
	}
	for top := 0; top < rows; top += tileHeight {
		first, end := top*p.size.X, min(top+tileHeight, rows)*p.size.X
		old, now := p.pix[first:end], screen.Pix[first:end]
		if bytes.Equal(old, now) {
			continue
		}
		left, right := p.changedColumns(old, now)
		changed = append(changed, image.Rect(left, top, right, top+tileHeight))
		copy(old, now)
	}
	return changed
}

// changedColumns returns the edges of the tiles in which some rows differ.
func (p *picture) changedColumns(old, now []byte) (left, right int) {
	left = p.size.X
	for row := 0; row < len(old); row += p.size.X {
		for x := 0; x < p.size.X; x += tileWidth {
			end := min(x+tileWidth, p.size.X)
			if !bytes.Equal(old[row+x:row+end], now[row+x:row+end]) {
				left, right = min(left, x), max(right, end)
			}
		}
	}
	return left, right
}

// present paints the changed areas. SDL fails here only while a window is
// hidden or being resized, and asks for a repaint afterwards, so errors are dropped.
func (p *picture) present(window *sdl.Window, changed []image.Rectangle) {
	if len(changed) == 0 && p.canvas != nil {
		return
	}
	surface, err := window.GetSurface()
	if err != nil {
		return
	}
	var painted []sdl.Rect
	if p.canvas == nil || p.canvas.W != surface.W || p.canvas.H != surface.H {
		p.free()
		p.canvas, err = sdl.CreateRGBSurfaceWithFormat(0, surface.W, surface.H, 32, uint32(sdl.PIXELFORMAT_RGB888))
		if err != nil {
			return
		}
		p.layout = newLayout(p.view, image.Pt(int(surface.W), int(surface.H)), p.growth)
		p.layout.rows, p.layout.height = p.rows, p.size.Y
		p.paint(p.layout.target)
		painted, changed = []sdl.Rect{{W: surface.W, H: surface.H}}, nil
	}
	for _, area := range changed {
		area = p.layout.project(area)
		if !area.Empty() {
			p.paint(area)
			painted = append(painted, sdlRect(area))
		}
	}
	for _, area := range painted {
		_ = p.canvas.Blit(&area, surface, &area)
	}
	if len(painted) > 0 {
		_ = window.UpdateSurfaceRects(painted)
	}
}

// paint draws an area of the canvas.
func (p *picture) paint(area image.Rectangle) {
	const pixelSize = 4
	canvas, pitch := p.canvas.Pixels(), int(p.canvas.Pitch)
	var above []byte
	for y := area.Min.Y; y < area.Max.Y; y++ {
		line := canvas[y*pitch+area.Min.X*pixelSize:][:area.Dx()*pixelSize]
		if above != nil && p.layout.row(y) == p.layout.row(y-1) {
			copy(line, above)
			continue
		}
		source := p.pix[p.layout.row(y)*p.size.X:]
		for i := range area.Dx() {
			binary.NativeEndian.PutUint32(line[i*pixelSize:], p.colors[source[p.layout.column(area.Min.X+i)]])
		}
		above = line
	}
}

func (p *picture) free() {
	if p.canvas != nil {
		p.canvas.Free()
		p.canvas = nil
	}
}
