package screen

import (
	"bytes"
	"image"
	"testing"

	"bgisnake/bgi"
	"bgisnake/internal/platform"
)

// The attributes are spelled as a program spells them, so that a wrong constant in the package shows.
const (
	yellowOnBlue         Attribute = 0x1e
	blinkingYellowOnBlue Attribute = 0x9e
)

// otherHalfOfBlink returns the picture that a player sees in turns with [Screen.Picture].
func otherHalfOfBlink(s *Screen) *image.Paletted {
	picture := CopyPicture(nil, s.Picture())
	s.Blink(picture)
	return picture
}

func expectSamePixels(t *testing.T, what string, got, want *image.Paletted) {
	t.Helper()
	if !bytes.Equal(got.Pix, want.Pix) {
		t.Errorf("%s has the wrong pixels", what)
	}
}

func TestOnlyBlinkingCharactersVanish(t *testing.T) {
	// besideASteadyOne returns a screen that has a cell after a steady character.
	besideASteadyOne := func(cell Cell) *Screen {
		s := New(platform.TurboC2)
		s.ShowCursor(false)
		s.SetCell(image.Pt(2, 1), Cell{'A', yellowOnBlue})
		s.SetCell(image.Pt(3, 1), cell)
		return s
	}
	s := besideASteadyOne(Cell{'B', blinkingYellowOnBlue})
	shown := besideASteadyOne(Cell{'B', yellowOnBlue})
	vanished := besideASteadyOne(Cell{' ', yellowOnBlue})

	expectSamePixels(t, "the picture", s.Picture(), shown.Picture())
	expectSamePixels(t, "the other half of the blink", otherHalfOfBlink(s), vanished.Picture())
}

func TestTheCursorShowsInTheOtherHalfOfABlink(t *testing.T) {
	s := New(platform.TurboC2)
	s.MoveCursor(image.Pt(2, 1))
	if !s.IsBlank() {
		t.Error("the picture itself has the cursor")
	}

	underline := bgi.New()
	underline.SetFillStyle(bgi.SolidFill, bgi.LightGray)
	underline.Bar(16, 29, 23, 30)
	expectSamePixels(t, "a shown cursor", otherHalfOfBlink(s), underline.Image())

	s.ShowCursor(false)
	expectSamePixels(t, "a hidden cursor", otherHalfOfBlink(s), bgi.New().Image())
}

func TestWhichScreensBlink(t *testing.T) {
	for name, test := range map[string]struct {
		platform  platform.Platform
		mode      Mode
		attribute Attribute
		cursor    bool
		want      bool
	}{
		"steady text":           {platform.TurboC2, Text, yellowOnBlue, false, false},
		"blinking text":         {platform.TurboC2, Text, blinkingYellowOnBlue, false, true},
		"a cursor":              {platform.TurboC2, Text, yellowOnBlue, true, true},
		"graphics mode":         {platform.TurboC2, Graphics, blinkingYellowOnBlue, true, false},
		"Windows' bright paper": {platform.WindowsConsole, Text, blinkingYellowOnBlue, false, false},
	} {
		s := New(test.platform)
		s.SetMode(test.mode)
		s.ShowCursor(test.cursor)
		s.SetCell(image.Pt(2, 1), Cell{'A', test.attribute})
		if got := s.Blinks(); got != test.want {
			t.Errorf("%s: Blinks is %v, want %v", name, got, test.want)
		}
		halvesDiffer := !bytes.Equal(otherHalfOfBlink(s).Pix, s.Picture().Pix)
		if halvesDiffer != test.want {
			t.Errorf("%s: that Blink changes the picture is %v, want %v", name, halvesDiffer, test.want)
		}
	}
}

func TestTheHighestBitBrightensThePaperOnlyUnderWindows(t *testing.T) {
	if got := New(platform.TurboC2).Paper(blinkingYellowOnBlue); got != bgi.Blue {
		t.Errorf("under DOS the paper is %d, want blue", got)
	}
	if got := New(platform.WindowsConsole).Paper(blinkingYellowOnBlue); got != bgi.LightBlue {
		t.Errorf("under Windows the paper is %d, want light blue", got)
	}
}
