package machine

import (
	"fmt"

	"bgisnake/bgi"
	"bgisnake/internal/recording"
)

// A Frame is a new picture on the screen, seen when the program turned to the keyboard.
type Frame struct {
	Step recording.Step
	CRC  uint32
}

// String returns the frame as a line of the .frames format.
func (f Frame) String() string { return fmt.Sprintf("%d %08x", f.Step, f.CRC) }

type frameState struct {
	pixels  pixelChecksum
	lastCRC uint32
	seenAny bool
}

// Look is called when the program turns to the keyboard. It tells OnFrame of a
// new picture, and reports whether anything was drawn since the last look.
func (m *Machine) Look() (drawn bool) {
	top, bottom := m.Screen.TakeDirtyRows()
	if m.Console.TakeDirty() {
		top, bottom = 0, bgi.Height
	}
	if top >= bottom {
		return false
	}
	if m.OnFrame == nil {
		return true
	}
	crc, visible := m.Console.Checksum()
	if !m.TextFrames {
		crc, visible = m.frames.pixels.update(m.Screen.Image().Pix, top, bottom), true
	}
	if visible && (!m.frames.seenAny || crc != m.frames.lastCRC) {
		m.frames.lastCRC, m.frames.seenAny = crc, true
		haltOn(m.OnFrame(m, Frame{m.Step, crc}))
	}
	return true
}
