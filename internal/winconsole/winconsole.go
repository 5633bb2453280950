// Package winconsole is the keyboard as a Windows console program sees it: keys that are held down.
package winconsole

import (
	"unicode"

	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/platform"
	"bgisnake/internal/recording"
)

// A VirtualKey is a Windows virtual-key code.
type VirtualKey uint8

// A keySet has a flag for each virtual key.
type keySet [256]bool

// A Console holds the keys of a step down until those of the next go down: at the end
// of its Sleep, or where a step is a move, at its first look at them.
// The keys also stay in the BIOS's buffer, for kbhit and getch.
type Console struct {
	machine *machine.Machine

	held   keySet
	coming keySet // have arrived, and are not down yet
	tapped keySet // have arrived since the program last asked for them
	heldAt recording.Step

	arrivals int // of keys
	presses  int // how often keys have gone down
}

// Attach gives a machine the console's keyboard. Under DOS no key ever goes down on it.
func Attach(m *machine.Machine) *Console {
	c := &Console{machine: m, heldAt: -1}
	if m.Platform == platform.WindowsConsole {
		m.Attach(machine.Peripheral{OnInput: c.take, BeforeSleep: m.Look, AfterDelay: c.holdKeysOfStep})
	}
	return c
}

func (c *Console) take(input recording.Input) {
	c.arrivals++
	key := VirtualKeyOf(input.Key)
	if key != 0 {
		c.coming[key], c.tapped[key] = true, true
	}
}

func (c *Console) holdKeysOfStep() {
	for c.machine.TakeInput() {
	}
	c.hold()
}

func (c *Console) hold() {
	if c.anyComing() {
		c.presses++
	}
	c.held, c.coming = c.coming, keySet{}
	c.heldAt = c.machine.Step
}

func (c *Console) anyComing() bool { return c.coming != keySet{} }

// Promise returns the machine's, which ends early if keys that have arrived are still to go down.
func (c *Console) Promise() machine.Promise {
	promise := c.machine.Promise()
	promise.Inputs += c.presses
	if c.anyComing() {
		promise.Steps = min(promise.Steps, 1)
	}
	return promise
}

// Poll is one look at the keys that are down.
func (c *Console) Poll() {
	m := c.machine
	m.ReadsHeldKeys = true
	if !m.Rule.CountsDelays() {
		m.Look()
		if c.heldAt != m.Step {
			c.holdKeysOfStep()
		}
	}
	before := c.arrivals
	m.CountPolls(1)
	if c.arrivals != before { // it waits for a key without sleeping
		c.hold()
	}
	m.Rule.Polled(m, bios.NoKey) // it takes no key, so whatever it draws next is the move
}

// GetAsyncKeyState has its high bit set while the key is down,
// and its low bit if the key has been pressed since the last call.
func (c *Console) GetAsyncKeyState(key VirtualKey) (state uint16) {
	const isDown, wasPressed = 0x8000, 1
	c.Poll()
	if c.held[key] {
		state |= isDown
	}
	if c.tapped[key] && !c.coming[key] {
		state |= wasPressed
		c.tapped[key] = false
	}
	return state
}

// keysWithoutCharacter are the arrows and the keys above them, by scan code.
var keysWithoutCharacter = map[bios.ScanCode]VirtualKey{
	0x4b: 0x25, 0x48: 0x26, 0x4d: 0x27, 0x50: 0x28,
	0x49: 0x21, 0x51: 0x22, 0x4f: 0x23, 0x47: 0x24, 0x52: 0x2d, 0x53: 0x2e,
}

// VirtualKeyOf returns the virtual key that a keystroke holds down, or 0.
func VirtualKeyOf(key bios.Key) VirtualKey {
	const scanF1, scanF10, virtualF1 = 0x3b, 0x44, 0x70
	char, scan := rune(key.Char()), key.ScanCode()
	isLetterOrDigit := char < unicode.MaxASCII && (unicode.IsLetter(char) || unicode.IsDigit(char))
	switch {
	case char == 0 && scanF1 <= scan && scan <= scanF10:
		return VirtualKey(virtualF1 + scan - scanF1)
	case char == 0:
		return keysWithoutCharacter[scan]
	case char <= ' ' || isLetterOrDigit: // other signs would pose as arrows
		return VirtualKey(unicode.ToUpper(char))
	}
	return 0
}
