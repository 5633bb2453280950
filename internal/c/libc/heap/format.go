package heap

import (
	"cmp"

	"bgisnake/internal/c/vm"
	"bgisnake/internal/platform"
)

// A format is what tells one kind of heap from another.
type format struct {
	encoding
	reach          reach
	headerSize     int
	slack          int // behind the bytes that are asked for
	alignment      int // of the first block
	unit           int // of a block's size
	smallest       int // block
	leastRest      int // that a split may leave
	most           int // bytes, which no request reaches
	shrinksInPlace bool
	roverMoves     direction // from a block that leaves the free ring
}

// A reach is the kind of a heap's pointers.
type reach int

const (
	far reach = iota
	near
	flat
)

const (
	paragraph   = 16
	dataAddress = vm.DataSegment * paragraph
	// memoryEnd is where DOSBox's free memory ends.
	memoryEnd = (vm.VideoSegment - 1) * paragraph
	// stackMargin is what the near heap leaves free below the stack pointer.
	stackMargin = 512
)

// NewNear returns the heap of the small model, which lies between the variables and the stack.
// It keeps [vm.Machine.Break] at its end.
func NewNear(m *vm.Machine, p platform.Platform) *Heap {
	f := format{
		encoding: nearHeaders{m.Memory}, reach: near, most: vm.SegmentSize,
		headerSize: 4, alignment: 2, unit: 2, smallest: 8, leastRest: 8, shrinksInPlace: true, roverMoves: forward,
	}
	if p == platform.TurboC2 {
		f.unit, f.leastRest, f.shrinksInPlace = 8, 40, false
	}
	start := dataAddress + int(m.Break)
	limit := func() int { return m.StackPointer().Linear() - stackMargin }
	return &Heap{machine: m, format: f, start: start, end: start, limit: limit}
}

// NewFar returns the heap that lies beyond the program.
func NewFar(m *vm.Machine, p platform.Platform) *Heap {
	f := format{
		encoding: segmentHeaders{m.Memory}, most: memoryEnd,
		headerSize: 4, alignment: paragraph, unit: paragraph, smallest: paragraph,
		leastRest: paragraph, shrinksInPlace: true, roverMoves: backward,
	}
	if p == platform.TurboC2 {
		f.encoding, f.roverMoves = farHeaders{m.Memory}, forward
		f.headerSize, f.leastRest, f.shrinksInPlace = 8, 3*paragraph, false
	}
	start := int(m.Program.FreeSegment) * paragraph
	return &Heap{machine: m, format: f, start: start, end: start, limit: func() int { return memoryEnd }}
}

// A header is what every block begins with.
type header struct {
	size     int   // with the header
	previous block // in memory
	isUsed   bool
}

// A direction is one of the two links that follow the header of a free block, as its index.
type direction int

const (
	backward direction = iota
	forward
)

// An encoding reads and writes blocks in memory. It takes any address.
type encoding interface {
	header(block) header
	setHeader(block, header)
	link(block, direction) block
	setLink(b block, d direction, to block)
}

// usedBit is in the size, where an encoding has its sizes in bytes.
const usedBit = 1

func (h header) sizeAndBit() int {
	if h.isUsed {
		return h.size | usedBit
	}
	return h.size
}

// nearHeaders are words: the size, and near pointers.
type nearHeaders struct{ *vm.Memory }

func nearPointer(address int) vm.Pointer {
	return vm.MakePointer(vm.DataSegment, uint16(address-dataAddress))
}

func (e nearHeaders) field(b block, index int) vm.Pointer { return nearPointer(int(b) + 2*index) }

func (e nearHeaders) get(b block, index int) block {
	return dataAddress + block(e.Word(e.field(b, index)))
}

func (e nearHeaders) set(b block, index int, to block) {
	e.SetWord(e.field(b, index), uint16(max(0, to-dataAddress)))
}

func (e nearHeaders) header(b block) header {
	size := int(e.Word(e.field(b, 0)))
	return header{size &^ usedBit, e.get(b, 1), size&usedBit != 0}
}

func (e nearHeaders) setHeader(b block, h header) {
	e.SetWord(e.field(b, 0), uint16(h.sizeAndBit()))
	e.set(b, 1, h.previous)
}

func (e nearHeaders) link(b block, d direction) block        { return e.get(b, 2+int(d)) }
func (e nearHeaders) setLink(b block, d direction, to block) { e.set(b, 2+int(d), to) }

// farHeaders are Turbo C 2.0's: a long for the size, and far pointers.
type farHeaders struct{ *vm.Memory }

func (e farHeaders) field(b block, index int) vm.Pointer { return vm.Normalized(int(b) + 4*index) }

func (e farHeaders) get(b block, index int) block {
	return block(vm.Pointer(e.Long(e.field(b, index))).Linear())
}

func (e farHeaders) set(b block, index int, to block) {
	e.SetLong(e.field(b, index), uint32(vm.Normalized(int(to))))
}

func (e farHeaders) header(b block) header {
	size := int(e.Long(e.field(b, 0)))
	return header{size &^ usedBit, e.get(b, 1), size&usedBit != 0}
}

func (e farHeaders) setHeader(b block, h header) {
	e.SetLong(e.field(b, 0), uint32(h.sizeAndBit()))
	e.set(b, 1, h.previous)
}

func (e farHeaders) link(b block, d direction) block        { return e.get(b, 2+int(d)) }
func (e farHeaders) setLink(b block, d direction, to block) { e.set(b, 2+int(d), to) }

// segmentHeaders are Turbo C++ 3.0's for the far heap: words that count paragraphs.
// A free block has 0 for the previous one, which it keeps behind its links.
type segmentHeaders struct{ *vm.Memory }

const previousOfFree = 4

func (e segmentHeaders) field(b block, index int) vm.Pointer { return vm.Normalized(int(b) + 2*index) }

func (e segmentHeaders) get(b block, index int) block {
	return block(e.Word(e.field(b, index))) * paragraph
}

func (e segmentHeaders) set(b block, index int, to block) {
	e.SetWord(e.field(b, index), uint16(to/paragraph))
}

func (e segmentHeaders) header(b block) header {
	size, previous := int(e.get(b, 0)), e.get(b, 1)
	if previous == none {
		return header{size, e.get(b, previousOfFree), false}
	}
	return header{size, previous, true}
}

func (e segmentHeaders) setHeader(b block, h header) {
	e.set(b, 0, block(h.size))
	if h.isUsed {
		e.set(b, 1, cmp.Or(h.previous, b))
	} else {
		e.set(b, 1, none)
		e.set(b, previousOfFree, h.previous)
	}
}

func (e segmentHeaders) link(b block, d direction) block        { return e.get(b, 2+int(d)) }
func (e segmentHeaders) setLink(b block, d direction, to block) { e.set(b, 2+int(d), to) }
