package vm

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"

	"bgisnake/internal/c/cc/types"
)

// enterFrame marks the locals that may be read before they are set. The To of a function's
// prologue and epilogues counts [Checks.Frames] from 1.
func (m *Machine) enterFrame(in *Instruction, r *window) {
	if in.To == 0 || !m.isChecking() || m.err != nil {
		return
	}
	variables := m.Program.Frames[in.To-1].Variables
	for i := range variables {
		v := &variables[i]
		if v.MayBeUnset {
			m.setMarks(m.stackAddress(r[BP])+v.Start, v.size(), unset)
		}
	}
}

// leaveFrame takes the marks back, since what is pushed there next is set.
func (m *Machine) leaveFrame(in *Instruction, r *window) {
	if in.To != 0 {
		m.releaseStack(m.stackAddress(r[BP])-int(in.N), int(in.N))
	}
}

func (m *Machine) releaseStack(address, size int) {
	clear(m.marks(address, size))
	m.forgetPointees()
}

// stackAddress returns the address that BP or the stack pointer stands for.
func (m *Machine) stackAddress(register int32) int {
	if m.isFlat {
		return int(register)
	}
	return MakePointer(m.Program.StackSegment, uint16(register)).Linear()
}

// noteSet is for bytes that are written.
func (m *Machine) noteSet(a access) {
	marks := m.marks(a.address, a.size)
	for i := range marks {
		if marks[i] == unset {
			marks[i] = 0
		}
	}
}

// checkSet reports a read of bytes of which none has been set.
func (m *Machine) checkSet(a access) {
	isSet := func(k mark) bool { return k != unset }
	if slices.ContainsFunc(m.marks(a.address, a.size), isSet) || !m.mayReport() {
		return
	}
	o, ok := m.objectAt(a.address)
	if !ok || m.reportedUnset[o.variable] {
		return
	}
	data := m.plain(a.address, a.size)
	if o.variable == nil {
		const format = "%s at offset %d of %v finds %s, which was never set"
		m.reportf(format, a.subject(), a.address-o.start, o, formatValue(data, nil))
		return
	}
	path, t := partAt(o.variable.Type, a.address-o.start)
	m.reportUnset(o.variable, path, a.routine, formatValue(data, t))
}

// checkRegister is for a read of a register variable.
func (m *Machine) checkRegister(p *Probe) {
	isSet := m.frames[len(m.frames)-1].setRegisters&p.Bit != 0
	if isSet || m.reportedUnset[p.Variable] || !m.mayReport() {
		return
	}
	data := binary.LittleEndian.AppendUint32(nil, uint32(m.currentWindow()[p.Register]))
	m.reportUnset(p.Variable, "", "", formatValue(data[:p.Variable.size()], p.Variable.Type))
}

// reportUnset tells of each variable once, on however many lines it is read.
func (m *Machine) reportUnset(v *Variable, path, routine, value string) {
	m.reportedUnset[v] = true
	by := ""
	if routine != "" {
		by = " by " + routine
	}
	name := cmp.Or(v.Name, v.Type.String()) + path
	m.report(Report{Message: fmt.Sprintf("'%s' is read%s, but was never set; it holds %s", name, by, value), Unset: v})
}

// formatValue takes bytes for an integer with a sign, unless they are all of a type.
func formatValue(data []byte, t *types.Type) string {
	isTyped := t != nil && t.Size() == len(data)
	if isTyped && t.Kind == types.Float || len(data) == longDoubleSize {
		return fmt.Sprintf("%.7g", loadFloat(data))
	}
	var padded [8]byte
	copy(padded[:], data)
	bits := binary.LittleEndian.Uint64(padded[:])
	switch {
	case isTyped && t.Kind == types.Pointer:
		return fmt.Sprintf("0x%0*x", 2*len(data), bits)
	case isTyped && t.Unsigned:
		return fmt.Sprint(bits)
	}
	unused := 64 - 8*len(data)
	return fmt.Sprint(int64(bits) << unused >> unused)
}
