package cformat

import (
	"encoding/binary"
	"io"
	"math"

	"bgisnake/internal/platform"
)

// Scan is scanf. It returns how many values it has stored, or -1 if the input ends before the first.
// Any error from the input counts as its end.
func Scan(p platform.Platform, in io.ByteScanner, format []byte, args Arguments) int {
	s := scanner{input: input{source: in}, platform: p, format: format, args: args}
	return s.scan()
}

// ScanSecure is Microsoft's scanf_s, in which a size follows the pointer of each %c, %s and %[.
// A field that does not fit ends it, and leaves an empty string.
func ScanSecure(in io.ByteScanner, format []byte, args Arguments) int {
	s := scanner{
		input: input{source: in}, platform: platform.WindowsConsole, format: format, args: args, isSecure: true,
	}
	return s.scan()
}

func (s *scanner) scan() int {
	for len(s.format) > 0 {
		status := s.doDirective()
		if status == atEOF && s.stored == 0 {
			return eof
		}
		if !status.hasValue() {
			break
		}
	}
	return s.stored
}

type scanner struct {
	input
	platform platform.Platform
	format   []byte // what is left of it
	args     Arguments
	stored   int
	isSecure bool
}

// A field is one of scanf's conversion specifications. Its parts may come in any order before the verb.
type field struct {
	isSkipped    bool // *
	width        int  // negative if there is none
	isLong       bool // l
	size         int  // of an integer, in bytes
	isLongDouble bool // L
	distance     Distance
	verb         byte
}

// takeFormat returns the format's next character, or 0 at its end.
func (s *scanner) takeFormat() byte {
	if len(s.format) == 0 {
		return 0
	}
	c := s.format[0]
	s.format = s.format[1:]
	return c
}

func (s *scanner) doDirective() status {
	c := s.takeFormat()
	switch {
	case isSpace(int(c)):
		if !s.skipSpace() {
			return atEOF
		}
		return matched
	case c > math.MaxInt8 && s.platform == platform.TurboC2: // It is negative there, so matches no text.
		return s.match(0)
	case c != '%':
		return s.match(c)
	}
	return s.convert(s.parseField())
}

func (s *scanner) match(want byte) status {
	c := s.read()
	switch c {
	case eof:
		return atEOF
	case int(want):
		return matched
	}
	s.unread(c)
	return mismatched
}

func (s *scanner) parseField() field {
	f := field{width: -1, size: 2}
	if s.platform == platform.WindowsConsole {
		f.size = 4
	}
	for {
		switch c := s.takeFormat(); c {
		case '*':
			f.isSkipped = true
		case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9':
			f.width = int(int16(10*max(f.width, 0) + int(c-'0')))
		case 'h':
			if s.platform == platform.WindowsConsole {
				f.size = max(f.size/2, 1)
			}
		case 'l':
			if s.platform == platform.WindowsConsole && f.isLong {
				f.size = 8
			}
			f.isLong = true
		case 'L':
			f.isLongDouble = true
		case 'N':
			f.distance = Near
		case 'F':
			f.distance = Far
		default:
			if c == 'n' && f.isSkipped { // %*n does not end the specification.
				continue
			}
			f.verb = c
			return f
		}
	}
}

func (s *scanner) convert(f field) status {
	s.width = f.width & noWidth
	switch f.verb {
	case 'D', 'U', 'O', 'I':
		f.isLong = true
	case 'X':
		f.isLong = f.isLong || s.platform == platform.TurboC2
	}
	switch f.verb {
	case 'd', 'D', 'u', 'U':
		return s.scanInteger(f, 10)
	case 'o', 'O':
		return s.scanInteger(f, 8)
	case 'x', 'X':
		return s.scanInteger(f, 16)
	case 'i', 'I':
		return s.scanInteger(f, 0)
	case 'e', 'E', 'f', 'g', 'G':
		return s.scanFloat(f)
	case 'p':
		return s.scanPointer(f)
	case 'c':
		return s.scanCharacters(f)
	case 's':
		return s.scanWord(f)
	case '[':
		return s.scanSet(f)
	case '%':
		if s.platform == platform.TurboC2 { // Its %% matches no text.
			return s.match(0)
		}
		return s.match('%')
	case 'n':
		s.args.Store(s.args.Pointer(f.distance), f.encodeInteger(int64(s.count)))
		return matched
	}
	return mismatched
}

