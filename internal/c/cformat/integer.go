package cformat

import (
	"bytes"
	"math"

	"bgisnake/internal/platform"
)

const maxRadix = 36

// ParseLong is strtol, or strtoul. It returns how much of the text it has used, and whether errno is set to ERANGE.
func ParseLong(p platform.Platform, text []byte, radix int, unsigned bool) (value int32, used int, isOutOfRange bool) {
	in := input{source: bytes.NewReader(text), width: noWidth}
	in.skipSpace()
	negative := bytes.HasPrefix(text[in.count:], []byte("-"))
	if unsigned && negative {
		return 0, 0, false
	}
	n, status := in.readInteger(radix, math.MaxUint32)
	switch {
	case !status.hasValue():
		return 0, 0, false
	case unsigned && status == outOfRange:
		return -1, in.count, true
	case unsigned || p == platform.TurboC2 || negative == (int32(n) < 0):
		return int32(n), in.count, status == outOfRange
	case negative: // Turbo C++ takes a result of the wrong sign for an overflow, and so -0 too.
		return math.MinInt32, in.count, true
	}
	return math.MaxInt32, in.count, true
}

// Atol is atol, which wraps around. Atoi is its low half.
func Atol(text []byte) int32 {
	text = bytes.TrimLeft(text, " \t\n\v\f\r")
	text, negative := bytes.CutPrefix(text, []byte("-"))
	if !negative {
		text = bytes.TrimPrefix(text, []byte("+"))
	}
	var n int32
	for _, c := range text {
		if !isDigit(int(c)) {
			break
		}
		n = 10*n + int32(c-'0')
	}
	if negative {
		return -n
	}
	return n
}

// readInteger reads a number whose magnitude is not above a bound. It stops after the digit that makes it larger.
func (in *input) readInteger(radix int, most int64) (int64, status) {
	if !in.skipSpace() {
		return 0, atEOF
	}
	sign := int64(1)
	c := in.next()
	if c == '+' || c == '-' {
		if in.width == 0 {
			in.unread(c)
			return 0, mismatched
		}
		if c == '-' {
			sign = -1
		}
		c = in.next()
	}
	if c == eof {
		return 0, atEOF
	}

	hasDigits := false
	if c == '0' && (radix == 0 || radix == 16) {
		hasDigits = true
		c = in.next()
		if c == 'x' || c == 'X' {
			radix = 16
			c = in.next()
		} else if radix == 0 {
			radix = 8
		}
	}
	if radix == 0 {
		radix = 10
	}
	if radix < 2 || radix > maxRadix {
		return 0, mismatched
	}

	var n int64
	for ; digitValue(c) < radix; c = in.next() {
		hasDigits = true
		isTooLarge := n > (most-int64(digitValue(c)))/int64(radix)
		switch {
		case isTooLarge && sign < 0:
			return math.MinInt32, outOfRange
		case isTooLarge:
			return math.MaxInt32, outOfRange
		}
		n = n*int64(radix) + int64(digitValue(c))
	}
	in.unread(c)
	if !hasDigits {
		return 0, mismatched
	}
	return sign * n, matched
}

// digitValue returns the value of a digit or letter, and maxRadix for anything else.
func digitValue(c int) int {
	switch {
	case isDigit(c):
		return c - '0'
	case 'a' <= c && c <= 'z':
		return c - 'a' + 10
	case 'A' <= c && c <= 'Z':
		return c - 'A' + 10
	}
	return maxRadix
}
