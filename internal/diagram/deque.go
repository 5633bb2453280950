package diagram

import (
	"fmt"
	"image"
	"strconv"

	"bgisnake/bgi"
	"bgisnake/internal/sketch"
)

// A Deque is the console game's snake. A move pushes a cell at the front and, but for a meal, pops one at the back.
type Deque struct {
	// Cells are in the deque's order, so the head's place is 0.
	Cells []image.Point
	// Touched are the cells that the last move has pushed or popped.
	Touched []image.Point
}

// MapSize is the number of cells in a row or a column of the console game's map.
const MapSize = 16

// LargeMapLeft is where the enlarged map and its legend begin, on the whole screen.
const LargeMapLeft = 168

var (
	// textGrid is the game's own map, whose cells are too narrow for ordinary digits.
	textGrid = grid{cellSize: image.Pt(8, 16)}
	// largeGrid repeats it where there is room.
	largeGrid = grid{corner: image.Pt(LargeMapLeft, 8), cellSize: image.Pt(29, 25)}
)

// Color returns the background of the cell at a place in the deque.
// Neighbours on the map always get different ones, which keeps their numbers apart.
func (d Deque) Color(index int) bgi.Color {
	switch {
	case index == 0:
		return bgi.Color(headInk)
	case index == len(d.Cells)-1:
		return bgi.Color(tailInk)
	case index%2 == 0:
		return bgi.DarkGray
	}
	return bgi.Color(bodyInk)
}

// Draw is [Diagram.Draw].
func (d Deque) Draw(picture *image.Paletted, view image.Rectangle) {
	c := sketch.Canvas{Paletted: picture}
	lastLargeCell := largeGrid.area(image.Pt(MapSize-1, MapSize-1))
	if lastLargeCell.In(view) {
		d.drawLargeMap(c)
		d.drawLegend(c)
	} else {
		drawShortLegend(c)
	}
	d.drawOnTextMap(c)
}

func (d Deque) drawOnTextMap(c sketch.Canvas) {
	for index, cell := range d.Cells {
		c.Fill(textGrid.area(cell), sketch.Ink(d.Color(index)))
	}
	for _, cell := range d.Touched {
		c.Outline(textGrid.area(cell).Inset(-1), touchedInk)
	}
	for index, cell := range d.Cells {
		drawNarrowNumber(c, textGrid.area(cell), index)
	}
}

func (d Deque) drawLargeMap(c sketch.Canvas) {
	for y := range MapSize {
		for x := range MapSize {
			enlargeCell(c, image.Pt(x, y))
		}
	}
	for index, cell := range d.Cells {
		area := largeGrid.area(cell)
		number := strconv.Itoa(index)
		size := image.Pt(len(number)*sketch.GlyphWidth, sketch.LargeTextHeight)
		c.Fill(area, sketch.Ink(d.Color(index)))
		c.LargeText(centred(size, area), number, numberInk)
	}
	for _, cell := range d.Touched {
		markTouched(c, largeGrid.area(cell))
	}
}

// enlargeCell copies the character that the game has printed in a cell to the large map.
func enlargeCell(c sketch.Canvas, cell image.Point) {
	from := textGrid.area(cell)
	to := centred(from.Size(), largeGrid.area(cell))
	for y := range from.Dy() {
		row := c.Pix[c.PixOffset(from.Min.X, from.Min.Y+y):][:from.Dx()]
		copy(c.Pix[c.PixOffset(to.X, to.Y+y):], row)
	}
}

// centred returns the corner of something that stands in the middle of an area.
func centred(size image.Point, area image.Rectangle) image.Point {
	return area.Min.Add(area.Size().Sub(size).Div(2))
}

func (d Deque) drawLegend(c sketch.Canvas) {
	const margin = 8
	l := legend{c, largeGrid.area(image.Pt(0, MapSize)).Min.Add(image.Pt(margin, margin))}
	c.Fill(l.add("head: the front of the deque, place 0"), headInk)
	c.Fill(l.add("tail: its back"), tailInk)
	markTouched(c, l.add(fmt.Sprintf("pushed or popped by this move: %d", len(d.Touched))))
}

// drawShortLegend uses the line below the map, unless the game has printed on it.
func drawShortLegend(c sketch.Canvas) {
	firstCell := textGrid.area(image.Pt(0, MapSize))
	if !isBlank(c, firstCell) {
		return
	}
	top := firstCell.Min.Y + sketch.SmallTextHeight/2
	c.SmallText(image.Pt(0, top), "head", sketch.Ink(bgi.LightRed))
	c.SmallText(image.Pt(36, top), "tail", tailInk)
	c.SmallText(image.Pt(72, top), "touched", touchedInk)
}

func isBlank(c sketch.Canvas, area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if sketch.Ink(c.ColorIndexAt(x, y)) != backgroundInk {
				return false
			}
		}
	}
	return true
}
