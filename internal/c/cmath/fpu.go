package cmath

import (
	"math"

	"bgisnake/internal/c/x87"
)

// DOSBox's FPU calls its host's library, whose results are nearly always the nearest double. Those of Go's math
// are often one off, and vary with the processor. So these functions work with 64 bits and round once.

var (
	one = x87.FromInt(1)
	ln2 = x87.Round(false, -1, 0xB17217F7D1CF79AB, 0xC9E3B39803F2F6AF)
	// restOfHalfPi is what π/2 has beyond the nearest double.
	restOfHalfPi = x87.Round(false, -54, 0x8D313198A2E03707, 0x344A409382229A00)
)

// A series has the coefficients of a polynomial, from the constant term up.
type series []x87.Float

// Each series is long enough for 64 bits in the range where it is used.
var (
	sineSeries   = taylorSeries(3, 2, 10) // (x - sin x)/x³, in -x²
	cosineSeries = taylorSeries(2, 2, 10) // (1 - cos x)/x², in -x²
	expSeries    = taylorSeries(1, 1, 16) // (e^x - 1)/x
	atanhSeries  = oddReciprocals(3, 13)  // (atanh x - x)/x³, in x²
)

// taylorSeries returns 1/first!, 1/(first+step)! and so on.
func taylorSeries(first, step, count int) series {
	var s series
	factorial := one
	for n := 1; len(s) < count; n++ {
		factorial = factorial.Mul(x87.FromInt(int64(n)))
		if n == first+step*len(s) {
			s = append(s, one.Div(factorial))
		}
	}
	return s
}

// oddReciprocals returns 1/first, 1/(first+2) and so on.
func oddReciprocals(first, count int) series {
	s := make(series, count)
	for i := range s {
		s[i] = one.Div(x87.FromInt(int64(first + 2*i)))
	}
	return s
}

func (s series) at(x x87.Float) x87.Float {
	sum := s[len(s)-1]
	for i := len(s) - 2; i >= 0; i-- {
		sum = sum.Mul(x).Add(s[i])
	}
	return sum
}

// sine returns the sine of x plus so many quarter turns.
func sine(x float64, quarterTurns int64) x87.Float {
	turns := math.RoundToEven(x * (2 / math.Pi))
	rest := x87.FromFloat64(math.FMA(-turns, math.Pi/2, x)) // This is exact.
	rest = rest.Sub(x87.FromFloat64(turns).Mul(restOfHalfPi))
	quarterTurns += int64(turns)

	square := rest.Mul(rest).Neg()
	var y x87.Float
	if quarterTurns&1 == 0 {
		y = rest.Add(rest.Mul(square).Mul(sineSeries.at(square)))
	} else {
		y = one.Add(square.Mul(cosineSeries.at(square)))
	}
	if quarterTurns&2 != 0 {
		return y.Neg()
	}
	return y
}

func fsin(x float64) float64 {
	if x == 0 {
		return x
	}
	return sine(x, 0).Float64()
}

func fcos(x float64) float64 { return sine(x, 1).Float64() }

// fpatan returns the arctangent of y/x, for y from 0 to x. It improves Go's by a step of Newton's method.
func fpatan(y, x float64) float64 {
	angle := math.Atan2(y, x)
	if angle == 0 || math.IsNaN(angle) || math.IsInf(x, 0) {
		return angle
	}
	sin, cos := sine(angle, 0), sine(angle, 1)
	opposite, adjacent := x87.FromFloat64(y), x87.FromFloat64(x)
	across := opposite.Mul(cos).Sub(adjacent.Mul(sin))
	along := adjacent.Mul(cos).Add(opposite.Mul(sin))
	return x87.FromFloat64(angle).Add(across.Div(along)).Float64()
}

// f2xm1 returns 2^x - 1, for x from 0 to 1/2. DOSBox rounds the power before it subtracts.
func f2xm1(x float64) float64 {
	exponent := x87.FromFloat64(x).Mul(ln2)
	return one.Add(exponent.Mul(expSeries.at(exponent))).Float64() - 1
}

// fyl2x returns y × log₂ x, for a positive and finite x. DOSBox divides the natural logarithm by that of 2.
func fyl2x(y, x float64) float64 {
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction *= 2
		exponent--
	}
	f := x87.FromFloat64(fraction)
	s := f.Sub(one).Div(f.Add(one))
	square := s.Mul(s)
	atanh := s.Add(s.Mul(square).Mul(atanhSeries.at(square)))
	log := x87.FromInt(int64(exponent)).Mul(ln2).Add(atanh.Add(atanh))
	return y * (log.Float64() / math.Ln2)
}
