package cmath

import (
	"math/big"
	"strconv"
)

// MaxPowerOfTen is the largest power of ten that a long double holds.
const MaxPowerOfTen = 4932

const (
	doubleBits     = 53
	longDoubleBits = 64
)

// squaresOfTen has 10^1, 10^2, 10^4 and so on, as DOSBox loads them from long doubles: cut short, not rounded.
var squaresOfTen = func() []*big.Float {
	var squares []*big.Float
	for n := 1; n <= MaxPowerOfTen; n *= 2 {
		stored, _, _ := big.ParseFloat("1e"+strconv.Itoa(n), 10, longDoubleBits, big.ToNearestEven)
		squares = append(squares, stored.SetMode(big.ToZero).SetPrec(doubleBits))
	}
	return squares
}()

// PowerOfTen returns 10^n, for n from 0 to MaxPowerOfTen, with the rounding errors that it has in Borland's library.
// It has the precision of a double, but not its limits.
func PowerOfTen(n int) *big.Float {
	power := big.NewFloat(1)
	for i, square := range squaresOfTen {
		if n>>i&1 != 0 {
			power.Mul(power, square)
		}
	}
	return power
}
