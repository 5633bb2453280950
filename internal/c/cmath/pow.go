package cmath

import (
	"math"
	"math/bits"

	"bgisnake/internal/c/x87"
	"bgisnake/internal/platform"
)

// Pow is pow. Turbo C 2.0's calls log and exp, so its errors have their names.
func Pow(p platform.Platform, x, y x87.Float) (x87.Float, *Error) {
	base, exponent := x.Float64(), y.Float64()
	isWhole := exponent == math.Trunc(exponent) && math.Abs(exponent) < 1<<63
	switch {
	case base == 0 && exponent == 0:
		return result(1, domainError("pow"))
	case base == 0 && exponent < 0:
		return result(hugeVal, domainError("pow"))
	case base == 0:
		return result(0, nil)
	case exponent == 0:
		return result(1, nil)
	case isWhole && isSafeToMultiply(base, exponent):
		return result(wholePower(base, int(exponent)), nil)
	case base < 0 && !isWhole && p == platform.TurboC2:
		return result(0, domainError("log"))
	case base < 0 && !isWhole:
		return nanOfLog.value().Neg(), domainError("pow")
	}

	function := "pow"
	if p == platform.TurboC2 {
		function = "exp"
	}
	log, _ := Log(p, x.Abs())
	power, err := checkedExp(function, exponent*log.Float64())
	if base < 0 && int64(exponent)&1 != 0 {
		power = -power
	}
	return result(power, err)
}

// isSafeToMultiply reports whether the sizes of a base and a whole exponent show that the power is in range.
func isSafeToMultiply(base, exponent float64) bool {
	const maxExponent, maxBits = 4095, 10
	if math.Abs(exponent) > maxExponent || math.IsInf(base, 0) {
		return false
	}
	_, e := math.Frexp(base)
	scale := max(e-1, -e) // 0 for a base from 1/2 up to 2, 1 for one from 1/4 up to 4, and so on
	return scale == 0 || bits.Len(uint(scale))+bits.Len(uint(math.Abs(exponent))) <= maxBits
}

// wholePower squares and multiplies, from the exponent's highest bit down.
func wholePower(base float64, exponent int) float64 {
	if exponent < 0 {
		return 1 / wholePower(base, -exponent)
	}
	power := 1.0
	for bit := bits.Len(uint(exponent)) - 1; bit >= 0; bit-- {
		power *= power
		if exponent>>bit&1 != 0 {
			power *= base
		}
	}
	return power
}

// Pow10 is pow10. Out of range it gives an infinity or zero, and no error.
func Pow10(_ platform.Platform, n int) (x87.Float, *Error) {
	power, _ := PowerOfTen(min(max(n, -n), MaxPowerOfTen)).Float64()
	if n < 0 {
		power = 1 / power
	}
	return result(power, nil)
}
