// Package x87 has the 8087's 80-bit floating-point numbers, in software.
//
// Results are rounded to the nearest number, and to the even one of two that are equally near. All exceptions are
// masked: an overflow gives an infinity, an underflow a denormal or zero, and an invalid operation a NaN.
// The arithmetic does not allocate.
package x87

import (
	"encoding/binary"
	"math/bits"
)

// A Float is a number in the 80-bit extended format. The zero value is +0.
// The == operator compares bits; Compare compares values.
type Float struct {
	mantissa uint64 // with an explicit integer bit
	top      uint16 // the sign, and the biased exponent
}

const (
	signBit         = 0x8000
	specialExponent = 0x7FFF // of the infinities and NaNs
	bias            = 16383
	integerBit      = 1 << 63
	quietBit        = 1 << 62 // of a NaN
)

// Inf returns the infinity of the given sign.
func Inf(negative bool) Float {
	return pack(negative, specialExponent, integerBit)
}

// NaN returns the result of an invalid operation, which Intel calls the indefinite. Its sign is negative.
func NaN() Float {
	return pack(true, specialExponent, integerBit|quietBit)
}

func zero(negative bool) Float {
	return pack(negative, 0, 0)
}

func pack(negative bool, biasedExponent int, mantissa uint64) Float {
	top := uint16(biasedExponent)
	if negative {
		top |= signBit
	}
	return Float{mantissa, top}
}

// Decode returns the number that a long double holds in memory.
func Decode(b [10]byte) Float {
	return Float{binary.LittleEndian.Uint64(b[:8]), binary.LittleEndian.Uint16(b[8:])}
}

// Encode returns x as a long double is held in memory.
func (x Float) Encode() [10]byte {
	var b [10]byte
	binary.LittleEndian.PutUint64(b[:8], x.mantissa)
	binary.LittleEndian.PutUint16(b[8:], x.top)
	return b
}

func (x Float) biasedExponent() int { return int(x.top &^ signBit) }

// Signbit reports whether x has a minus sign, which a zero or a NaN may have too.
func (x Float) Signbit() bool { return x.top&signBit != 0 }

// IsFinite reports whether x is neither an infinity nor a NaN.
func (x Float) IsFinite() bool { return x.biasedExponent() != specialExponent }

// IsZero reports whether x is +0 or -0.
func (x Float) IsZero() bool { return x.mantissa == 0 && x.IsFinite() }

// IsInf reports whether x is an infinity.
func (x Float) IsInf() bool { return !x.IsFinite() && x.mantissa&^integerBit == 0 }

// IsNaN reports whether x is not a number.
func (x Float) IsNaN() bool { return !x.IsFinite() && x.mantissa&^integerBit != 0 }

// Neg returns x with the other sign.
func (x Float) Neg() Float { return Float{x.mantissa, x.top ^ signBit} }

// Abs returns x without its sign.
func (x Float) Abs() Float { return Float{x.mantissa, x.top &^ signBit} }

// Unpack returns the magnitude of a finite x as mantissa × 2^(exponent-63).
// The mantissa's top bit is set unless x is zero.
func (x Float) Unpack() (mantissa uint64, exponent int) {
	shift := bits.LeadingZeros64(x.mantissa)
	return x.mantissa << shift, max(x.biasedExponent(), 1) - bias - shift
}

// Round returns the Float nearest to ±(high + low/2^64) × 2^(exponent-63).
// If bits beyond low were lost, its last bit must be set.
func Round(negative bool, exponent int, high, low uint64) Float {
	if high == 0 {
		if low == 0 {
			return zero(negative)
		}
		high, low = low, 0
		exponent -= 64
	}
	shift := uint(bits.LeadingZeros64(high))
	high = high<<shift | low>>(64-shift)
	low <<= shift
	biased := exponent - int(shift) + bias

	if biased < 1 {
		high, low = shiftRight(high, low, uint(1-biased))
		biased = 1
	}
	if roundsUp(high, low) {
		high++
		if high == 0 {
			high = integerBit
			biased++
		}
	}
	switch {
	case biased >= specialExponent:
		return Inf(negative)
	case high < integerBit:
		return pack(negative, 0, high)
	}
	return pack(negative, biased, high)
}

// roundsUp reports whether whole + fraction/2^64 is rounded to whole + 1.
func roundsUp(whole, fraction uint64) bool {
	const half = 1 << 63
	return fraction|whole&1 > half
}

// shiftRight shifts 128 bits, and sets the last one if any that were set are lost.
func shiftRight(high, low uint64, n uint) (uint64, uint64) {
	switch {
	case n < 64:
		return high >> n, high<<(64-n) | low>>n | sticky(low<<(64-n))
	case n < 128:
		return 0, high>>(n-64) | sticky(high<<(128-n)|low)
	}
	return 0, sticky(high | low)
}

// sticky returns 1 if any bit is set.
func sticky(lost uint64) uint64 {
	return min(lost, 1)
}
