package cformat

import (
	"math"
	"math/big"

	"bgisnake/internal/c/cmath"
	"bgisnake/internal/c/x87"
	"bgisnake/internal/platform"
)

const (
	maxDigits      = 40 // that a conversion gives
	maxSignificant = 18 // of those; the rest are zeros
	doubleBits     = 53

	// These places of the point stand for what has no digits.
	pointOfInfinity = math.MaxInt16
	pointOfNaN      = math.MaxInt16 - 1
)

// Ecvt returns the first digits of a value, and how many stand before the point.
func Ecvt(p platform.Platform, value x87.Float, digits int) (text []byte, point int, negative bool) {
	text, point = toDigits(p, value, length{count: max(digits, 1)})
	return text, point, value.Signbit()
}

// Fcvt is like Ecvt, but counts only the digits after the point.
func Fcvt(p platform.Platform, value x87.Float, digits int) (text []byte, point int, negative bool) {
	text, point = toDigits(p, value, length{count: max(digits, 0), isDecimals: true})
	return text, point, value.Signbit()
}

// A length is a number of significant digits, or of decimals.
type length struct {
	count      int
	isDecimals bool
}

// digits returns how many digits that makes, for a place of the point.
func (l length) digits(point int) int {
	if l.isDecimals {
		return l.count + point
	}
	return l.count
}

// toDigits returns the digits of x, and the place of the point. It scales x to a whole number and rounds that,
// so the last digits have the errors of the scaling, and a half goes to the even side.
func toDigits(p platform.Platform, x x87.Float, l length) (text []byte, point int) {
	switch {
	case x.IsInf():
		return nil, pointOfInfinity
	case x.IsNaN():
		return nil, pointOfNaN
	}
	point = estimatePoint(x)
	count := min(l.digits(point), maxSignificant)
	if x.IsZero() || count < 0 {
		return padDigits(nil, l.digits(1)), 1
	}

	scaled, _ := scale(magnitude(x), count-point).Float64()
	switch {
	case scaled >= math.Pow10(count):
		point++
		if l.isDecimals && count < maxSignificant {
			count++
		} else {
			scaled /= 10
		}
	case scaled < math.Pow10(count-1):
		point--
		if l.isDecimals {
			count--
		} else {
			scaled *= 10
		}
	}
	if count < 0 {
		return padDigits(nil, l.digits(1)), 1
	}

	text = lastDigits(math.RoundToEven(scaled), count)
	hasCarried := math.RoundToEven(scaled) >= math.Pow10(count)
	if hasCarried {
		point++
		text = append([]byte("1"), text...)
		if p == platform.TurboC2 && l.isDecimals { // It loses a decimal: 9.996 is 10.0 to two places.
			return padDigits(text, max(l.digits(point)-1, 1)), point
		}
	}
	if len(text) == 0 && p != platform.TurboC2 {
		return padDigits(nil, l.digits(1)), 1
	}
	return padDigits(text, l.digits(point)), point
}

// estimatePoint returns the common logarithm of x, rounded up, as worked out in 16 bits from its first 8.
// It is within one of the number of digits before the point.
func estimatePoint(x x87.Float) int {
	const log2 = 0x4D10 // in units of 2^-16
	mantissa, exponent := x.Unpack()
	fraction := int(mantissa>>56&0x7F) << 1
	return (exponent*log2 + fraction*(log2>>8) + 0xFFFF) >> 16
}

// magnitude returns x as DOSBox's FPU loads it, without its sign.
func magnitude(x x87.Float) *big.Float {
	mantissa, exponent := x.Unpack()
	f := big.NewFloat(float64(mantissa >> (64 - doubleBits)))
	return f.SetMantExp(f, exponent+1-doubleBits)
}

// scale multiplies f by 10^n, in place.
func scale(f *big.Float, n int) *big.Float {
	for n > 0 {
		step := min(n, cmath.MaxPowerOfTen)
		f.Mul(f, cmath.PowerOfTen(step))
		n -= step
	}
	for n < 0 {
		step := min(-n, cmath.MaxPowerOfTen)
		f.Quo(f, cmath.PowerOfTen(step))
		n += step
	}
	return f
}

// lastDigits returns the last digits of a whole number, as DOSBox's FPU stores them in BCD.
// It divides in doubles, so the 17th of 18 digits is noise, which need not even be a digit.
func lastDigits(whole float64, count int) []byte {
	var text [maxSignificant]byte
	for i := len(text) - 2; i >= 0; i -= 2 {
		tens := math.Floor(whole / 10)
		hundreds := math.Floor(tens / 10)
		pair := byte(int(whole-float64(10*tens)) | int(tens-float64(10*hundreds))<<4)
		text[i], text[i+1] = '0'+pair>>4, '0'+pair&0xF
		whole = hundreds
	}
	return text[len(text)-count:]
}

// padDigits cuts text to a length, or fills it up with zeros.
func padDigits(text []byte, count int) []byte {
	count = min(count, maxDigits)
	return appendRepeated(text, '0', count-len(text))[:count]
}
