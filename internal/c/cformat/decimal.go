package cformat

import (
	"bytes"
	"math"
	"math/big"

	"bgisnake/internal/c/cmath"
	"bgisnake/internal/c/x87"
	"bgisnake/internal/platform"
)

const smallestNormalDouble = 0x1p-1022

// ParseFloat is strtod. It returns how much of the text it has used, and whether errno is set to ERANGE.
// Atof gives the same value.
func ParseFloat(p platform.Platform, text []byte) (value x87.Float, used int, isOutOfRange bool) {
	in := input{source: bytes.NewReader(text), width: noWidth}
	x, status := in.readFloat()
	if !status.hasValue() {
		return x, 0, false
	}
	double := toDouble(p, x)
	overflows := x.IsFinite() && math.IsInf(x.Float64(), 0)
	underflows := double == 0 && !x.IsZero()
	if p != platform.TurboC2 && x.Float64() != 0 { // It loses a denormal without a word.
		underflows = false
	}
	return x87.FromFloat64(double), in.count, status == outOfRange || overflows || underflows
}

// toDouble gives HUGE_VAL for a finite number that is too large, and zero for one that is too small.
func toDouble(p platform.Platform, x x87.Float) float64 {
	smallest := smallestNormalDouble
	if p == platform.TurboC2 { // It has the limit of a float here.
		smallest = math.SmallestNonzeroFloat32
	}
	f := x.Float64()
	switch {
	case math.IsInf(f, 0) && x.IsFinite():
		return math.Copysign(math.MaxFloat64, f)
	case math.Abs(f) < smallest:
		return math.Copysign(0, f)
	}
	return f
}

// readFloat reads a number. With a sign before them, INF and NAN are numbers too.
func (in *input) readFloat() (x87.Float, status) {
	if !in.skipSpace() {
		return x87.Float{}, atEOF
	}
	if in.width == 0 {
		in.read() // It is lost.
		return x87.Float{}, mismatched
	}
	sign := in.next()
	if sign != '+' && sign != '-' {
		return in.readMagnitude(sign)
	}

	var x x87.Float
	var status status
	switch c := in.next(); c {
	case 'I':
		x, status = in.readName("NF", x87.Inf(false))
	case 'N':
		x, status = in.readName("AN", x87.NaN().Abs())
	default:
		x, status = in.readMagnitude(c)
	}
	if sign == '-' {
		x = x.Neg()
	}
	return x, status
}

// readName reads the rest of a value's name.
func (in *input) readName(rest string, value x87.Float) (x87.Float, status) {
	for _, letter := range rest {
		in.width--
		c := in.read()
		if in.width < 0 { // The character beyond the field is lost.
			return x87.Float{}, mismatched
		}
		if c != int(letter) {
			in.unread(c)
			return x87.Float{}, mismatched
		}
	}
	return value, matched
}

// readMagnitude reads a number without a sign, whose first character is c.
func (in *input) readMagnitude(c int) (x87.Float, status) {
	var number decimal
	for ; isDigit(c); c = in.next() {
		number.addDigit(c - '0')
	}
	if c == '.' {
		for c = in.next(); isDigit(c); c = in.next() {
			number.addDigit(c - '0')
			number.exponent--
		}
	}
	if !number.hasDigits {
		in.unread(c)
		return x87.Float{}, mismatched
	}
	if c != 'e' && c != 'E' {
		in.unread(c)
		return number.value()
	}

	exponent := in.readExponent()
	switch {
	case exponent > cmath.MaxPowerOfTen:
		return largestLongDouble, outOfRange
	case exponent < -cmath.MaxPowerOfTen:
		return x87.Float{}, outOfRange
	}
	number.exponent += exponent
	return number.value()
}

// readExponent reads what follows an e. No digits are needed.
func (in *input) readExponent() int {
	c := in.next()
	negative := c == '-'
	if negative || c == '+' {
		c = in.next()
	}
	exponent := 0
	for ; isDigit(c); c = in.next() {
		exponent = min(10*exponent+c-'0', cmath.MaxPowerOfTen+1)
	}
	in.unread(c)
	if negative {
		return -exponent
	}
	return exponent
}

var largestLongDouble = x87.Round(false, 16383, math.MaxUint64, 0)

// A decimal is the number digits × 10^exponent.
type decimal struct {
	digits      int64
	exponent    int
	significant int // how many digits were given, from the first that is not zero
	hasDigits   bool
}

func (d *decimal) addDigit(digit int) {
	d.hasDigits = true
	if d.digits != 0 || digit != 0 {
		d.significant++
	}
	if d.significant <= maxSignificant {
		d.digits = 10*d.digits + int64(digit)
		return
	}
	d.exponent++
	if d.significant == maxSignificant+1 && digit >= 5 {
		d.digits++
	}
}

func (d *decimal) value() (x87.Float, status) {
	fraction := new(big.Float)
	exponent := scale(big.NewFloat(float64(d.digits)), d.exponent).MantExp(fraction)
	mantissa, _ := fraction.SetMantExp(fraction, 64).Uint64()
	x := x87.Round(false, exponent-1, mantissa, 0)
	if x.IsInf() {
		return largestLongDouble, outOfRange
	}
	return x, matched
}
