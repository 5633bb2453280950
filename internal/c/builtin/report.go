package builtin

import (
	"fmt"

	"bgisnake/internal/c/vm"
	"bgisnake/internal/machine"
)

// mistake puts a report of the virtual machine's in terms of the user's files.
func (e *Executable) mistake(r vm.Report, m *machine.Machine) machine.Mistake {
	what := r.Message
	if freed := placeOf(e.source, r.FreedAt); freed.Line > 0 {
		what += fmt.Sprintf(" (%s)", lineName(e.source, freed))
	}
	return machine.Mistake{Place: e.source.Name(placeOf(e.source, r.Pos)), What: what, Step: m.Step}
}
