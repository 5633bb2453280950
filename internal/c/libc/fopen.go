package libc

import (
	"io"
	"iter"
	"math"
	"strings"

	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/c/vm"
)

var streamCalls = []call{
	{"stdio", "FILE *fopen(const char *, const char *)", fn2(rt.fopen)},
	{"stdio+", "FILE *_fsopen(const char *, const char *, int)", fn2(rt.fopen)},
	{"stdio", "FILE *freopen(const char *, const char *, FILE *)", fn3(rt.freopen)},
	{"stdio", "FILE *fdopen(int, char *)", fn2(rt.fdopen)},
	{"stdio", "int fclose(FILE *)", fn1(rt.fclose)},
	{"stdio", "int fcloseall(void)", fn0(func(r rt) int { return r.closeStreams(standardHandles) })},
	{"stdio", "int fflush(FILE *)", fn1(rt.fflush)},
	{"stdio", "int flushall(void)", fn0(rt.flushall)},
	{"stdio", "void setbuf(FILE *, char *)", proc2(rt.setbuf)},
	{"stdio", "int setvbuf(FILE *, char *, int, size_t)", fn4(rt.setvbuf)},
}

// The kinds of buffering, as setvbuf takes them.
const (
	fullyBuffered = iota
	lineBuffered
	unbuffered
)

const noHandle handle = -1

func (r *Runtime) openStandardStreams() {
	r.streams, r.modes = r.global("_streams"), r.global("_openfd")
	standard := [standardHandles]struct {
		flags uint16
		mode  mode
	}{
		{mayRead | isLineBuffered, readOnly | textMode},
		{mayWrite | isLineBuffered, writeOnly | textMode},
		{mayWrite, writeOnly | textMode},
		{mayRead | mayWrite | isBinary, readWrite | binaryMode},
		{mayWrite | isBinary, writeOnly | binaryMode},
	}
	for h := range handle(dosfile.MaxHandles) {
		s := r.stream(h)
		r.m.SetWord(s.tokenAt(), s.file.Offset())
		s.setHandle(noHandle)
		if h < standardHandles {
			s.setHandle(h)
			s.setFlags(standard[h].flags | isTerminal)
			r.setMode(h, standard[h].mode|isDevice)
		}
	}
	if !r.isTurboC2() { // which waits until they are used
		r.stream(standardInput).bufferByDefault()
		r.stream(standardOutput).bufferByDefault()
	}
}

// bufferByDefault leaves only the standard output to a terminal without a buffer.
func (s stream) bufferByDefault() (ok bool) {
	kind := fullyBuffered
	switch {
	case !s.dos.IsDevice(s.handle()):
		s.clear(isTerminal)
	case s == s.stream(standardOutput):
		kind = unbuffered
	default:
		kind = lineBuffered
	}
	return s.setvbuf(s, 0, kind, bufferSize) == 0
}

func (r *Runtime) setbuf(s stream, buffer pointer) {
	if vm.IsNull(buffer) {
		r.setvbuf(s, 0, unbuffered, 0)
	} else {
		r.setvbuf(s, buffer, fullyBuffered, bufferSize)
	}
}

func (r *Runtime) setvbuf(s stream, buffer pointer, kind int, size uint) int {
	if !s.isValid() || kind > unbuffered || size > math.MaxInt16 {
		return eof
	}
	r.stdinIsSet = r.stdinIsSet || s == r.stream(standardInput)
	r.stdoutIsSet = r.stdoutIsSet || s == r.stream(standardOutput)
	if s.level() != 0 {
		r.fseek(s, 0, io.SeekCurrent)
	}
	s.dropBuffer()
	if kind == unbuffered || size == 0 {
		return 0
	}
	if vm.IsNull(buffer) {
		buffer = r.malloc(size)
		if buffer == 0 {
			return eof
		}
		s.set(ownsBuffer)
	}
	s.setBuffer(buffer, int(size))
	if kind == lineBuffered {
		s.set(isLineBuffered)
	}
	return 0
}

