package screen

import (
	"image"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"

	"bgisnake/bgi"
)

const (
	glyphWidth, glyphHeight = 8, 16

	columns  = bgi.Width / glyphWidth
	textRows = 25
	// A Windows console can be larger, and its cells are then drawn smaller.
	maxColumns, maxRows = 160, 60
)

// An Attribute is a cell's colours: the ink in the low four bits and the paper
// above them. Under DOS the highest bit makes the ink blink, unless that is switched off.
type Attribute uint8

// Normal is light grey on black.
const Normal Attribute = 0x07

const blinking Attribute = 0x80

// Ink returns the colour of the character.
func (a Attribute) Ink() bgi.Color { return bgi.Color(a & 15) }

// A Char is a byte of code page 437, or on a Windows console the two bytes of a character of GBK.
type Char uint16

// rightHalf fills the second cell of a character of GBK.
const rightHalf Char = 0xffff

func (c Char) isWide() bool { return c > 0xff && c != rightHalf }

// controlGlyphs is what the PC shows for the codes below the space.
var controlGlyphs = []rune(" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼")

// String returns the character in Unicode, which is never a control code. The right half of a wide one is empty.
func (c Char) String() string {
	switch {
	case c == rightHalf:
		return ""
	case c.isWide():
		text, _ := simplifiedchinese.GBK.NewDecoder().Bytes([]byte{byte(c >> 8), byte(c)}) // it replaces what it lacks
		return string(text)
	case c < ' ':
		return string(controlGlyphs[c])
	case c == 0x7f:
		return "⌂"
	}
	return string(charmap.CodePage437.DecodeByte(byte(c)))
}

// A Cell is one place of the text screen.
type Cell struct {
	Char      Char
	Attribute Attribute
}

// A textBuffer is the cells of all pages, row after row, and the BIOS's cursor on each page. Places count from 0.
type textBuffer struct {
	// cells goes on past the card's memory, as far as a cursor that is off the last page can reach.
	cells   [TextMemorySize/cellSize + 256*maxColumns]Cell
	size    image.Point
	stride  int // from a row to the next
	cursors [pageCount]image.Point
}

func (t *textBuffer) bounds() image.Rectangle { return image.Rectangle{Max: t.size} }

// A grid is a stretch of the cells, taken as rows.
type grid struct {
	cells  []Cell
	stride int
}

func (t *textBuffer) gridFrom(first int) grid { return grid{t.cells[first:], t.stride} }

func (g grid) at(p image.Point) *Cell { return &g.cells[p.Y*g.stride+p.X] }

// row returns the cells of row y from left up to right.
func (g grid) row(y, left, right int) []Cell { return g.cells[y*g.stride+left : y*g.stride+right] }

func (g grid) fill(area image.Rectangle, with Cell) {
	for y := area.Min.Y; y < area.Max.Y && !area.Empty(); y++ {
		repeat(g.row(y, area.Min.X, area.Max.X), with)
	}
}

// scroll moves an area up by some rows, or down if they are negative, and blanks what comes free.
func (g grid) scroll(area image.Rectangle, rows int, blank Attribute) {
	row := func(y int) []Cell { return g.row(y, area.Min.X, area.Max.X) }
	shiftRows(row, area.Min.Y, area.Max.Y, rows, Cell{' ', blank})
}

// shiftRows moves the rows from top up to bottom, of cells or of pixels, up by a distance.
func shiftRows[T Cell | byte](row func(y int) []T, top, bottom, distance int, blank T) {
	for i := range bottom - top {
		y := top + i
		if distance < 0 {
			y = bottom - 1 - i
		}
		from := y + distance
		if top <= from && from < bottom {
			copy(row(y), row(from))
		} else {
			repeat(row(y), blank)
		}
	}
}

// repeat sets all elements of a slice to one value.
func repeat[T Cell | byte](all []T, value T) {
	if len(all) == 0 {
		return
	}
	all[0] = value
	for done := 1; done < len(all); done *= 2 {
		copy(all[done:], all[:done])
	}
}

// shownCells returns the cells that a player sees.
func (s *Screen) shownCells() grid {
	if s.mode == Graphics {
		return s.text.gridFrom(0)
	}
	return s.text.gridFrom(s.start % (TextMemorySize / cellSize))
}

// Size returns the number of columns and rows.
func (s *Screen) Size() image.Point { return s.text.size }

// Cell returns a cell that is shown, or a blank one for a place off the screen.
func (s *Screen) Cell(at image.Point) Cell {
	if !at.In(s.text.bounds()) {
		return Cell{' ', Normal}
	}
	return *s.shownCells().at(at)
}

// SetCell is [Page.SetCell] for the current page, and ignores a place off the screen.
func (s *Screen) SetCell(at image.Point, cell Cell) {
	if at.In(s.text.bounds()) {
		s.CurrentPage().SetCell(at, cell)
	}
}

// Line returns the characters of a row, without the spaces at its end.
func (s *Screen) Line(row int) (line string) {
	cells := s.shownCells().row(row, 0, s.text.size.X)
	for len(cells) > 0 && cells[len(cells)-1].Char == ' ' {
		cells = cells[:len(cells)-1]
	}
	for _, cell := range cells {
		line += cell.Char.String()
	}
	return line
}

// Paper returns the colour behind a character.
func (s *Screen) Paper(a Attribute) bgi.Color {
	if s.colors.blinks {
		a &^= blinking
	}
	return bgi.Color(a >> 4)
}

// The memory of text mode has a character and an attribute for each cell.
const (
	TextMemorySize = 32 << 10
	cellSize       = 2
)

// ReadTextMemory fills data from an offset of that memory on. In graphics mode it is not there.
func (s *Screen) ReadTextMemory(offset int, data []byte) {
	if s.mode == Graphics {
		clear(data)
		return
	}
	for i := range data {
		cell := s.text.cells[(offset+i)/cellSize]
		if (offset+i)%cellSize == 0 {
			data[i] = byte(cell.Char)
		} else {
			data[i] = byte(cell.Attribute)
		}
	}
}

// WriteTextMemory is the opposite of [Screen.ReadTextMemory].
func (s *Screen) WriteTextMemory(offset int, data []byte) {
	if s.mode == Graphics {
		return
	}
	for i, value := range data {
		cell := &s.text.cells[(offset+i)/cellSize]
		if (offset+i)%cellSize == 0 {
			cell.Char = Char(value)
		} else {
			cell.Attribute = Attribute(value)
		}
	}
	s.changed = true
}
