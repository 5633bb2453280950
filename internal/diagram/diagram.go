// Package diagram draws how a port keeps its snake, which is what each of the two posts teaches.
package diagram

import (
	"image"

	"bgisnake/bgi"
	"bgisnake/internal/screen"
	"bgisnake/internal/sketch"
)

// A Diagram is a port's state after a move: a [Board] or a [Deque].
type Diagram interface {
	// Draw lays it over the port's picture, with a legend inside the part that is shown.
	Draw(picture *image.Paletted, view image.Rectangle)
}

// Over returns a copy of a screen's picture with a diagram on it.
func Over(s *screen.Screen, d Diagram, view image.Rectangle) *image.Paletted {
	picture := screen.CopyPicture(nil, s.Picture())
	d.Draw(picture, view)
	return picture
}

// Both ports have the standard palette.
const (
	backgroundInk = sketch.Ink(bgi.Black)
	bodyInk       = sketch.Ink(bgi.Blue)
	headInk       = sketch.Ink(bgi.Red)
	tailInk       = sketch.Ink(bgi.Cyan)
	brightTailInk = sketch.Ink(bgi.LightCyan) // behind black
	touchedInk    = sketch.Ink(bgi.LightMagenta)
	arrowInk      = sketch.Ink(bgi.Yellow)
	numberInk     = sketch.Ink(bgi.White)
	legendInk     = sketch.Ink(bgi.LightGray)
)

// A grid places cells in a picture.
type grid struct {
	corner, cellSize image.Point
}

func (g grid) area(cell image.Point) image.Rectangle {
	offset := image.Pt(cell.X*g.cellSize.X, cell.Y*g.cellSize.Y)
	return sketch.Box(g.corner.Add(offset), g.cellSize)
}

// markTouched frames a cell's area, on its edge and just outside.
func markTouched(c sketch.Canvas, area image.Rectangle) {
	c.Outline(area, touchedInk)
	c.Outline(area.Inset(-1), touchedInk)
}

// A legend is written line by line.
type legend struct {
	canvas sketch.Canvas
	corner image.Point // of the next line
}

// add writes a line, and returns the area in front of it, for a sample of what it describes.
func (l *legend) add(text string) (sample image.Rectangle) {
	const sampleSize, textLeft, lineHeight = 10, 16, 13
	sample = sketch.Box(l.corner, image.Pt(sampleSize, sampleSize))
	l.canvas.SmallText(l.corner.Add(image.Pt(textLeft, 1)), text, legendInk)
	l.corner.Y += lineHeight
	return sample
}
