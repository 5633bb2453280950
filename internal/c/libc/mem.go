package libc

import (
	"bytes"
	"cmp"
	"math/bits"

	"bgisnake/internal/c/vm"
)

// memoryCalls also have far variants, such as _fmemcpy.
var memoryCalls = []call{
	{"mem string", "void *memcpy(void *, const void *, size_t)", fn3(rt.memcpy)},
	{"mem string", "void *memmove(void *, const void *, size_t)", fn3(rt.memmove)},
	{"mem string", "void *memccpy(void *, const void *, int, size_t)", fn4(rt.memccpy)},
	{"mem string", "void *memset(void *, int, size_t)", fn3(rt.memset)},
	{"mem string", "void *memchr(const void *, int, size_t)", fn3(rt.memchr)},
	{"mem string", "int memcmp(const void *, const void *, size_t)", fn3(rt.memcmp)},
	{"mem string", "int memicmp(const void *, const void *, size_t)", fn3(rt.memicmp)},
	{"mem", "void movmem(const void *, void *, unsigned)", proc3(rt.movmem)},
	{"mem", "void setmem(void *, unsigned, char)", proc3(rt.setmem)},
}

// bytes returns some memory. It is a copy only if it wraps round at the end of its segment.
func (r *Runtime) bytes(p pointer, count int) []byte {
	var data []byte
	if r.isWindows() || int(p.Offset())+count <= vm.SegmentSize {
		data = r.m.From(p, count)[:count:count]
	} else {
		data = r.m.Bytes(p, count)
	}
	r.m.Charge(count / 2)
	return data
}

// copyUp copies from low addresses to high ones, step bytes at a time, as the 8086's MOVS does.
// Where the target overlaps the source from above, bytes that have just been written are read again.
func (r *Runtime) copyUp(to, from pointer, count, step int) {
	distance := to.Linear() - from.Linear()
	if distance <= 0 || distance >= count {
		r.memmove(to, from, uint(count))
		return
	}
	r.m.CheckWrite(to, count)
	for done := 0; done < count; done += step {
		r.m.Write(to.Add(done), r.bytes(from.Add(done), min(step, count-done)))
	}
	r.m.Charge(count)
}

func (r *Runtime) memcpy(to, from pointer, count uint) pointer {
	if r.isWindows() { // whose memcpy looks for an overlap
		return r.memmove(to, from, count)
	}
	r.copyUp(to, from, int(count), 2)
	return to
}

func (r *Runtime) memmove(to, from pointer, count uint) pointer {
	r.m.Write(to, r.bytes(from, int(count)))
	return to
}

func (r *Runtime) movmem(from, to pointer, count uint) { r.memmove(to, from, count) }

func (r *Runtime) movedata(fromSegment, fromOffset, toSegment, toOffset uint16, count uint) {
	from, to := vm.MakePointer(fromSegment, fromOffset), vm.MakePointer(toSegment, toOffset)
	r.memcpy(r.touch(to), r.touch(from), count)
}

func (r *Runtime) memccpy(to, from pointer, last int, most uint) pointer {
	index := bytes.IndexByte(r.bytes(from, int(most)), byte(last))
	if index < 0 {
		r.memcpy(to, from, most)
		return 0
	}
	return r.memcpy(to, from, uint(index+1)).Add(index + 1)
}

func (r *Runtime) memset(p pointer, c int, count uint) pointer {
	r.m.CheckWrite(p, int(count))
	area := r.bytes(p, int(count))
	for i := range area {
		area[i] = byte(c)
	}
	r.m.Write(p, area) // which may be a copy
	return p
}

func (r *Runtime) setmem(p pointer, count uint, c int) { r.memset(p, c, count) }

func (r *Runtime) memchr(p pointer, c int, count uint) pointer {
	return at(p, bytes.IndexByte(r.bytes(p, int(count)), byte(c)))
}

// difference returns that of the first bytes that differ, once fold has had them. b is no shorter than a.
func difference(a, b []byte, fold func(byte) byte) int {
	for i := range a {
		if a[i] != b[i] && fold(a[i]) != fold(b[i]) {
			return int(fold(a[i])) - int(fold(b[i]))
		}
	}
	return 0
}

// order returns what memcmp and strcmp make of a difference: Microsoft's give only its sign.
func (r *Runtime) order(difference int) int {
	if r.isWindows() {
		return cmp.Compare(difference, 0)
	}
	return difference
}

// fold returns what makes letters of either case equal, which decides where the signs between them sort.
func (r *Runtime) fold() func(byte) byte {
	if r.isWindows() {
		return lower
	}
	return upper
}

func same(c byte) byte { return c }

func (r *Runtime) memcmp(a, b pointer, count uint) int {
	return r.order(difference(r.bytes(a, int(count)), r.bytes(b, int(count)), same))
}

func (r *Runtime) memicmp(a, b pointer, count uint) int {
	return difference(r.bytes(a, int(count)), r.bytes(b, int(count)), r.fold())
}

func (r *Runtime) swab(from, to pointer, count int) {
	r.m.Charge(max(count, 0))
	for i := 0; i+1 < count; i += 2 {
		r.m.SetWord(to.Add(i), bits.ReverseBytes16(r.m.Word(from.Add(i))))
	}
}
