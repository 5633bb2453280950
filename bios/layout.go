package bios

import "strings"

// The characters of a US keyboard, indexed by scan code. A zero marks a modifier,
// and Shift-Tab, which has no character.
const (
	plainChars = "\x00\x1b1234567890-=\b\tqwertyuiop[]\r\x00asdfghjkl;'`\x00\\zxcvbnm,./\x00*\x00 "
	shiftChars = "\x00\x1b!@#$%^&*()_+\b\x00QWERTYUIOP{}\r\x00ASDFGHJKL:\"~\x00|ZXCVBNM<>?\x00*\x00 "
	padChars   = "789-456+1230."
)

const (
	scan1         ScanCode = 0x02
	scan2         ScanCode = 0x03
	scanEquals    ScanCode = 0x0d
	scanF1        ScanCode = 0x3b
	scanF10       ScanCode = 0x44
	scanPadHome   ScanCode = 0x47
	scanPadMinus  ScanCode = 0x4a
	scanPadCenter ScanCode = 0x4c
	scanPadPlus   ScanCode = 0x4e
	scanPadDelete ScanCode = 0x53
)

// controlChars is what Ctrl makes of the characters that are not letters.
var controlChars = map[byte]byte{
	0x1b: 0x1b, '6': 0x1e, '-': 0x1f, '\b': 0x7f, '[': 0x1b, ']': 0x1d, '\r': '\n', '\\': 0x1c, ' ': ' ',
}

// controlPad is what Ctrl makes of Home, PgUp, Left, Right, End and PgDn.
var controlPad = map[ScanCode]ScanCode{0x47: 0x77, 0x49: 0x84, 0x4b: 0x73, 0x4d: 0x74, 0x4f: 0x75, 0x51: 0x76}

// Translate returns what bioskey gives for a key of a US keyboard, or NoKey if
// it gives nothing: for the modifiers, F11, F12 and some combinations.
//
// The cursor keys share their scan codes with the numeric keypad. For those
// outside the keypad, leave Shift and NumLock out of state.
func Translate(scan ScanCode, state ShiftState) Key {
	shifted := state&(LeftShift|RightShift) != 0
	switch {
	case int(scan) < len(plainChars) && plainChars[scan] != 0:
		return typewriterKey(scan, state, shifted)
	case scanF1 <= scan && scan <= scanF10:
		return functionKey(scan, state, shifted)
	case scanPadHome <= scan && scan <= scanPadDelete:
		return keypadKey(scan, state, shifted)
	}
	return NoKey
}

// KeyOf returns the key of a US keyboard that types a character, alone or with Shift, or NoKey if there is none.
func KeyOf(char byte) Key {
	for _, chars := range []string{plainChars, shiftChars} {
		scan := strings.IndexByte(chars, char)
		if scan > 0 {
			return newKey(ScanCode(scan), char)
		}
	}
	return NoKey
}

func newKey(scan ScanCode, char byte) Key { return Key(scan)<<8 | Key(char) }

func typewriterKey(scan ScanCode, state ShiftState, shifted bool) Key {
	char := plainChars[scan]
	letter := 'a' <= char && char <= 'z'
	switch {
	case state&Alt != 0:
		return altKey(scan, letter)
	case state&Ctrl != 0:
		return controlKey(scan, letter)
	case shifted != (letter && state&CapsLock != 0):
		return newKey(scan, shiftChars[scan])
	}
	return newKey(scan, char)
}

func altKey(scan ScanCode, letter bool) Key {
	switch {
	case letter:
		return newKey(scan, 0)
	case scan1 <= scan && scan <= scanEquals:
		return newKey(scan-scan1+0x78, 0)
	case scan == KeySpace.ScanCode():
		return KeySpace
	}
	return NoKey
}

func controlKey(scan ScanCode, letter bool) Key {
	if letter {
		return newKey(scan, plainChars[scan]&0x1f)
	}
	char, ok := controlChars[plainChars[scan]]
	if ok || scan == scan2 {
		return newKey(scan, char)
	}
	return NoKey
}

func functionKey(scan ScanCode, state ShiftState, shifted bool) Key {
	first := scanF1
	switch {
	case state&Alt != 0:
		first = 0x68
	case state&Ctrl != 0:
		first = 0x5e
	case shifted:
		first = 0x54
	}
	return newKey(scan-scanF1+first, 0)
}

func keypadKey(scan ScanCode, state ShiftState, shifted bool) Key {
	switch {
	case state&Alt != 0:
		return NoKey
	case state&Ctrl != 0:
		return newKey(controlPad[scan], 0)
	case scan == scanPadMinus || scan == scanPadPlus || shifted != (state&NumLock != 0):
		return newKey(scan, padChars[scan-scanPadHome])
	case scan == scanPadCenter:
		return NoKey
	}
	return newKey(scan, 0)
}
