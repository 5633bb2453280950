package heap

import "bgisnake/internal/c/vm"

// NewFlat returns the heap of a Windows program. It does not follow Microsoft's, which changes with each Windows,
// but is at least as forgiving: a block may be overrun a little, and keeps all its bytes when it is freed.
func NewFlat(m *vm.Machine) *Heap {
	const slack, headerSize = 16, 4 * flatField
	f := format{
		encoding: flatHeaders{m.Memory}, reach: flat, most: vm.MaxFlatHeap, slack: slack,
		headerSize: headerSize, alignment: paragraph, unit: paragraph, smallest: headerSize + slack,
		leastRest: headerSize + slack, shrinksInPlace: true, roverMoves: forward,
	}
	start := int(m.Program.HeapStart)
	return &Heap{machine: m, format: f, start: start, end: start, limit: func() int { return start + vm.MaxFlatHeap }}
}

// flatHeaders are longs: the size, the previous block, and the links.
type flatHeaders struct{ *vm.Memory }

const flatField = 4

func (e flatHeaders) field(b block, index int) vm.Pointer {
	return vm.FlatPointer(uint32(int(b) + flatField*index))
}

func (e flatHeaders) get(b block, index int) block     { return block(e.Long(e.field(b, index))) }
func (e flatHeaders) set(b block, index int, to block) { e.SetLong(e.field(b, index), uint32(to)) }

func (e flatHeaders) header(b block) header {
	size := int(e.get(b, 0))
	return header{size &^ usedBit, e.get(b, 1), size&usedBit != 0}
}

func (e flatHeaders) setHeader(b block, h header) {
	e.set(b, 0, block(h.sizeAndBit()))
	e.set(b, 1, h.previous)
}

func (e flatHeaders) link(b block, d direction) block        { return e.get(b, 2+int(d)) }
func (e flatHeaders) setLink(b block, d direction, to block) { e.set(b, 2+int(d), to) }
