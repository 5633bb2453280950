package vm

// An idle loop is one that comes back to the very same state, such as "while (ticks < 5) {}".
// Only an interrupt or a device can end it.

// longestRound is how many instructions one round of an idle loop may have.
const longestRound = 1000

// A position is where the program is.
type position struct {
	depth int // of calls
	pc    int32
}

func (m *Machine) position() position { return position{len(m.frames), m.pc} }

// isAbove orders the instructions of a loop so that its top comes first.
func (p position) isAbove(other position) bool {
	return p.depth < other.depth || p.depth == other.depth && p.pc < other.pc
}

// A snapshot is the state that an idle loop must come back to. Of the memory it has the variables and the stack.
type snapshot struct {
	position    position
	sp          uint32
	registers   window
	data, stack segment
}

// RunToTopOfIdleLoop runs a few instructions, and reports whether the program is in an idle loop. It is then at
// the top of that, so what an interrupt does to it does not depend on when the loop was found.
// isPure tells the library's functions, by name, that such a loop may call.
func (m *Machine) RunToTopOfIdleLoop(isPure func(name string) bool) bool {
	if m.snapshot == nil {
		m.snapshot = new(snapshot)
	}
	start := m.snapshot
	start.position, start.sp, start.registers = m.position(), m.sp, *m.currentWindow()
	hasSameRegisters := func() bool {
		return m.position() == start.position && m.sp == start.sp && *m.currentWindow() == start.registers
	}
	// A first round spares most other loops the copy of the memory.
	if !m.runUntil(hasSameRegisters, isPure) {
		return false
	}

	start.data, start.stack = *m.segments[DS], *m.segments[SS]
	top := start.position
	hasSameState := func() bool {
		here := m.position()
		if here.isAbove(top) {
			top = here
		}
		return hasSameRegisters() && *m.segments[DS] == start.data && *m.segments[SS] == start.stack
	}
	isAtTop := func() bool { return m.position() == top }
	return m.runUntil(hasSameState, isPure) && m.runUntil(isAtTop, isPure)
}

// runUntil runs one instruction after another, and reports whether a condition has come true within a round.
func (m *Machine) runUntil(isTrue func() bool, isPure func(name string) bool) bool {
	for range longestRound {
		if m.err != nil || !m.mayBeIdle(&m.Program.Code[m.pc], isPure) {
			return false
		}
		m.runOne()
		if isTrue() {
			return m.err == nil
		}
	}
	return false
}

// mayBeIdle reports whether an idle loop can have an instruction.
func (m *Machine) mayBeIdle(in *Instruction, isPure func(name string) bool) bool {
	switch in.Op {
	case CallLibrary:
		return isPure(m.Program.Imports[in.To])
	case CallIndirect:
		f, ok := m.Program.function(m.Pointer(uint32(m.currentWindow()[in.B])))
		return ok && !f.IsImport
	case Return:
		return !m.frames[len(m.frames)-1].toGo
	}
	return true
}
