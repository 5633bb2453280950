package screen

import (
	"image"
	"image/color"

	"bgisnake/bgi"
)

// A CursorShape is the first and the last line of a cell that the cursor covers.
type CursorShape struct{ First, Last byte }

// The shapes that programs ask the BIOS for. It takes them to be for cells of eight lines.
var (
	UsualCursor = CursorShape{6, 7}
	SolidCursor = CursorShape{0, 7}
	NoCursor    = CursorShape{cursorOff, 0}
)

const (
	cursorOff = 0x20 // in the first line
	lineBits  = 0x1f
)

// cursorRegisters are what the card draws the cursor from.
type cursorRegisters struct {
	address uint16 // of its cell
	lines   CursorShape
	asked   CursorShape // of the BIOS
}

// Cursor returns the cell on which a player sees the cursor. If there is none, it returns that of the current page.
func (s *Screen) Cursor() (at image.Point, shown bool) {
	offset := int(s.cursor.address) - s.start
	at = image.Pt(offset%s.text.stride, offset/s.text.stride)
	top, bottom := s.cursorLines()
	if s.mode == Text && top < bottom && at.In(s.text.bounds()) {
		return at, true
	}
	return s.CurrentPage().Cursor(), false
}

// cursorLines returns the lines of its cell that the cursor covers, from top up to bottom.
func (s *Screen) cursorLines() (top, bottom int) {
	shape := s.cursor.lines
	if shape.First&cursorOff != 0 {
		return 0, 0
	}
	return int(shape.First & lineBits), min(int(shape.Last&lineBits)+1, s.glyphHeight)
}

// MoveCursor is [Page.MoveCursor] for the current page.
func (s *Screen) MoveCursor(to image.Point) { s.CurrentPage().MoveCursor(to) }

// CursorAddress returns the cell of the card's memory that has the cursor.
func (s *Screen) CursorAddress() uint16 { return s.cursor.address }

// SetCursorAddress moves the cursor that a player sees. The BIOS does not learn of it.
func (s *Screen) SetCursorAddress(address uint16) {
	if address != s.cursor.address && s.mode == Text {
		s.changed = true
	}
	s.cursor.address = address
}

// CursorLines returns the cursor's shape as the card has it.
func (s *Screen) CursorLines() CursorShape { return s.cursor.lines }

// SetCursorLines changes that. The BIOS does not learn of it.
func (s *Screen) SetCursorLines(lines CursorShape) { s.cursor.lines, s.changed = lines, true }

// CursorShape returns what [Screen.ShapeCursor] last took.
func (s *Screen) CursorShape() CursorShape { return s.cursor.asked }

// ShapeCursor gives the cursor a shape as the BIOS does.
func (s *Screen) ShapeCursor(shape CursorShape) {
	s.cursor.asked = shape
	s.SetCursorLines(shape.fittedTo(byte(s.glyphHeight)))
}

// ShowCursor hides the cursor, or gives it its usual shape.
func (s *Screen) ShowCursor(show bool) {
	if show {
		s.ShapeCursor(UsualCursor)
	} else {
		s.ShapeCursor(NoCursor)
	}
}

// fittedTo turns a shape that is meant for cells of eight lines into the same kind of cursor in a cell of some height.
func (c CursorShape) fittedTo(height byte) CursorShape {
	const hidingBits, upperHalf = 0x60, 3
	bottom := height - 1
	isUpsideDown := c.Last < c.First
	switch {
	case c.First&hidingBits == cursorOff:
		return CursorShape{0x1e, 0}
	case c.First > lineBits || c.Last > lineBits:
		return c
	case isUpsideDown && c.Last > 0:
		return CursorShape{c.Last, bottom}
	case c.Last <= upperHalf:
		return c
	case c.Last-c.First <= 2: // an underline, which in a high cell has a free line below it
		if height > 13 {
			bottom--
		}
		return CursorShape{bottom - (c.Last - c.First), bottom}
	case c.First > 2:
		return CursorShape{height / 2, bottom}
	}
	return CursorShape{c.First, bottom}
}

// DrawCursor draws the text cursor, if a player sees one, on a copy of the picture.
func (s *Screen) DrawCursor(picture *image.Paletted) {
	area, ink := s.cursorArea()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		repeat(picture.Pix[picture.PixOffset(area.Min.X, y):][:area.Dx()], byte(ink))
	}
}

// cursorArea returns the cursor's pixels, which are none if it is hidden, and their colour.
func (s *Screen) cursorArea() (image.Rectangle, bgi.Color) {
	cursor, shown := s.Cursor()
	if !shown {
		return image.Rectangle{}, 0
	}
	area := s.CellArea(cursor)
	top, bottom := s.cursorLines()
	foot := area.Max.Y - s.glyphHeight // a Windows console may have lower cells than its font
	area.Min.Y, area.Max.Y = foot+top, foot+bottom
	return area, s.Cell(cursor).Attribute.Ink()
}

// visibleCursor is cursorArea, but has no pixels for a cursor in the colour of what it lies on.
func (s *Screen) visibleCursor() (image.Rectangle, color.Color) {
	area, ink := s.cursorArea()
	picture := s.Picture()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if bgi.Color(picture.ColorIndexAt(x, y)) != ink {
				return area, picture.Palette[ink]
			}
		}
	}
	return image.Rectangle{}, nil
}
