package vm

import "slices"

// Each byte of memory has a mark in a shadow of the same size. Most are zero, and
// a load or a store that meets no other needs no further look.

// A mark says why a byte should not be used.
type mark = byte

const (
	unset mark = iota + 1 // a local's or a block's, until it is written
	freed
	fence // just behind a block of the heap
	null  // where a null pointer leads
)

// marks returns those of some bytes, as far as the memory has them.
func (m *Memory) marks(address, count int) []mark {
	if m.isFlat {
		address -= flatStart
	}
	if address < 0 || address > len(m.shadow) || count < 0 {
		return nil
	}
	return m.shadow[address:min(address+count, len(m.shadow))]
}

func (m *Memory) markAt(address int) mark {
	marks := m.marks(address, 1)
	if len(marks) == 0 {
		return 0
	}
	return marks[0]
}

func (m *Memory) setMarks(address, count int, to mark) {
	marks := m.marks(address, count)
	for i := range marks {
		marks[i] = to
	}
}

// markNull leaves out the interrupt vectors in the small model, where only a pointer declared far can reach them.
// Windows needs no marks, since a null pointer ends its run.
func (m *Machine) markNull() {
	const vectorSize = 4
	if m.isFlat {
		return
	}
	m.setMarks(DataSegment<<4, m.Program.NullArea, null)
	m.setMarks(0, vectorSize, null)
	if m.Program.Large {
		m.setMarks(0, BIOSDataStart, null)
	}
}

// An access is a read or a write of some bytes.
type access struct {
	address, size int
	isWrite       bool
	// isNull says that its pointer is null, and has not just strayed to where a null one leads.
	isNull bool
	// routine names the function of the library that makes it, if any.
	routine string
}

// subject begins a report.
func (a access) subject() string {
	subject := "a read"
	if a.isWrite {
		subject = "a write"
	}
	if a.routine != "" {
		subject += " by " + a.routine
	}
	return subject
}

// checkAccess judges a load or a store that has run. base is what its register B had before.
func (m *Machine) checkAccess(in *Instruction, r *window, base int32) {
	a := access{address: m.addressOf(in, base), isNull: base == 0 && in.B != Zero}
	a.size, a.isWrite = in.access()
	if !a.isWrite {
		m.checkMarks(a)
		if in.Check == UsesValue {
			m.checkSet(a)
		}
		return
	}
	m.noteSet(a)
	if in.Check == SetsBits {
		a.size = 1
	}
	m.checkStore(in, r, a, base+in.N)
}

// checkFloatAccess does for a float what [Machine.runPlain] does for an integer.
func (m *Machine) checkFloatAccess(in *Instruction, r *window) {
	marks := m.marks(m.addressOf(in, r[in.B]), int(in.To))
	isMarked := slices.ContainsFunc(marks, func(k mark) bool { return k != 0 })
	if isMarked || m.mayOverrun(in, r) {
		m.checkAccess(in, r, r[in.B])
	}
}

// checkStore takes the address also as the program has worked it out, which is how its anchors have theirs.
func (m *Machine) checkStore(in *Instruction, r *window, a access, target int32) {
	if in.Op == Copy || m.mayOverrun(in, r) { // a copy has no address in its register B
		anchor := m.Program.Bounds[in.Bounds][0].Anchor
		a.isNull = a.isNull || anchor != Zero && r[anchor] == 0
		m.checkBounds(in, r, a, target)
	}
	m.checkMarks(a)
}

// addressOf returns that of [C:b+N].
func (m *Machine) addressOf(in *Instruction, base int32) int {
	switch {
	case m.isFlat:
		return int(uint32(base + in.N))
	case in.C == ES:
		return Pointer(uint32(base)).Add(int(in.N)).Linear()
	case in.C == SS:
		return MakePointer(m.Program.StackSegment, uint16(base+in.N)).Linear()
	}
	return MakePointer(DataSegment, uint16(base+in.N)).Linear()
}

// checkMarks reports an access to memory that is not the program's to use.
func (m *Machine) checkMarks(a access) {
	switch m.markAt(a.address) {
	case null:
		if a.isNull && m.mayReport() {
			m.reportf("%s goes through a null pointer", a.subject())
		}
	case freed:
		m.checkFreed(a)
	}
	if a.isWrite && m.markAt(a.address+a.size-1) == fence {
		m.checkFence(a)
	}
}
