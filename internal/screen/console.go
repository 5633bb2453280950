package screen

import "image"

// This file has what only the Windows console does.

func (s *Screen) putWide(char Char) {
	if s.text.cursor.X == s.text.size.X-1 {
		s.put(' ', Normal)
	}
	s.splitWide(s.text.cursor.Add(image.Pt(1, 0)))
	s.put(char, Normal)
	s.put(rightHalf, Normal)
}

// splitWide blanks both halves of a wide character, one of which is about to be overwritten.
func (s *Screen) splitWide(at image.Point) {
	if s.Cell(at).Char == rightHalf && at.X > 0 {
		at.X--
	}
	if s.Cell(at).Char.isWide() {
		s.text.cells[at.Y][at.X].Char, s.text.cells[at.Y][at.X+1].Char = ' ', ' '
	}
}

// Grow makes a Windows console at least so many columns and rows large, as far as it can.
func (s *Screen) Grow(size image.Point) {
	old := s.text.size
	size = image.Pt(min(max(size.X, old.X), maxColumns), min(max(size.Y, old.Y), maxRows))
	if size != old {
		s.text.size, s.changed = size, true
		s.text.fill(image.Rect(old.X, 0, size.X, size.Y), Cell{' ', s.conio.Attribute})
		s.text.fill(image.Rect(0, old.Y, size.X, size.Y), Cell{' ', s.conio.Attribute})
	}
}

// Recolor is the command color: all cells, and what is printed next, get an attribute.
func (s *Screen) Recolor(attribute Attribute) {
	s.conio.Attribute, s.changed = attribute, true
	for y := range s.text.size.Y {
		for x := range s.text.size.X {
			s.text.cells[y][x].Attribute = attribute
		}
	}
}
