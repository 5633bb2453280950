package bgi

import (
	"bytes"
	"image"
	"testing"

	"bgisnake/fonts"
)

// These cover what the recorded pictures do not show.

func count(s *Screen, c Color) int { return bytes.Count(s.pix[:], []byte{byte(c)}) }

func expectSame(t *testing.T, what string, draw, other func(*Screen)) {
	t.Helper()
	a, b := New(), New()
	draw(a)
	other(b)
	if *a.pix != *b.pix || count(a, Black) == Width*Height {
		t.Errorf("%s: the pictures differ, or are empty", what)
	}
}

func TestCallsThatAreShortForOthers(t *testing.T) {
	expectSame(t, "Arc", func(s *Screen) { s.Arc(99, 99, 30, 200, 40) },
		func(s *Screen) { s.Ellipse(99, 99, 30, 200, 40, 40) })
	expectSame(t, "a negative angle", func(s *Screen) { s.Arc(99, 99, -90, 45, 40) },
		func(s *Screen) { s.Arc(99, 99, 270, 45, 40) })
	expectSame(t, "LineTo", func(s *Screen) { s.MoveTo(5, 5); s.MoveRel(2, 3); s.LineTo(50, 20) },
		func(s *Screen) { s.Line(7, 8, 50, 20) })
	expectSame(t, "16 bits", func(s *Screen) { s.Bar(1<<16+5, 5, 9, 9) }, func(s *Screen) { s.Bar(5, 5, 9, 9) })
	expectSame(t, "a viewport that does not clip", func(s *Screen) {
		s.SetViewport(100, 100, 110, 110, false)
		s.Circle(0, 0, 50)
	}, func(s *Screen) { s.Circle(100, 100, 50) })
	expectSame(t, "a stroked font that is not registered", func(s *Screen) {
		s.SetTextStyle(GothicFont, VertDir, 4)
		s.OutTextXY(50, 50, "Hi")
	}, func(s *Screen) {
		s.SetTextStyle(DefaultFont, VertDir, 0)
		s.OutTextXY(50, 50, "Hi")
	})
}

func TestBadArgumentsAreRefusedAndChangeNothing(t *testing.T) {
	for name, call := range map[string]func(*Screen){
		"line style":       func(s *Screen) { s.SetLineStyle(5, 0, NormWidth) },
		"fill style":       func(s *Screen) { s.SetFillStyle(12, Red) },
		"line width":       func(s *Screen) { s.SetLineStyle(DottedLine, 0, 4) },
		"pattern's colour": func(s *Screen) { s.SetFillPattern(FillPattern{1}, 16) },
		"character size":   func(s *Screen) { s.SetUserCharSize(1, 0, 1, 1) },
		"aspect ratio":     func(s *Screen) { s.SetAspectRatio(1, 0) },
		"justification":    func(s *Screen) { s.SetTextJustify(3, TopText) },
		"large viewport":   func(s *Screen) { s.SetViewport(0, 0, Width, 10, true) },
		"empty viewport":   func(s *Screen) { s.SetViewport(10, 0, 9, 10, true) },
		"short GetImage":   func(s *Screen) { s.GetImage(0, 0, 9, 9, make([]byte, 20)) },
		"empty PutImage":   func(s *Screen) { s.PutImage(0, 0, nil, NotPut) },
		"short PutImage":   func(s *Screen) { s.PutImage(0, 0, []byte{9, 0, 9, 0, 1}, NotPut) },
		"PutImage's mode":  func(s *Screen) { s.PutImage(0, 0, make([]byte, 20), 5) },
	} {
		s := New()
		call(s)
		if first, second := s.GraphResult(), s.GraphResult(); first != GrError || second != GrOk {
			t.Errorf("%s: the results are %d and then %d", name, first, second)
		}
		if s.settings != New().settings || count(s, Black) != Width*Height {
			t.Errorf("%s: something changed", name)
		}
	}
	s := New()
	s.SetTextStyle(11, HorizDir, 2)
	if s.GraphResult() != GrInvalidFontNum || s.GetTextSettings() != New().text {
		t.Error("font 11 was not refused")
	}
}

func TestGraphErrorMsg(t *testing.T) {
	for result, want := range map[Result]string{
		GrOk: "No error", GrFontNotFound: "Font file not found", GrInvalidFontNum: "Invalid font number",
		-15: "Graphics error (-15)", 1: "Graphics error (1)",
	} {
		if got := GraphErrorMsg(result); got != want {
			t.Errorf("result %d is %q, want %q", result, got, want)
		}
	}
}

