package machine

import (
	"bgisnake/bios"
	"bgisnake/internal/recording"
)

// Hardware is the keyboard and the timer of a PC whose program may reach past the BIOS.
type Hardware interface {
	// TakeKey gets each input. It is to call [Machine.PressKey] for a key that reaches the BIOS.
	TakeKey(recording.Input)
	// FoundNothing is told of polls that have found nothing and cost anything. It may let time pass.
	FoundNothing(polls int)
	// EndsWait is offered each wait for input, and reports whether something else has happened in its place.
	EndsWait(Waiting) bool
}

// PressKey puts a key into the BIOS's buffer, and reports whether there was room.
func (m *Machine) PressKey(key bios.Key) bool {
	if !m.BIOS.Press(key) {
		return false
	}
	m.input.lastKey = key
	return true
}

// DropKeys empties the BIOS's buffer. It is no poll.
func (m *Machine) DropKeys() {
	m.input.isDeaf = true
	for m.BIOS.Buffered() > 0 {
		m.BIOS.Bioskey(bios.Read)
	}
	m.input.isDeaf = false
}

// ShiftState returns the BIOS's flags as they are. It is no poll.
func (m *Machine) ShiftState() bios.ShiftState {
	m.input.isDeaf = true
	state := m.BIOS.Bioskey(bios.ShiftFlags)
	m.input.isDeaf = false
	return bios.ShiftState(state)
}

// InputHasRunOut reports whether the player will never give any more, nor stop the program.
func (m *Machine) InputHasRunOut() bool { return m.player.QuietUntil() == recording.NoEnd }
