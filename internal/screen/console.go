package screen

import "image"

// This file has what only the Windows console does.

// writeToConsole prints a byte, which may be a half of a character of GBK.
func (s *Screen) writeToConsole(char byte) {
	lead := s.printed.lead
	s.printed.lead = 0
	switch {
	case lead != 0 && char >= '@':
		s.putWide(Char(lead)<<8 | Char(char))
	case s.GBK && char > 0x80 && char < 0xff:
		s.printed.lead = char
	case char == '\t':
		for range tabWidth - s.CurrentPage().Cursor().X%tabWidth {
			s.putOnConsole(' ')
		}
	case char == '\n':
		s.feedConsoleLine()
	case char == '\a' || char == '\b' || char == '\r':
		s.Teletype(char, s.conio.Attribute)
	default:
		s.putOnConsole(Char(char))
	}
}

func (s *Screen) putOnConsole(char Char) {
	at := s.CurrentPage().Cursor()
	if s.GBK {
		s.splitWide(at)
	}
	s.SetCell(at, Cell{char, s.conio.Attribute})
	if at.X+1 < s.text.size.X {
		s.MoveCursor(image.Pt(at.X+1, at.Y))
		return
	}
	s.Teletype('\r', s.conio.Attribute)
	s.feedConsoleLine()
}

// feedConsoleLine scrolls only once the screen has all the buffer's rows that it can have.
// Until then each line keeps the row by which the program knows it.
func (s *Screen) feedConsoleLine() {
	rowsNeeded := s.CurrentPage().Cursor().Y + 2
	s.Grow(image.Pt(0, min(rowsNeeded, s.BufferRows)))
	s.Teletype('\n', s.conio.Attribute)
}

func (s *Screen) putWide(char Char) {
	if s.CurrentPage().Cursor().X == s.text.size.X-1 {
		s.putOnConsole(' ')
	}
	s.splitWide(s.CurrentPage().Cursor().Add(image.Pt(1, 0)))
	s.putOnConsole(char)
	s.putOnConsole(rightHalf)
}

// splitWide blanks both halves of a wide character, one of which is about to be overwritten.
func (s *Screen) splitWide(at image.Point) {
	if s.Cell(at).Char == rightHalf && at.X > 0 {
		at.X--
	}
	if s.Cell(at).Char.isWide() {
		halves := s.shownCells().row(at.Y, at.X, at.X+2)
		halves[0].Char, halves[1].Char = ' ', ' '
	}
}

// Grow makes a Windows console at least so many columns and rows large, as far as it can.
func (s *Screen) Grow(size image.Point) {
	old := s.text.size
	size = image.Pt(min(max(size.X, old.X), maxColumns), min(max(size.Y, old.Y), maxRows))
	if size != old {
		s.text.size, s.changed = size, true
		s.shownCells().fill(image.Rect(old.X, 0, size.X, size.Y), Cell{' ', s.conio.Attribute})
		s.shownCells().fill(image.Rect(0, old.Y, size.X, size.Y), Cell{' ', s.conio.Attribute})
	}
}

// Recolor is the command color: all cells, and what is printed next, get an attribute.
func (s *Screen) Recolor(attribute Attribute) {
	s.conio.Attribute, s.changed = attribute, true
	for y := range s.text.size.Y {
		for x := range s.text.size.X {
			s.shownCells().at(image.Pt(x, y)).Attribute = attribute
		}
	}
}
