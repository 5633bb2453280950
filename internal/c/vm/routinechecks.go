package vm

import "fmt"

// This file has the checks of what the library's routines do to memory, and of copies of structures.
// [Memory] makes them for each of its reads and writes.

// routineAccess returns one that the running routine makes, if one runs and not just a device or the timer.
func (m *Machine) routineAccess(p Pointer, count int) (_ access, ok bool) {
	if m.pc == 0 || count <= 0 {
		return access{}, false
	}
	// In the small model a far pointer to address 0 is meant for the interrupt vectors.
	isNull := p.Segment() == DataSegment && m.HasNearPointers() || p == 0 && m.Program.Large
	a := access{address: p.Linear(), size: count, isNull: isNull}
	switch in := &m.Program.Code[m.pc-1]; in.Op {
	case CallLibrary:
		a.routine = m.Program.Imports[in.To]
	case Copy, PushBlock:
	default:
		return a, false
	}
	return a, true
}

// checkRead is for bytes that need not have been set.
func (m *Machine) checkRead(p Pointer, count int) {
	if m.markAt(p.Linear()) <= unset {
		return
	}
	if a, ok := m.routineAccess(p, count); ok {
		m.checkMarks(a)
	}
}

// CheckText is for a string that a routine is about to read.
func (m *Machine) CheckText(p Pointer) {
	m.checkRead(p, 1)
	if m.markAt(p.Linear()) != unset {
		return
	}
	a, ok := m.routineAccess(p, 1)
	if ok && !m.Program.Positions[m.pc-1].IsInLibrary() {
		m.checkSet(a)
	}
}

// CheckWrite judges a write by the variable that it starts in. So a routine that
// writes one thing in several parts must call this for the whole.
func (m *Machine) CheckWrite(p Pointer, count int) {
	m.noteSet(access{address: p.Linear(), size: count})
	a, ok := m.routineAccess(p, count)
	if !ok || !m.isChecking() {
		return
	}
	a.isWrite = true
	for _, argument := range m.Program.Arguments[m.pc-1] {
		if argument.Array != nil && m.target(argument) == a.address {
			m.checkArgument(argument, a)
		}
	}
	if a.routine != "" && count > 1 {
		m.checkRoom(a)
	}
	m.checkMarks(a)
}

// checkRoom reports a routine's write that runs out of what it starts in.
func (m *Machine) checkRoom(a access) {
	target, ok := m.memberArgumentAt(a.address)
	if !ok {
		target, ok = m.objectAt(a.address)
	}
	end := a.address + a.size
	if !ok || target.isLibrarys() || end <= target.end() || !m.mayReport() {
		return
	}
	name := target.String()
	if target.variable != nil {
		name += fmt.Sprint(", which has room for ", target.size)
	}
	m.reportf("%s puts %d bytes into %s; the rest lands in %s",
		a.routine, end-target.start, name, m.landing(target, target.end()))
}

// memberArgumentAt returns the array that has an address, among the members that the running routine was given.
func (m *Machine) memberArgumentAt(address int) (_ object, ok bool) {
	for _, argument := range m.Program.Arguments[m.pc-1] {
		if argument.Member == nil {
			continue
		}
		member, isClosed := m.closedArrayAt(argument.Member, m.target(argument))
		if isClosed && member.has(address) {
			return member, true
		}
	}
	return object{}, false
}

// target returns the address that an argument of the running call points to.
func (m *Machine) target(argument Argument) int {
	at := m.StackPointer().Add(argument.Offset)
	if argument.IsFar || m.isFlat {
		return m.Pointer(m.Long(at)).Linear()
	}
	return MakePointer(DataSegment, m.Word(at)).Linear()
}

// checkArgument reports a write to an argument's target, if that is outside the array that it was worked out from.
func (m *Machine) checkArgument(argument Argument, a access) {
	start := argument.Array.Start
	if argument.IsLocal {
		start += m.stackAddress(m.currentWindow()[BP])
	}
	array := variableAt(argument.Array, start)
	if !array.has(a.address) {
		m.reportOverrun(a, array)
	}
}

// checkReferences is for a call such as that of "cin >> a[i]".
func (m *Machine) checkReferences() {
	for _, argument := range m.Program.Arguments[m.pc-1] {
		if argument.IsReference && argument.Array != nil {
			m.checkArgument(argument, access{address: m.target(argument), size: 1, isWrite: true})
		}
	}
}

// checkCopy is for a [Copy] that is about to run.
func (m *Machine) checkCopy(in *Instruction, r *window) {
	to := m.Pointer(uint32(r[in.A]))
	if in.Bounds != 0 && m.isChecking() {
		m.checkStore(in, r, access{address: to.Linear(), size: int(in.N), isWrite: true}, r[in.A])
	}
}
