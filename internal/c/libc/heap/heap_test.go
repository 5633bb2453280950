package heap

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"bgisnake/internal/c/vm"
	"bgisnake/internal/platform"
)

// eachHeap runs a test on a new heap of each kind. The recordings of package libc check where the blocks lie.
func eachHeap(t *testing.T, test func(*testing.T, *Heap)) {
	for _, p := range []platform.Platform{platform.TurboC2, platform.TurboCPP3} {
		for kind, make := range map[string]func(*vm.Machine, platform.Platform) *Heap{"near": NewNear, "far": NewFar} {
			program := &vm.Program{DataEnd: 0x501, StackSegment: vm.DataSegment, FreeSegment: 0x1300}
			t.Run(p.String()+"/"+kind, func(t *testing.T) { test(t, make(vm.New(program, nil), p)) })
		}
	}
}

func TestBlocksKeepTheirBytesAndAllComesBack(t *testing.T) {
	eachHeap(t, func(t *testing.T, h *Heap) {
		random := rand.New(rand.NewPCG(1, 2))
		h.Alloc(1)
		left := h.Left()
		var blocks [30]struct {
			at   vm.Pointer
			data []byte
		}
		for step := range 5000 {
			b := &blocks[random.IntN(len(blocks))]
			size := random.IntN(3) * random.IntN(200)
			b.at = h.Realloc(b.at, size)
			kept := b.data[:min(size, len(b.data))]
			if got := h.machine.Bytes(b.at, len(kept)); !bytes.Equal(got, kept) {
				t.Fatalf("at step %d a block has %v, want %v", step, got, kept)
			}
			b.data = bytes.Repeat([]byte{byte(step)}, size)
			h.machine.Write(b.at, b.data)
		}
		for _, b := range blocks {
			h.Free(b.at)
			h.Free(b.at)
		}
		if h.Left() != left {
			t.Errorf("%d bytes are left, want %d", h.Left(), left)
		}
	})
}

func TestAHeapRunsOutBeforeItsLimit(t *testing.T) {
	eachHeap(t, func(t *testing.T, h *Heap) {
		const size = 1000
		var last vm.Pointer
		for p := h.Alloc(size); p != 0; p = h.Alloc(size) {
			last = p
		}
		if room := h.limit() - last.Linear(); room < size || room > 2*size+2*paragraph {
			t.Errorf("the last block begins %d bytes below the limit", room)
		}
		if h.reach == near && h.machine.Break < last.Offset()+size {
			t.Errorf("the machine's break is %#x, within the block at %v", h.machine.Break, last)
		}
	})
}

func TestAnOverwrittenHeapNeitherHangsNorPanics(t *testing.T) {
	eachHeap(t, func(t *testing.T, h *Heap) {
		random := rand.New(rand.NewPCG(3, 4))
		var blocks [20]vm.Pointer
		for range 20000 {
			p := &blocks[random.IntN(len(blocks))]
			switch random.IntN(4) {
			case 0:
				*p = h.AllocZeroed(random.IntN(100))
			case 1:
				h.Free(*p)
			case 2:
				*p = h.Realloc(*p, random.IntN(100))
			default:
				other := uint32(blocks[random.IntN(len(blocks))].Add(-h.headerSize))
				garbage := []uint32{0, ^uint32(0), random.Uint32(), other, other >> 16}
				h.machine.SetLong(p.Add(2*random.IntN(8)-h.headerSize), garbage[random.IntN(len(garbage))])
			}
			if h.end < h.start || h.end > h.limit() {
				t.Fatalf("the break is at %#x", h.end)
			}
		}
	})
}
