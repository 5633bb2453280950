package libc

import (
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

// The offsets in a FILE, whose numbers have 16 bits on Windows too.
// The buffer, the cursor, the number of a temporary file and the token come last.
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

// streamAt returns the stream that a program passes. The Microsoft library that comes with
// Windows lets each call on a null one fail, so one that is never open stands for that.
func (r *Runtime) streamAt(file pointer) stream {
	if r.isWindows() && vm.IsNull(file) {
		return r.nullStream()
	}
	return stream{r, file}
}

func (r *Runtime) nullStream() stream { return stream{r, r.global("__null_stream")} }

func (s stream) isNull() bool { return vm.IsNull(s.file) || s.isWindows() && s == s.nullStream() }

func (s stream) short(p pointer) int { return int(int16(s.m.Word(p))) }

func (s stream) level() int            { return s.short(s.file.Add(levelAt)) }
func (s stream) setLevel(level int)    { s.m.SetWord(s.file.Add(levelAt), uint16(level)) }
func (s stream) flags() uint16         { return s.m.Word(s.file.Add(flagsAt)) }
func (s stream) setFlags(flags uint16) { s.m.SetWord(s.file.Add(flagsAt), flags) }
func (s stream) has(flags uint16) bool { return s.flags()&flags != 0 }
func (s stream) set(flags uint16)      { s.setFlags(s.flags() | flags) }
func (s stream) clear(flags uint16)    { s.setFlags(s.flags() &^ flags) }
func (s stream) handle() handle        { return handle(int8(s.m.Byte(s.file.Add(handleAt)))) }
func (s stream) setHandle(h handle)    { s.m.SetByte(s.file.Add(handleAt), byte(h)) }
func (s stream) hold() pointer         { return s.file.Add(holdAt) }
func (s stream) size() int             { return max(0, s.short(s.file.Add(sizeAt))) }
func (s stream) buffer() pointer       { return s.m.PointerAt(s.file.Add(bufferAt)) }
func (s stream) cursorAt() pointer     { return s.element(s.file.Add(bufferAt), 1) }
func (s stream) cursor() pointer       { return s.m.PointerAt(s.cursorAt()) }
func (s stream) setCursor(p pointer)   { s.m.SetPointer(s.cursorAt(), p) }
func (s stream) temporaryAt() pointer  { return s.element(s.file.Add(bufferAt), 2) }
func (s stream) tokenAt() pointer      { return s.temporaryAt().Add(2) }

// isValid reports whether it is a FILE at all, whose token is its own offset.
func (s stream) isValid() bool { return !s.isNull() && s.m.Word(s.tokenAt()) == s.file.Offset() }

func (s stream) setBuffer(buffer pointer, size int) {
	s.setLevel(0)
	s.m.SetWord(s.file.Add(sizeAt), uint16(size))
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
