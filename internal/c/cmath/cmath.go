// Package cmath has the functions of Borland's math.h. Any platform but Turbo C 2.0 gets Turbo C++ 3.0's behaviour.
//
// Each function takes the steps that Borland's takes, and rounds each as DOSBox's FPU does, to the precision of a
// double. So the last bit, which shows when a result is cut to an int, is the same as there. Where that FPU is
// plainly wrong, as in making pow(2, 1.5) 2, the result is that of a PC.
//
// Products are converted to float64 where a sum follows, since Go may otherwise fuse the two.
package cmath

import (
	"math"

	"bgisnake/internal/c/x87"
	"bgisnake/internal/platform"
)

// The values of errno.
const (
	EDOM   = 33
	ERANGE = 34
)

// An Error is what a function reports beside its result.
type Error struct {
	Errno   int
	Message string // the line that is printed on standard error, without its end
}

func (e *Error) Error() string { return e.Message }

func domainError(function string) *Error { return &Error{EDOM, function + ": DOMAIN error"} }

func singularityError(function string) *Error { return &Error{EDOM, function + ": SING error"} }

func overflowError(function string) *Error { return &Error{ERANGE, function + ": OVERFLOW error"} }

const (
	hugeVal        = math.MaxFloat64
	smallestNormal = 0x1p-1022
)

// A nanCode tells in a NaN's bits which family of functions has made it.
type nanCode uint64

const (
	nanOfSqrt        nanCode = 0x01
	nanOfTrig        nanCode = 0x21
	nanOfInverseTrig nanCode = 0x22
	nanOfLog         nanCode = 0x24
)

func (c nanCode) value() x87.Float {
	const quietNaN, codePosition = 0x7FF8 << 48, 37
	return x87.FromFloat64(math.Float64frombits(quietNaN | uint64(c)<<codePosition))
}

// result is the return of a function that has worked with doubles.
func result(f float64, err *Error) (x87.Float, *Error) {
	return x87.FromFloat64(f), err
}

// Fabs is fabs.
func Fabs(x x87.Float) x87.Float { return x.Abs() }

// Floor is floor.
func Floor(x x87.Float) x87.Float { return whole(math.Floor(x.Float64())) }

// Ceil is ceil.
func Ceil(x x87.Float) x87.Float { return whole(math.Ceil(x.Float64())) }

// whole returns a whole number as DOSBox's FPU does, which has no -0 among them.
func whole(f float64) x87.Float {
	if f == 0 {
		return x87.Float{}
	}
	return x87.FromFloat64(f)
}

// Modf is modf.
func Modf(x x87.Float) (fraction, integer x87.Float) {
	integer = whole(math.Trunc(x.Float64()))
	if !x.IsFinite() {
		return x87.Float{}, integer
	}
	return x.Sub(integer), integer
}

// Fmod is fmod, which is 0 if y is.
func Fmod(x, y x87.Float) x87.Float {
	remainder := math.Mod(x.Float64(), y.Float64())
	if y.IsZero() || remainder == 0 {
		return x87.Float{}
	}
	return x87.FromFloat64(remainder)
}

// Frexp is frexp.
func Frexp(x x87.Float) (fraction x87.Float, exponent int) {
	f, exponent := math.Frexp(x.Float64())
	return x87.FromFloat64(f), exponent
}

// Ldexp is ldexp.
func Ldexp(_ platform.Platform, x x87.Float, exponent int) (x87.Float, *Error) {
	f := math.Ldexp(x.Float64(), exponent)
	switch {
	case math.IsInf(f, 0):
		return result(hugeVal, overflowError("ldexp"))
	case !x.IsZero() && math.Abs(f) < smallestNormal:
		return result(0, nil)
	}
	return result(f, nil)
}

// Sqrt is sqrt.
func Sqrt(_ platform.Platform, x x87.Float) (x87.Float, *Error) {
	if x.Signbit() && !x.IsZero() {
		return nanOfSqrt.value(), domainError("sqrt")
	}
	return result(math.Sqrt(x.Float64()), nil)
}

// Hypot is hypot.
func Hypot(_ platform.Platform, x, y x87.Float) (x87.Float, *Error) {
	a, b := x.Float64(), y.Float64()
	// Scaling changes no bit, and keeps the squares in range as a long double would.
	_, exponent := math.Frexp(max(math.Abs(a), math.Abs(b)))
	a, b = math.Ldexp(a, -exponent), math.Ldexp(b, -exponent)
	return result(math.Ldexp(math.Sqrt(float64(a*a)+float64(b*b)), exponent), nil)
}

// Poly is poly: the value at x of the polynomial whose constant term is the first coefficient.
// A negative degree, which is an error, gives no coefficients.
func Poly(_ platform.Platform, x x87.Float, coefficients []x87.Float) (x87.Float, *Error) {
	degree := len(coefficients) - 1
	if degree < 0 {
		return result(hugeVal, domainError("poly"))
	}
	sum := coefficients[degree].Float64()
	for i := degree - 1; i >= 0; i-- {
		sum = float64(sum*x.Float64()) + coefficients[i].Float64()
	}
	return result(sum, nil)
}
