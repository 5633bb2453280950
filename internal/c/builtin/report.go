package builtin

import (
	"fmt"

	"bgisnake/internal/c/vm"
	"bgisnake/internal/machine"
)

// mistake puts a report of the virtual machine's in terms of the user's files.
func (e *Executable) mistake(r vm.Report, m *machine.Machine) machine.Mistake {
	mistake := machine.Mistake{Location: e.source.Name(locationOf(e.source, r.Pos)), What: r.Message, Step: m.Step}
	freed := locationOf(e.source, r.FreedAt)
	if freed.Line > 0 {
		mistake.What += fmt.Sprintf(" (%s)", lineName(e.source, freed))
	}
	if r.Unset != nil {
		mistake.Unset = e.source.Name(locationOf(e.source, r.Unset.Pos)) + " " + r.Unset.Name
	}
	return mistake
}
