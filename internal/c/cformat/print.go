package cformat

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"strconv"

	"bgisnake/internal/c/x87"
	"bgisnake/internal/platform"
)

// Print appends to out what printf prints. From a bad conversion on, the format is printed as it stands.
func Print(p platform.Platform, out []byte, format []byte, args Arguments) []byte {
	if p == platform.WindowsConsole {
		return printAsMicrosoft(out, format, args)
	}
	pr := printer{platform: p, args: args, out: out, start: len(out)}
	for {
		text, conversion, found := bytes.Cut(format, []byte("%"))
		pr.out = append(pr.out, text...)
		if !found {
			return pr.out
		}
		if bytes.HasPrefix(conversion, []byte("%")) {
			pr.out = append(pr.out, '%')
			format = conversion[1:]
			continue
		}
		pr.spec, format = parseSpec(p, conversion, args)
		if !pr.convert() {
			return append(append(pr.out, '%'), conversion...)
		}
	}
}

type printer struct {
	spec     // of the conversion in hand
	platform platform.Platform
	args     Arguments
	out      []byte
	start    int // where in out this call began
}

// convert does one conversion, and reports whether its verb is known.
func (p *printer) convert() bool {
	switch p.verb {
	case 'd', 'i':
		p.printInteger(p.signedArgument(), 10)
	case 'u':
		p.printInteger(p.unsignedArgument(), 10)
	case 'o':
		p.plus = 0
		p.printInteger(p.unsignedArgument(), 8)
	case 'x', 'X':
		p.plus = 0
		p.printInteger(p.unsignedArgument(), 16)
	case 'e', 'E', 'f', 'g', 'G':
		p.printFloat()
	case 'c':
		p.printField("", 0, []byte{byte(p.args.Int())})
	case 's':
		p.printField("", 0, p.stringArgument())
	case 'p':
		p.printPointer()
	case 'n':
		p.storeCount()
	default:
		return false
	}
	return true
}

func (p *printer) signedArgument() int64 {
	if p.isLong {
		return int64(p.args.Long())
	}
	return int64(p.args.Int())
}

func (p *printer) unsignedArgument() int64 {
	if p.isLong {
		return int64(uint32(p.args.Long()))
	}
	return int64(uint16(p.args.Int()))
}

func (p *printer) printInteger(n int64, radix int) {
	isTurboC2 := p.platform == platform.TurboC2
	if n == 0 && p.precision == 0 {
		if isTurboC2 {
			p.printField("", p.zerosToWidth(nil), nil)
		}
		return
	}
	text := strconv.AppendInt(nil, n, radix)
	if p.verb == 'X' {
		text = bytes.ToUpper(text)
	}

	zeros := p.zerosToWidth(text)
	if p.precision > 0 || p.precision == 0 && !isTurboC2 {
		zeros = int(p.precision) - len(text)
		if n < 0 && !isTurboC2 {
			zeros++
		}
	}
	switch {
	case !p.isAlternate || n == 0 || radix == 10:
		p.printNumber(zeros, text)
	case radix == 8:
		p.printField("", max(zeros, 1), text)
	default:
		p.printField("0"+string(p.verb), zeros-len("0x"), text)
	}
}

func (p *printer) floatArgument() x87.Float {
	switch {
	case p.isShort && p.platform == platform.TurboC2: // It takes %hf for a float, which no call passes.
		return x87.FromFloat32(math.Float32frombits(uint32(p.args.Long())))
	case p.isLongDouble:
		return p.args.LongDouble()
	}
	return p.args.Double()
}

func (p *printer) printFloat() {
	style := floatStyle{platform: p.platform, verb: p.verb, precision: int(p.precision), isAlternate: p.isAlternate}
	if p.precision < 0 {
		style.precision = defaultPrecision
	}
	text := style.format(p.floatArgument())
	p.printNumber(p.zerosToWidth(text), text)
}

func (p *printer) printPointer() {
	pointer := p.args.Pointer(p.distance)
	var text []byte
	if pointer.IsFar {
		text = fmt.Appendf(text, "%04X:", pointer.Segment)
	}
	text = fmt.Appendf(text, "%04X", pointer.Offset)
	p.printNumber(p.zerosToWidth(text), text)
}

func (p *printer) stringArgument() []byte {
	most := math.MaxInt32
	if p.precision >= 0 {
		most = int(p.precision)
	}
	text := []byte("(null)")
	pointer := p.args.Pointer(p.distance)
	if !pointer.isNull() {
		text = p.args.String(pointer, most)
	}
	return text[:min(len(text), most)]
}

func (p *printer) storeCount() {
	count := binary.LittleEndian.AppendUint32(nil, uint32(uint16(len(p.out)-p.start)))
	if !p.isLong || p.platform == platform.TurboC2 {
		count = count[:2]
	}
	p.args.Store(p.args.Pointer(p.distance), count)
}

// zerosToWidth returns how many zeros the 0 flag puts into a number.
func (p *printer) zerosToWidth(text []byte) int {
	if !p.isZeroFilled {
		return 0
	}
	zeros := int(p.width) - len(text)
	if p.signIsExtra() && bytes.HasPrefix(text, []byte("-")) {
		zeros++
	}
	return zeros
}

// signIsExtra reports whether a sign leaves the number of zeros as it is.
// So Turbo C++ prints "%06.2f" of a negative number seven wide.
func (p *printer) signIsExtra() bool {
	return p.platform != platform.TurboC2 && p.precision >= 0
}

// printNumber puts zeros between a number's sign and its digits. A plus sign takes the place of one.
func (p *printer) printNumber(zeros int, text []byte) {
	digits, negative := bytes.CutPrefix(text, []byte("-"))
	switch {
	case negative:
		p.printField("-", zeros, digits)
	case p.plus == 0:
		p.printField("", zeros, digits)
	case p.signIsExtra():
		p.printField(string(p.plus), zeros, digits)
	default:
		p.printField(string(p.plus), zeros-1, digits)
	}
}

// printField prints a prefix, zeros and text, with spaces up to the width.
func (p *printer) printField(prefix string, zeros int, text []byte) {
	spaces := int(p.width) - len(prefix) - max(zeros, 0) - len(text)
	if !p.isLeft {
		p.out = appendRepeated(p.out, ' ', spaces)
	}
	p.out = append(p.out, prefix...)
	p.out = appendRepeated(p.out, '0', zeros)
	p.out = append(p.out, text...)
	if p.isLeft {
		p.out = appendRepeated(p.out, ' ', spaces)
	}
}

// appendRepeated appends c as often as count says, if that is positive.
func appendRepeated(text []byte, c byte, count int) []byte {
	for range count {
		text = append(text, c)
	}
	return text
}
