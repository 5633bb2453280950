package libc

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"math"

	"bgisnake/internal/c/cformat"
)

// secureCalls are Visual C++'s variants that are told how large their buffers are.
var secureCalls = []call{
	{"stdio", "int printf_s(const char *, ...)", fn2(rt.printf)},
	{"stdio", "int fprintf_s(FILE *, const char *, ...)", fn3(rt.fprintf)},
	{"stdio", "int sprintf_s(char *, size_t, const char *, ...)", fn4(rt.sprintfSecure)},
	{"stdio", "int vsprintf_s(char *, size_t, const char *, void *)", withList4(rt.sprintfSecure)},
	{"stdio", "int scanf_s(const char *, ...)", fn2(rt.scanfSecure)},
	{"stdio", "int fscanf_s(FILE *, const char *, ...)", fn3(rt.fscanfSecure)},
	{"stdio", "int sscanf_s(const char *, const char *, ...)", fn3(rt.sscanfSecure)},
	{"stdio", "int fopen_s(FILE **, const char *, const char *)", fn3(rt.fopenSecure)},
	{"stdio", "char *gets_s(char *, size_t)", fn2(rt.getsSecure)},
	{"string", "int strcpy_s(char *, size_t, const char *)", fn3(rt.putSecure)},
	{"string", "int strcat_s(char *, size_t, const char *)", fn3(rt.strcatSecure)},
	{"string", "int strncpy_s(char *, size_t, const char *, size_t)", fn4(rt.strncpySecure)},
	{"memory string", "int memcpy_s(void *, size_t, const void *, size_t)", fn4(rt.memcpySecure)},
	{"stdlib", "int _itoa_s(int, char *, size_t, int)", fn4(rt.itoaSecure)},
	{"time", "int localtime_s(struct tm *, const time_t *)", fn2(rt.localtimeSecure)},
}

// ErrBufferTooSmall is the fault with which a call such as strcpy_s ends a program.
var ErrBufferTooSmall = errors.New("a buffer is too small for what a function whose name ends in _s puts into it")

// fits reports whether a buffer has room, and ends the program if not.
func (r *Runtime) fits(count, size uint) bool {
	if count > size {
		r.m.Stop(ErrBufferTooSmall)
	}
	return count <= size
}

// putSecure is strcpy_s.
func (r *Runtime) putSecure(to pointer, size uint, s text) int {
	if !r.fits(uint(len(s))+1, size) {
		return erange
	}
	r.m.WriteString(to, s)
	return 0
}

func (r *Runtime) strcatSecure(to pointer, size uint, s text) int {
	return r.putSecure(to, size, append(r.text(to), s...))
}

func (r *Runtime) strncpySecure(to pointer, size uint, from pointer, most uint) int {
	const truncate = math.MaxUint32 // _TRUNCATE
	if most == truncate {
		most = size - 1
	}
	return r.putSecure(to, size, r.m.Bytes(from, r.strnlen(from, most)))
}

func (r *Runtime) memcpySecure(to pointer, size uint, from pointer, count uint) int {
	if !r.fits(count, size) {
		return erange
	}
	r.memcpy(to, from, count)
	return 0
}

func (r *Runtime) sprintfSecure(to pointer, size uint, format text, args rest) int {
	printed := r.format(format, args)
	r.putSecure(to, size, printed)
	return len(printed)
}

func (r *Runtime) itoaSecure(n int, to pointer, size uint, radix int) int {
	return r.putSecure(to, size, r.text(r.itoa(n, r.global("__digits"), radix)))
}

func (r *Runtime) getsSecure(to pointer, size uint) pointer {
	line, last := r.stream(standardInput).getLine(math.MaxUint16)
	if last == eof && len(line) == 0 {
		return 0
	}
	r.putSecure(to, size, bytes.TrimSuffix(line, []byte("\n")))
	return to
}

func (r *Runtime) fopenSecure(to pointer, name, letters text) int {
	file := r.fopen(name, letters)
	r.m.SetPointer(to, file)
	if file == 0 {
		return cmp.Or(r.int(r.global("errno")), einval)
	}
	return 0
}

func (r *Runtime) localtimeSecure(to, seconds pointer) int {
	r.memcpy(to, r.localtime(seconds), uint(len(new(tm).fields())*r.m.IntSize()))
	return 0
}

func (r *Runtime) scanSecure(in io.ByteScanner, format text, args rest) int {
	r.m.Charge(formatCost)
	return cformat.ScanSecure(in, format, &formatArguments{args, r})
}

func (r *Runtime) scanfSecure(format text, args rest) int {
	return r.fscanfSecure(r.stream(standardInput), format, args)
}

func (r *Runtime) fscanfSecure(s stream, format text, args rest) int {
	return r.scanSecure(&streamScanner{stream: s}, format, args)
}

func (r *Runtime) sscanfSecure(s, format text, args rest) int {
	return r.scanSecure(bytes.NewReader(s), format, args)
}
