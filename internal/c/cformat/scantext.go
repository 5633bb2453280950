package cformat

import "bgisnake/internal/platform"

// readWhile reads characters of the field as long as they are accepted, and reports whether the input has ended.
func (in *input) readWhile(accepts func(c int) bool) (text []byte, hasEnded bool) {
	c := in.next()
	for ; c >= 0 && accepts(c); c = in.next() {
		text = append(text, byte(c))
	}
	in.unread(c)
	return text, c == eof
}

// scanCharacters is %c.
func (s *scanner) scanCharacters(f field) status {
	if f.width < 0 {
		s.width = 1
	}
	text, hasEnded := s.readWhile(func(int) bool { return true })
	if !hasEnded {
		return s.storeText(f, text)
	}
	if s.platform == platform.TurboC2 {
		text = append(text, 0xFF) // It stores EOF as a character.
	}
	s.storePart(f, text)
	return atEOF
}

// scanWord is %s.
func (s *scanner) scanWord(f field) status {
	if !s.skipSpace() {
		return atEOF
	}
	text, _ := s.readWhile(func(c int) bool { return !isSpace(c) })
	return s.storeText(f, append(text, 0))
}

// scanSet is %[...].
func (s *scanner) scanSet(f field) status {
	set, ok := s.parseSet()
	if !ok {
		return mismatched
	}
	text, hasEnded := s.readWhile(set.has)
	switch {
	case len(text) > 0 || f.width == 0:
		status := s.storeText(f, append(text, 0))
		if hasEnded {
			return atEOF
		}
		return status
	case hasEnded:
		return atEOF
	case s.platform == platform.WindowsConsole:
		return mismatched
	}
	s.storePart(f, []byte{0})
	return matched // The field is not counted, but the format goes on.
}

// A characterSet is what stands between the brackets of %[...].
type characterSet struct {
	isListed   [256]bool
	isInverted bool
}

func (s *characterSet) has(c int) bool { return s.isListed[c] != s.isInverted }

// parseSet reads a set up to its closing bracket, and reports whether there is one.
func (s *scanner) parseSet() (*characterSet, bool) {
	set := new(characterSet)
	last := s.takeFormat()
	if last == '^' {
		set.isInverted = true
		last = s.takeFormat()
	}
	for last != 0 {
		set.isListed[last] = true
		c := s.takeFormat()
		if c == ']' {
			return set, true
		}
		isRange := c == '-' && len(s.format) > 0 && s.format[0] != ']' && s.format[0] >= last
		if isRange {
			c = s.takeFormat()
			for member := last; member < c; member++ {
				set.isListed[member] = true
			}
		}
		last = c
	}
	return nil, false
}
