package diagram

import (
	"fmt"
	"image"

	"bgisnake/internal/sketch"
)

// A Board is the board game's snake. Each cell of the body points to the next, so a move touches only the ends.
type Board struct {
	// Arrows has a step of one cell for each cell of the body.
	Arrows     map[image.Point]image.Point
	Head, Tail image.Point
	// Touched are the cells that the last move has cleared, written or entered.
	Touched []image.Point
}

var (
	boardGrid   = grid{corner: image.Pt(21, 21), cellSize: image.Pt(10, 10)}
	boardLegend = image.Pt(250, 143) // below the game's own text
)

var pointsRight = image.Pt(1, 0)

var arrowGlyphs = map[image.Point][]byte{
	pointsRight:     {0x08, 0x0c, 0x0e, 0xff, 0xff, 0x0e, 0x0c, 0x08},
	image.Pt(-1, 0): {0x10, 0x30, 0x70, 0xff, 0xff, 0x70, 0x30, 0x10},
	image.Pt(0, -1): {0x18, 0x3c, 0x7e, 0xff, 0x18, 0x18, 0x18, 0x18},
	image.Pt(0, 1):  {0x18, 0x18, 0x18, 0x18, 0xff, 0x7e, 0x3c, 0x18},
}

var headGlyph = []byte{0x00, 0x3c, 0x7e, 0x7e, 0x7e, 0x7e, 0x3c, 0x00}

// Draw is [Diagram.Draw].
func (b Board) Draw(picture *image.Paletted, _ image.Rectangle) {
	c := sketch.Canvas{Paletted: picture}
	for cell, arrow := range b.Arrows {
		drawBody(c, boardGrid.area(cell), arrow)
	}
	drawTail(c, boardGrid.area(b.Tail), b.Arrows[b.Tail])
	drawHead(c, boardGrid.area(b.Head))
	for _, cell := range b.Touched {
		markTouched(c, boardGrid.area(cell))
	}

	l := legend{c, boardLegend}
	drawHead(c, l.add("head"))
	drawBody(c, l.add("body: the way it went on"), pointsRight)
	drawTail(c, l.add("tail: follows its arrow"), pointsRight)
	markTouched(c, l.add(fmt.Sprintf("touched by this move: %d", len(b.Touched))))
}

func drawHead(c sketch.Canvas, area image.Rectangle) {
	c.Fill(area, headInk)
	c.Glyph(area.Inset(1).Min, headGlyph, numberInk)
}

func drawBody(c sketch.Canvas, area image.Rectangle, arrow image.Point) {
	c.Fill(area, bodyInk)
	c.Glyph(area.Inset(1).Min, arrowGlyphs[arrow], arrowInk)
}

func drawTail(c sketch.Canvas, area image.Rectangle, arrow image.Point) {
	c.Fill(area, brightTailInk)
	c.Glyph(area.Inset(1).Min, arrowGlyphs[arrow], backgroundInk)
}
