package token

import (
	"math"
	"strconv"
	"strings"
)

// An Integer is the value of an integer constant, with what its spelling says of its type.
type Integer struct {
	Value                         uint32
	IsDecimal, IsUnsigned, IsLong bool
}

// IsFloat reports whether a number is a floating-point constant.
func (t Token) IsFloat() bool { return !hasHexPrefix(t.Text) && strings.ContainsAny(t.Text, ".eE") }

// Integer returns the value of a number that is no floating-point constant. As in Turbo C, it wraps at 32 bits.
func (t Token) Integer() Integer {
	text := strings.ToLower(t.Text)
	digits := strings.TrimRight(text, "ul")
	suffix := text[len(digits):]
	radix := uint32(10)
	switch {
	case hasHexPrefix(digits):
		radix, digits = 16, digits[2:]
	case digits[0] == '0':
		radix = 8
	}
	value, length := parseDigits(digits, radix, len(digits))
	switch {
	case length < len(digits) && radix == 8 && isDigit(digits[length]):
		Fail(t.Pos, "%v starts with 0 and so is octal, but has the digit %c", t, digits[length])
	case length < len(digits) || length == 0 || len(suffix) > len("ul") || suffix == "ll" || suffix == "uu":
		Fail(t.Pos, "%v is not a number", t)
	}
	return Integer{value, radix == 10, strings.Contains(suffix, "u"), strings.Contains(suffix, "l")}
}

// WideInteger returns the value of an integer constant if today's compilers give that 64 bits.
func (t Token) WideInteger() (value uint64, isUnsigned, isWide bool) {
	text := strings.ToLower(t.Text)
	digits := strings.TrimRight(text, "ul")
	suffix := text[len(digits):]
	value, err := strconv.ParseUint(digits, 0, 64)
	isUnsigned = strings.Contains(suffix, "u")
	most := uint64(math.MaxUint32)
	if digits[0] != '0' && !isUnsigned {
		most = math.MaxInt32
	}
	return value, isUnsigned || value > math.MaxInt64, err == nil && (value > most || strings.Contains(suffix, "ll"))
}

// parseDigits reads up to so many digits from the start of a text.
func parseDigits(text string, radix uint32, most int) (value uint32, length int) {
	const lowerCase = 'a' - 'A'
	for length < min(len(text), most) {
		c := text[length]
		if isLetter(c) {
			c |= lowerCase
		}
		digit := strings.IndexByte("0123456789abcdef"[:radix], c)
		if digit < 0 {
			break
		}
		value = value*radix + uint32(digit)
		length++
	}
	return value, length
}

// CharValue returns that of a character constant. A char has a sign, and two of them make an int, the first lowest.
func (t Token) CharValue() int32 {
	switch chars := t.Unquote(StandardOctalDigits); len(chars) {
	case 1:
		return int32(int8(chars[0]))
	case 2:
		return int32(int8(chars[1]))<<8 | int32(chars[0])
	}
	Fail(t.Pos, "a character constant has one or two characters; for text, use double quotes")
	return 0
}

// The most digits that an octal escape has. Turbo C 2.0 takes all that there are.
const (
	StandardOctalDigits = 3
	TurboC2OctalDigits  = 10
)

// Unquote returns the bytes that a string literal or a character constant stands for.
func (t Token) Unquote(octalDigits int) []byte {
	var chars []byte
	for rest := t.Text[1 : len(t.Text)-1]; rest != ""; {
		if rest[0] != '\\' {
			chars, rest = append(chars, rest[0]), rest[1:]
			continue
		}
		value, length := parseEscape(rest[1:], octalDigits)
		if value > 0xff {
			Fail(t.Pos, "the escape %.12s is too large for a char", rest[:1+length])
		}
		chars, rest = append(chars, byte(value)), rest[1+length:]
	}
	return chars
}

// parseEscape reads what follows a backslash. One that means nothing is dropped.
func parseEscape(text string, octalDigits int) (value uint32, length int) {
	const letters, controls, hexDigits = "abfnrtv", "\a\b\f\n\r\t\v", 3
	if value, length := parseDigits(text, 8, octalDigits); length > 0 {
		return value, length
	}
	if text[0] == 'x' || text[0] == 'X' {
		value, length := parseDigits(text[1:], 16, hexDigits)
		if length > 0 {
			return value, 1 + length
		}
	}
	i := strings.IndexByte(letters, text[0])
	if i >= 0 {
		return uint32(controls[i]), 1
	}
	return uint32(text[0]), 1
}
