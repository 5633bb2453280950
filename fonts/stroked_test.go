package fonts

import (
	"reflect"
	"strings"
	"testing"
)

// tinyCHR is a font with one character, A, made by hand.
const tinyCHR = "PK\b\bours\x1a\x0b\x00" + "+\x01\x00\x00A\x13\x00\x00\x09\x00\xfe\x00\x00\x00\x00\x00" +
	"\x00\x00\x07" + "\x81\x7e\x85\x89\x87\x00\x00\x00"

func TestParseCHR(t *testing.T) {
	font, err := ParseCHR([]byte(tinyCHR))
	want := Glyph{7, []Stroke{{1, -2, false}, {5, 9, true}, {7, 0, false}}}
	if err != nil || font.Ascent != 9 || font.Descent != -2 || !reflect.DeepEqual(font.Glyphs['A'], want) {
		t.Fatalf("got %+v, %v", font, err)
	}
	for size := range len(tinyCHR) {
		if _, err := ParseCHR([]byte(tinyCHR[:size])); err == nil {
			t.Errorf("its first %d bytes pass for a font", size)
		}
	}
}

func FuzzParseCHR(f *testing.F) {
	f.Add([]byte(tinyCHR))
	f.Fuzz(func(t *testing.T, file []byte) {
		if font, err := ParseCHR(file); (font == nil) == (err == nil) {
			t.Errorf("got %v and %v", font, err)
		}
	})
}

func TestEachEmbeddedFontHasAllOfASCII(t *testing.T) {
	for version, names := range map[int]string{
		2: "TRIP LITT SANS GOTH", 3: "TRIP LITT SANS GOTH SCRI SIMP TSCR LCOM EURO BOLD",
	} {
		for name := range strings.FieldsSeq(names) {
			font := Hershey(name, version)
			for char := '!'; char <= '~'; char++ {
				blankAtBorland := name == "LITT" && version == 3 && char == '"'
				if glyph := font.Glyphs[char]; glyph.Width == 0 || len(glyph.Path) < 3 != blankAtBorland {
					t.Errorf("%s of version %d has %+v for %c", name, version, glyph, char)
				}
			}
		}
	}
	if Hershey("BOLD", 2) != nil {
		t.Error("Turbo C 2.0 had no bold font")
	}
}
