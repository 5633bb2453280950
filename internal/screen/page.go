package screen

import (
	"image"
	"slices"
)

const pageCount = 8

// A Page is a screenful of the card's memory with a cursor, as the BIOS's services see it.
// Its places count from 0 to 255. One past the edge is the memory that follows.
type Page struct {
	screen *Screen
	number int
}

// Page returns one of the eight pages. In graphics mode not all of them have memory.
func (s *Screen) Page(number int) Page { return Page{s, number & (pageCount - 1)} }

// CurrentPage returns the page that [Screen.ShowPage] has picked.
func (s *Screen) CurrentPage() Page { return Page{s, s.page} }

// Number returns which page it is.
func (p Page) Number() int { return p.number }

// PageSize returns how many bytes the BIOS counts from one page to the next.
func (s *Screen) PageSize() int { return s.pageSize }

// ShowPage makes a page the one that is seen, and that DOS prints on.
func (s *Screen) ShowPage(number int) {
	page := s.Page(number)
	s.page = page.number
	if s.mode == Text {
		s.SetStartAddress(uint16(page.firstCell()))
	} else {
		s.SetStartAddress(uint16(s.page * s.pageSize))
	}
	page.MoveCursor(page.Cursor())
}

// StartAddress returns where in its memory the card starts the picture, in cells or in bytes of eight pixels.
func (s *Screen) StartAddress() uint16 { return uint16(s.start) }

// SetStartAddress changes that.
func (s *Screen) SetStartAddress(address uint16) {
	if int(address) != s.start {
		s.start = int(address)
		s.repaint()
	}
}

// firstCell returns where the page's cells start. Graphics mode has one set of them, as a note of what was printed.
func (p Page) firstCell() int {
	if p.screen.mode == Graphics {
		return 0
	}
	return p.number * p.screen.pageSize / cellSize
}

func (p Page) cells() grid { return p.screen.text.gridFrom(p.firstCell()) }

// Cursor returns the place of the page's cursor.
func (p Page) Cursor() image.Point { return p.screen.text.cursors[p.number] }

// NoteCursor changes where the BIOS takes the page's cursor to be. The one that a player sees stays.
func (p Page) NoteCursor(at image.Point) {
	p.screen.text.cursors[p.number] = image.Pt(int(uint8(at.X)), int(uint8(at.Y)))
}

// MoveCursor puts the page's cursor on a cell. Programs hide it by putting it below the screen.
func (p Page) MoveCursor(to image.Point) {
	s := p.screen
	p.NoteCursor(to)
	if p.number == s.page {
		to = p.Cursor()
		s.SetCursorAddress(uint16(p.firstCell() + to.Y*s.text.stride + to.X))
	}
}

// Cell returns a cell. In graphics mode that is the character whose glyph the pixels show, or 0, with no attribute.
func (p Page) Cell(at image.Point) Cell {
	if p.screen.mode == Text {
		return *p.cells().at(at)
	}
	shown := p.readGlyph(at)
	for char := range 256 {
		if slices.Equal(p.screen.glyph(byte(char)), shown) {
			return Cell{Char: Char(char)}
		}
	}
	return Cell{}
}

// SetCell changes a cell. In graphics mode that paints its glyph, on black.
func (p Page) SetCell(at image.Point, cell Cell) {
	*p.cells().at(at) = cell
	p.screen.changed = true
	if p.screen.mode == Graphics {
		p.paintGlyph(at, p.screen.glyph(byte(cell.Char)), byte(cell.Attribute))
	}
}

func (p Page) put(at image.Point, char byte, attribute Attribute, keepsColors bool) {
	if keepsColors && p.screen.mode == Text {
		attribute = p.Cell(at).Attribute
	}
	p.SetCell(at, Cell{Char(char), attribute})
}

// Repeat writes a character so many times from the cursor on, which stays. keepsColors is as for [Page.Teletype].
func (p Page) Repeat(char byte, attribute Attribute, keepsColors bool, count int) {
	cursor, columns := p.Cursor(), p.screen.text.size.X
	for x := cursor.X; x < cursor.X+count; x++ {
		row := uint8(cursor.Y + x/columns)
		p.put(image.Pt(x%columns, int(row)), char, attribute, keepsColors)
	}
}

// Scroll moves an area of cells up by some rows, or down if they are negative,
// and blanks what comes free. Zero rows blank it all. In graphics mode the BIOS
// moves the pixels, and takes the attribute for the colour to fill with.
func (p Page) Scroll(area image.Rectangle, rows int, blank Attribute) {
	area = area.Intersect(p.screen.text.bounds())
	if rows == 0 {
		rows = area.Dy()
	}
	p.cells().scroll(area, rows, blank)
	if p.screen.mode == Graphics {
		p.scrollPixels(area, rows, blank.Ink())
	}
	p.screen.changed = true
}
