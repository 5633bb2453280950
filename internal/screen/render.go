package screen

import (
	"image"
	"slices"

	"bgisnake/bgi"
	"bgisnake/fonts"
)

// renderedText is text mode's picture, with the cells that it was last drawn from.
type renderedText struct {
	picture *image.Paletted
	cells   [maxRows][maxColumns]Cell
	size    image.Point
}

// renderText paints the cells that have changed. A program that clears the
// screen and prints it all again for each move then costs a few glyphs.
func (s *Screen) renderText() *image.Paletted {
	if s.rendered == nil || s.rendered.size != s.text.size {
		s.rendered, s.unhashed = &renderedText{picture: newPicture(), size: s.text.size}, allRows
	}
	r := s.rendered
	for y := range r.size.Y {
		old, now := r.cells[y][:r.size.X], s.text.cells[y][:r.size.X]
		if slices.Equal(old, now) {
			continue
		}
		for x, cell := range now {
			if cell != old[x] || cell.Char == rightHalf {
				s.paintCell(r.picture, image.Pt(x, y), cell.Attribute.Ink())
			}
		}
		copy(old, now)
		area := s.CellArea(image.Pt(0, y))
		s.unhashed.add(area.Min.Y, area.Max.Y)
	}
	return r.picture
}

// CellArea returns the pixels of a cell.
func (s *Screen) CellArea(at image.Point) image.Rectangle {
	size := image.Pt(bgi.Width/s.text.size.X, min(glyphHeight, bgi.Height/s.text.size.Y))
	return image.Rect(at.X*size.X, at.Y*size.Y, (at.X+1)*size.X, (at.Y+1)*size.Y)
}

func (s *Screen) paintCell(picture *image.Paletted, at image.Point, ink bgi.Color) {
	cell := s.Cell(at)
	var glyph [glyphHeight]byte
	switch {
	case cell.Char == rightHalf:
		_, glyph = wideGlyph(s.Cell(at.Sub(image.Pt(1, 0))).Char)
	case cell.Char.isWide():
		glyph, _ = wideGlyph(cell.Char)
	default:
		glyph = fonts.VGA(byte(cell.Char))
	}
	paint(picture, s.CellArea(at), glyph, ink, s.Paper(cell.Attribute))
}

// paint draws a glyph into an area of its size or less. Where dots share a pixel, any of them sets it.
func paint(picture *image.Paletted, area image.Rectangle, glyph [glyphHeight]byte, ink, paper bgi.Color) {
	width, height := area.Dx(), area.Dy()
	var masks [glyphWidth]byte // the dots of each pixel in a row
	for x := range width {
		masks[x] = 0xff >> (x * glyphWidth / width) &^ (0xff >> ((x + 1) * glyphWidth / width))
	}
	for y := range height {
		var dots byte
		for _, row := range glyph[y*glyphHeight/height : (y+1)*glyphHeight/height] {
			dots |= row
		}
		pixels := picture.Pix[picture.PixOffset(area.Min.X, area.Min.Y+y):][:width]
		for x := range pixels {
			pixels[x] = byte(paper)
			if dots&masks[x] != 0 {
				pixels[x] = byte(ink)
			}
		}
	}
}
