//go:build cgo

package window

import (
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"bgisnake/bios"
)

// scanOrder lists SDL's keys in the order of the PC's scan codes, from 1.
var scanOrder = [...]sdl.Scancode{
	sdl.SCANCODE_ESCAPE, sdl.SCANCODE_1, sdl.SCANCODE_2, sdl.SCANCODE_3, sdl.SCANCODE_4, sdl.SCANCODE_5,
	sdl.SCANCODE_6, sdl.SCANCODE_7, sdl.SCANCODE_8, sdl.SCANCODE_9, sdl.SCANCODE_0,
	sdl.SCANCODE_MINUS, sdl.SCANCODE_EQUALS, sdl.SCANCODE_BACKSPACE,

	sdl.SCANCODE_TAB, sdl.SCANCODE_Q, sdl.SCANCODE_W, sdl.SCANCODE_E, sdl.SCANCODE_R, sdl.SCANCODE_T,
	sdl.SCANCODE_Y, sdl.SCANCODE_U, sdl.SCANCODE_I, sdl.SCANCODE_O, sdl.SCANCODE_P,
	sdl.SCANCODE_LEFTBRACKET, sdl.SCANCODE_RIGHTBRACKET, sdl.SCANCODE_RETURN,

	sdl.SCANCODE_LCTRL, sdl.SCANCODE_A, sdl.SCANCODE_S, sdl.SCANCODE_D, sdl.SCANCODE_F, sdl.SCANCODE_G,
	sdl.SCANCODE_H, sdl.SCANCODE_J, sdl.SCANCODE_K, sdl.SCANCODE_L,
	sdl.SCANCODE_SEMICOLON, sdl.SCANCODE_APOSTROPHE, sdl.SCANCODE_GRAVE,

	sdl.SCANCODE_LSHIFT, sdl.SCANCODE_BACKSLASH, sdl.SCANCODE_Z, sdl.SCANCODE_X, sdl.SCANCODE_C, sdl.SCANCODE_V,
	sdl.SCANCODE_B, sdl.SCANCODE_N, sdl.SCANCODE_M,
	sdl.SCANCODE_COMMA, sdl.SCANCODE_PERIOD, sdl.SCANCODE_SLASH, sdl.SCANCODE_RSHIFT,

	sdl.SCANCODE_KP_MULTIPLY, sdl.SCANCODE_LALT, sdl.SCANCODE_SPACE, sdl.SCANCODE_CAPSLOCK,

	sdl.SCANCODE_F1, sdl.SCANCODE_F2, sdl.SCANCODE_F3, sdl.SCANCODE_F4, sdl.SCANCODE_F5,
	sdl.SCANCODE_F6, sdl.SCANCODE_F7, sdl.SCANCODE_F8, sdl.SCANCODE_F9, sdl.SCANCODE_F10,

	sdl.SCANCODE_NUMLOCKCLEAR, sdl.SCANCODE_SCROLLLOCK,
	sdl.SCANCODE_KP_7, sdl.SCANCODE_KP_8, sdl.SCANCODE_KP_9, sdl.SCANCODE_KP_MINUS,
	sdl.SCANCODE_KP_4, sdl.SCANCODE_KP_5, sdl.SCANCODE_KP_6, sdl.SCANCODE_KP_PLUS,
	sdl.SCANCODE_KP_1, sdl.SCANCODE_KP_2, sdl.SCANCODE_KP_3, sdl.SCANCODE_KP_0, sdl.SCANCODE_KP_PERIOD,
}

// extendedKeys are those that the 101-key keyboard added. Most share the scan
// code of an older key, but Shift and Num Lock do not change them.
var extendedKeys = map[sdl.Scancode]bios.ScanCode{
	sdl.SCANCODE_HOME: 0x47, sdl.SCANCODE_UP: 0x48, sdl.SCANCODE_PAGEUP: 0x49,
	sdl.SCANCODE_LEFT: 0x4b, sdl.SCANCODE_RIGHT: 0x4d,
	sdl.SCANCODE_END: 0x4f, sdl.SCANCODE_DOWN: 0x50, sdl.SCANCODE_PAGEDOWN: 0x51,
	sdl.SCANCODE_INSERT: 0x52, sdl.SCANCODE_DELETE: 0x53,
	sdl.SCANCODE_KP_ENTER: 0x1c, sdl.SCANCODE_KP_DIVIDE: 0x35,
	sdl.SCANCODE_RCTRL: 0x1d, sdl.SCANCODE_RALT: 0x38, sdl.SCANCODE_F12: 0x58,
}

var shiftFlags = map[uint16]bios.ShiftState{
	sdl.KMOD_RSHIFT: bios.RightShift, sdl.KMOD_LSHIFT: bios.LeftShift, sdl.KMOD_CTRL: bios.Ctrl,
	sdl.KMOD_ALT: bios.Alt, sdl.KMOD_NUM: bios.NumLock, sdl.KMOD_CAPS: bios.CapsLock,
}

func keyEvent(key *sdl.KeyboardEvent) Event {
	event := Event{Kind: kindOf(key.State), Repeat: key.Repeat != 0}
	for modifier, flag := range shiftFlags {
		if key.Keysym.Mod&modifier != 0 {
			event.Shift |= flag
		}
	}
	state := event.Shift
	if scan, ok := extendedKeys[key.Keysym.Scancode]; ok {
		event.Place, event.Scan = scan, scan
		state &^= bios.LeftShift | bios.RightShift | bios.NumLock
	} else {
		event.Place = bios.ScanCode(slices.Index(scanOrder[:], key.Keysym.Scancode) + 1)
		var shift bios.ShiftState
		event.Scan, shift = usKey(event.Place, key.Keysym.Sym)
		state |= shift
	}
	event.Key = bios.Translate(event.Scan, state)
	return event
}

// usKey finds the key of a US keyboard that types what is printed on a key, so
// that P pauses and a comma is a comma on any layout. The digits, and a key
// whose character is not in ASCII, count by their place.
func usKey(place bios.ScanCode, printed sdl.Keycode) (bios.ScanCode, bios.ShiftState) {
	const firstDigit, lastDigit = 0x02, 0x0b
	isDigit := firstDigit <= place && place <= lastDigit
	isPrintable := ' ' < printed && printed <= '~'
	if isDigit || !isPrintable {
		return place, 0
	}
	key := bios.KeyOf(byte(printed))
	if key == bios.Translate(key.ScanCode(), 0) {
		return key.ScanCode(), 0
	}
	return key.ScanCode(), bios.LeftShift
}

func kindOf(state uint8) EventKind {
	if state == sdl.PRESSED {
		return KeyDown
	}
	return KeyUp
}
