package cmath

import (
	"math"

	"bgisnake/internal/c/x87"
	"bgisnake/internal/platform"
)

// periodic applies a function to an angle, unless that is too large to have a fraction. This is no error.
func periodic(function func(float64) float64, x x87.Float) (x87.Float, *Error) {
	const limit = 1 << doubleBits
	angle := x.Float64()
	if math.Abs(angle) < limit {
		return result(function(angle), nil)
	}
	return nanOfTrig.value(), nil
}

// Sin is sin.
func Sin(_ platform.Platform, x x87.Float) (x87.Float, *Error) { return periodic(fsin, x) }

// Cos is cos.
func Cos(_ platform.Platform, x x87.Float) (x87.Float, *Error) { return periodic(fcos, x) }

// Tan is tan.
func Tan(_ platform.Platform, x x87.Float) (x87.Float, *Error) {
	return periodic(func(angle float64) float64 { return fsin(angle) / fcos(angle) }, x)
}

// acuteAngle returns the arctangent of y/x, where neither is negative. The 8087 takes no ratio above 1.
func acuteAngle(y, x float64) float64 {
	if y > x {
		return math.Pi/2 - fpatan(x, y)
	}
	return fpatan(y, x)
}

// otherLeg returns a leg of a right triangle whose hypotenuse is 1.
func otherLeg(leg float64) float64 {
	return math.Sqrt(1 - float64(leg*leg))
}

func isSine(x float64) bool { return math.Abs(x) <= 1 }

// Asin is asin.
func Asin(_ platform.Platform, x x87.Float) (x87.Float, *Error) {
	sin := x.Float64()
	if !isSine(sin) {
		return nanOfInverseTrig.value(), domainError("asin")
	}
	angle := acuteAngle(math.Abs(sin), otherLeg(sin))
	if sin < 0 {
		angle = -angle
	}
	return result(angle, nil)
}

// Acos is acos.
func Acos(_ platform.Platform, x x87.Float) (x87.Float, *Error) {
	cos := x.Float64()
	if !isSine(cos) {
		return nanOfInverseTrig.value(), domainError("acos")
	}
	angle := acuteAngle(otherLeg(cos), math.Abs(cos))
	if cos < 0 {
		angle = math.Pi - angle
	}
	return result(angle, nil)
}

// Atan is atan.
func Atan(_ platform.Platform, x x87.Float) (x87.Float, *Error) {
	tan := x.Float64()
	return result(math.Copysign(acuteAngle(math.Abs(tan), 1), tan), nil)
}

// Atan2 is atan2.
func Atan2(p platform.Platform, y, x x87.Float) (x87.Float, *Error) {
	if y.IsZero() && x.IsZero() {
		return nanOfInverseTrig.value(), domainError("atan2")
	}
	angle := acuteAngle(math.Abs(y.Float64()/x.Float64()), 1)
	if x.Signbit() {
		angle = math.Pi - angle
	}
	ignoresSign := p == platform.TurboC2 && y.IsZero() && x.Signbit()
	if y.Signbit() && !ignoresSign {
		angle = -angle
	}
	return result(angle, nil)
}
