package vm

import (
	"fmt"
	"math"

	"bgisnake/internal/c/token"
)

// A Report tells of a mistake that the program has made, and has gone on from.
type Report struct {
	// Pos is in the program's own source, also if the mistake was made in the library.
	Pos     token.Pos
	Message string
	// FreedAt is where the memory was freed, if that is the mistake.
	FreedAt token.Pos
	// Unset is the variable that was never set, if that is the mistake.
	Unset *Variable
}

// MostReports is how many a run makes.
const MostReports = 5

// A checker is the state of the checks in one run.
type checker struct {
	// onReport is nil if there are no checks, or no more.
	onReport func(Report)
	isPaused bool

	reportedLines map[token.Pos]bool // with no column
	reportedUnset map[*Variable]bool
	isReported    []bool // by instruction; it spares a loop the look at the lines

	// evidence is what a suspect instruction may have overwritten: a load's register B, or arithmetic's true result.
	evidence int32

	safeRanges []safeRange // by BoundsID
	// pointeeRanges are the safe ranges that hold only as long as the memory of some variable or block does.
	pointeeRanges []BoundsID
	blocks        []heapBlock // in the order of their addresses
}

// Check has the machine report mistakes, once a line and at most [MostReports]. It is for before the run.
func (m *Machine) Check(onReport func(Report)) {
	m.onReport = onReport
	m.reportedLines, m.reportedUnset = map[token.Pos]bool{}, map[*Variable]bool{}
	m.isReported = make([]bool, len(m.Program.Code))
	m.observer = m
	m.markNull()
	m.setProbes()
}

// Unchecked runs a part of the library that may touch any memory, such as the heap's own work.
func (m *Machine) Unchecked(work func()) {
	wasPaused := m.isPaused
	m.isPaused = true
	work()
	m.isPaused = wasPaused
}

func (m *Machine) isChecking() bool { return m.onReport != nil }

// ownInstruction returns the running one, or if that is the library's, the call that has led there. It may be -1.
func (m *Machine) ownInstruction() int32 {
	pc := m.pc - 1
	for depth := len(m.frames) - 1; pc >= 0 && m.Program.Positions[pc].IsInLibrary(); depth-- {
		if depth < 0 {
			return -1
		}
		pc = m.frames[depth].returnTo - 1
	}
	return pc
}

// mayReport reports whether a mistake that is made now would be told, and so is worth describing.
func (m *Machine) mayReport() bool {
	if !m.isChecking() || m.isPaused || m.err != nil {
		return false
	}
	pc := m.ownInstruction()
	return pc >= 0 && !m.isReported[pc]
}

func (m *Machine) reportf(format string, args ...any) {
	m.report(Report{Message: fmt.Sprintf(format, args...)})
}

func (m *Machine) report(r Report) {
	if !m.mayReport() {
		return
	}
	pc := m.ownInstruction()
	m.isReported[pc] = true
	r.Pos = m.Program.Positions[pc]
	line := token.Pos{File: r.Pos.File, Line: r.Pos.Line}
	if m.reportedLines[line] {
		return
	}
	m.reportedLines[line] = true
	m.onReport(r)
	if len(m.reportedLines) == MostReports {
		m.onReport = nil
	}
}

// checkArithmetic is for an instruction whose true result does not fit an int.
func (m *Machine) checkArithmetic(in *Instruction) {
	fitsWord := 0 <= m.evidence && m.evidence <= math.MaxUint16
	if in.Check == FitsInt || !fitsWord {
		m.reportOverflow(m.evidence)
	}
}

func (m *Machine) reportOverflow(result int32) {
	if m.mayReport() {
		m.reportf("an int overflows: %d does not fit 16 bits, and becomes %d", result, int16(result))
	}
}
