// Package sketch draws boxes and text on an indexed picture of any size.
// It is for what bgisnake itself shows beside or over a program's picture.
package sketch

import (
	"image"
	"strings"

	"bgisnake/fonts"
)

// An Ink is an index into a picture's palette.
type Ink uint8

// The measures of the two fonts.
const (
	GlyphWidth      = 8
	SmallTextHeight = 8
	LargeTextHeight = 16
)

// A Canvas is a picture to draw on. What lies outside it is clipped.
type Canvas struct{ *image.Paletted }

// Fill paints an area.
func (c Canvas) Fill(area image.Rectangle, ink Ink) {
	area = area.Intersect(c.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.Pix[c.PixOffset(area.Min.X, y):][:area.Dx()]
		for x := range row {
			row[x] = byte(ink)
		}
	}
}

// Outline paints the outermost pixels of an area.
func (c Canvas) Outline(area image.Rectangle, ink Ink) {
	left, top, right, bottom := area.Min.X, area.Min.Y, area.Max.X, area.Max.Y
	c.Fill(image.Rect(left, top, right, top+1), ink)
	c.Fill(image.Rect(left, bottom-1, right, bottom), ink)
	c.Fill(image.Rect(left, top, left+1, bottom), ink)
	c.Fill(image.Rect(right-1, top, right, bottom), ink)
}

// Glyph paints the set bits of a bitmap that has a byte a row, with the high bit leftmost.
func (c Canvas) Glyph(corner image.Point, rows []byte, ink Ink) {
	for y, row := range rows {
		for x := range GlyphWidth {
			if row&(0x80>>x) != 0 {
				c.SetColorIndex(corner.X+x, corner.Y+y, byte(ink))
			}
		}
	}
}

// SmallText writes bytes of code page 437 in BGI's default font.
func (c Canvas) SmallText(corner image.Point, text string, ink Ink) {
	for i, char := range []byte(text) {
		glyph := fonts.BGI(char)
		c.Glyph(corner.Add(image.Pt(i*GlyphWidth, 0)), glyph[:], ink)
	}
}

// LargeText writes them in the font of the VGA's text modes.
func (c Canvas) LargeText(corner image.Point, text string, ink Ink) {
	for i, char := range []byte(text) {
		glyph := fonts.VGA(char)
		c.Glyph(corner.Add(image.Pt(i*GlyphWidth, 0)), glyph[:], ink)
	}
}

// Box returns the area of a size that has its top left corner at a point.
func Box(corner, size image.Point) image.Rectangle {
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

// ASCII returns a user's text with a question mark for each character that the fonts may lack.
func ASCII(text string) string {
	return strings.Map(func(char rune) rune {
		if char < ' ' || char > '~' {
			return '?'
		}
		return char
	}, text)
}

// Shorten returns a user's text in [ASCII] and in so many columns. Of a path, the end says most, so that is kept.
func Shorten(text string, columns int) string {
	const ellipsis = "..."
	text = ASCII(text)
	switch {
	case len(text) <= columns:
		return text
	case columns <= len(ellipsis):
		return ""
	}
	return ellipsis + text[len(text)-columns+len(ellipsis):]
}
