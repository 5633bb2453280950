package cformat

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bgisnake/internal/c/x87"
	"bgisnake/internal/platform"
)

// A probe answers questions as testdata/probe.c does, which describes their form.
type probe struct {
	stack   []byte
	strings [][]byte
	targets [targetCount][]byte
}

const (
	targetCount = 4
	untouched   = "\xee"
	// The offsets of targets and strings count up from these.
	firstTarget, firstString = 0x100, 0x200
)

func (p *probe) pop(size int) []byte {
	data := make([]byte, size)
	p.stack = p.stack[copy(data, p.stack):]
	return data
}

func (p *probe) Int() int16            { return int16(binary.LittleEndian.Uint16(p.pop(2))) }
func (p *probe) Long() int32           { return int32(binary.LittleEndian.Uint32(p.pop(4))) }
func (p *probe) Double() x87.Float     { return decodeDouble(p.pop(8)) }
func (p *probe) LongDouble() x87.Float { return x87.Decode([10]byte(p.pop(10))) }

func (p *probe) Pointer(d Distance) Pointer {
	pointer := Pointer{Offset: uint16(p.Int()), IsFar: d == Far}
	if pointer.IsFar {
		pointer.Segment = uint16(p.Int())
	}
	return pointer
}

func (p *probe) String(pointer Pointer, most int) []byte {
	i := int(pointer.Offset - firstString)
	if i >= len(p.strings) {
		return nil
	}
	return p.strings[i][:min(most, len(p.strings[i]))]
}

func (p *probe) Store(pointer Pointer, data []byte) {
	if i := pointer.Offset - firstTarget; i < targetCount {
		p.targets[i] = data
	}
}

func (p *probe) pushPointer(offset int, isFar bool) {
	p.stack = binary.LittleEndian.AppendUint16(p.stack, uint16(offset))
	if isFar {
		p.stack = append(p.stack, 1, 0)
	}
}

func (p *probe) push(argument string) {
	switch kind := argument[0]; kind {
	case 's', 'S':
		p.pushPointer(firstString+len(p.strings), kind == 'S')
		p.strings = append(p.strings, unescape(argument[1:]))
	case 't', 'T':
		p.pushPointer(firstTarget, kind == 'T')
	default:
		p.stack = append(p.stack, fromHex(argument)...)
	}
}

func (p *probe) storedTargets() []any {
	var answer []any
	for i, data := range p.targets {
		for bytes.HasSuffix(data, []byte(untouched)) {
			data = data[:len(data)-1]
		}
		if len(data) > 0 {
			answer = append(answer, fmt.Sprintf("%d:", i), toHex(data))
		}
	}
	return answer
}

func (p *probe) askPrintf(on platform.Platform, fields []string) []any {
	for _, argument := range fields[1:] {
		p.push(argument)
	}
	text := Print(on, nil, unescape(fields[0]), p)
	return append([]any{escape(text)}, p.storedTargets()...)
}

func (p *probe) askScanf(on platform.Platform, format, text []byte) []any {
	for i := range targetCount {
		p.pushPointer(firstTarget+i, i == 0 && bytes.HasPrefix(format, []byte("%F")))
	}
	in := bytes.NewReader(text)
	result := Scan(on, in, format, p)
	return append([]any{result, len(text) - in.Len()}, p.storedTargets()...)
}

func ask(on platform.Platform, name string, fields []string) []any {
	number, _ := strconv.Atoi(fields[len(fields)-1])
	text := unescape(fields[0])
	switch name {
	case "printf":
		return new(probe).askPrintf(on, fields)
	case "scanf":
		return new(probe).askScanf(on, text, unescape(fields[1]))
	case "strtod":
		x, used, isOutOfRange := ParseFloat(on, text)
		return []any{used, bit(isOutOfRange), doubleInHex(x)}
	case "atof":
		x, _, _ := ParseFloat(on, text)
		return []any{doubleInHex(x)}
	case "strtol", "strtoul":
		n, used, isOutOfRange := ParseLong(on, text, number, name == "strtoul")
		return []any{used, bit(isOutOfRange), n}
	case "atol":
		return []any{Atol(text), int16(Atol(text))}
	case "gcvt":
		return []any{string(Gcvt(on, decodeDouble(fromHex(fields[0])), number))}
	}
	convert := Ecvt
	if name == "fcvt" {
		convert = Fcvt
	}
	digits, point, negative := convert(on, decodeDouble(fromHex(fields[0])), number)
	return []any{string(digits), point, bit(negative)}
}

// answer returns the probe's answer to a line.
func answer(on platform.Platform, question string) string {
	fields := strings.Split(question, "\t")
	var line string
	for _, part := range ask(on, fields[0], fields[1:]) {
		line += fmt.Sprint("\t", part)
	}
	return line
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

func decodeDouble(data []byte) x87.Float {
	return x87.FromFloat64(math.Float64frombits(binary.LittleEndian.Uint64(data)))
}

func doubleInHex(x x87.Float) string {
	return fmt.Sprintf("%016x", math.Float64bits(x.Float64()))
}

func fromHex(text string) []byte {
	data, _ := hex.DecodeString(text)
	slices.Reverse(data)
	return data
}

func toHex(data []byte) string {
	data = slices.Clone(data)
	slices.Reverse(data)
	return hex.EncodeToString(data)
}

var escapedByte = regexp.MustCompile(`\\..`)

func unescape(text string) []byte {
	return escapedByte.ReplaceAllFunc([]byte(text), func(escaped []byte) []byte {
		return fromHex(string(escaped[1:]))
	})
}

func escape(text []byte) string {
	var escaped []byte
	for _, c := range text {
		if c < ' ' || c > '~' || c == '\\' {
			escaped = fmt.Appendf(escaped, `\%02x`, c)
		} else {
			escaped = append(escaped, c)
		}
	}
	return string(escaped)
}
