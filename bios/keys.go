package bios

// A Key is a keystroke as bioskey returns it: the scan code in the high byte,
// and in the low byte the character, or 0 if the key has none.
type Key uint16

// The keys that games ask for most. [Translate] gives all the others.
const (
	NoKey    Key = 0
	KeyEsc   Key = 0x011b
	KeyEnter Key = 0x1c0d
	KeySpace Key = 0x3920
	KeyP     Key = 0x1970 // the small letter; a capital P is 0x1950
	KeyUp    Key = 0x4800
	KeyLeft  Key = 0x4b00
	KeyRight Key = 0x4d00
	KeyDown  Key = 0x5000
)

// ScanCode returns the key's high byte.
func (k Key) ScanCode() ScanCode { return ScanCode(k >> 8) }

// Char returns the key's low byte.
func (k Key) Char() byte { return byte(k) }

// A ScanCode is the place of a key on the PC's keyboard, in scan code set 1.
type ScanCode uint8

// A ShiftState is the BIOS's byte of modifier flags.
type ShiftState uint8

// The modifier flags.
const (
	RightShift ShiftState = 1 << iota
	LeftShift
	Ctrl
	Alt
	ScrollLock
	NumLock
	CapsLock
)
