//go:build cgo

package window

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"bgisnake/bgi"
)

// A picture is what the window shows. It is scaled here, to the nearest pixel
// and only where it has changed: a move then costs next to nothing, with or without a GPU.
type picture struct {
	view   image.Rectangle
	growth growth
	pix    [bgi.Width * bgi.Height]byte
	rows   int // of pix that are in use
	colors [16]uint32

	canvas *sdl.Surface // as large as the window; nil when all must be drawn again
	layout layout
}

// The screen is compared in tiles, so that a head and a tail far apart do not repaint all between.
const tileWidth, tileHeight = 32, 16

// take copies the screen and returns the areas that changed.
func (p *picture) take(screen *image.Paletted) (changed []image.Rectangle) {
	var colors [16]uint32
	for i := range colors {
		r, g, b, _ := screen.Palette[i].RGBA()
		colors[i] = r>>8<<16 | g>>8<<8 | b>>8
	}
	rows := min(max(screen.Rect.Dy(), 1), bgi.Height)
	if colors != p.colors || rows != p.rows {
		p.colors, p.rows = colors, rows
		p.free()
	}
	for top := 0; top < rows; top += tileHeight {
		first, end := top*bgi.Width, min(top+tileHeight, rows)*bgi.Width
		old, now := p.pix[first:end], screen.Pix[first:end]
		if bytes.Equal(old, now) {
			continue
		}
		var area image.Rectangle
		for i := 0; i < len(old); i += tileWidth {
			if !bytes.Equal(old[i:i+tileWidth], now[i:i+tileWidth]) {
				area = area.Union(image.Rect(i%bgi.Width, top, i%bgi.Width+tileWidth, top+tileHeight))
			}
		}
		copy(old, now)
		changed = append(changed, area)
	}
	return changed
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
		if p.canvas, err = sdl.CreateRGBSurfaceWithFormat(0, surface.W, surface.H, 32, uint32(sdl.PIXELFORMAT_RGB888)); err != nil {
			return
		}
		p.layout = newLayout(p.view, image.Pt(int(surface.W), int(surface.H)), p.growth)
		p.layout.rows = cmp.Or(p.rows, bgi.Height)
		p.paint(p.layout.target)
		painted, changed = []sdl.Rect{{W: surface.W, H: surface.H}}, nil
	}
	for _, area := range changed {
		if area = p.layout.project(area); !area.Empty() {
			p.paint(area)
			painted = append(painted, sdl.Rect{X: int32(area.Min.X), Y: int32(area.Min.Y), W: int32(area.Dx()), H: int32(area.Dy())})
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
		source := p.pix[p.layout.row(y)*bgi.Width:]
		for i := range area.Dx() {
			binary.NativeEndian.PutUint32(line[i*pixelSize:], p.colors[source[p.layout.column(area.Min.X+i)]%16])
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
