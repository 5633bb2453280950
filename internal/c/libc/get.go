package libc

// get is fgetc.
func (s stream) get() int {
	if s.isNull() && s.isTurboC2() {
		return s.fail()
	}
	if s.isNull() {
		return eof
	}
	if s.level() <= 0 {
		if s.level() < 0 || s.has(isWriting|hasFailed) || !s.has(mayRead) && !s.isTurboC2() {
			return s.fail()
		}
		s.set(isReading)
		if s == s.stream(standardInput) && !s.stdinIsSet {
			s.bufferByDefault()
		}
		if s.has(isTerminal) {
			s.flushTerminals()
		}
		if s.size() == 0 {
			return s.getUnbuffered()
		}
		if !s.fill() {
			return eof
		}
	}
	c := s.m.Byte(s.cursor())
	s.setCursor(s.cursor().Add(1))
	s.setLevel(s.level() - 1)
	return int(c)
}

func (r *Runtime) flushTerminals() {
	for s := range r.openStreams(0) {
		if s.has(isTerminal) && s.has(isWriting) {
			s.flush()
		}
	}
}

// noteRead sets the flags after a read from the handle, and reports whether there is data.
func (s stream) noteRead(data []byte, ok bool) bool {
	switch {
	case !ok:
		s.fail()
	case len(data) == 0:
		s.clear(isReading | isWriting)
		s.set(isAtEnd)
	default:
		s.clear(isAtEnd)
	}
	return len(data) > 0
}

func (s stream) fill() bool {
	data, ok := s.read(s.handle(), s.size())
	s.m.Write(s.buffer(), data)
	s.setCursor(s.buffer())
	s.setLevel(len(data))
	return s.noteRead(data, ok)
}

func (s stream) getUnbuffered() int {
	for {
		data, ok := s.readRaw(s.handle(), 1)
		if !s.noteRead(data, ok || s.eof(s.handle()) == 1) {
			return eof
		}
		if data[0] != '\r' || s.has(isBinary) {
			return int(data[0])
		}
	}
}

// unget is ungetc.
func (s stream) unget(c int) int {
	if c == eof || s.level() < 0 {
		return eof
	}
	if s.level() == 0 {
		s.setCursor(s.hold())
	} else {
		s.setCursor(s.cursor().Add(-1))
	}
	s.setLevel(s.level() + 1)
	s.m.SetByte(s.cursor(), byte(c))
	if !s.isTurboC2() {
		s.clear(isAtEnd)
	}
	return int(byte(c))
}
