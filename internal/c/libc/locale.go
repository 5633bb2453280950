package libc

import (
	"math"

	"bgisnake/internal/c/vm"
)

// localeCalls know only the "C" locale, in which a wide character is a byte.
var localeCalls = []call{
	{"locale", "char *setlocale(int, const char *)", fn2(rt.setlocale)},
	{"locale", "struct lconv *localeconv(void)", fn0(rt.localeconv)},
	{"stdlib+", "int mblen(const char *, size_t)", fn2(rt.mblen)},
	{"stdlib+", "int mbtowc(wchar_t *, const char *, size_t)", fn3(rt.mbtowc)},
	{"stdlib+", "int wctomb(char *, wchar_t)", fn2(rt.wctomb)},
	{"stdlib+", "size_t mbstowcs(wchar_t *, const char *, size_t)", fn3(rt.copyCharacters)},
	{"stdlib+", "size_t wcstombs(char *, const wchar_t *, size_t)", fn3(rt.copyCharacters)},
}

func (r *Runtime) setlocale(int, pointer) pointer { return r.emptyText() }

func (r *Runtime) emptyText() pointer { return r.global("__point").Add(len(".")) }

func (r *Runtime) localeconv() pointer {
	const texts, numbers = 10, 8
	conventions := r.global("__lconv")
	r.m.SetPointer(conventions, r.global("__point"))
	for i := 1; i < texts; i++ {
		r.m.SetPointer(r.element(conventions, i), r.emptyText())
	}
	r.memset(r.element(conventions, texts), math.MaxInt8, numbers)
	return conventions
}

func (r *Runtime) mblen(s pointer, most uint) int { return r.mbtowc(0, s, most) }

func (r *Runtime) mbtowc(to, s pointer, most uint) int {
	switch {
	case vm.IsNull(s):
		return 0
	case most == 0:
		return -1
	case !vm.IsNull(to):
		r.m.SetByte(to, r.m.Byte(s))
	}
	return oneIf(r.m.Byte(s) != 0)
}

func (r *Runtime) wctomb(to pointer, c int) int {
	if vm.IsNull(to) {
		return 0
	}
	r.m.SetByte(to, byte(c))
	return 1
}

func (r *Runtime) copyCharacters(to, from pointer, most uint) int {
	length := r.lengthUpTo(from, int(most))
	r.memcpy(to, from, uint(min(length+1, int(most))))
	return length
}
