package screen

import (
	"hash/crc32"
	"image"
)

const (
	tabWidth           = 8
	white    Attribute = 15
)

// printedText is what a Windows console has been given since it was cleared.
type printedText struct {
	crc  uint32
	any  bool
	lead byte // the first byte of a character of GBK, whose second is to come
}

// Print writes to standard output. Under DOS a cell keeps its colours, and in graphics mode
// the text is white, unless an ANSI escape has set colours. Windows prints in its current ones.
func (s *Screen) Print(text []byte) {
	s.printed.crc = crc32.Update(s.printed.crc, crc32.IEEETable, text)
	s.printed.any = s.printed.any || len(text) > 0
	s.Echo(text)
}

// Echo is [Screen.Print] for what the system shows of a line being typed, which the program has not printed.
func (s *Screen) Echo(text []byte) {
	write := s.ansi.write
	if s.windows {
		write = s.writeToConsole
	}
	for _, char := range text {
		if char == '\n' {
			write('\r')
		}
		write(char)
	}
}

// Teletype prints a character on the current page, as the BIOS does. Only graphics mode reads ink.
func (s *Screen) Teletype(char byte, ink Attribute) {
	s.CurrentPage().Teletype(char, ink, s.mode == Text)
}

// Teletype prints a character at the cursor, or obeys it. With keepsColors a cell of text mode keeps its attribute.
func (p Page) Teletype(char byte, attribute Attribute, keepsColors bool) {
	at, size := p.Cursor(), p.screen.text.size
	switch char {
	case '\a':
	case '\b':
		at.X = max(at.X-1, 0)
	case '\r':
		at.X = 0
	case '\n':
		at.Y++
	case '\t':
		for range tabWidth - at.X%tabWidth {
			p.Teletype(' ', attribute, keepsColors)
		}
		return
	default:
		p.put(at, char, attribute, keepsColors)
		at.X++
	}
	// A cursor that is further off the screen neither wraps nor scrolls.
	if at.X == size.X {
		at = image.Pt(0, at.Y+1)
	}
	if at.Y == size.Y {
		p.Scroll(p.screen.text.bounds(), 1, p.screen.blank())
		at.Y--
	}
	p.MoveCursor(at)
	p.screen.changed = true
}

// blank returns the attribute with which the screen is cleared.
func (s *Screen) blank() Attribute {
	switch {
	case s.windows:
		return s.conio.Attribute
	case s.mode == Graphics:
		return 0
	}
	return Normal
}

// Clear blanks the current page, and puts the cursor in its corner.
func (s *Screen) Clear() {
	s.printed = printedText{}
	s.CurrentPage().Scroll(s.text.bounds(), 0, s.blank())
	s.MoveCursor(image.Point{})
}
