package diagram

import (
	"image"

	"bgisnake/internal/sketch"
)

// The measures of a narrow digit, with the gap after it.
const narrowWidth, narrowHeight = 4, 7

var narrowDigits = [10][]byte{
	{0xe0, 0xa0, 0xa0, 0xa0, 0xa0, 0xe0},
	{0x40, 0xc0, 0x40, 0x40, 0x40, 0xe0},
	{0xe0, 0x20, 0xe0, 0x80, 0x80, 0xe0},
	{0xe0, 0x20, 0x60, 0x20, 0x20, 0xe0},
	{0xa0, 0xa0, 0xa0, 0xe0, 0x20, 0x20},
	{0xe0, 0x80, 0xe0, 0x20, 0x20, 0xe0},
	{0xe0, 0x80, 0xe0, 0xa0, 0xa0, 0xe0},
	{0xe0, 0x20, 0x20, 0x40, 0x40, 0x40},
	{0xe0, 0xa0, 0xe0, 0xa0, 0xa0, 0xe0},
	{0xe0, 0xa0, 0xa0, 0xe0, 0x20, 0xe0},
}

// drawNarrowNumber fits a number below 1000 into a text cell. The hundreds stand above the other two digits.
func drawNarrowNumber(c sketch.Canvas, cell image.Rectangle, number int) {
	hundreds, tens, ones := number/100, number/10%10, number%10
	rows := [][]int{{ones}}
	switch {
	case hundreds > 0:
		rows = [][]int{{hundreds}, {tens, ones}}
	case tens > 0:
		rows = [][]int{{tens, ones}}
	}
	for y, digits := range rows {
		corner := centred(image.Pt(len(digits)*narrowWidth, len(rows)*narrowHeight-1), cell)
		for x, digit := range digits {
			c.Glyph(corner.Add(image.Pt(x*narrowWidth, y*narrowHeight)), narrowDigits[digit], numberInk)
		}
	}
}
