package libc

import (
	"math"
	"slices"
	"strings"

	"bgisnake/internal/c/cmath"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/c/x87"
	"bgisnake/internal/platform"
)

// mathCalls also have variants for long double, such as sinl.
var mathCalls = []call{
	{"math", "double sin(double)", unary(cmath.Sin)},
	{"math", "double cos(double)", unary(cmath.Cos)},
	{"math", "double tan(double)", unary(cmath.Tan)},
	{"math", "double asin(double)", unary(cmath.Asin)},
	{"math", "double acos(double)", unary(cmath.Acos)},
	{"math", "double atan(double)", unary(cmath.Atan)},
	{"math", "double sinh(double)", unary(cmath.Sinh)},
	{"math", "double cosh(double)", unary(cmath.Cosh)},
	{"math", "double tanh(double)", unary(cmath.Tanh)},
	{"math", "double exp(double)", unary(cmath.Exp)},
	{"math", "double log(double)", unary(cmath.Log)},
	{"math", "double log10(double)", unary(cmath.Log10)},
	{"math", "double sqrt(double)", unary(cmath.Sqrt)},
	{"math", "double atan2(double, double)", dyadic(cmath.Atan2)},
	{"math", "double pow(double, double)", dyadic(cmath.Pow)},
	{"math", "double hypot(double, double)", dyadic(cmath.Hypot)},
	{"math", "double ceil(double)", exact(cmath.Ceil)},
	{"math", "double floor(double)", exact(cmath.Floor)},
	{"math", "double fabs(double)", exact(cmath.Fabs)},
	{"math", "double fmod(double, double)", fn2(func(_ rt, x, y double) double { return cmath.Fmod(x, y) })},
	{"math", "double frexp(double, int *)", fn2(rt.frexp)},
	{"math", "double ldexp(double, int)", fn2(rt.ldexp)},
	{"math", "double pow10(int)", fn1(rt.pow10)},
}

var otherMathCalls = []call{
	{"math", "double modf(double, double *)", modf(doubleSize)},
	{"math", "double poly(double, int, double *)", poly(doubleSize)},
	{"math", "int matherr(struct exception *)", fn1(func(rt, pointer) int { return 0 })},
	{"math+", "int _matherrl(struct _exceptionl *)", fn1(func(rt, pointer) int { return 0 })},
	{"float", "unsigned _control87(unsigned, unsigned)", fn2(rt.control87)},
	{"float", "void _fpreset(void)", proc0(func(r rt) { r.controlWord = defaultControlWord })},
	{"float", "unsigned _status87(void)", fn0(noExceptions)},
	{"float", "unsigned _clear87(void)", fn0(noExceptions)},
}

// longMathCalls are those for long double that cannot be derived, since they reach one through a pointer.
var longMathCalls = []call{
	{"math+", "long double modfl(long double, long double *)", modf(longDoubleSize)},
	{"math+", "long double polyl(long double, int, long double *)", poly(longDoubleSize)},
}

const (
	doubleSize     = 8
	longDoubleSize = 10
)

// mathCost is about how many instructions take as long as one of these functions.
const mathCost = 50

func exact(f func(double) double) binding {
	return fn1(func(_ rt, x double) double { return f(x) })
}

func unary(f func(platform.Platform, double) (double, *cmath.Error)) binding {
	return fn1(func(r rt, x double) double {
		result, err := f(r.env.Platform, x)
		return r.mathResult(result, err, x, double{})
	})
}

func dyadic(f func(platform.Platform, double, double) (double, *cmath.Error)) binding {
	return fn2(func(r rt, x, y double) double {
		result, err := f(r.env.Platform, x, y)
		return r.mathResult(result, err, x, y)
	})
}

func (r *Runtime) frexp(x double, exponentAt pointer) double {
	fraction, exponent := cmath.Frexp(x)
	r.setInt(exponentAt, exponent)
	return fraction
}

