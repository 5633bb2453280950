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

// Print writes to standard output. Under DOS a cell keeps its colours, and in
// graphics mode the text is white; Windows prints in its current colours.
func (s *Screen) Print(text []byte) {
	s.printed.crc = crc32.Update(s.printed.crc, crc32.IEEETable, text)
	s.printed.any = s.printed.any || len(text) > 0
	s.Echo(text)
}

// Echo is [Screen.Print] for what the system shows of a line being typed, which the program has not printed.
func (s *Screen) Echo(text []byte) {
	for _, char := range text {
		switch lead := s.printed.lead; {
		case lead != 0 && char >= '@':
			s.printed.lead = 0
			s.putWide(Char(lead)<<8 | Char(char))
		case s.GBK && char > 0x80 && char < 0xff:
			s.printed.lead = char
		case char == '\n':
			s.Teletype('\r', Normal)
			fallthrough
		default:
			s.printed.lead = 0
			s.Teletype(char, white)
		}
	}
}

// Teletype prints a character as the BIOS does. Only graphics mode reads ink.
func (s *Screen) Teletype(char byte, ink Attribute) {
	cursor := &s.text.cursor
	switch char {
	case '\a':
	case '\b':
		cursor.X = max(cursor.X-1, 0)
	case '\r':
		cursor.X = 0
	case '\n':
		s.lineFeed()
	case '\t':
		for range tabWidth - cursor.X%tabWidth {
			s.put(' ', ink)
		}
	default:
		s.put(Char(char), ink)
	}
	s.changed = true
}

func (s *Screen) put(char Char, attribute Attribute) {
	cursor := &s.text.cursor
	switch {
	case s.windows:
		attribute = s.conio.Attribute
		if s.GBK {
			s.splitWide(*cursor)
		}
	case s.mode == Text:
		attribute = s.Cell(*cursor).Attribute
	}
	s.SetCell(*cursor, Cell{char, attribute})
	if cursor.X++; cursor.X >= s.text.size.X {
		cursor.X = 0
		s.lineFeed()
	}
}

func (s *Screen) lineFeed() {
	if s.text.cursor.Y+1 < s.text.size.Y {
		s.text.cursor.Y++
		return
	}
	blank := Normal
	switch {
	case s.windows:
		blank = s.conio.Attribute
	case s.mode == Graphics:
		blank = 0
	}
	s.Scroll(s.text.bounds(), 1, blank)
	s.text.cursor.Y = s.text.size.Y - 1
}

// Clear is the command cls.
func (s *Screen) Clear() {
	s.printed = printedText{}
	switch {
	case s.windows:
		s.text.fill(s.text.bounds(), Cell{' ', s.conio.Attribute})
	case s.mode == Graphics:
		s.Scroll(s.text.bounds(), 0, 0)
	default:
		s.Scroll(s.text.bounds(), 0, Normal)
	}
	s.text.cursor, s.changed = image.Point{}, true
}
