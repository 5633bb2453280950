package vm

import (
	"slices"

	"bgisnake/internal/coverage"
)

// A traced machine runs a copy of the code in which instructions are replaced by [Trap], as by a debugger's
// breakpoints. Each is put back once it has told all that it has to, so a loop soon runs at full speed.

// comparisonsToTell is how many a branch tells of after each call of [Machine.TraceComparisons].
const comparisonsToTell = 24

type traceState struct {
	tracer   *coverage.Tracer
	code     []Instruction // with no traps
	reached  []bool        // by instruction
	toTell   []uint8       // by instruction: how many more comparisons
	branches []int32       // that have been reached
	traps    int64
}

// Trace gives the machine a tracer. It is for before the run, and after [Machine.Check].
func (m *Machine) Trace(tracer *coverage.Tracer) {
	size := len(m.code)
	m.trace = traceState{tracer: tracer, reached: make([]bool, size), toTell: make([]uint8, size)}
	m.trace.code = m.code
	m.code = slices.Repeat([]Instruction{{Op: Trap}}, size)
}

// TraceComparisons has each branch tell the tracer of its next few comparisons.
func (m *Machine) TraceComparisons() {
	for _, pc := range m.trace.branches {
		m.trace.toTell[pc] = comparisonsToTell
		m.code[pc].Op = Trap
	}
}

// Traps returns how often tracing has held the machine up.
func (m *Machine) Traps() int64 { return m.trace.traps }

// Point returns the instruction that is running.
func (m *Machine) Point() coverage.Point { return coverage.Point(m.pc - 1) }

// trap tells the tracer of the instruction that it stands for, and runs that. The trap itself counts as none.
func (m *Machine) trap() (toGo bool) {
	m.pc--
	m.fuel++
	t, pc := &m.trace, m.pc
	t.traps++
	if !t.reached[pc] {
		m.reach(pc)
	}
	m.code[pc] = t.code[pc]
	if t.toTell[pc] == 0 {
		return m.runOne()
	}

	t.tracer.OnCompare(m.comparison(pc))
	t.toTell[pc]--
	m.runOne()
	if t.toTell[pc] > 0 {
		m.code[pc].Op = Trap
	}
	return false
}

func (m *Machine) reach(pc int32) {
	t := &m.trace
	t.reached[pc] = true
	if t.tracer.OnReach != nil {
		t.tracer.OnReach(coverage.Point(pc))
	}
	op := m.Program.Code[pc].Op
	isBranch := op.IsJump() && op != Jump
	if isBranch && t.tracer.OnCompare != nil {
		t.branches = append(t.branches, pc)
		t.toTell[pc] = comparisonsToTell
	}
}

// comparison returns the one that a branch is about to make.
func (m *Machine) comparison(pc int32) coverage.Comparison {
	in, r := &m.Program.Code[pc], m.currentWindow()
	c := coverage.Comparison{At: coverage.Point(pc), Left: r[in.B], Right: r[in.C], Test: coverage.Less}
	if in.Op >= JumpEqualConst {
		c.Right = in.N
	}
	switch in.Op {
	case JumpEqual, JumpNotEqual, JumpEqualConst, JumpNotEqualConst:
		c.Test = coverage.Equal
	case JumpBelow, JumpNotBelow:
		c.Test = coverage.Below
	}
	c.Missed = coverage.Point(in.To)
	if c.Holds() != isNegated(in.Op) { // it jumps
		c.Missed = c.At + 1
	}
	return c
}

func isNegated(branch Op) bool {
	switch branch {
	case JumpNotEqual, JumpNotLess, JumpNotBelow, JumpNotEqualConst, JumpNotLessConst:
		return true
	}
	return false
}
