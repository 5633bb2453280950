package heap

import "bgisnake/internal/c/vm"

// Realloc is realloc.
func (h *Heap) Realloc(p vm.Pointer, bytes int) vm.Pointer {
	if bytes == 0 {
		h.Free(p)
		return 0
	}
	kept := h.machine.BlockSize(p)
	var moved vm.Pointer
	h.machine.Unchecked(func() { moved = h.realloc(p, bytes) })
	if moved != 0 {
		h.machine.Freed(p)
		h.machine.Allocated(moved, bytes, min(kept, bytes))
	}
	return moved
}

func (h *Heap) realloc(p vm.Pointer, bytes int) vm.Pointer {
	b := h.blockOf(p)
	if b == none {
		return h.alloc(bytes)
	}
	has, needs := h.header(b).size, h.blockSize(bytes)
	if h.shrinksInPlace && needs <= has {
		if has >= needs+h.leastRest {
			h.free(h.split(b, needs))
		}
		return p
	}
	moved := h.alloc(bytes)
	if moved != 0 {
		kept := h.bytes(moved, min(has, needs)-h.headerSize)
		copy(kept, h.machine.From(p, len(kept)))
		h.free(b)
	}
	return moved
}

// AllocZeroed is like [Heap.Alloc], and clears the bytes.
func (h *Heap) AllocZeroed(bytes int) vm.Pointer {
	p := h.Alloc(bytes)
	if p != 0 {
		clear(h.bytes(p, bytes))
		h.machine.CheckWrite(p, bytes)
	}
	return p
}

// bytes returns memory that is about to be filled, and charges for that.
func (h *Heap) bytes(p vm.Pointer, count int) []byte {
	rest := h.machine.From(p, count)
	count = min(max(count, 0), len(rest))
	h.machine.Charge(count / 2)
	return rest[:count]
}

// Left returns how many bytes there are beyond the break, as coreleft does.
func (h *Heap) Left() int { return max(0, h.limit()-h.end) &^ (h.unit - 1) }

// Break returns the end of the heap.
func (h *Heap) Break() vm.Pointer { return h.pointer(h.end) }

// MoveBreak is sbrk. It reports whether there was room.
func (h *Heap) MoveBreak(bytes int) bool {
	old := h.Break()
	hasRoom := h.setBreak(h.end + bytes)
	if hasRoom && bytes > 0 {
		h.machine.Claimed(old, bytes)
	}
	return hasRoom
}

func (h *Heap) setBreak(end int) bool {
	if end < h.start || end > max(h.end, h.limit()) {
		return false
	}
	h.end = end
	switch h.reach {
	case near:
		h.machine.Break = h.pointer(end).Offset()
	case flat:
		h.machine.Extend(end)
	}
	return true
}

func (h *Heap) pointer(address int) vm.Pointer {
	switch h.reach {
	case near:
		return nearPointer(address)
	case flat:
		return vm.FlatPointer(uint32(address))
	}
	return vm.Normalized(address)
}
