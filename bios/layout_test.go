package bios

import "testing"

func TestTranslate(t *testing.T) {
	for _, test := range []struct {
		name  string
		scan  ScanCode
		state ShiftState
		want  Key
	}{
		{"p", 0x19, 0, KeyP},
		{"Shift-p", 0x19, LeftShift, 0x1950},
		{"Caps Lock p", 0x19, CapsLock, 0x1950},
		{"Caps Lock Shift-p", 0x19, CapsLock | RightShift, KeyP},
		{"Ctrl-p", 0x19, Ctrl, 0x1910},
		{"Alt-p", 0x19, Alt | Ctrl, 0x1900},
		{"Caps Lock 1", 0x02, CapsLock, 0x0231},
		{"Shift-1", 0x02, LeftShift, 0x0221},
		{"Ctrl-1", 0x02, Ctrl, NoKey},
		{"Ctrl-2", 0x03, Ctrl, 0x0300},
		{"Ctrl-6", 0x07, Ctrl, 0x071e},
		{"Alt-1", 0x02, Alt, 0x7800},
		{"Alt-=", 0x0d, Alt, 0x8300},
		{"Alt-,", 0x33, Alt, NoKey},
		{"Alt-Space", 0x39, Alt, KeySpace},
		{"Esc", 0x01, 0, KeyEsc},
		{"Enter", 0x1c, 0, KeyEnter},
		{"Ctrl-Enter", 0x1c, Ctrl, 0x1c0a},
		{"Ctrl-Backspace", 0x0e, Ctrl, 0x0e7f},
		{"Shift-Tab", 0x0f, LeftShift, 0x0f00},
		{"Shift alone", 0x2a, LeftShift, NoKey},
		{"F1", 0x3b, 0, 0x3b00},
		{"Shift-F1", 0x3b, LeftShift, 0x5400},
		{"Ctrl-F10", 0x44, Ctrl, 0x6700},
		{"Alt-F10", 0x44, Alt, 0x7100},
		{"F12", 0x58, 0, NoKey},
		{"keypad 8", 0x48, 0, KeyUp},
		{"Num Lock keypad 8", 0x48, NumLock, 0x4838},
		{"Num Lock Shift keypad 2", 0x50, NumLock | LeftShift, KeyDown},
		{"keypad 5", 0x4c, 0, NoKey},
		{"keypad plus", 0x4e, 0, 0x4e2b},
		{"Ctrl-Left", 0x4b, Ctrl, 0x7300},
		{"Ctrl-Up", 0x48, Ctrl, NoKey},
		{"Alt-Left", 0x4b, Alt, NoKey},
	} {
		if got := Translate(test.scan, test.state); got != test.want {
			t.Errorf("%s is %#04x, want %#04x", test.name, got, test.want)
		}
	}
}

func TestEveryPrintableCharacterCanBeTyped(t *testing.T) {
	typed := map[byte]bool{}
	for scan := range 256 {
		typed[Translate(ScanCode(scan), 0).Char()] = true
		typed[Translate(ScanCode(scan), LeftShift).Char()] = true
	}
	for char := byte(' '); char <= '~'; char++ {
		if !typed[char] {
			t.Errorf("no key gives %q", char)
		}
	}
}
