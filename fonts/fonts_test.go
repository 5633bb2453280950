package fonts

import "testing"

func TestGlyphsAreIndexedByCodePage437(t *testing.T) {
	const fullBlock, lowerHalf, noBreakSpace = 0xdb, 0xdc, 0xff
	if got, want := BGI(lowerHalf), [8]byte{4: 0xff, 0xff, 0xff, 0xff}; got != want {
		t.Errorf("BGI(lower half block) = %x, want %x", got, want)
	}
	for row, bits := range VGA(fullBlock) {
		if bits != 0xff {
			t.Errorf("row %d of the VGA's full block is %08b", row, bits)
		}
	}
	if BGI(noBreakSpace) != [8]byte{} || VGA(noBreakSpace) != [16]byte{} {
		t.Error("the last glyph should be blank")
	}
}
