package vm

// This file has the checks of what the library's routines do to memory, and of copies of structures.
// [Memory] makes them for each of its reads and writes.

// routineAccess returns one that the running routine makes, if one runs and not just a device or the timer.
func (m *Machine) routineAccess(p Pointer, count int) (_ access, ok bool) {
	if m.pc == 0 || count <= 0 {
		return access{}, false
	}
	// In the small model a far pointer to address 0 is meant for the interrupt vectors.
	isNull := p == MakePointer(DataSegment, 0) || p == 0 && m.Program.Large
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
	m.reportf("%s puts %d bytes into %v, which has room for %d; the rest lands in %s",
		a.routine, end-target.start, target, target.size, m.landing(target, target.end()))
}

// memberArgumentAt returns the array that has an address, among the members that the running routine was given.
func (m *Machine) memberArgumentAt(address int) (_ object, ok bool) {
	arguments := m.Program.Arguments[m.pc-1]
	for i := range arguments {
		args := m.ArgsAt(m.StackPointer().Add(arguments[i].Offset))
		var pointer Pointer
		if arguments[i].IsFar || m.isFlat {
			pointer = args.FarPointer()
		} else {
			pointer = args.NearPointer()
		}
		member := arguments[i].Bounds.arrayAt(pointer.Linear())
		if member.has(address) {
			return member, true
		}
	}
	return object{}, false
}

// checkCopy is for a [Copy] that is about to run.
func (m *Machine) checkCopy(in *Instruction, r *window) {
	to := m.Pointer(uint32(r[in.A]))
	if in.Bounds != 0 && m.isChecking() {
		m.checkStore(in, r, access{address: to.Linear(), size: int(in.N), isWrite: true}, r[in.A])
	}
}
