// Package keyboard goes from characters to the keys of a US keyboard. Package bios goes the other way.
package keyboard

import (
	"slices"

	"bgisnake/bios"
)

// KeyOf returns the key that usually types a character, alone or with Shift, or NoKey if there is none.
func KeyOf(char byte) bios.Key {
	if char == 0 {
		return bios.NoKey
	}
	for _, shift := range []bios.ShiftState{0, bios.LeftShift} {
		for scan := range bios.KeySpace.ScanCode() + 1 {
			key := bios.Translate(scan, shift)
			if key.Char() == char {
				return key
			}
		}
	}
	return bios.NoKey
}

// Keys returns every keystroke once: first those of a key alone, and then with Shift, with Ctrl and with Alt.
func Keys() (keys []bios.Key) {
	const lastScanCode = 0x53
	for _, shift := range []bios.ShiftState{0, bios.LeftShift, bios.Ctrl, bios.Alt} {
		for scan := range bios.ScanCode(lastScanCode + 1) {
			key := bios.Translate(scan, shift)
			if key != bios.NoKey && !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}
