package libc

import (
	"math"
	"math/bits"
	"strconv"

	"bgisnake/internal/c/cformat"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/crand"
	"bgisnake/internal/platform"
)

var numberCalls = []call{
	{"stdlib", "int rand(void)", fn0(rt.rand)},
	{"stdlib", "void srand(unsigned)", proc1(rt.srand)},
	{"", "int random(int)", fn1(rt.randomBelow)}, // stdlib.h has macros for these two
	{"", "void randomize(void)", proc0(rt.randomize)},

	{"stdlib math", "int abs(int)", fn1(func(_ rt, n int) int { return max(n, -n) })},
	{"stdlib math", "long labs(long)", fn1(func(_ rt, n int32) int32 { return max(n, -n) })},
	{"stdlib", "div_t div(int, int)", elsewhere},
	{"stdlib", "ldiv_t ldiv(long, long)", elsewhere},
	{"stdlib", "unsigned _rotl(unsigned, int)", rotation(bits.RotateLeft16, 1)},
	{"stdlib", "unsigned _rotr(unsigned, int)", rotation(bits.RotateLeft16, -1)},
	{"stdlib", "unsigned long _lrotl(unsigned long, int)", rotation(bits.RotateLeft32, 1)},
	{"stdlib", "unsigned long _lrotr(unsigned long, int)", rotation(bits.RotateLeft32, -1)},

	{"stdlib", "int atoi(const char *)", fn1(func(_ rt, s text) int { return int(cformat.Atol(s)) })},
	{"stdlib", "long atol(const char *)", fn1(func(_ rt, s text) int32 { return cformat.Atol(s) })},
	{"stdlib math", "double atof(const char *)", fn1(rt.atof)},
	{"stdlib+ math+", "long double _atold(const char *)", fn1(rt.atof)},
	{"stdlib", "double strtod(const char *, char **)", fn2(rt.strtod)},
	{"stdlib+", "long double _strtold(const char *, char **)", fn2(rt.strtod)},
	{"stdlib", "long strtol(const char *, char **, int)", fn3(rt.strtol)},
	{"stdlib", "unsigned long strtoul(const char *, char **, int)", fn3(rt.strtoul)},
	{"stdlib", "char *itoa(int, char *, int)", fn3(rt.itoa)},
	{"stdlib", "char *ltoa(long, char *, int)", fn3(rt.ltoa)},
	{"stdlib", "char *ultoa(unsigned long, char *, int)", fn3(rt.ultoa)},
	{"stdlib", "char *ecvt(double, int, int *, int *)", digitsBy(cformat.Ecvt)},
	{"stdlib", "char *fcvt(double, int, int *, int *)", digitsBy(cformat.Fcvt)},
	{"stdlib", "char *gcvt(double, int, char *)", fn3(rt.gcvt)},
}

func (r *Runtime) rand() int {
	if r.isWindows() {
		return r.windowsRandom.Rand()
	}
	return r.random.Rand()
}

func (r *Runtime) srand(seed uint) {
	r.random.Srand(uint16(seed))
	r.windowsRandom = crand.Microsoft(seed)
}

func (r *Runtime) randomize() { r.srand(uint(r.time(0))) }

func (r *Runtime) randomBelow(limit int) int {
	switch {
	case r.env.Platform == platform.TurboCPP3:
		return r.rand() * limit / (math.MaxInt16 + 1)
	case limit == 0:
		return 0
	}
	return r.rand() % limit
}

func rotation[T uint16 | uint32](left func(T, int) T, direction int) binding {
	return fn2(func(_ rt, value T, count int) T { return left(value, direction*count) })
}

func (r *Runtime) atof(s pointer) double { return r.strtod(s, 0) }

func (r *Runtime) strtod(s, end pointer) double {
	value, used, isOutOfRange := cformat.ParseFloat(r.env.Platform, r.text(s))
	r.endConversion(end, s.Add(used), isOutOfRange)
	return value
}

func (r *Runtime) strtol(s, end pointer, radix int) int32  { return r.parseLong(s, end, radix, false) }
func (r *Runtime) strtoul(s, end pointer, radix int) int32 { return r.parseLong(s, end, radix, true) }

func (r *Runtime) parseLong(s, end pointer, radix int, isUnsigned bool) int32 {
	value, used, isOutOfRange := cformat.ParseLong(r.env.Platform, r.text(s), radix, isUnsigned)
	r.endConversion(end, s.Add(used), isOutOfRange)
	return value
}

func (r *Runtime) endConversion(end, unused pointer, isOutOfRange bool) {
	if !vm.IsNull(end) {
		r.m.SetPointer(end, unused)
	}
	if isOutOfRange {
		r.setErrno(erange)
	}
}

// itoa gives a sign only to a decimal number, as ltoa does.
func (r *Runtime) itoa(n int, to pointer, radix int) pointer {
	if radix != 10 {
		return r.putNumber(int64(r.m.Unsigned(n)), to, radix)
	}
	return r.putNumber(int64(n), to, radix)
}

func (r *Runtime) ltoa(n int32, to pointer, radix int) pointer {
	if radix != 10 {
		return r.ultoa(uint32(n), to, radix)
	}
	return r.putNumber(int64(n), to, radix)
}

func (r *Runtime) ultoa(n uint32, to pointer, radix int) pointer {
	return r.putNumber(int64(n), to, radix)
}

func (r *Runtime) putNumber(n int64, to pointer, radix int) pointer {
	var digits text
	if 2 <= radix && radix <= 36 {
		digits = strconv.AppendInt(digits, n, radix)
	}
	r.m.WriteString(to, digits)
	return to
}

func digitsBy(convert func(platform.Platform, double, int) (text, int, bool)) binding {
	const room = 43 // in __digits
	return fn4(func(r rt, value double, count int, pointAt, signAt pointer) pointer {
		digits, point, isNegative := convert(r.env.Platform, value, count)
		r.setInt(pointAt, point)
		r.setInt(signAt, oneIf(isNegative))
		return r.putText(r.global("__digits"), string(digits[:min(len(digits), room)]))
	})
}

func (r *Runtime) gcvt(value double, digits int, to pointer) pointer {
	r.m.WriteString(to, cformat.Gcvt(r.env.Platform, value, digits))
	return to
}
