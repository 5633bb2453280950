package vm

import (
	"fmt"
	"slices"
	"sort"
)

// A heapBlock is what the program has asked the heap for. One that is freed stays until its start is given out again.
type heapBlock struct {
	start, size int
	isFreed     bool
	freedBy     int32 // an instruction, or -1
}

// fenceSize is no more than any heap leaves between two blocks.
const fenceSize = 4

// Allocated tells the checks of a new block, of which the first bytes are set.
func (m *Machine) Allocated(p Pointer, size, set int) {
	if !m.isChecking() {
		return
	}
	start := p.Linear()
	m.Claimed(p, size)
	m.blocks = slices.Insert(m.blocks, m.firstBlockFrom(start), heapBlock{start: start, size: size})
	m.setMarks(start+set, size-set, unset)
	m.setMarks(start+size, fenceSize, fence)
}

// Claimed tells the checks of memory that is the program's from now on, whatever blocks it was in before.
func (m *Machine) Claimed(p Pointer, size int) {
	start := p.Linear()
	clear(m.marks(start, size))
	m.blocks = slices.Delete(m.blocks, m.firstBlockFrom(start), m.firstBlockFrom(start+max(size, 1)))
}

// Freed tells the checks that the program gives a block back, which it may have done before.
func (m *Machine) Freed(p Pointer) {
	b := m.blockBefore(p.Linear())
	switch {
	case !m.isChecking() || b == nil || b.start != p.Linear():
	case b.isFreed:
		m.reportFreed("a block is freed again after free", b)
	default:
		b.isFreed, b.freedBy = true, m.ownInstruction()
		m.setMarks(b.start, b.size, freed)
		m.forgetPointees()
	}
}

// BlockSize returns how many bytes were asked for, if the checks know the block, and else 0.
func (m *Machine) BlockSize(p Pointer) int {
	b := m.blockBefore(p.Linear())
	if b == nil || b.start != p.Linear() {
		return 0
	}
	return b.size
}

// firstBlockFrom returns the index of the first that starts at an address or behind it.
func (m *Machine) firstBlockFrom(address int) int {
	return sort.Search(len(m.blocks), func(i int) bool { return m.blocks[i].start >= address })
}

// blockBefore returns the last that starts at an address or before it, or nil.
func (m *Machine) blockBefore(address int) *heapBlock {
	index := m.firstBlockFrom(address+1) - 1
	if index < 0 {
		return nil
	}
	return &m.blocks[index]
}

// isOnStack matters in the small model, where the stack may grow into what the heap has given up.
func (m *Machine) isOnStack(address int) bool {
	top := m.StackPointer()
	return !m.isFlat && top.Linear() <= address && address < int(top.Segment())<<4+SegmentSize
}

// checkFreed is for an access to memory that has that mark.
func (m *Machine) checkFreed(a access) {
	if m.isOnStack(a.address) {
		clear(m.marks(a.address, a.size))
		return
	}
	if !m.mayReport() {
		return
	}
	b := m.blockBefore(a.address)
	if b == nil || !b.isFreed || a.address >= b.start+b.size { // a part of its block has been given out again
		b = &heapBlock{freedBy: -1}
	}
	m.reportFreed(fmt.Sprintf("%s uses memory after free", a.subject()), b)
}

func (m *Machine) reportFreed(message string, b *heapBlock) {
	r := Report{Message: message}
	if b.freedBy >= 0 {
		r.FreedAt = m.Program.Positions[b.freedBy]
	}
	m.report(r)
}

// checkFence is for a write whose last byte has that mark.
func (m *Machine) checkFence(a access) {
	last := a.address + a.size - 1
	b := m.blockBefore(last)
	if b != nil && !b.isFreed && last < b.start+b.size+fenceSize && !m.isOnStack(last) {
		m.reportOverrun(a, object{start: b.start, size: b.size})
	}
}
