package libc

import (
	"bytes"
	"math"

	"bgisnake/internal/c/vm"
)

var transferCalls = []call{
	{"stdio", "int fgetc(FILE *)", fn1(rt.fgetc)},
	{"stdio+", "int getc(FILE *)", fn1(rt.fgetc)},
	{"stdio", "int _fgetc(FILE *)", fn1(rt.finishGetc)},
	{"stdio", "int fgetchar(void)", fn0(rt.getchar)},
	{"stdio+", "int getchar(void)", fn0(rt.getchar)},
	{"stdio", "int ungetc(int, FILE *)", fn2(func(_ rt, c int, s stream) int { return s.unget(c) })},
	{"stdio", "char *fgets(char *, int, FILE *)", fn3(rt.fgets)},
	{"stdio", "char *gets(char *)", fn1(rt.gets)},
	{"stdio", "size_t fread(void *, size_t, size_t, FILE *)", fn4(rt.fread)},
	{"stdio", "int getw(FILE *)", fn1(rt.getw)},

	{"stdio", "int fputc(int, FILE *)", fn2(rt.fputc)},
	{"stdio+", "int putc(int, FILE *)", fn2(rt.fputc)},
	{"stdio", "int _fputc(char, FILE *)", fn2(rt.finishPutc)},
	{"stdio", "int fputchar(int)", fn1(rt.putchar)},
	{"stdio+", "int putchar(int)", fn1(rt.putchar)},
	{"stdio", "int fputs(const char *, FILE *)", fn2(rt.fputs)},
	{"stdio", "int puts(const char *)", fn1(rt.puts)},
	{"stdio", "size_t fwrite(const void *, size_t, size_t, FILE *)", fn4(rt.fwrite)},
	{"stdio", "int putw(int, FILE *)", fn2(rt.putw)},

	{"stdio+", "int feof(FILE *)", fn1(func(_ rt, s stream) uint16 { return s.flags() & isAtEnd })},
	{"stdio+", "int ferror(FILE *)", fn1(func(_ rt, s stream) uint16 { return s.flags() & hasFailed })},
	{"stdio", "void clearerr(FILE *)", proc1(func(_ rt, s stream) { s.clear(hasFailed | isAtEnd) })},
}

func (r *Runtime) fgetc(s stream) int        { return s.get() }
func (r *Runtime) getchar() int              { return r.stream(standardInput).get() }
func (r *Runtime) fputc(c int, s stream) int { return s.put(byte(c)) }
func (r *Runtime) putchar(c int) int         { return r.stream(standardOutput).put(byte(c)) }

// finishGetc is for the macro getc, which has counted a byte that was not there.
func (r *Runtime) finishGetc(s stream) int {
	s.setLevel(s.level() + 1)
	return s.get()
}

// finishPutc is the same for putc.
func (r *Runtime) finishPutc(c int, s stream) int {
	s.setLevel(s.level() - 1)
	return s.put(byte(c))
}

// byteCost is about how many instructions take as long as a byte's way through a stream.
const byteCost = 10

// getLine reads up to a newline, which it keeps, and returns the last that it has read.
func (s stream) getLine(most int) (line text, last int) {
	for len(line) < most && last != '\n' {
		s.m.Charge(byteCost)
		last = s.get()
		if last == eof {
			break
		}
		line = append(line, byte(last))
	}
	return line, last
}

func (s stream) storeLine(to pointer, line text, last int) pointer {
	if last == eof && len(line) == 0 {
		return 0
	}
	s.m.WriteString(to, line)
	if s.has(hasFailed) {
		return 0
	}
	return to
}

func (r *Runtime) fgets(to pointer, size int, s stream) pointer {
	line, last := s.getLine(size - 1)
	return s.storeLine(to, line, last)
}

func (r *Runtime) gets(to pointer) pointer {
	s := r.stream(standardInput)
	line, last := s.getLine(math.MaxUint16)
	return s.storeLine(to, bytes.TrimSuffix(line, []byte("\n")), last)
}

// inItems moves items of a size, and returns how many whole ones have gone. Only the large
// model moves more than a segment, which it does an item at a time.
func (r *Runtime) inItems(p pointer, size, count uint, move func(pointer, int) int) uint {
	total := min(uint64(size)*uint64(count), math.MaxInt32)
	if size == 0 {
		return 0
	}
	if total < vm.SegmentSize || r.isWindows() {
		return uint(move(p, int(total)) / int(size))
	}
	if !r.m.Program.Large {
		return 0
	}
	for i := range count {
		address := p.Linear() + int(i)*int(size)
		if address >= vm.RealMemorySize || move(r.touch(vm.Normalized(address)), int(size)) != int(size) {
			return i
		}
	}
	return count
}

func (r *Runtime) fread(to pointer, size, count uint, s stream) uint {
	return r.inItems(to, size, count, s.readInto)
}

func (r *Runtime) fwrite(from pointer, size, count uint, s stream) uint {
	if size == 0 {
		return count
	}
	return r.inItems(from, size, count, func(p pointer, bytes int) int { return s.write(r.m.Bytes(p, bytes)) })
}

// readInto reads whole buffers of a binary file past the stream's own.
func (s stream) readInto(to pointer, count int) (done int) {
	const mostAtOnce = 1 << 20
	for done < count {
		left := count - done
		if s.has(isBinary) && s.level() == 0 && s.size() > 0 && left >= s.size() {
			wanted := min(left-left%s.size(), mostAtOnce)
			data, _ := s.readRaw(s.handle(), wanted)
			s.m.Write(to.Add(done), data)
			done += len(data)
			if len(data) < wanted {
				break
			}
			continue
		}
		s.m.Charge(byteCost)
		c := s.get()
		if c == eof {
			break
		}
		s.m.SetByte(to.Add(done), byte(c))
		done++
	}
	s.m.CheckWrite(to, done)
	if done < count && !s.isTurboC2() {
		s.set(isAtEnd)
	}
	return done
}

func (r *Runtime) getw(s stream) int {
	low, high := s.get(), s.get()
	if low == eof || high == eof {
		return eof
	}
	return high<<8 | low
}

func (r *Runtime) putw(word int, s stream) int {
	if s.put(byte(word)) == eof || s.put(byte(word>>8)) == eof {
		return eof
	}
	return word
}

// fputs returns the last character, or on Windows 0.
func (r *Runtime) fputs(line text, s stream) int {
	switch {
	case len(line) == 0:
		return 0
	case s.write(line) != len(line):
		return eof
	case r.isWindows():
		return 0
	}
	return int(line[len(line)-1])
}

func (r *Runtime) puts(line pointer) int {
	if vm.IsNull(line) && !r.isTurboC2() {
		return 0
	}
	s := r.stream(standardOutput)
	if r.fputs(r.text(line), s) == eof {
		return eof
	}
	last := s.put('\n')
	if r.isWindows() {
		return min(last, 0)
	}
	return last
}
