package x87

import (
	"math"
	"math/bits"
)

// FromInt returns n, which is exact.
func FromInt(n int64) Float {
	if n == 0 {
		return Float{}
	}
	magnitude := uint64(n)
	if n < 0 {
		magnitude = -magnitude
	}
	shift := bits.LeadingZeros64(magnitude)
	return pack(n < 0, bias+63-shift, magnitude<<shift)
}

// Int64 returns x without its fraction, or math.MinInt64 if that does not fit.
func (x Float) Int64() int64 {
	mantissa, exponent := x.Unpack()
	switch {
	case x.IsZero():
		return 0
	case exponent >= 63:
		return math.MinInt64
	}
	n := int64(mantissa >> uint(63-exponent))
	if x.Signbit() {
		return -n
	}
	return n
}

// FromFloat32 returns f, which is exact.
func FromFloat32(f float32) Float { return single.widen(uint64(math.Float32bits(f))) }

// FromFloat64 returns f, which is exact.
func FromFloat64(f float64) Float { return double.widen(math.Float64bits(f)) }

// Float32 returns the float nearest to x.
func (x Float) Float32() float32 { return math.Float32frombits(uint32(single.narrow(x))) }

// Float64 returns the double nearest to x.
func (x Float) Float64() float64 { return math.Float64frombits(double.narrow(x)) }

// A format is one of IEEE 754's, with a hidden integer bit.
type format struct {
	fractionBits uint
	signPosition uint
	bias         int
}

var (
	single = format{fractionBits: 23, signPosition: 31, bias: 127}
	double = format{fractionBits: 52, signPosition: 63, bias: 1023}
)

func (f format) specialExponent() int { return 2*f.bias + 1 }

func (f format) widen(encoded uint64) Float {
	negative := encoded>>f.signPosition != 0
	biased := int(encoded>>f.fractionBits) & f.specialExponent()
	fraction := encoded << (64 - f.fractionBits) >> 1
	switch {
	case biased == 0:
		return Round(negative, 1-f.bias, fraction, 0)
	case biased != f.specialExponent():
		return pack(negative, biased-f.bias+bias, integerBit|fraction)
	case fraction == 0:
		return Inf(negative)
	}
	return pack(negative, specialExponent, integerBit|quietBit|fraction)
}

func (f format) narrow(x Float) uint64 {
	sign := uint64(x.top>>15) << f.signPosition
	infinity := uint64(f.specialExponent()) << f.fractionBits
	mantissa, exponent := x.Unpack()
	biased := exponent + f.bias
	switch {
	case x.IsZero():
		return sign
	case x.IsNaN():
		return sign | infinity | (x.mantissa|quietBit)<<1>>(64-f.fractionBits)
	case biased >= f.specialExponent():
		return sign | infinity
	}

	shift := 63 - f.fractionBits
	if biased < 1 {
		shift += uint(1 - biased)
		biased = 1
	}
	kept, lost := shiftRight(mantissa, 0, shift)
	if roundsUp(kept, lost) {
		kept++
	}
	// The integer bit adds one to the exponent, and a carry out of it another.
	return sign | (uint64(biased-1)<<f.fractionBits + kept)
}
