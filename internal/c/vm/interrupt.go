package vm

// Interrupt runs a function between two instructions, or in the midst of a routine, and leaves the
// program's registers as they were. It returns the arguments as the function has left them.
func (m *Machine) Interrupt(handler Pointer, arguments []uint16) []uint16 {
	result, floatResult, es, esShadow := m.result, m.floatResult, m.segments[ES], m.shadows[ES]
	slots := make([]uint32, len(arguments))
	for i, word := range arguments {
		slots[i] = uint32(word)
	}
	first := m.StackPointer().Add(-2 * len(arguments))
	m.Call(handler, slots...)
	m.result, m.floatResult, m.segments[ES], m.shadows[ES] = result, floatResult, es, esShadow

	left := make([]uint16, len(arguments))
	for i := range left {
		left[i] = m.Word(first.Add(2 * i))
	}
	return left
}

// runEnded is the panic of [Machine.Unwind].
type runEnded struct{}

// Unwind leaves the routine that is running, if the run has ended. It is for one that would wait on.
func (m *Machine) Unwind() {
	if m.err != nil {
		panic(runEnded{})
	}
}

// An alarm is a function that is to be called once so many instructions have run.
type alarm struct {
	ring func()
	at   int64
	// heldBack is the fuel of this slice that lies beyond the alarm.
	heldBack int
}

// SetAlarm has a function called once, after some more instructions. It takes the place of any earlier one.
func (m *Machine) SetAlarm(instructions int, ring func()) {
	m.alarm.ring, m.alarm.at = ring, m.Instructions()+int64(instructions)
	m.holdBackFuel()
}

// holdBackFuel makes the fuel run out at the alarm, so that the ordinary loop need not look at that.
func (m *Machine) holdBackFuel() {
	m.releaseFuel()
	if m.alarm.ring == nil {
		return
	}
	untilAlarm := int(m.alarm.at - m.Instructions())
	m.alarm.heldBack = max(m.fuel-untilAlarm+1, 0)
	m.fuel -= m.alarm.heldBack
}

func (m *Machine) releaseFuel() {
	m.fuel += m.alarm.heldBack
	m.alarm.heldBack = 0
}

// refuel is called when the fuel has run out, at the alarm or at the end of a slice.
func (m *Machine) refuel() {
	m.releaseFuel()
	if m.fuel < 0 {
		m.nextSlice()
	}
	ring := m.alarm.ring
	if ring != nil && m.Instructions() >= m.alarm.at && m.err == nil {
		m.alarm.ring = nil
		ring()
	}
	m.holdBackFuel()
}
