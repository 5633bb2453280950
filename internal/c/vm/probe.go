package vm

import "slices"

// setProbes gives the machine a copy of the code, in which [Probed] stands for each instruction that has a probe.
func (m *Machine) setProbes() {
	if len(m.Program.Probes) == 0 {
		return
	}
	m.code = slices.Clone(m.Program.Code)
	for pc := range m.Program.Probes {
		m.code[pc].Op = Probed
	}
}

// runProbed runs an instruction's probes, and then that itself. It reports whether that has returned to Go.
func (m *Machine) runProbed() (toGo bool) {
	pc := m.pc - 1
	probes := m.Program.Probes[pc]
	for i := range probes {
		m.runProbe(&probes[i])
	}
	m.pc = pc
	m.fuel++
	in := m.stepPlain(m.Program.Code)
	return in != nil && m.runOther(in)
}

func (m *Machine) runProbe(p *Probe) {
	switch p.Kind {
	case ReadsRegister:
		m.checkRegister(p)
	case SetsRegister:
		m.frames[len(m.frames)-1].setRegisters |= p.Bit
	case RestartsWalk:
		m.safeRanges[p.Walk] = safeRange{}
	case PassesReferences:
		m.checkReferences()
	case Overflows:
		m.reportOverflow(p.Result)
	}
}