func (s stream) dropBuffer() {
	if s.has(ownsBuffer) {
		s.free(s.buffer())
	}
	s.clear(ownsBuffer | isLineBuffered)
	s.setBuffer(s.hold(), 0)
}

// parseMode returns what fopen's second argument asks for. The flags are 0 if it is not valid.
func (r *Runtime) parseMode(letters text) (m mode, flags uint16) {
	if len(letters) == 0 {
		return 0, 0
	}
	switch letters[0] {
	case 'r':
		m, flags = readOnly, mayRead
	case 'w':
		m, flags = writeOnly|create|truncate, mayWrite
	case 'a':
		m, flags = writeOnly|create|appending, mayWrite
	default:
		return 0, 0
	}
	options := prefix(string(letters[1:]), 2)
	if strings.HasPrefix(options, "+") || options == "b+" || options == "t+" {
		m, flags = m&^(readOnly|writeOnly)|readWrite, mayRead|mayWrite
	}
	options = strings.TrimPrefix(options, "+")
	isBinaryByDefault := r.m.Word(r.global("_fmode"))&binaryMode != 0
	if strings.HasPrefix(options, "b") || isBinaryByDefault && !strings.HasPrefix(options, "t") {
		return m | binaryMode, flags | isBinary
	}
	return m | textMode, flags
}

func (r *Runtime) unusedStream() (_ stream, ok bool) {
	for number := range handle(dosfile.MaxHandles) {
		s := r.stream(number)
		if s.handle() < 0 {
			return s, true
		}
	}
	return stream{}, false
}

func (r *Runtime) fopen(name, letters text) pointer {
	s, ok := r.unusedStream()
	if !ok {
		return 0
	}
	return s.openFile(name, letters)
}

func (r *Runtime) freopen(name, letters text, s stream) pointer {
	if !s.isValid() {
		return 0
	}
	r.fclose(s)
	return s.openFile(name, letters)
}

func (r *Runtime) fdopen(h handle, letters text) pointer {
	s, ok := r.unusedStream()
	_, flags := r.parseMode(letters)
	if !ok || flags == 0 {
		return 0
	}
	return s.attach(h, flags)
}

func (s stream) openFile(name, letters text) pointer {
	m, flags := s.parseMode(letters)
	if flags == 0 {
		return 0
	}
	return s.attach(handle(s.open(name, m)), flags)
}

func (s stream) attach(h handle, flags uint16) pointer {
	if h < 0 {
		return 0
	}
	s.setHandle(h)
	s.setFlags(flags | isTerminal)
	if !s.bufferByDefault() {
		s.fclose(s)
		return 0
	}
	return s.file
}

func (r *Runtime) fclose(s stream) int {
	if !s.isValid() || s.level() < 0 && s.flush() != 0 {
		return eof
	}
	result := eof
	if s.handle() >= 0 {
		result = r.close(s.handle())
	}
	s.dropBuffer()
	s.setFlags(0)
	s.setHandle(noHandle)
	number := s.short(s.temporaryAt())
	if number != 0 {
		r.unlink(text(temporaryName(number)))
		r.m.SetWord(s.temporaryAt(), 0)
	}
	return result
}

func (r *Runtime) openStreams(first handle) iter.Seq[stream] {
	return func(yield func(stream) bool) {
		for number := first; number < dosfile.MaxHandles; number++ {
			s := r.stream(number)
			if s.has(mayRead|mayWrite) && !yield(s) {
				return
			}
		}
	}
}

func (r *Runtime) closeStreams(first handle) (closed int) {
	for s := range r.openStreams(first) {
		closed += oneIf(r.fclose(s) == 0)
	}
	return closed
}

func (r *Runtime) fflush(s stream) int {
	if s.isNull() && !r.isTurboC2() {
		r.flushall()
		return 0
	}
	return s.flush()
}

func (r *Runtime) flushall() (open int) {
	for s := range r.openStreams(0) {
		s.flush()
		open++
	}
	return open
}
