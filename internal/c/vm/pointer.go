package vm

import "fmt"

// A Pointer is the 32 bits that a program has of one, and knows what kind of memory they are for.
// Under DOS it is a far pointer: a segment in the high half and an offset in the low half.
// Under Windows it is flat: all its bits are the address.
type Pointer uint64

const flatBit Pointer = 1 << 32

// MakePointer is Turbo C's MK_FP.
func MakePointer(segment, offset uint16) Pointer { return Pointer(segment)<<16 | Pointer(offset) }

// Normalized returns the pointer to an address whose offset is below 16, as a huge pointer's is.
func Normalized(address int) Pointer { return MakePointer(uint16(address>>4), uint16(address&15)) }

// FlatPointer returns the pointer to an address of a flat memory.
func FlatPointer(address uint32) Pointer { return flatBit | Pointer(address) }

func (p Pointer) isFlat() bool { return p&flatBit != 0 }

// Segment returns the pointer's segment.
func (p Pointer) Segment() uint16 { return uint16(p >> 16) }

// Offset returns the pointer's offset, which is all of a near pointer.
func (p Pointer) Offset() uint16 { return uint16(p) }

// Add moves the pointer. A far one stays within its segment, at whose end it wraps round.
func (p Pointer) Add(bytes int) Pointer {
	if p.isFlat() {
		return FlatPointer(uint32(p) + uint32(bytes))
	}
	return MakePointer(p.Segment(), p.Offset()+uint16(bytes))
}

// Linear returns the address that the pointer stands for.
func (p Pointer) Linear() int {
	if p.isFlat() {
		return int(uint32(p))
	}
	return int(p.Segment())<<4 + int(p.Offset())
}

// String returns the pointer as Turbo C prints a far one.
func (p Pointer) String() string { return fmt.Sprintf("%04X:%04X", p.Segment(), p.Offset()) }

// IsNull reports whether a pointer is NULL, of whatever kind. A near one still reaches the data segment.
func IsNull(p Pointer) bool { return uint32(p) == 0 || p == MakePointer(DataSegment, 0) }
