package keyboard

import (
	"slices"
	"testing"

	"bgisnake/bios"
)

func TestEachPrintableCharacterHasAKeyOutsideTheKeypad(t *testing.T) {
	keys := Keys()
	for char := byte(' '); char <= '~'; char++ {
		key := KeyOf(char)
		if key.Char() != char || key.ScanCode() > bios.KeySpace.ScanCode() || !slices.Contains(keys, key) {
			t.Errorf("%q has the key %#04x", char, key)
		}
	}
	if KeyOf('\r') != bios.KeyEnter || KeyOf(0) != bios.NoKey || KeyOf(200) != bios.NoKey {
		t.Error("Enter has no key, or something else has one")
	}
}
