package libc

import (
	"io"
	"math"
)

// put is fputc.
func (s stream) put(c byte) int {
	if s.level() >= -1 {
		if s.has(isReading|hasFailed) || !s.has(mayWrite) {
			return s.fail()
		}
		s.set(isWriting)
		if s == s.stream(standardOutput) && !s.stdoutIsSet {
			s.bufferByDefault()
		}
		if s.size() == 0 {
			return s.putAtOnce(c)
		}
		if s.level() != 0 && s.flush() != 0 {
			return eof
		}
		s.setLevel(-1 - s.size())
	}
	s.append(c)
	if s.has(isLineBuffered) && (c == '\n' || c == '\r') && s.flush() != 0 {
		return eof
	}
	return int(c)
}

func (s stream) append(data ...byte) {
	s.m.Write(s.cursor(), data)
	s.setCursor(s.cursor().Add(len(data)))
	s.setLevel(s.level() + len(data))
}

func (s stream) putAtOnce(c byte) int {
	if !s.putUnbuffered(c) {
		return s.fail()
	}
	return int(c)
}

func (s stream) putUnbuffered(data ...byte) (ok bool) {
	if !s.has(isBinary) {
		data = withCRs(data)
	}
	if s.mode(s.handle())&appending != 0 {
		s.lseek(s.handle(), 0, io.SeekEnd)
	}
	return len(data) == 0 || s.writeRaw(s.handle(), data) || s.has(isTerminal)
}

// write is what fwrite, fputs and fprintf share. It returns how many bytes it has written.
func (s stream) write(data []byte) int {
	s.m.Charge(len(data))
	switch {
	case s.has(isLineBuffered) || !s.isValid():
		return s.putEach(data)
	case s.isTurboC2() && s.has(isBinary) && 0 < s.size() && s.size() <= len(data):
		return s.writeThrough(data)
	case s.isTurboC2():
		return s.putEach(data)
	case s.size() == 0 || s.has(isBinary) && s.size() < len(data):
		return s.writeThrough(data)
	case s.has(isBinary):
		return s.writeToBuffer(data)
	}
	return s.putEach(data)
}

func (s stream) putEach(data []byte) int {
	for i, c := range data {
		if s.put(c) == eof {
			return i
		}
		if s.size() == 0 && s.has(isTerminal) { // which cannot fail, and is faster with all at once
			s.putUnbuffered(data[i+1:]...)
			break
		}
	}
	return len(data)
}

// writeToBuffer does not ask whether the stream is being read.
func (s stream) writeToBuffer(data []byte) int {
	switch {
	case s.level() == 0:
		s.setLevel(-1 - s.size())
	case s.level()+len(data) >= 0 && s.flush() != 0:
		return 0
	}
	s.append(data...)
	return len(data)
}

// writeThrough passes the buffer by. If DOS refuses, Turbo C 2.0 takes its -1 for a count,
// and Turbo C++ 3.0 takes no notice.
func (s stream) writeThrough(data []byte) int {
	if s.size() > 0 && s.level() != 0 && s.flush() != 0 {
		return 0
	}
	if !s.Runtime.write(s.handle(), data) && s.isTurboC2() {
		return math.MaxUint16
	}
	return len(data)
}