func (r *Runtime) ldexp(x double, exponent int) double {
	result, err := cmath.Ldexp(r.env.Platform, x, exponent)
	return r.mathResult(result, err, x, x87.FromInt(int64(exponent)))
}

func (r *Runtime) pow10(n int) double {
	result, err := cmath.Pow10(r.env.Platform, n)
	return r.mathResult(result, err, x87.FromInt(int64(n)), double{})
}

func modf(size int) binding {
	return fn2(func(r rt, x double, wholeAt pointer) double {
		fraction, whole := cmath.Modf(x)
		r.setFloat(wholeAt, whole, size)
		return fraction
	})
}

func poly(size int) binding {
	return fn3(func(r rt, x double, degree int, list pointer) double {
		var coefficients []double
		for i := range degree + 1 {
			coefficients = append(coefficients, vm.DecodeFloat(r.bytes(list.Add(i*size), size)))
		}
		result, err := cmath.Poly(r.env.Platform, x, coefficients)
		return r.mathResult(result, err, x, double{})
	})
}

func (r *Runtime) setFloat(p pointer, value double, size int) {
	data := make([]byte, size)
	vm.EncodeFloat(data, value)
	r.m.Write(p, data)
}

// mathResult reports an error, unless the program's own matherr deals with it.
func (r *Runtime) mathResult(result double, err *cmath.Error, x, y double) double {
	r.m.Charge(mathCost)
	if err == nil {
		return result
	}
	if r.isWindows() { // which prints nothing
		r.setErrno(err.Errno)
		return result
	}
	isHandled := false
	handler := r.global("matherr")
	if handler != 0 {
		result, isHandled = r.callMatherr(handler, err, x, y, result)
	}
	if !isHandled {
		r.setErrno(err.Errno)
		r.stream(standardError).write([]byte(err.Message + "\n"))
	}
	return result
}

// exceptionTypes are as an error's message ends, by their numbers in a struct exception.
var exceptionTypes = []string{1: "DOMAIN error", "SING error", "OVERFLOW error", "UNDERFLOW error", "TLOSS error"}

func (r *Runtime) callMatherr(handler pointer, err *cmath.Error, x, y, result double) (_ double, isHandled bool) {
	name, kind, _ := strings.Cut(err.Message, ": ")
	exception := r.global("__exception")
	r.setInt(exception, slices.Index(exceptionTypes, kind))
	r.m.SetPointer(exception.Add(2), r.putText(r.global("__name"), name))
	numbers := exception.Add(2 + r.m.PointerSize())
	for i, number := range []double{x, y, result} {
		r.setFloat(numbers.Add(i*doubleSize), number, doubleSize)
	}
	isHandled = r.callWith(handler, exception) != 0
	return vm.DecodeFloat(r.bytes(numbers.Add(2*doubleSize), doubleSize)), isHandled
}

func (r *Runtime) fillFloatLimits() {
	r.m.SetLong(r.global("_huge_flt"), math.Float32bits(math.MaxFloat32))
	r.setFloat(r.global("_huge_dble"), x87.FromFloat64(math.MaxFloat64), doubleSize)
	r.m.Write(r.global("_huge_ldble"), []byte("\xff\xff\xff\xff\xff\xff\xff\xff\xfe\x7f"))
	r.m.Write(r.global("_tiny_ldble"), []byte("\x00\x00\x00\x00\x00\x00\x00\x80\x01\x00"))
}

const defaultControlWord = 0x1330

// control87 takes any mask of exceptions, since DOSBox's FPU raises none.
func (r *Runtime) control87(bits, mask uint16) uint16 {
	const roundingAndPrecision = 0x0f00
	changed := (r.controlWord ^ bits) & mask
	if changed&roundingAndPrecision != 0 {
		r.refuse("bgisnake lacks _control87's other ways of rounding")
	}
	r.controlWord ^= changed
	return r.controlWord
}

func noExceptions(rt) uint16 { return 0 }
