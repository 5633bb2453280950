package vm

import (
	"encoding/binary"
	"fmt"
)

// A Pointer is a far pointer: a segment in its high half and an offset in its low half.
type Pointer uint32

// MakePointer is Turbo C's MK_FP.
func MakePointer(segment, offset uint16) Pointer { return Pointer(segment)<<16 | Pointer(offset) }

// Normalized returns the pointer to an address whose offset is below 16, as a huge pointer's is.
func Normalized(address int) Pointer { return MakePointer(uint16(address>>4), uint16(address&15)) }

// Segment returns the pointer's segment.
func (p Pointer) Segment() uint16 { return uint16(p >> 16) }

// Offset returns the pointer's offset, which is all of a near pointer.
func (p Pointer) Offset() uint16 { return uint16(p) }

// Add moves the pointer within its segment, at whose end it wraps round.
func (p Pointer) Add(bytes int) Pointer { return MakePointer(p.Segment(), p.Offset()+uint16(bytes)) }

// Linear returns the index in memory that the pointer stands for.
func (p Pointer) Linear() int { return int(p.Segment())<<4 + int(p.Offset()) }

// String returns the pointer as Turbo C prints a far one.
func (p Pointer) String() string { return fmt.Sprintf("%04X:%04X", p.Segment(), p.Offset()) }

// SegmentSize is how many bytes an offset can reach.
const SegmentSize = 1 << 16

// A segment is the memory that a segment register reaches, with room for a value that starts at its last offset.
type segment [SegmentSize + 16]byte

// Memory is all that a far pointer can reach.
type Memory [0xffff<<4 + len(segment{})]byte

func (m *Memory) segment(number uint16) *segment { return (*segment)(m[int(number)<<4:]) }

// Byte returns the byte at p.
func (m *Memory) Byte(p Pointer) byte { return m[p.Linear()] }

// Word returns the 16 bits at p.
func (m *Memory) Word(p Pointer) uint16 { return binary.LittleEndian.Uint16(m[p.Linear():]) }

// Long returns the 32 bits at p.
func (m *Memory) Long(p Pointer) uint32 { return binary.LittleEndian.Uint32(m[p.Linear():]) }

// SetByte sets the byte at p.
func (m *Memory) SetByte(p Pointer, value byte) { m[p.Linear()] = value }

// SetWord sets the 16 bits at p.
func (m *Memory) SetWord(p Pointer, value uint16) {
	binary.LittleEndian.PutUint16(m[p.Linear():], value)
}

// SetLong sets the 32 bits at p.
func (m *Memory) SetLong(p Pointer, value uint32) {
	binary.LittleEndian.PutUint32(m[p.Linear():], value)
}

// Bytes returns a copy of some bytes from p on. They wrap round at the end of its segment.
func (m *Memory) Bytes(p Pointer, count int) []byte {
	data := make([]byte, count)
	whole := m.segment(p.Segment())[:SegmentSize]
	for copied := copy(data, whole[p.Offset():]); copied < count; {
		copied += copy(data[copied:], whole)
	}
	return data
}

// Write puts bytes at p. They wrap round at the end of its segment.
func (m *Memory) Write(p Pointer, data []byte) {
	whole := m.segment(p.Segment())[:SegmentSize]
	for copied := copy(whole[p.Offset():], data); copied < len(data); {
		copied += copy(whole, data[copied:])
	}
}

// String returns a copy of the bytes from p up to the next zero, or of a whole segment if that has none.
func (m *Memory) String(p Pointer) []byte {
	length := 0
	for length < SegmentSize-1 && m.Byte(p.Add(length)) != 0 {
		length++
	}
	return m.Bytes(p, length)
}

// WriteString puts text and a zero at p.
func (m *Memory) WriteString(p Pointer, text []byte) {
	m.Write(p, text)
	m.SetByte(p.Add(len(text)), 0)
}
