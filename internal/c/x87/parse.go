package x87

import (
	"math/big"
	"strings"
)

const (
	// maxDigits is more than the significant digits of any number that lies halfway between two Floats.
	maxDigits = 11600
	// maxMagnitude is a power of ten beyond the range of a Float, at either end.
	maxMagnitude = 5000
)

// Parse returns the Float nearest to a decimal number such as "-1.5e3", and whether the text is one.
// A number that is out of range gives an infinity or zero.
func Parse(decimal string) (Float, bool) {
	decimal, negative := cutSign(decimal)
	number, exponentText := decimal, "0"
	i := strings.IndexAny(decimal, "eE")
	if i >= 0 {
		number, exponentText = decimal[:i], decimal[i+1:]
	}
	whole, fraction, _ := strings.Cut(number, ".")
	digits := whole + fraction
	exponentText, isDivided := cutSign(exponentText)
	if !isDigits(digits) || !isDigits(exponentText) {
		return Float{}, false
	}

	exponent := 0
	for _, digit := range exponentText {
		exponent = min(10*exponent+int(digit-'0'), len(digits)+2*maxMagnitude)
	}
	if isDivided {
		exponent = -exponent
	}
	x := fromDecimal(digits, exponent-len(fraction))
	if negative {
		x = x.Neg()
	}
	return x, true
}

func cutSign(text string) (rest string, negative bool) {
	if strings.HasPrefix(text, "+") {
		return text[1:], false
	}
	return strings.CutPrefix(text, "-")
}

func isDigits(text string) bool {
	return text != "" && strings.TrimLeft(text, "0123456789") == ""
}

// fromDecimal returns the Float nearest to digits × 10^exponent.
func fromDecimal(digits string, exponent int) Float {
	significant := strings.TrimRight(digits, "0")
	exponent += len(digits) - len(significant)
	digits = strings.TrimLeft(significant, "0")
	magnitude := len(digits) + exponent
	switch {
	case digits == "" || magnitude < -maxMagnitude:
		return Float{}
	case magnitude > maxMagnitude:
		return Inf(false)
	case len(digits) > maxDigits: // The rest matters only in that it is not zero.
		digits = digits[:maxDigits] + "1"
		exponent = magnitude - len(digits)
	}

	numerator, _ := new(big.Int).SetString(digits, 10)
	if exponent < 0 {
		return fromRatio(numerator, powerOfTen(-exponent))
	}
	return fromRatio(numerator.Mul(numerator, powerOfTen(exponent)), big.NewInt(1))
}

func powerOfTen(n int) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(n)), nil)
}

// fromRatio returns the Float nearest to a ratio of positive numbers, which it overwrites.
func fromRatio(numerator, denominator *big.Int) Float {
	shift := 127 - numerator.BitLen() + denominator.BitLen() // for a quotient of 127 or 128 bits
	if shift > 0 {
		numerator.Lsh(numerator, uint(shift))
	} else {
		denominator.Lsh(denominator, uint(-shift))
	}
	quotient, remainder := numerator.QuoRem(numerator, denominator, new(big.Int))
	high, low := quotient.DivMod(quotient, new(big.Int).Lsh(big.NewInt(1), 64), new(big.Int))
	return Round(false, 127-shift, high.Uint64(), low.Uint64()|uint64(remainder.Sign()))
}
