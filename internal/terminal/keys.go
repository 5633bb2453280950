package terminal

import (
	"strconv"
	"strings"

	"bgisnake/bios"
)

// The scan codes of the keys that a terminal sends as sequences. F2 to F10 follow F1.
const (
	scanTab      bios.ScanCode = 0x0f
	scanF1       bios.ScanCode = 0x3b
	scanHome     bios.ScanCode = 0x47
	scanUp       bios.ScanCode = 0x48
	scanPageUp   bios.ScanCode = 0x49
	scanLeft     bios.ScanCode = 0x4b
	scanRight    bios.ScanCode = 0x4d
	scanEnd      bios.ScanCode = 0x4f
	scanDown     bios.ScanCode = 0x50
	scanPageDown bios.ScanCode = 0x51
	scanInsert   bios.ScanCode = 0x52
	scanDelete   bios.ScanCode = 0x53
)

// sequenceKeys has what follows ESC [ or ESC O, without any modifiers.
var sequenceKeys = map[string]bios.ScanCode{
	// xterm
	"A": scanUp, "B": scanDown, "C": scanRight, "D": scanLeft, "H": scanHome, "F": scanEnd,
	"P": scanF1, "Q": scanF1 + 1, "R": scanF1 + 2, "S": scanF1 + 3,
	// VT220
	"1~": scanHome, "2~": scanInsert, "3~": scanDelete, "4~": scanEnd, "5~": scanPageUp, "6~": scanPageDown,
	"11~": scanF1, "12~": scanF1 + 1, "13~": scanF1 + 2, "14~": scanF1 + 3, "15~": scanF1 + 4,
	"17~": scanF1 + 5, "18~": scanF1 + 6, "19~": scanF1 + 7, "20~": scanF1 + 8, "21~": scanF1 + 9,
	// rxvt
	"7~": scanHome, "8~": scanEnd,
	// The Linux console
	"[A": scanF1, "[B": scanF1 + 1, "[C": scanF1 + 2, "[D": scanF1 + 3, "[E": scanF1 + 4,
}

// keyOfSequence takes what has followed ESC [ or ESC O, such as "5~" for PgUp or "1;5D" for Ctrl-Left.
func keyOfSequence(parameters string, final byte) []keystroke {
	if final == 'Z' {
		return keyAt(scanTab, bios.LeftShift)
	}
	number, modifiers, _ := strings.Cut(parameters, ";")
	if number == "1" && final != '~' { // it is there only for the modifiers to follow
		number = ""
	}
	scan := sequenceKeys[number+string(final)]
	shift := shiftStateOf(modifiers)
	if scan >= scanHome { // these are not the keypad's, so they stay what they are
		shift &= bios.Ctrl
	}
	return keyAt(scan, shift)
}

// shiftStateOf reads xterm's modifiers, which are one more than their bits.
func shiftStateOf(modifiers string) (state bios.ShiftState) {
	number, err := strconv.Atoi(modifiers)
	if err != nil || number < 1 {
		return 0
	}
	for bit, flag := range []bios.ShiftState{bios.LeftShift, bios.Alt, bios.Ctrl} {
		if (number-1)&(1<<bit) != 0 {
			state |= flag
		}
	}
	return state
}

// keyOfCharacter takes a byte that is no part of a sequence.
func keyOfCharacter(char byte) []keystroke {
	const del = 0x7f
	switch char {
	case del:
		char = '\b'
	case '\n':
		char = '\r'
	}
	key := bios.KeyOf(char)
	if key != bios.NoKey {
		return []keystroke{{scan: key.ScanCode(), key: key}}
	}
	if char < ' ' {
		return keyAt(bios.KeyOf(char+'@').ScanCode(), bios.Ctrl)
	}
	return nil
}

// keyAt returns one keystroke, or none if the BIOS has no code for it.
func keyAt(scan bios.ScanCode, shift bios.ShiftState) []keystroke {
	key := bios.Translate(scan, shift)
	if key == bios.NoKey {
		return nil
	}
	return []keystroke{{scan: scan, key: key}}
}