func TestSetBkColorChangesThePaletteOfOneScreen(t *testing.T) {
	s, other := New(), New()
	s.SetBkColor(Blue)
	s.SetBkColor(16 + Red) // which Turbo C ignores
	if s.GetBkColor() != Blue || s.Image().At(0, 0) != defaultDAC[EGABlue] || s.GetPixel(0, 0) != Black {
		t.Errorf("the background is %d, looks like %v, and has index %d",
			s.GetBkColor(), s.Image().At(0, 0), s.GetPixel(0, 0))
	}
	if other.Image().At(0, 0) != rgb(0, 0, 0) {
		t.Error("another screen changed too")
	}
}

func TestLeavingGraphics(t *testing.T) {
	s := New()
	s.SetColor(Red)
	s.SetBkColor(Blue)
	s.Bar(0, 0, 9, 9)
	s.CloseGraph()
	if s.GetColor() != White || count(s, White) != 100 {
		t.Error("CloseGraph should reset the colour and leave the picture")
	}
	s.RestoreCrtMode()
	if count(s, White) != 0 || s.GetBkColor() != Black {
		t.Error("RestoreCrtMode should blank the screen")
	}
}

func TestClosingOrStartingGraphicsForgetsTheLastError(t *testing.T) {
	for name, test := range map[string]struct {
		call func(*Screen)
		want Result
	}{
		"no call":    {func(*Screen) {}, GrError},
		"CloseGraph": {(*Screen).CloseGraph, GrOk},
		"InitGraph":  {(*Screen).InitGraph, GrOk},
	} {
		s := New()
		s.SetFillStyle(12, Red) // there is no such style
		test.call(s)
		if got := s.GraphResult(); got != test.want {
			t.Errorf("after %s the result is %d, want %d", name, got, test.want)
		}
	}
}

func TestCurrentPosition(t *testing.T) {
	s := New()
	expect := func(after string, x, y int) {
		t.Helper()
		if s.GetX() != x || s.GetY() != y {
			t.Errorf("after %s it is (%d, %d), want (%d, %d)", after, s.GetX(), s.GetY(), x, y)
		}
	}
	s.MoveTo(10, 20)
	s.Line(0, 0, 5, 5)
	expect("Line", 10, 20)
	s.OutText("abc")
	expect("OutText", 34, 20)
	s.SetTextJustify(CenterText, TopText)
	s.OutText("abc")
	expect("centred OutText", 34, 20)
	s.ClearDevice()
	expect("ClearDevice", 0, 0)
}

func TestPutImageAtTheEdges(t *testing.T) {
	source := New()
	source.Bar(0, 0, 9, 9)
	bitmap := make([]byte, source.ImageSize(0, 0, 9, 9))
	source.GetImage(0, 0, 9, 9, bitmap)
	for at, want := range map[image.Point]int{{630, 0}: 100, {631, 0}: 0, {-1, 0}: 0, {0, -1}: 0, {0, 477}: 30} {
		s := New()
		s.PutImage(at.X, at.Y, bitmap, CopyPut)
		if count(s, White) != want {
			t.Errorf("at %v it draws %d pixels, want %d", at, count(s, White), want)
		}
	}
}

func TestNothingLiesOutsideTheScreen(t *testing.T) {
	s := New()
	s.Bar(0, 0, s.GetMaxX(), s.GetMaxY())
	s.FillPoly(nil)
	if s.GetPixel(-1, 0) != Black || s.GetPixel(Width, 0) != Black || s.GetPixel(Width-1, Height-1) != White {
		t.Error("GetPixel is wrong at the edge")
	}
}

func TestDrawingDoesNotAllocate(t *testing.T) {
	s := New()
	bitmap, triangle := make([]byte, 2000), []image.Point{{5, 5}, {90, 20}, {40, 80}}
	s.RegisterFont(TriplexFont, fonts.Hershey("TRIP", 2))
	allocations := testing.AllocsPerRun(3, func() {
		s.ClearDevice()
		s.Rectangle(10, 10, 19, 19)
		s.FloodFill(300, 300, White)
		s.OutTextXY(0, 0, "text")
		s.FillEllipse(50, 50, 20, 10)
		s.FillPoly(triangle)
		s.PieSlice(50, 50, 10, 300, 40)
		s.SetLineStyle(SolidLine, 0, ThickWidth)
		s.Circle(50, 50, 30)
		s.SetTextStyle(TriplexFont, HorizDir, 4)
		s.OutText("text")
		s.SetPalette(Red, EGAYellow)
		s.GraphDefaults()
		s.Bar3D(1, 20, 30, 40, 5, true)
		s.GetImage(0, 0, 20, 20, bitmap)
		s.PutImage(5, 5, bitmap, XorPut)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
