package libc

import (
	"io"
	"math"

	"bgisnake/internal/c/vm"
)

// A stream is a FILE in the program's memory, where the macros of stdio.h work on it too.
//
// Its level counts the bytes that are left to read in its buffer. While it is being written,
// the level is negative, and counts up to -1 as the buffer fills.
type stream struct {
	*Runtime
	file pointer
}

// The offsets in a FILE. The buffer, the cursor, the number of a temporary file and the token come last.
const (
	levelAt  = 0
	flagsAt  = 2
	handleAt = 4
	holdAt   = 5
	sizeAt   = 6
	bufferAt = 8
)

// The flags of a FILE.
const (
	mayRead = 1 << iota
	mayWrite
	ownsBuffer
	isLineBuffered
	hasFailed
	isAtEnd
	isBinary
	isReading
	isWriting
	isTerminal
)

const (
	eof        = -1
	bufferSize = 512
)

// stream returns one of _streams.
func (r *Runtime) stream(number handle) stream {
	const fixed = 12
	return stream{r, r.streams.Add(int(number) * (fixed + 2*r.m.PointerSize()))}
}

func (s stream) level() int            { return s.int(s.file.Add(levelAt)) }
func (s stream) setLevel(level int)    { s.setInt(s.file.Add(levelAt), level) }
func (s stream) flags() uint16         { return s.m.Word(s.file.Add(flagsAt)) }
func (s stream) setFlags(flags uint16) { s.m.SetWord(s.file.Add(flagsAt), flags) }
func (s stream) has(any uint16) bool   { return s.flags()&any != 0 }
func (s stream) set(flags uint16)      { s.setFlags(s.flags() | flags) }
func (s stream) clear(flags uint16)    { s.setFlags(s.flags() &^ flags) }
func (s stream) handle() handle        { return handle(int8(s.m.Byte(s.file.Add(handleAt)))) }
func (s stream) setHandle(h handle)    { s.m.SetByte(s.file.Add(handleAt), byte(h)) }
func (s stream) hold() pointer         { return s.file.Add(holdAt) }
func (s stream) size() int             { return max(0, s.int(s.file.Add(sizeAt))) }
func (s stream) buffer() pointer       { return s.m.PointerAt(s.file.Add(bufferAt)) }
func (s stream) cursorAt() pointer     { return s.element(s.file.Add(bufferAt), 1) }
func (s stream) cursor() pointer       { return s.m.PointerAt(s.cursorAt()) }
func (s stream) setCursor(p pointer)   { s.m.SetPointer(s.cursorAt(), p) }
func (s stream) temporaryAt() pointer  { return s.element(s.file.Add(bufferAt), 2) }
func (s stream) tokenAt() pointer      { return s.temporaryAt().Add(2) }

// isValid reports whether it is a FILE at all, whose token is its own offset.
func (s stream) isValid() bool { return !vm.IsNull(s.file) && s.m.Word(s.tokenAt()) == s.file.Offset() }

func (s stream) setBuffer(buffer pointer, size int) {
	s.setLevel(0)
	s.setInt(s.file.Add(sizeAt), size)
	s.m.SetPointer(s.file.Add(bufferAt), buffer)
	s.setCursor(buffer)
}

func (s stream) fail() int {
	s.set(hasFailed)
	return eof
}

// pending returns how many bytes wait in the buffer to be written.
func (s stream) pending() int { return max(0, s.size()+1+s.level()) }

// flush writes what is pending. Of what has been read ahead it drops only a terminal's line.
func (s stream) flush() int {
	if !s.isValid() {
		return eof
	}
	if s.level() >= 0 {
		isHeld := s.cursor() == s.hold()
		if isHeld || s.has(isLineBuffered) {
			s.setLevel(0)
		}
		if isHeld {
			s.setCursor(s.buffer())
		}
		return 0
	}
	count := s.pending()
	s.setLevel(s.level() - count)
	s.setCursor(s.buffer())
	if !s.Runtime.write(s.handle(), s.m.Bytes(s.buffer(), count)) && !s.has(isTerminal) {
		return s.fail()
	}
	return 0
}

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
			return s.putUnbuffered(c)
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

func (s stream) putUnbuffered(c byte) int {
	data := []byte{c}
	if c == '\n' && !s.has(isBinary) {
		data = []byte("\r\n")
	}
	if !s.isTurboC2() && s.mode(s.handle())&appending != 0 {
		s.lseek(s.handle(), 0, io.SeekEnd)
	}
	if !s.writeRaw(s.handle(), data) && !s.has(isTerminal) {
		return s.fail()
	}
	return int(c)
}

// write is what fwrite, fputs and fprintf share. It returns how many bytes it has written.
func (s stream) write(data []byte) int {
	s.m.Charge(len(data))
	switch {
	case s.has(isLineBuffered) || !s.isValid():
		return s.putEach(data)
	case s.size() == 0 || s.has(isBinary) && len(data)+oneIf(s.isTurboC2()) > s.size():
		return s.writeThrough(data)
	case s.has(isBinary) && !s.isTurboC2():
		return s.writeToBuffer(data)
	}
	return s.putEach(data)
}

func (s stream) putEach(data []byte) int {
	for i, c := range data {
		if s.put(c) == eof {
			return i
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

// get is fgetc.
func (s stream) get() int {
	if vm.IsNull(s.file) && s.isTurboC2() {
		return s.fail()
	}
	if vm.IsNull(s.file) {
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
		if !s.noteRead(data, ok) {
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
