package cformat

import (
	"bytes"
	"fmt"

	"bgisnake/internal/c/x87"
	"bgisnake/internal/platform"
)

const defaultPrecision = 6

// Gcvt returns a value as %g prints it, with so many significant digits.
func Gcvt(p platform.Platform, value x87.Float, digits int) []byte {
	if digits < 0 {
		digits = maxDigits
	}
	return floatStyle{platform: p, verb: 'g', precision: digits}.format(value)
}

// A floatStyle is a way to print a floating-point number.
type floatStyle struct {
	platform    platform.Platform
	verb        byte // e, E, f, g or G
	precision   int
	isAlternate bool
}

func (s floatStyle) isGeneral() bool { return s.verb == 'g' || s.verb == 'G' }

func (s floatStyle) format(x x87.Float) []byte {
	var text []byte
	switch {
	case x.Signbit():
		text = append(text, '-')
	case !x.IsFinite():
		text = append(text, '+')
	}
	switch {
	case x.IsInf():
		return append(text, "INF"...)
	case x.IsNaN():
		return append(text, "NAN"...)
	}

	l := s.length()
	digits, point := toDigits(s.platform, x, l)
	if s.needsExponent(l, point) {
		return append(text, s.withExponent(digits, point)...)
	}
	return append(text, s.withoutExponent(digits, point)...)
}

func (s floatStyle) length() length {
	count := min(s.precision, maxDigits)
	switch {
	case s.verb == 'f':
		return length{count: count, isDecimals: true}
	case s.platform == platform.TurboC2: // Its %e counts the digit before the point too.
		return length{count: count, isDecimals: count == 0}
	case s.isGeneral():
		return length{count: max(count, 1)}
	}
	return length{count: count + 1}
}

func (s floatStyle) needsExponent(l length, point int) bool {
	const lowestPoint = -3 // that of 0.0001
	highestPoint := l.count
	if s.platform == platform.TurboC2 && l.count > 0 {
		highestPoint++
	}
	switch {
	case point > maxDigits:
		return true
	case s.isGeneral():
		return point < lowestPoint || point > highestPoint
	}
	return s.verb != 'f'
}

func (s floatStyle) withoutExponent(digits []byte, point int) []byte {
	var text []byte
	switch {
	case point <= 0:
		text = appendRepeated([]byte("0."), '0', -point)
		text = append(text, digits...)
		if s.platform == platform.TurboC2 && s.isGeneral() && point < 0 {
			text = append(text, '0')
		}
	case point <= len(digits):
		text = fmt.Appendf(nil, "%s.%s", digits[:point], digits[point:])
	case s.isGeneral():
		return appendRepeated(digits, '0', point-len(digits))
	default: // Turbo C 2.0 has lost a digit in rounding: "%.0f" of 9.6 is 1.
		return digits
	}
	return s.trim(text)
}

func (s floatStyle) withExponent(digits []byte, point int) []byte {
	if len(digits) == 0 {
		return nil
	}
	text := digits
	if len(digits) > 1 || s.platform != platform.TurboC2 {
		text = s.trim(fmt.Appendf(nil, "%c.%s", digits[0], digits[1:]))
	}
	letter := 'e'
	if s.verb == 'E' || s.verb == 'G' {
		letter = 'E'
	}
	return fmt.Appendf(text, "%c%+03d", letter, point-1)
}

// trim takes from a number with a point what the style does not show at its end.
func (s floatStyle) trim(text []byte) []byte {
	if s.isAlternate {
		return text
	}
	if s.isGeneral() {
		text = bytes.TrimRight(text, "0")
	}
	return bytes.TrimSuffix(text, []byte("."))
}
