package screen

import (
	"image"

	"bgisnake/bgi"
)

// A Pointer is what the DOS mouse driver draws over the picture.
type Pointer struct {
	Visible bool
	At      image.Point
	Shape   PointerShape
}

// A PointerShape is 16x16 pixels, high bit leftmost. The screen shows through
// where Keep is set, and is then inverted where Invert is.
type PointerShape struct {
	Hotspot      image.Point
	Keep, Invert [16]uint16
}

// Arrow is the shape that a driver starts with.
var Arrow = PointerShape{
	Keep: [16]uint16{
		0x3fff, 0x1fff, 0x0fff, 0x07ff, 0x03ff, 0x01ff, 0x00ff, 0x007f,
		0x003f, 0x001f, 0x01ff, 0x00ff, 0x30ff, 0xf87f, 0xf87f, 0xfcff,
	},
	Invert: [16]uint16{
		0x0000, 0x4000, 0x6000, 0x7000, 0x7800, 0x7c00, 0x7e00, 0x7f00,
		0x7f80, 0x7c00, 0x6c00, 0x4600, 0x0600, 0x0300, 0x0300, 0x0000,
	},
}

// Pointer returns the mouse pointer.
func (s *Screen) Pointer() Pointer { return s.pointer }

// SetPointer moves, shows, hides or reshapes the mouse pointer.
func (s *Screen) SetPointer(p Pointer) {
	if p != s.pointer && (p.Visible || s.pointer.Visible) {
		s.repaint()
	}
	s.pointer = p
}

func (s *Screen) drawPointer(picture *image.Paletted) {
	p := s.pointer
	if s.mode == Text { // there it is a cell in the opposite colours
		cell := s.CellArea(image.Point{}).Size()
		area := s.CellArea(image.Pt(p.At.X/cell.X, p.At.Y/cell.Y)).Intersect(picture.Rect)
		for i := range area.Dx() * area.Dy() {
			picture.Pix[picture.PixOffset(area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx())] ^= byte(bgi.LightGray)
		}
		return
	}
	for i := range 16 * 16 {
		x, y := i%16, i/16
		at := p.At.Sub(p.Shape.Hotspot).Add(image.Pt(x, y))
		if at.In(picture.Rect) {
			pixel := &picture.Pix[picture.PixOffset(at.X, at.Y)]
			*pixel *= byte(p.Shape.Keep[y] >> (15 - x) & 1)
			*pixel ^= byte(bgi.White) * byte(p.Shape.Invert[y]>>(15-x)&1)
		}
	}
}
