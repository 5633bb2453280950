package builtin

import (
	"strings"

	"bgisnake/internal/c/source"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/coverage"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// Locations returns the line of each [coverage.Point]. The library's code has none. Nor has a jump
// or a return, so that a brace behind a call of exit does not count as a line that was never reached.
func (e *Executable) Locations() []source.Location {
	locations := make([]source.Location, len(e.program.Code))
	for i, in := range e.program.Code {
		if in.Op != vm.Jump && in.Op != vm.Return && in.Op != vm.FlatReturn {
			locations[i] = locationOf(e.source, e.program.Positions[i])
		}
	}
	return locations
}

// trace gives a run its tracer.
func trace(cpu *vm.Machine, m *machine.Machine, tracer *coverage.Tracer) {
	cpu.Trace(tracer)
	m.Attach(machine.Peripheral{OnInput: func(recording.Input) { cpu.TraceComparisons() }})
}

// withTracedText adds to a routine that compares strings that it tells a tracer of them.
func withTracedText(name string, routine vm.Routine, tracer *coverage.Tracer) vm.Routine {
	comparesText := strings.HasPrefix(name, "str") && strings.Contains(name, "cmp")
	if tracer == nil || tracer.OnCompareText == nil || !comparesText {
		return routine
	}
	return func(m *vm.Machine) {
		routine(m) // first, since it ends the run at a bad pointer
		if m.Err() != nil {
			return
		}
		args := m.Args()
		left, right := args.Pointer(), args.Pointer()
		tracer.OnCompareText(m.Point(), startOfText(m, left), startOfText(m, right))
	}
}

func startOfText(m *vm.Machine, p vm.Pointer) string {
	const longest = 40
	view := m.View(p)
	text, _, _ := strings.Cut(string(view[:min(len(view), longest)]), "\x00")
	return text
}
