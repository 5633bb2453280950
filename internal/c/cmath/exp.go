package cmath

import (
	"math"

	"bgisnake/internal/c/x87"
	"bgisnake/internal/platform"
)

const (
	// shortSqrt2 is √2 as DOSBox loads it from a long double: cut short, not rounded.
	shortSqrt2 = 0x1.6A09E667F3BCCp0

	// Beyond these limits exp overflows, or is zero, and sinh and cosh overflow.
	maxExp        = 0x1.62E42p9
	minExp        = -0x1.6232Bp9
	maxHyperbolic = 0x1.633CEp9

	// Below these, sinh and tanh are worked out from e^x - 1.
	smallSinh = 0x1.6p-2
	smallTanh = 0x1.6p-3
)

// exp returns e^x, for x up to maxHyperbolic in size, as a power of 2 in whole halves and a rest.
func exp(x float64) float64 {
	if x < 0 {
		return 1 / exp(-x)
	}
	exponent := float64(x * math.Log2E)
	halves := int(2 * exponent)
	power := f2xm1(exponent-float64(halves)/2) + 1
	if halves&1 != 0 {
		power *= shortSqrt2
	}
	return math.Ldexp(power, halves>>1)
}

// expm1 returns e^x - 1, for a small x that is not negative.
func expm1(x float64) float64 { return f2xm1(x * math.Log2E) }

// checkedExp is exp for any x. An underflow is no error.
func checkedExp(function string, x float64) (float64, *Error) {
	switch {
	case minExp < x && x < maxExp:
		return exp(x), nil
	case math.Signbit(x):
		return 0, nil
	}
	return hugeVal, overflowError(function)
}

// Exp is exp.
func Exp(_ platform.Platform, x x87.Float) (x87.Float, *Error) {
	return result(checkedExp("exp", x.Float64()))
}

// Sinh is sinh.
func Sinh(_ platform.Platform, x x87.Float) (x87.Float, *Error) {
	f := x.Float64()
	size := math.Abs(f)
	switch {
	case size < smallSinh:
		e := expm1(size)
		return result(math.Copysign((e+e/(e+1))/2, f), nil)
	case size < maxHyperbolic:
		e := exp(size)
		return result(math.Copysign((e-1/e)/2, f), nil)
	}
	return result(math.Copysign(hugeVal, f), overflowError("sinh"))
}

// Cosh is cosh.
func Cosh(_ platform.Platform, x x87.Float) (x87.Float, *Error) {
	f := x.Float64()
	if math.Abs(f) < maxHyperbolic {
		e := exp(f)
		return result((e+1/e)/2, nil)
	}
	return result(hugeVal, overflowError("cosh"))
}

// Tanh is tanh.
func Tanh(_ platform.Platform, x x87.Float) (x87.Float, *Error) {
	f := x.Float64()
	size := math.Abs(f)
	switch {
	case size < smallTanh:
		e := expm1(2 * size)
		return result(math.Copysign(e/(e+2), f), nil)
	case size < maxExp:
		e := exp(size)
		return result(math.Copysign((e-1/e)/(e+1/e), f), nil)
	}
	return result(math.Copysign(1, f), nil)
}

// logarithm returns the logarithm of x to the base in which that of 2 is as given.
func logarithm(function string, ofTwo float64, x x87.Float) (x87.Float, *Error) {
	f := x.Float64()
	switch {
	case f == 0:
		return result(-hugeVal, singularityError(function))
	case x.Signbit():
		return nanOfLog.value().Neg(), domainError(function)
	case math.IsInf(f, 0):
		return result(hugeVal, overflowError(function))
	case x.IsNaN():
		return x, nil
	default:
		return result(fyl2x(ofTwo, f), nil)
	}
}

// Log is log.
func Log(_ platform.Platform, x x87.Float) (x87.Float, *Error) {
	return logarithm("log", math.Ln2, x)
}

// Log10 is log10.
func Log10(_ platform.Platform, x x87.Float) (x87.Float, *Error) {
	return logarithm("log10", math.Ln2/math.Ln10, x)
}
