package cformat

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// A microsoftPrinter is the printf of today's Visual C++, which follows the standard.
type microsoftPrinter struct {
	printer
	size string // of the conversion in hand, as the format spells it
}

// microsoftSpec finds a conversion's flags, width, precision with its dot, and size.
var microsoftSpec = regexp.MustCompile(`^([-+ #0]*)(\*|\d*)(\.\*|\.\d*|)(hh|ll|I64|I32|[hlLzjtIw]|)`)

// printAsMicrosoft prints a verb that it does not know without its percent sign.
func printAsMicrosoft(out, format []byte, args Arguments) []byte {
	p := microsoftPrinter{printer: printer{args: args, out: out, start: len(out)}}
	for {
		text, conversion, _ := bytes.Cut(format, []byte("%"))
		p.out = append(p.out, text...)
		if len(conversion) == 0 {
			return p.out
		}
		format = p.parse(conversion)
		if len(format) == 0 {
			return p.out
		}
		p.verb, format = format[0], format[1:]
		p.convert()
	}
}

// parse reads what stands between a percent sign and its verb, and returns the rest.
func (p *microsoftPrinter) parse(format []byte) []byte {
	p.spec, p.size = spec{width: -1, precision: -1}, ""
	if bytes.IndexByte([]byte("cds"), format[0]) >= 0 { // as most are, for which a regexp takes too long
		return format
	}
	parts := microsoftSpec.FindSubmatch(format)
	flags, width, precision := string(parts[1]), string(parts[2]), string(parts[3])
	p.size = string(parts[4])
	p.width = p.number(width)
	p.isLeft = strings.Contains(flags, "-") || p.width < 0
	p.width = max(p.width, -p.width)
	if precision != "" {
		p.precision = p.number(precision[1:])
	}
	p.isAlternate = strings.Contains(flags, "#")
	p.isZeroFilled = strings.Contains(flags, "0") && !p.isLeft
	switch {
	case strings.Contains(flags, "+"):
		p.plus = '+'
	case strings.Contains(flags, " "):
		p.plus = ' '
	}
	return format[len(parts[0]):]
}

// number returns a width or a precision, which is at most 32767.
func (p *microsoftPrinter) number(digits string) int16 {
	if digits == "*" {
		return int16(min(max(p.args.Long(), -math.MaxInt16), math.MaxInt16))
	}
	n, _ := strconv.ParseInt(digits, 10, 16) // which is 0 for none, and the largest for too many
	return int16(n)
}

func (p *microsoftPrinter) convert() {
	switch p.verb {
	case 'd', 'i':
		p.printSigned()
	case 'u':
		p.printDigits("", p.unsignedArgument(), 10)
	case 'o':
		p.printDigits("", p.unsignedArgument(), 8)
	case 'x', 'X':
		p.printDigits("", p.unsignedArgument(), 16)
	case 'e', 'E', 'f', 'F', 'g', 'G':
		p.printFloat()
	case 'c':
		p.printFilled("", []byte{byte(p.args.Long())})
	case 's':
		p.printFilled("", p.stringArgument())
	case 'p':
		p.printFilled("", fmt.Appendf(nil, "%08X", uint32(p.args.Long())))
	case 'n':
		p.args.Store(p.args.Pointer(Default), binary.LittleEndian.AppendUint32(nil, uint32(len(p.out)-p.start)))
	default:
		p.out = append(p.out, p.verb)
	}
}

// bits returns how many an integer's argument has.
func (p *microsoftPrinter) bits() int {
	switch p.size {
	case "hh":
		return 8
	case "h":
		return 16
	case "ll", "I64", "j":
		return 64
	}
	return 32
}

func (p *microsoftPrinter) unsignedArgument() uint64 {
	n := uint64(uint32(p.args.Long()))
	if p.bits() == 64 {
		return n | uint64(p.args.Long())<<32
	}
	return n & (1<<p.bits() - 1)
}

func (p *microsoftPrinter) printSigned() {
	unused := 64 - p.bits()
	n := int64(p.unsignedArgument()) << unused >> unused
	p.printDigits(p.sign(n < 0), uint64(max(n, -n)), 10)
}

func (p *microsoftPrinter) sign(isNegative bool) string {
	switch {
	case isNegative:
		return "-"
	case p.plus != 0:
		return string(p.plus)
	}
	return ""
}

func (p *microsoftPrinter) printDigits(prefix string, n uint64, radix int) {
	digits := strconv.AppendUint(nil, n, radix)
	switch {
	case n == 0 && p.precision == 0:
		digits = nil
	case p.verb == 'X':
		digits = bytes.ToUpper(digits)
	}
	if p.isAlternate && n != 0 && radix == 8 {
		digits = append([]byte("0"), digits...)
	}
	if p.isAlternate && n != 0 && radix == 16 {
		prefix = "0" + string(p.verb)
	}
	if p.precision >= 0 {
		p.printField(prefix, int(p.precision)-len(digits), digits)
	} else {
		p.printFilled(prefix, digits)
	}
}

// printFilled heeds the 0 flag, as Microsoft's does for a string too.
func (p *microsoftPrinter) printFilled(prefix string, text []byte) {
	zeros := 0
	if p.isZeroFilled {
		zeros = int(p.width) - len(prefix) - len(text)
	}
	p.printField(prefix, zeros, text)
}

func (p *microsoftPrinter) printFloat() {
	x := p.args.Double().Float64()
	precision := int(p.precision)
	if precision < 0 {
		precision = defaultPrecision
	}
	var text string
	switch {
	case math.IsNaN(x):
		text = "nan"
	case math.IsInf(x, 0):
		text = "inf"
	case p.isAlternate:
		text = fmt.Sprintf("%#.*"+string(p.verb), precision, math.Abs(x))
	case p.verb == 'g' || p.verb == 'G':
		text = general(math.Abs(x), max(precision, 1), p.verb)
	default:
		text = fmt.Sprintf("%.*"+string(p.verb), precision, math.Abs(x))
	}
	p.printFilled(p.sign(math.Signbit(x)), []byte(text))
}

// general is %g: the shorter form for so many significant digits, without zeros at the end.
func general(x float64, digits int, verb byte) string {
	const lowestExponent = -4
	letter := map[byte]string{'g': "e", 'G': "E"}[verb]
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', digits-1, 64), "e")
	suffix := letter + exponent
	power, _ := strconv.Atoi(exponent)
	if lowestExponent <= power && power < digits {
		mantissa, suffix = strconv.FormatFloat(x, 'f', digits-1-power, 64), ""
	}
	if strings.Contains(mantissa, ".") {
		mantissa = strings.TrimSuffix(strings.TrimRight(mantissa, "0"), ".")
	}
	return mantissa + suffix
}
