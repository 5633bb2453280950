package keyboard

import (
	"slices"
	"testing"

	"bgisnake/bios"
)

func TestEachPrintableCharacterHasAKeyOutsideTheKeypad(t *testing.T) {
	keys := Keys()
	for char := byte(' '); char <= '~'; char++ {
		key := bios.KeyOf(char)
		if key.Char() != char || key.ScanCode() > bios.KeySpace.ScanCode() || !slices.Contains(keys, key) {
			t.Errorf("%q has the key %#04x", char, key)
		}
	}
	if bios.KeyOf('\r') != bios.KeyEnter || bios.KeyOf(0) != bios.NoKey || bios.KeyOf(200) != bios.NoKey {
		t.Error("Enter has no key, or something else has one")
	}
}

func TestAFullLineTakesOnlyABackspace(t *testing.T) {
	var echoed []byte
	line := Line{Room: 2, Echo: func(text []byte) { echoed = append(echoed, text...) }}
	for _, char := range []byte("\babc\bd") {
		line.Type(char)
	}
	if string(line.Text) != "ad" || string(echoed) != "ab\b \bd" {
		t.Errorf("the line is %q, and the echo %q", line.Text, echoed)
	}
}
