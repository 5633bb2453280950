// Package heap has the near and far heaps of Turbo C 2.0 and Turbo C++ 3.0, and one like them for Windows.
//
// As there, blocks lie one after another up to the break, each with a header in the program's memory.
// The free ones form a ring, from which the first that fits is taken. So blocks get the same spacing
// and the same reuse, and a freed one keeps all but its first few bytes.
//
// A program can overwrite the headers. The heap then gives out wrong blocks, but each call still ends.
package heap

import "bgisnake/internal/c/vm"

// A block is the linear address of a header.
type block int

const none block = 0

// A Heap gives out the memory between its start and its limit.
type Heap struct {
	machine *vm.Machine
	format
	start int
	limit func() int // the highest that the break may be now

	end         int // the break
	first, last block
	rover       block // where a search of the free ring begins
}

// Alloc returns a block of so many bytes, or 0.
func (h *Heap) Alloc(bytes int) (p vm.Pointer) {
	h.machine.Unchecked(func() { p = h.alloc(bytes) })
	if p != 0 {
		h.machine.Allocated(p, bytes, 0)
	}
	return p
}

func (h *Heap) alloc(bytes int) vm.Pointer {
	if bytes < 0 || bytes == 0 && h.reach != flat || bytes >= h.most {
		return 0
	}
	size := h.blockSize(bytes)
	b := h.reuse(size)
	if b == none {
		b = h.extend(size)
	}
	if b == none {
		return 0
	}
	return h.pointer(int(b) + h.headerSize)
}

func (h *Heap) blockSize(bytes int) int {
	return max(h.smallest, roundUp(h.headerSize+bytes+h.slack, h.unit))
}

func roundUp(n, unit int) int { return (n + unit - 1) / unit * unit }

// reuse takes a block from the free ring, or the end of one that is much too large.
func (h *Heap) reuse(size int) block {
	const instructionsPerBlock = 8
	b := h.rover
	// A ring that has been overwritten may never lead back.
	for left := (h.end - h.start) / h.smallest; left > 0 && h.holds(b); left-- {
		h.machine.Charge(instructionsPerBlock)
		free := h.header(b)
		switch {
		case free.size >= size+h.leastRest:
			return h.split(b, free.size-size)
		case free.size >= size:
			h.unlink(b)
			h.setHeader(b, header{free.size, free.previous, true})
			return b
		}
		b = h.link(b, forward)
		if b == h.rover {
			break
		}
	}
	return none
}

func (h *Heap) holds(b block) bool { return h.start <= int(b) && int(b) < h.end }

// split cuts a block down to size, and returns the rest as one that is in use.
func (h *Heap) split(b block, size int) block {
	whole := h.header(b)
	rest := b + block(size)
	h.setHeader(b, header{size, whole.previous, whole.isUsed})
	h.setHeader(rest, header{whole.size - size, b, true})
	if b == h.last {
		h.last = rest
	} else {
		h.setPrevious(b+block(whole.size), rest)
	}
	return rest
}

func (h *Heap) setPrevious(b, previous block) {
	changed := h.header(b)
	changed.previous = previous
	h.setHeader(b, changed)
}

// extend makes a block at the break.
func (h *Heap) extend(size int) block {
	b := block(h.end)
	if h.first == none {
		b = block(roundUp(h.end, h.alignment))
	}
	if !h.setBreak(int(b) + size) {
		return none
	}
	h.setHeader(b, header{size, h.last, true})
	if h.first == none {
		h.first = b
	}
	h.last = b
	return b
}

// blockOf returns none for a pointer that is plainly not to a block in use, such as one that has been freed.
func (h *Heap) blockOf(p vm.Pointer) block {
	b := block(p.Linear() - h.headerSize)
	if !h.holds(b) || !h.header(b).isUsed {
		return none
	}
	return b
}

// Free gives a block back.
func (h *Heap) Free(p vm.Pointer) {
	h.machine.Freed(p)
	h.machine.Unchecked(func() {
		b := h.blockOf(p)
		if b != none {
			h.free(b)
		}
	})
}

func (h *Heap) free(b block) {
	freed := h.header(b)
	followsFree := b != h.first && !h.header(freed.previous).isUsed
	if b == h.last {
		if followsFree {
			b = freed.previous
			h.unlink(b)
		}
		h.cutAt(b)
		return
	}
	h.setHeader(b, header{freed.size, freed.previous, false})
	next := b + block(freed.size)
	if followsFree {
		h.join(freed.previous, b)
		b = freed.previous
	} else {
		h.insert(b)
	}
	if !h.header(next).isUsed {
		h.join(b, next)
		h.unlink(next)
	}
}

// cutAt moves the break back to the start of a block.
func (h *Heap) cutAt(b block) {
	if b == h.first {
		h.first, h.last, h.rover = none, none, none
	} else {
		h.last = h.header(b).previous
	}
	h.setBreak(int(b))
}

// join adds a block to the one before it.
func (h *Heap) join(b, next block) {
	joined := h.header(b)
	joined.size += h.header(next).size
	h.setHeader(b, joined)
	h.setPrevious(b+block(joined.size), b)
}

// insert puts a block into the free ring, next to the rover.
func (h *Heap) insert(b block) {
	if h.rover == none {
		h.rover = b
		h.connect(b, b)
		return
	}
	next := h.link(h.rover, forward)
	h.connect(h.rover, b)
	h.connect(b, next)
}

// unlink takes a block out of the free ring.
func (h *Heap) unlink(b block) {
	if h.link(b, forward) == b {
		h.rover = none
		return
	}
	h.rover = h.link(b, h.roverMoves)
	h.connect(h.link(b, backward), h.link(b, forward))
}

func (h *Heap) connect(b, next block) {
	h.setLink(b, forward, next)
	h.setLink(next, backward, b)
}
