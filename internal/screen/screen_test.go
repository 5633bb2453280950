package screen

import (
	"bytes"
	"hash/crc32"
	"image"
	"strings"
	"testing"

	"bgisnake/bgi"
	"bgisnake/fonts"
	"bgisnake/internal/platform"
)

func TestEveryGlyphIsDrawnAsTheFontHasIt(t *testing.T) {
	s := New(platform.TurboC2)
	for char := range 256 {
		s.SetCell(image.Pt(2, 1), Cell{Char(char), 0x9e})
		for y, bits := range fonts.VGA(byte(char)) {
			for x := range glyphWidth {
				want := []bgi.Color{bgi.Blue, bgi.Yellow}[bits>>(7-x)&1]
				if got := s.Picture().ColorIndexAt(2*glyphWidth+x, glyphHeight+y); got != uint8(want) {
					t.Fatalf("pixel (%d, %d) of glyph %d is %d, want %d", x, y, char, got, want)
				}
			}
		}
	}
}

func TestControlCharactersWrappingAndScrolling(t *testing.T) {
	s := New(platform.TurboC2)
	s.Print([]byte("lost\n\xdb\tb\a\bc\n" + strings.Repeat("x", columns) + "yy\rz" + strings.Repeat("\n", textRows-3)))
	for row, want := range []string{"█       c", strings.Repeat("x", columns), "zy", ""} {
		if got := s.Line(row); got != want {
			t.Errorf("row %d is %q, want %q", row, got, want)
		}
	}
	if crc, _ := s.FrameCRC(); crc != crc32.ChecksumIEEE(s.Picture().Pix) || s.Picture().Pix[0] != byte(bgi.LightGray) {
		t.Error("the picture or its checksum did not follow the text")
	}
}

func TestAWindowsFrameIsWhatWasPrintedSinceCls(t *testing.T) {
	s := New(platform.WindowsConsole)
	s.Print([]byte("gone"))
	s.Clear()
	if _, ok := s.FrameCRC(); ok || !s.IsBlank() {
		t.Error("Clear left something")
	}
	s.Print([]byte("a\n"))
	s.Echo([]byte("typed"))
	if crc, ok := s.FrameCRC(); !ok || crc != crc32.ChecksumIEEE([]byte("a\n")) {
		t.Error("the checksum is not that of the text")
	}
}

func TestChineseIsTwoCellsWide(t *testing.T) {
	s := New(platform.WindowsConsole)
	s.GBK = true
	s.Print([]byte("\xa8"))
	s.Print([]byte("\x80")) // the full block, in two calls
	if cursor, _ := s.Cursor(); cursor.X != 2 || bytes.Count(s.Picture().Pix, []byte{byte(bgi.LightGray)}) != 16*16 {
		t.Errorf("the cursor is at %v, or the block is not 16x16", cursor)
	}
}

func TestAFingerprintHasBlinkingOnlyWhereItShows(t *testing.T) {
	showing := func(cell Cell, cursor image.Point) Fingerprint {
		s := New(platform.TurboC2)
		s.SetCell(image.Pt(3, 3), cell)
		s.SetCell(image.Pt(4, 3), cell)
		s.MoveCursor(cursor)
		return s.Fingerprint()
	}
	home := image.Point{}
	if showing(Cell{'a', Normal}, home) == showing(Cell{'a', Normal | blinking}, home) {
		t.Error("a blinking letter looks like a steady one")
	}
	if showing(Cell{' ', Normal}, home) != showing(Cell{' ', Normal | blinking}, home) {
		t.Error("a blinking space shows")
	}
	if black := (Cell{' ', 0}); showing(black, image.Pt(3, 3)) != showing(black, image.Pt(4, 3)) {
		t.Error("a black cursor shows on black")
	}
}

func TestAFingerprintChangesWithWhatAPlayerSees(t *testing.T) {
	for name, test := range map[string]struct {
		mode   Mode
		change func(*Screen)
		seen   bool
	}{
		"the background":   {Graphics, func(s *Screen) { s.BGI.SetBkColor(bgi.Red) }, true},
		"an unused colour": {Graphics, func(s *Screen) { s.BGI.SetPalette(bgi.Red, bgi.EGABlue) }, false},
		"the pointer": {Graphics, func(s *Screen) { s.SetPointer(Pointer{Visible: true, Shape: Arrow}) },
			true},
		"the cursor":             {Text, func(s *Screen) { s.MoveCursor(image.Pt(1, 1)) }, true},
		"the cursor in graphics": {Graphics, func(s *Screen) { s.MoveCursor(image.Pt(1, 1)) }, false},
		"the cursor's colour":    {Text, func(s *Screen) { s.SetCell(image.Pt(0, 0), Cell{' ', 4}) }, true},
		"the ink of a space":     {Text, func(s *Screen) { s.SetCell(image.Pt(5, 5), Cell{' ', 4}) }, false},
	} {
		s := New(platform.TurboC2)
		s.SetMode(test.mode)
		before := s.Fingerprint()
		s.TakeChanged()
		test.change(s)
		if (s.Fingerprint() != before) != test.seen || test.seen && !s.TakeChanged() {
			t.Errorf("%s: seen should be %v", name, test.seen)
		}
	}
}

func TestTheChecksumFollowsThePageThatIsShown(t *testing.T) {
	for _, mode := range []VideoMode{Graphics200, Graphics350, Graphics480} {
		s := New(platform.TurboC2)
		s.SetVideoMode(mode)
		for step := range 64 {
			s.ShowPage(step / 16)
			s.DrawAt(step%4*s.PageSize(), s.Lines())
			s.BGI.PutPixel(step, s.Lines()-1-step%7*25, bgi.White)
			s.Page(step%3).SetCell(image.Pt(step, step%25), Cell{'x', Normal})
			if crc, _ := s.FrameCRC(); crc != crc32.ChecksumIEEE(s.Picture().Pix) {
				t.Fatalf("in mode %#x the checksum is stale at step %d", mode, step)
			}
		}
	}
}
