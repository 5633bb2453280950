package x87

import (
	"cmp"
	"math/bits"
)

// Add returns x + y.
func (x Float) Add(y Float) Float {
	if !x.IsFinite() || !y.IsFinite() {
		return addSpecial(x, y)
	}
	switch {
	case x.mantissa == 0 && y.mantissa == 0:
		return zero(x.Signbit() && y.Signbit())
	case x.mantissa == 0:
		return y
	case y.mantissa == 0:
		return x
	}

	large, exponent := x.Unpack()
	small, smallExponent := y.Unpack()
	negative := x.Signbit()
	if exponent < smallExponent || exponent == smallExponent && large < small {
		large, small = small, large
		exponent, smallExponent = smallExponent, exponent
		negative = y.Signbit()
	}
	high, low := shiftRight(small, 0, uint(exponent-smallExponent))

	if x.Signbit() != y.Signbit() {
		low, borrow := bits.Sub64(0, low, 0)
		high, _ = bits.Sub64(large, high, borrow)
		if high|low == 0 {
			return Float{}
		}
		return Round(negative, exponent, high, low)
	}
	high, carry := bits.Add64(large, high, 0)
	if carry != 0 {
		high, low = shiftRight(high, low, 1)
		high |= integerBit
		exponent++
	}
	return Round(negative, exponent, high, low)
}

func addSpecial(x, y Float) Float {
	switch {
	case x.IsNaN() || y.IsNaN():
		return chooseNaN(x, y)
	case x.IsFinite():
		return y
	case y.IsInf() && x.Signbit() != y.Signbit():
		return NaN()
	}
	return x
}

// chooseNaN returns the result of an operation on a NaN: of two, the one with the larger mantissa, made quiet.
func chooseNaN(x, y Float) Float {
	outranks := y.mantissa > x.mantissa || y.mantissa == x.mantissa && x.Signbit()
	if !x.IsNaN() || y.IsNaN() && outranks {
		x = y
	}
	x.mantissa |= quietBit
	return x
}

// Sub returns x - y.
func (x Float) Sub(y Float) Float {
	if y.IsNaN() {
		return chooseNaN(x, y)
	}
	return x.Add(y.Neg())
}

// Mul returns x × y.
func (x Float) Mul(y Float) Float {
	negative := x.Signbit() != y.Signbit()
	switch {
	case x.IsFinite() && y.IsFinite():
		a, aExponent := x.Unpack()
		b, bExponent := y.Unpack()
		high, low := bits.Mul64(a, b)
		return Round(negative, aExponent+bExponent+1, high, low)
	case x.IsNaN() || y.IsNaN():
		return chooseNaN(x, y)
	case x.IsZero() || y.IsZero():
		return NaN()
	}
	return Inf(negative)
}

// Div returns x / y.
func (x Float) Div(y Float) Float {
	negative := x.Signbit() != y.Signbit()
	switch {
	case x.IsNaN() || y.IsNaN():
		return chooseNaN(x, y)
	case x.IsInf() && y.IsInf(), x.IsZero() && y.IsZero():
		return NaN()
	case x.IsInf() || y.IsZero():
		return Inf(negative)
	case x.IsZero() || y.IsInf():
		return zero(negative)
	}

	dividend, exponent := x.Unpack()
	divisor, divisorExponent := y.Unpack()
	exponent -= divisorExponent + 1
	var dividendLow uint64
	if dividend >= divisor { // The quotient would need 65 bits.
		dividend, dividendLow = dividend>>1, dividend<<63
		exponent++
	}
	high, remainder := bits.Div64(dividend, dividendLow, divisor)
	low, remainder := bits.Div64(remainder, 0, divisor)
	return Round(negative, exponent, high, low|sticky(remainder))
}

// An Order is the result of a comparison.
type Order int

// The orders.
const (
	Less Order = iota - 1
	Equal
	Greater
	Unordered // one of the two is a NaN
)

// Compare returns how x stands to y. The two zeros are equal.
func (x Float) Compare(y Float) Order {
	switch {
	case x.IsNaN() || y.IsNaN():
		return Unordered
	case x.IsZero() && y.IsZero():
		return Equal
	case x.Signbit() && y.Signbit():
		return compareMagnitudes(y, x)
	case x.Signbit():
		return Less
	case y.Signbit():
		return Greater
	}
	return compareMagnitudes(x, y)
}

func compareMagnitudes(x, y Float) Order {
	a, aExponent := x.Unpack()
	b, bExponent := y.Unpack()
	if aExponent == bExponent || a == 0 || b == 0 {
		return Order(cmp.Compare(a, b))
	}
	return Order(cmp.Compare(aExponent, bExponent))
}
