package vm

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// SegmentSize is how many bytes an offset can reach.
const SegmentSize = 1 << 16

// A segment is the memory that a segment register reaches, with room for a value that starts at its last offset.
type segment [SegmentSize + 16]byte

// RealMemorySize is how many bytes far pointers can reach.
const RealMemorySize = 0xffff<<4 + len(segment{})

// Memory is a program's bytes. In real mode each pointer reaches some.
// In a flat memory one that does not is a fault, which unwinds to [Machine.Guard].
type Memory struct {
	data    []byte
	isFlat  bool
	devices []Device

	shadow []mark // of each byte of data
	// observer, if not nil, is told of what is read and written through the methods here.
	observer *Machine
}

func (m *Memory) segment(number uint16) *segment { return (*segment)(m.data[int(number)<<4:]) }

// Pointer returns the far or the flat pointer that 32 bits stand for.
func (m *Memory) Pointer(bits uint32) Pointer {
	if m.isFlat {
		return FlatPointer(bits)
	}
	return Pointer(bits)
}

// From returns the memory itself from p to its end, of which the caller needs count bytes.
// It is valid until the memory grows. What is written there reaches no [Device].
func (m *Memory) From(p Pointer, count int) []byte {
	if m.observer != nil {
		m.observer.checkRead(p, count)
	}
	return m.from(p, count)
}

func (m *Memory) from(p Pointer, count int) []byte {
	if m.isFlat {
		return m.flatFrom(uint32(p), count)
	}
	m.readDevices(p.Linear(), count)
	return m.data[p.Linear():]
}

// View is like [Memory.From] for a string, but goes only as far as p can be moved without wrapping round.
func (m *Memory) View(p Pointer) []byte {
	if m.observer != nil {
		m.observer.CheckText(p)
	}
	if m.isFlat {
		return m.From(p, 1)
	}
	view := m.segment(p.Segment())[p.Offset():SegmentSize]
	for i := 0; i < len(view) && reachesDevices(p.Linear()+i, 1); i++ {
		if m.Byte(p.Add(i)) == 0 {
			break
		}
	}
	return view
}

// Byte returns the byte at p.
func (m *Memory) Byte(p Pointer) byte { return m.From(p, 1)[0] }

// Word returns the 16 bits at p.
func (m *Memory) Word(p Pointer) uint16 { return binary.LittleEndian.Uint16(m.From(p, 2)) }

// Long returns the 32 bits at p.
func (m *Memory) Long(p Pointer) uint32 { return binary.LittleEndian.Uint32(m.From(p, 4)) }

// SetByte sets the byte at p.
func (m *Memory) SetByte(p Pointer, value byte) { m.set(p, []byte{value}) }

// SetWord sets the 16 bits at p.
func (m *Memory) SetWord(p Pointer, value uint16) {
	var data [2]byte
	binary.LittleEndian.PutUint16(data[:], value)
	m.set(p, data[:])
}

// SetLong sets the 32 bits at p.
func (m *Memory) SetLong(p Pointer, value uint32) {
	var data [4]byte
	binary.LittleEndian.PutUint32(data[:], value)
	m.set(p, data[:])
}

// set puts bytes at p, without wrapping round.
func (m *Memory) set(p Pointer, data []byte) {
	if m.observer != nil {
		m.observer.CheckWrite(p, len(data))
	}
	if m.isFlat {
		copy(m.from(p, len(data)), data)
		return
	}
	copy(m.data[p.Linear():], data)
	m.writeDevices(p.Linear(), len(data))
}

// IntSize returns the size of an int, which is also that of a slot on the stack.
func (m *Memory) IntSize() int {
	if m.isFlat {
		return 4
	}
	return 2
}

// Int returns the int at p.
func (m *Memory) Int(p Pointer) int {
	if m.isFlat {
		return int(int32(m.Long(p)))
	}
	return int(int16(m.Word(p)))
}

// SetInt sets the int at p.
func (m *Memory) SetInt(p Pointer, value int) {
	if m.isFlat {
		m.SetLong(p, uint32(value))
	} else {
		m.SetWord(p, uint16(value))
	}
}

// Unsigned returns what is left of a number in an unsigned int.
func (m *Memory) Unsigned(value int) uint {
	if m.isFlat {
		return uint(uint32(value))
	}
	return uint(uint16(value))
}

// Bytes returns a copy of some bytes from p on. They wrap round at the end of a segment.
func (m *Memory) Bytes(p Pointer, count int) []byte {
	if m.isFlat {
		return slices.Clone(m.From(p, count)[:count])
	}
	data := make([]byte, 0, count)
	for len(data) < count {
		size := min(count-len(data), SegmentSize-int(p.Offset()))
		data = append(data, m.From(p, size)[:size]...)
		p = p.Add(size)
	}
	return data
}

// Write puts bytes at p. They wrap round at the end of a segment.
func (m *Memory) Write(p Pointer, data []byte) {
	if m.isFlat {
		m.set(p, data)
		return
	}
	for len(data) > 0 {
		size := min(len(data), SegmentSize-int(p.Offset()))
		m.set(p, data[:size])
		p, data = p.Add(size), data[size:]
	}
}

// String returns a copy of the bytes from p up to the next zero, or of a whole segment if that has none.
func (m *Memory) String(p Pointer) []byte {
	length := bytes.IndexByte(m.View(p), 0)
	if length >= 0 {
		return m.Bytes(p, length)
	}
	length = len(m.View(p))
	for m.Byte(p.Add(length)) != 0 && length < SegmentSize {
		length++
	}
	return m.Bytes(p, min(length, SegmentSize-1))
}

// WriteString puts text and a zero at p.
func (m *Memory) WriteString(p Pointer, text []byte) {
	m.Write(p, append(slices.Clip(text), 0))
}

// plain returns the bytes at an address with no check, and past any device.
func (m *Memory) plain(address, count int) []byte {
	if m.isFlat {
		address -= flatStart
	}
	return m.data[address : address+count]
}
