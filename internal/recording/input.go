package recording

import (
	"fmt"

	"bgisnake/bios"
)

// Buttons are the mouse buttons that are down, as the DOS mouse driver numbers them.
type Buttons uint8

// The mouse buttons.
const (
	LeftButton Buttons = 1 << iota
	RightButton
	MiddleButton
)

// An Input is one thing that a player does: a key goes down or up, or the shift keys or the mouse have a new state.
// The zero value is nothing.
type Input struct {
	// Key is what goes into the BIOS's buffer. It is NoKey for all but a press that types something.
	Key bios.Key
	// Scan is set only if Key does not tell it. Use [Input.ScanCode].
	Scan      bios.ScanCode
	IsRelease bool

	IsShift bool
	Shift   bios.ShiftState

	IsMouse bool
	Buttons Buttons
	X, Y    int16 // the pointer's pixel
}

// Keystroke returns the input of a key, or nothing for NoKey.
func Keystroke(key bios.Key) Input { return Input{Key: key} }

// KeyDown returns the press of the key with a scan code. What that types is NoKey for Shift, Ctrl or Alt.
func KeyDown(scan bios.ScanCode, typed bios.Key) Input {
	if typed.ScanCode() == scan {
		return Keystroke(typed)
	}
	return Input{Key: typed, Scan: scan}
}

// KeyUp returns the release of the key with a scan code.
func KeyUp(scan bios.ScanCode) Input { return Input{Scan: scan, IsRelease: true} }

// ShiftChange returns the input of a new shift state.
func ShiftChange(state bios.ShiftState) Input { return Input{IsShift: true, Shift: state} }

// IsNothing reports whether the player has done nothing.
func (i Input) IsNothing() bool { return i == Input{} }

// ScanCode returns that of the key that goes down or up, or 0 for any other input.
func (i Input) ScanCode() bios.ScanCode {
	if i.Scan != 0 {
		return i.Scan
	}
	return i.Key.ScanCode()
}

// version returns the first version of the format that has such an input.
func (i Input) version() int {
	switch {
	case i.IsMouse:
		return mouseVersion
	case i.Key == bios.NoKey || i.Scan != 0:
		return exactVersion
	}
	return keysVersion
}

// String returns the input as a line of the .keys format has it after the step.
func (i Input) String() string {
	switch {
	case i.IsNothing():
		return "nothing"
	case i.IsMouse:
		return fmt.Sprintf("mouse %d %d%s", i.X, i.Y, flagWords(uint8(i.Buttons), buttonNames))
	case i.IsShift:
		return "shift" + flagWords(uint8(i.Shift), shiftNames)
	case i.IsRelease:
		return "release " + scanWord(i.Scan)
	case i.Key == bios.NoKey:
		return "press " + scanWord(i.Scan)
	case i.Scan != 0:
		return "press " + scanWord(i.Scan) + " " + keyWord(i.Key)
	}
	return keyWord(i.Key)
}

var keyNames = map[bios.Key]string{
	bios.KeyUp: "up", bios.KeyDown: "down", bios.KeyLeft: "left", bios.KeyRight: "right",
	bios.KeyEsc: "esc", bios.KeyP: "p", bios.KeySpace: "space", bios.KeyEnter: "enter",
}

var scanNames = map[bios.ScanCode]string{
	0x48: "up", 0x50: "down", 0x4b: "left", 0x4d: "right", 0x01: "esc", 0x19: "p", 0x39: "space", 0x1c: "enter",
	0x2a: "left-shift", 0x36: "right-shift", 0x1d: "ctrl", 0x38: "alt",
}

// These name the bits of a byte, from the lowest.
var (
	buttonNames = []string{"left", "right", "middle"}
	shiftNames  = []string{"right-shift", "left-shift", "ctrl", "alt", "scroll-lock", "num-lock", "caps-lock", "insert"}
)

func keyWord(key bios.Key) string {
	if name, ok := keyNames[key]; ok {
		return name
	}
	return fmt.Sprintf("0x%04x", uint16(key))
}

func scanWord(scan bios.ScanCode) string {
	if name, ok := scanNames[scan]; ok {
		return name
	}
	return fmt.Sprintf("0x%02x", uint8(scan))
}

// flagWords returns the name of each bit that is set, after a space.
func flagWords(flags uint8, names []string) (words string) {
	for bit, name := range names {
		if flags&(1<<bit) != 0 {
			words += " " + name
		}
	}
	return words
}
