package libc

import (
	"bytes"
	"io"
	"slices"

	"bgisnake/internal/c/cformat"
	"bgisnake/internal/c/vm"
)

var formatCalls = []call{
	{"stdio", "int printf(const char *, ...)", fn2(rt.printf)},
	{"stdio", "int fprintf(FILE *, const char *, ...)", fn3(rt.fprintf)},
	{"stdio", "int sprintf(char *, const char *, ...)", fn3(rt.sprintf)},
	{"stdio", "int vprintf(const char *, void *)", withList2(rt.printf)},
	{"stdio", "int vfprintf(FILE *, const char *, void *)", withList3(rt.fprintf)},
	{"stdio", "int vsprintf(char *, const char *, void *)", withList3(rt.sprintf)},
	{"stdio", "int scanf(const char *, ...)", fn2(rt.scanf)},
	{"stdio", "int fscanf(FILE *, const char *, ...)", fn3(rt.fscanf)},
	{"stdio", "int sscanf(const char *, const char *, ...)", fn3(rt.sscanf)},
	{"stdio", "int vscanf(const char *, void *)", withList2(rt.scanf)},
	{"stdio", "int vfscanf(FILE *, const char *, void *)", withList3(rt.fscanf)},
	{"stdio", "int vsscanf(const char *, const char *, void *)", withList3(rt.sscanf)},
}

// withList2 and withList3 bind a function so that it takes a va_list for its last parameter.
func withList2[A any](do func(rt, A, rest) int) binding {
	return fn2(func(r rt, a A, list pointer) int { return do(r, a, r.m.ArgsAt(list)) })
}

func withList3[A, B any](do func(rt, A, B, rest) int) binding {
	return fn3(func(r rt, a A, b B, list pointer) int { return do(r, a, b, r.m.ArgsAt(list)) })
}

// formatArguments are [cformat.Arguments] on the machine's stack.
type formatArguments struct {
	vm.Args
	r *Runtime
}

func (a *formatArguments) Int() int16 { return int16(a.Args.Int()) }

func (a *formatArguments) Pointer(distance cformat.Distance) cformat.Pointer {
	isFar := a.r.isWindows() || distance == cformat.Far || distance == cformat.Default && a.r.m.Program.Large
	read := a.NearPointer
	if isFar {
		read = a.FarPointer
	}
	p := read()
	return cformat.Pointer{Segment: p.Segment(), Offset: p.Offset(), IsFar: isFar}
}

func (a *formatArguments) address(p cformat.Pointer) pointer {
	return a.r.touch(a.r.m.Pointer(uint32(vm.MakePointer(p.Segment, p.Offset))))
}

func (a *formatArguments) String(p cformat.Pointer, most int) []byte {
	return a.r.textUpTo(a.address(p), most)
}
func (a *formatArguments) Store(p cformat.Pointer, data []byte) { a.r.m.Write(a.address(p), data) }

// formatCost is about how many instructions take as long as the least that printf or scanf does.
const formatCost = 100

func (r *Runtime) format(format text, args rest) text {
	printed := cformat.Print(r.env.Platform, nil, format, &formatArguments{args, r})
	r.m.Charge(formatCost + len(printed))
	return printed
}

func (r *Runtime) printf(format text, args rest) int {
	return r.fprintf(r.stream(standardOutput), format, args)
}

func (r *Runtime) fprintf(s stream, format text, args rest) int {
	const chunk = 80
	printed := r.format(format, args)
	isWritten := true
	for part := range slices.Chunk(printed, chunk) {
		isWritten = s.write(part) == len(part) && isWritten
	}
	if !isWritten && !r.isTurboC2() {
		return eof
	}
	return len(printed)
}

// Borland's sprintf empties its target first, which shows if that is also an argument.
func (r *Runtime) sprintf(to, format pointer, args rest) int {
	if !r.isWindows() {
		r.m.SetByte(to, 0)
	}
	printed := r.format(r.text(format), args)
	r.m.WriteString(to, printed)
	return len(printed)
}

func (r *Runtime) scan(in io.ByteScanner, format text, args rest) int {
	r.m.Charge(formatCost)
	return cformat.Scan(r.env.Platform, in, format, &formatArguments{args, r})
}

func (r *Runtime) scanf(format text, args rest) int {
	return r.fscanf(r.stream(standardInput), format, args)
}

func (r *Runtime) fscanf(s stream, format text, args rest) int {
	return r.scan(&streamScanner{stream: s}, format, args)
}

func (r *Runtime) sscanf(s, format text, args rest) int {
	return r.scan(bytes.NewReader(s), format, args)
}

type streamScanner struct {
	stream
	last int
}

func (s *streamScanner) ReadByte() (byte, error) {
	s.m.Charge(byteCost)
	s.last = s.get()
	if s.last == eof {
		return 0, io.EOF
	}
	return byte(s.last), nil
}

func (s *streamScanner) UnreadByte() error {
	s.unget(s.last)
	return nil
}