// store stores a field's value, and counts it.
func (s *scanner) store(f field, data []byte) {
	if !f.isSkipped {
		s.args.Store(s.args.Pointer(f.distance), data)
		s.stored++
	}
}

// storeText is like store for characters, which in scanf_s must fit. Many programs
// forget the size and work for what lies in its place, so a size of 0 counts as none.
func (s *scanner) storeText(f field, data []byte) status {
	if !s.isSecure || f.isSkipped {
		s.store(f, data)
		return matched
	}
	target, size := s.args.Pointer(f.distance), int64(uint32(s.args.Long()))
	if size != 0 && int64(len(data)) > size {
		s.args.Store(target, []byte{0})
		return mismatched
	}
	s.args.Store(target, data)
	s.stored++
	return matched
}

// storePart stores what there is of a field that has failed.
func (s *scanner) storePart(f field, data []byte) {
	if !f.isSkipped && len(data) > 0 {
		s.args.Store(s.args.Pointer(f.distance), data)
	}
}

func (f field) encodeInteger(n int64) []byte {
	size := f.size
	if f.isLong {
		size = max(size, 4)
	}
	return binary.LittleEndian.AppendUint64(nil, uint64(n))[:size]
}

func (s *scanner) scanInteger(f field, radix int) status {
	most := int64(math.MaxUint32)
	if f.size == 8 {
		most = math.MaxInt64
	}
	n, status := s.readInteger(radix, most)
	if status.hasValue() {
		s.store(f, f.encodeInteger(n))
	}
	return status
}

func (s *scanner) scanFloat(f field) status {
	x, status := s.readFloat()
	switch {
	case !status.hasValue():
	case f.isLong, f.isLongDouble && s.platform == platform.WindowsConsole:
		s.store(f, binary.LittleEndian.AppendUint64(nil, math.Float64bits(toDouble(s.platform, x))))
	case f.isLongDouble:
		data := x.Encode()
		s.store(f, data[:])
	default:
		s.store(f, binary.LittleEndian.AppendUint32(nil, math.Float32bits(x.Float32())))
	}
	return status
}

// scanPointer reads OFFSET or SEGMENT:OFFSET. Turbo C 2.0 always stores both halves.
func (s *scanner) scanPointer(f field) status {
	if !s.skipSpace() {
		return atEOF
	}
	offset, status := s.readHalfPointer()
	if status != matched {
		return status
	}
	var segment uint16
	hasSegment := s.width > 0 && s.match(':') == matched
	if hasSegment {
		segment = offset
		offset, status = s.readHalfPointer()
	}
	if status != matched || f.isSkipped {
		return status
	}

	target := s.args.Pointer(f.distance)
	if !hasSegment {
		segment = target.Segment // Borland's is DS, where the target of a small program lies.
	}
	data := binary.LittleEndian.AppendUint16(nil, offset)
	if target.IsFar || s.platform == platform.TurboC2 {
		data = binary.LittleEndian.AppendUint16(data, segment)
	}
	s.args.Store(target, data)
	s.stored++
	return matched
}

// readHalfPointer reads up to four hex digits. None are needed, unless the input ends.
func (s *scanner) readHalfPointer() (uint16, status) {
	count := 0
	digits, hasEnded := s.readWhile(func(c int) bool {
		count++
		return count <= 4 && digitValue(c) < 16
	})
	if hasEnded && len(digits) == 0 {
		return 0, atEOF
	}
	var n uint16
	for _, c := range digits {
		n = n<<4 | uint16(digitValue(int(c)))
	}
	return n, matched
}
