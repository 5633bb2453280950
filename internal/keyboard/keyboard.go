// Package keyboard lists the keys of the PC, and edits a line as it is typed.
package keyboard

import (
	"slices"

	"bgisnake/bios"
)

// Arrows are the four arrow keys, anticlockwise from Up.
var Arrows = []bios.Key{bios.KeyUp, bios.KeyLeft, bios.KeyDown, bios.KeyRight}

// IsArrow reports whether a key is one of [Arrows].
func IsArrow(key bios.Key) bool { return slices.Contains(Arrows, key) }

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
