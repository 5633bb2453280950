package screen

import (
	"hash/crc32"
	"strings"
	"testing"

	"bgisnake/bgi"
	"bgisnake/fonts"
)

func TestEveryGlyphIsDrawnAsTheFontHasIt(t *testing.T) {
	framebuffer := bgi.New()
	s := New(framebuffer)
	s.Ink, s.Paper = bgi.Yellow, bgi.Blue
	for char := range 256 {
		s.MoveCursor(2, 1)
		s.put(byte(char))
		for y, bits := range fonts.VGA(byte(char)) {
			for x := range glyphWidth {
				want := []bgi.Color{bgi.Blue, bgi.Yellow}[bits>>(7-x)&1]
				if got := framebuffer.GetPixel(2*glyphWidth+x, glyphHeight+y); got != want {
					t.Fatalf("pixel (%d, %d) of glyph %d is %d, want %d", x, y, char, got, want)
				}
			}
		}
	}
}

func TestControlCharactersWrappingAndScrolling(t *testing.T) {
	framebuffer := bgi.New()
	s := New(framebuffer)
	s.SetMode(TextRows)
	text := "lost\n\xdb\tb\a\bc\n" + strings.Repeat("x", columns) + "yy\rz" + strings.Repeat("\n", TextRows-3)
	s.Print([]byte(text))
	for row, want := range []string{"\xdb       c", strings.Repeat("x", columns), "zy", ""} {
		if got := string(s.Line(row)); got != want {
			t.Errorf("row %d is %q, want %q", row, got, want)
		}
	}
	if framebuffer.GetPixel(0, 0) != bgi.LightGray {
		t.Error("the pixels did not scroll with the text")
	}
	if crc, printed := s.Checksum(); !printed || crc != crc32.ChecksumIEEE([]byte(text)) {
		t.Error("the checksum is not that of the text")
	}
	s.Clear()
	if _, printed := s.Checksum(); printed || len(s.Line(0)) > 0 || framebuffer.GetPixel(0, 0) != bgi.Black {
		t.Error("Clear left something")
	}
}
