package screen

import (
	"image"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"

	"bgisnake/bgi"
	"bgisnake/fonts"
)

const (
	glyphWidth, glyphHeight = 8, 16

	columns      = bgi.Width / glyphWidth
	textRows     = 25
	graphicsRows = bgi.Height / glyphHeight
	// A Windows console can be larger, and its cells are then drawn smaller.
	maxColumns, maxRows = 160, 60
)

// An Attribute is a cell's colours: the ink in the low four bits and the paper
// above them. Under DOS the highest bit makes the ink blink.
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

// A textBuffer is the cells and the cursor. Places count from 0.
type textBuffer struct {
	cells        [maxRows][maxColumns]Cell
	size, cursor image.Point
	cursorHidden bool
}

func (t *textBuffer) bounds() image.Rectangle { return image.Rectangle{Max: t.size} }

func (t *textBuffer) fill(area image.Rectangle, with Cell) {
	if area.Empty() {
		return
	}
	first := t.cells[area.Min.Y][area.Min.X:area.Max.X]
	for x := range first {
		first[x] = with
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(t.cells[y][area.Min.X:], first)
	}
}

// Size returns the number of columns and rows.
func (s *Screen) Size() image.Point { return s.text.size }

// Cell returns a cell, or a blank one for a place off the screen.
func (s *Screen) Cell(at image.Point) Cell {
	if !at.In(s.text.bounds()) {
		return Cell{' ', Normal}
	}
	return s.text.cells[at.Y][at.X]
}

// SetCell changes a cell. In graphics mode that paints its glyph, on black.
func (s *Screen) SetCell(at image.Point, cell Cell) {
	if !at.In(s.text.bounds()) {
		return
	}
	s.text.cells[at.Y][at.X], s.changed = cell, true
	if s.mode == Graphics {
		paint(s.BGI.Image(), s.CellArea(at), fonts.VGA(byte(cell.Char)), cell.Attribute.Ink(), bgi.Black)
		s.unhashed.add(at.Y*glyphHeight, (at.Y+1)*glyphHeight)
	}
}

// Line returns the characters of a row, without the spaces at its end.
func (s *Screen) Line(row int) (line string) {
	cells := s.text.cells[row][:s.text.size.X]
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
	if !s.windows {
		a &^= blinking
	}
	return bgi.Color(a >> 4)
}

// Cursor returns the cursor's cell, and whether a player sees it there.
func (s *Screen) Cursor() (at image.Point, shown bool) {
	return s.text.cursor, s.mode == Text && !s.text.cursorHidden && s.text.cursor.In(s.text.bounds())
}

// MoveCursor puts the cursor on a cell. Programs hide it by putting it off the screen.
func (s *Screen) MoveCursor(to image.Point) {
	s.changed = s.changed || to != s.text.cursor && s.mode == Text
	s.text.cursor = to
}

// ShowCursor shows or hides the cursor.
func (s *Screen) ShowCursor(show bool) { s.text.cursorHidden, s.changed = !show, true }

// Scroll moves an area of cells up by some rows, or down if they are negative,
// and blanks what comes free. Zero rows blank it all. In graphics mode the BIOS
// moves the pixels, and takes the attribute for the colour to fill with.
func (s *Screen) Scroll(area image.Rectangle, rows int, blank Attribute) {
	area = area.Intersect(s.text.bounds())
	if rows == 0 {
		rows = area.Dy()
	}
	for i := range area.Dy() {
		y := area.Min.Y + i
		if rows < 0 {
			y = area.Max.Y - 1 - i
		}
		row := image.Rect(area.Min.X, y, area.Max.X, y+1)
		from := y + rows
		if from < area.Min.Y || from >= area.Max.Y {
			s.text.fill(row, Cell{' ', blank})
			from = -1
		} else {
			copy(s.text.cells[y][row.Min.X:row.Max.X], s.text.cells[from][row.Min.X:])
		}
		if s.mode == Graphics {
			s.scrollPixels(row, from, blank.Ink())
		}
	}
	s.changed = true
}

// scrollPixels gives a row of cells the pixels of another, or a colour if that is negative.
func (s *Screen) scrollPixels(row image.Rectangle, from int, blank bgi.Color) {
	pix := s.BGI.Image().Pix
	line := func(cellRow, y int) []byte {
		return pix[(cellRow*glyphHeight+y)*bgi.Width:][row.Min.X*glyphWidth : row.Max.X*glyphWidth]
	}
	for y := range glyphHeight {
		if to := line(row.Min.Y, y); from >= 0 {
			copy(to, line(from, y))
		} else {
			for x := range to {
				to[x] = byte(blank)
			}
		}
	}
	s.unhashed = allRows
}

// LoadRow sets a row of graphics mode's pixels, for a program that draws elsewhere.
func (s *Screen) LoadRow(y int, pixels []byte) {
	copy(s.BGI.Image().Pix[y*bgi.Width:][:bgi.Width], pixels)
	s.changed = true
	s.unhashed.add(y, y+1)
}
