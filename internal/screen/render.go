package screen

import (
	"image"
	"slices"

	"bgisnake/bgi"
)

// renderedText is text mode's picture, with the cells that it was last drawn from.
type renderedText struct {
	picture *image.Paletted
	cells   [maxRows][maxColumns]Cell
	isDrawn bool // until then, cells says nothing
	textLook
}

// A textLook is all but the cells that text mode's pixels depend on.
type textLook struct {
	size               image.Point
	lines, glyphHeight int
	font               fontEdition
	blinks             bool
}

func (s *Screen) textPictureRows() int {
	if s.lines == usualTextLines {
		return bgi.Height // as the .frames format has it
	}
	return s.lines
}

// renderText paints the cells that have changed. A program that clears the
// screen and prints it all again for each move then costs a few glyphs.
func (s *Screen) renderText() *image.Paletted {
	look := textLook{s.text.size, s.lines, s.glyphHeight, s.font.edition, s.colors.blinks}
	if s.rendered == nil || s.rendered.textLook != look {
		s.rendered = &renderedText{picture: newPicture(s.textPictureRows(), s.BGI.Image().Palette), textLook: look}
		s.unhashed = allRows
	}
	r := s.rendered
	for y := range r.size.Y {
		old, now := r.cells[y][:r.size.X], s.shownCells().row(y, 0, r.size.X)
		if r.isDrawn && slices.Equal(old, now) {
			continue
		}
		for x, cell := range now {
			if !r.isDrawn || cell != old[x] || cell.Char == rightHalf {
				s.paintCell(r.picture, image.Pt(x, y), cell.Attribute.Ink())
			}
		}
		copy(old, now)
		area := s.CellArea(image.Pt(0, y))
		s.unhashed.add(area.Min.Y, area.Max.Y)
	}
	r.isDrawn = true
	return r.picture
}

// CellArea returns the pixels of a cell.
func (s *Screen) CellArea(at image.Point) image.Rectangle {
	size := image.Pt(bgi.Width/s.text.size.X, min(s.glyphHeight, bgi.Height/s.text.size.Y))
	return image.Rect(at.X*size.X, at.Y*size.Y, (at.X+1)*size.X, (at.Y+1)*size.Y)
}

func (s *Screen) paintCell(picture *image.Paletted, at image.Point, ink bgi.Color) {
	cell := s.Cell(at)
	var glyph []byte
	switch {
	case cell.Char == rightHalf:
		_, right := wideGlyph(s.Cell(at.Sub(image.Pt(1, 0))).Char)
		glyph = right[:]
	case cell.Char.isWide():
		left, _ := wideGlyph(cell.Char)
		glyph = left[:]
	default:
		glyph = s.glyph(byte(cell.Char))
	}
	paint(picture, s.CellArea(at), glyph, ink, s.Paper(cell.Attribute))
}

// paint draws a glyph into an area that is at most twice as wide, and no higher.
// Where dots share a pixel, any of them sets it.
func paint(picture *image.Paletted, area image.Rectangle, glyph []byte, ink, paper bgi.Color) {
	width, height := area.Dx(), area.Dy()
	var masks [2 * glyphWidth]byte // the dots of each pixel in a row
	for x := range width {
		first := x * glyphWidth / width
		end := max((x+1)*glyphWidth/width, first+1)
		masks[x] = 0xff >> first &^ (0xff >> end)
	}
	for y := range height {
		var dots byte
		for _, row := range glyph[y*len(glyph)/height : (y+1)*len(glyph)/height] {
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
