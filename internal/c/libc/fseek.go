package libc

import (
	"bytes"
	"io"
)

var positionCalls = []call{
	{"stdio", "int fseek(FILE *, long, int)", fn3(rt.fseek)},
	{"stdio", "long ftell(FILE *)", fn1(rt.ftell)},
	{"stdio", "void rewind(FILE *)", proc1(rt.rewind)},
	{"stdio", "int fgetpos(FILE *, fpos_t *)", fn2(rt.fgetpos)},
	{"stdio", "int fsetpos(FILE *, const fpos_t *)", fn2(rt.fsetpos)},
}

// buffered returns how many bytes of the file the buffer stands for. In text mode each LF counts as two.
func (s stream) buffered() int32 {
	start, count := s.cursor(), s.level()
	if count < 0 {
		start, count = s.buffer(), s.pending()
	}
	if !s.has(isBinary) {
		count += bytes.Count(s.bytes(start, count), []byte("\n"))
	}
	return int32(count)
}

func (r *Runtime) fseek(s stream, offset int32, whence int) int {
	if s.flush() != 0 {
		return eof
	}
	if whence == io.SeekCurrent && s.level() > 0 {
		offset -= s.buffered()
	}
	s.clear(isReading | isWriting | isAtEnd)
	s.setLevel(0)
	s.setCursor(s.buffer())
	return -oneIf(r.lseek(s.handle(), offset, whence) < 0)
}

func (r *Runtime) ftell(s stream) int32 {
	if !s.isValid() || r.isTurboC2() && s.flush() != 0 {
		return eof
	}
	position := r.tell(s.handle())
	switch {
	case position < 0:
		return eof
	case s.level() >= 0:
		return position - s.buffered()
	}
	return position + s.buffered()
}

func (r *Runtime) rewind(s stream) {
	if r.fseek(s, 0, io.SeekStart) == 0 {
		s.clear(hasFailed)
	}
}

func (r *Runtime) fgetpos(s stream, to pointer) int {
	position := r.ftell(s)
	r.m.SetLong(to, uint32(position))
	return -oneIf(position < 0)
}

func (r *Runtime) fsetpos(s stream, from pointer) int {
	return r.fseek(s, int32(r.m.Long(from)), io.SeekStart)
}
