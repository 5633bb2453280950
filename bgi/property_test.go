package bgi

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"bgisnake/fonts"
)

// A dice gives seeded arguments that favour the edges.
type dice struct{ *rand.Rand }

func newDice() dice { return dice{rand.New(rand.NewPCG(2008, 3))} }

func (d dice) any16() int {
	edges := []int{math.MinInt16, -1, 0, 1, Height - 1, Height, Width - 1, Width, math.MaxInt16}
	switch d.IntN(4) {
	case 0:
		return edges[d.IntN(len(edges))]
	case 1:
		return int(int16(d.Uint32()))
	case 2:
		return d.IntN(12)
	}
	return d.IntN(800) - 80
}

func (d dice) color() Color { return Color(d.IntN(16)) }

// near returns a point in or just outside the top left corner of the screen.
func (d dice) near() image.Point { return image.Pt(d.IntN(90)-10, d.IntN(70)-10) }

func TestAnyArgumentsAreSafe(t *testing.T) {
	d, s := newDice(), New()
	s.RegisterFont(TriplexFont, fonts.Hershey("TRIP", 2))
	n, bitmap := d.any16, make([]byte, 4096)
	points := func() []image.Point { return []image.Point{{n(), n()}, {n(), n()}, {n(), n()}, {n(), n()}}[:d.IntN(5)] }
	calls := []func(){
		func() { s.SetColor(Color(n())) },
		func() { s.SetFillStyle(FillStyle(n()), Color(n())) },
		func() { s.SetLineStyle(LineStyle(n()), uint16(n()), Thickness(n())) },
		func() { s.SetTextStyle(Font(n()), Direction(n()), n()) },
		func() { s.SetTextJustify(Justify(n()), Justify(n())) },
		func() { s.SetViewport(n(), n(), n(), n(), d.IntN(2) == 0) },
		func() { s.ClearViewport() },
		func() { s.SetWriteMode(PutOp(n())) },
		func() { s.SetFillPattern(FillPattern{byte(n()), 3: byte(n())}, Color(n())) },
		func() { s.SetUserCharSize(n(), n(), n(), n()) },
		func() { s.SetAspectRatio(n(), n()) },
		func() { s.SetPalette(Color(n()), EGAColor(n())); s.SetRGBPalette(EGAColor(n()), n(), n(), n()) },
		func() { s.Sector(n(), n(), n(), n(), n()%700, n()%700) },
		func() { s.Arc(n(), n(), n(), n(), n()) },
		func() { s.PutPixel(n(), n(), s.GetPixel(n(), n())+Color(n())) },
		func() { s.Line(n(), n(), n(), n()) },
		func() { s.MoveRel(n(), n()); s.LineRel(n(), n()) },
		func() { s.Rectangle(n(), n(), n(), n()) },
		func() { s.Bar(n(), n(), n(), n()) },
		func() { s.Bar3D(n(), n(), n(), n(), n(), true) },
		func() { s.FillPoly(points()) },
		func() { s.FloodFill(n(), n(), Color(n())) },
		func() { s.Ellipse(n(), n(), n(), n(), n(), n()) },
		func() { s.FillEllipse(n(), n(), n(), n()) },
		func() { s.OutText("\x00\xdbA") },
		func() { s.OutTextXY(n(), n(), "\xff\xdb") },
		func() { s.GetImage(n(), n(), n(), n(), bitmap) },
		func() { s.PutImage(n(), n(), bitmap, PutOp(n())) },
	}
	before := *s.pix
	for i := range 4000 {
		s.TakeDirtyRows()
		calls[d.IntN(len(calls))]()
		top, bottom := s.TakeDirtyRows()
		top = min(top, bottom)
		if !bytes.Equal(s.pix[:top*Width], before[:top*Width]) ||
			!bytes.Equal(s.pix[bottom*Width:], before[bottom*Width:]) {
			t.Fatalf("call %d drew outside the dirty rows %d to %d", i, top, bottom)
		}
		copy(before[top*Width:], s.pix[top*Width:bottom*Width])
	}
	for _, pixel := range s.pix {
		if pixel > byte(White) {
			t.Fatalf("a pixel has colour %d", pixel)
		}
	}
}

// A call's time is bounded by the screen's size, but for a curve's, which is bounded by its steps.
func TestACurveTakesNoMoreStepsThanItsRadii(t *testing.T) {
	d := newDice()
	for range 300 {
		e, steps := ellipse{max(d.any16(), 1), max(d.any16(), 1)}, 0
		for range e.quadrant {
			steps++
			if steps > e.xRadius+e.yRadius+2 {
				t.Fatalf("%v does not end", e)
			}
		}
	}
}

// expectFastEqualsSlow draws on two screens with the same random settings, in a small viewport.
func expectFastEqualsSlow(t *testing.T, draw func(d dice, fast, slow *Screen)) {
	d, fast, slow := newDice(), New(), New()
	for round := range 400 {
		left, top, ink, style, paint := d.IntN(9), d.IntN(9), d.color(), FillStyle(d.IntN(12)), d.color()
		for _, s := range []*Screen{fast, slow} {
			s.SetViewport(left, top, 70, 50, true)
			s.SetColor(ink)
			s.SetFillStyle(style, paint)
		}
		draw(d, fast, slow)
		if *fast.pix != *slow.pix {
			t.Fatalf("the fast path differs in round %d", round)
		}
	}
}

func (s *Screen) fillColorAt(p image.Point) Color {
	if s.brush.pattern[p.Y%8]&(0x80>>(p.X%8)) != 0 {
		return s.brush.color
	}
	return Black
}

func eachPixel(b box, do func(image.Point)) {
	for y := max(b.top, 0); y <= b.bottom; y++ {
		for x := max(b.left, 0); x <= b.right; x++ {
			do(image.Pt(x, y))
		}
	}
}

func TestRectangleEqualsItsPixels(t *testing.T) {
	expectFastEqualsSlow(t, func(d dice, fast, slow *Screen) {
		p, q := d.near(), d.near()
		fast.Rectangle(p.X, p.Y, q.X, q.Y)
		b := boxBetween(slow.at(p.X, p.Y), slow.at(q.X, q.Y))
		eachPixel(b, func(p image.Point) {
			if p.X == b.left || p.X == b.right || p.Y == b.top || p.Y == b.bottom {
				slow.plot(p, slow.color)
			}
		})
	})
}

func TestBarEqualsItsPixels(t *testing.T) {
	expectFastEqualsSlow(t, func(d dice, fast, slow *Screen) {
		p, q := d.near(), d.near()
		fast.Bar(p.X, p.Y, q.X, q.Y)
		p, q = slow.at(p.X, p.Y), slow.at(q.X, q.Y)
		if _, _, visible := slow.clip.cut(p, q); visible {
			eachPixel(boxBetween(p, q), func(p image.Point) { slow.plot(p, slow.fillColorAt(p)) })
		}
	})
}

func TestTextEqualsItsPixels(t *testing.T) {
	expectFastEqualsSlow(t, func(d dice, fast, slow *Screen) {
		x, y, char := d.IntN(50), d.IntN(30), byte(d.IntN(256))
		fast.OutTextXY(x, y, string([]byte{char}))
		eachPixel(box{0, 0, 7, 7}, func(p image.Point) {
			if fonts.BGI(char)[p.Y]&(0x80>>p.X) != 0 {
				slow.PutPixel(x+p.X, y+p.Y, slow.color)
			}
		})
	})
}

func TestFloodFillEqualsARecursiveOne(t *testing.T) {
	expectFastEqualsSlow(t, func(d dice, fast, slow *Screen) {
		for range 3 {
			p, q := d.near(), d.near()
			fast.Line(p.X, p.Y, q.X, q.Y)
			slow.Line(p.X, p.Y, q.X, q.Y)
		}
		if fast.color == Black || fast.color == fast.brush.color {
			return // a fill that paints border depends on the order of its spans
		}
		start := d.near()
		fast.FloodFill(start.X, start.Y, fast.color)
		start = slow.at(start.X, start.Y)
		if slow.clip.contains(start) {
			slowFloodFill(slow, start, 0)
		}
	})
}

func slowFloodFill(s *Screen, from image.Point, heading int) {
	colorAt := func(p image.Point) Color { return Color(s.pix[p.Y*Width+p.X]) }
	open := func(p image.Point) bool { return s.clip.contains(p) && colorAt(p) != s.color }
	blank := func(y int) bool { return s.brush.pattern[y%8] == 0 || s.brush.color == Black }
	if !open(from) {
		return
	}
	span := boxBetween(from, from)
	for open(image.Pt(span.left-1, from.Y)) {
		span.left--
	}
	for open(image.Pt(span.right+1, from.Y)) {
		span.right++
	}
	eachPixel(span, func(p image.Point) { s.plot(p, s.fillColorAt(p)) })
	for _, next := range []int{-1, 1} {
		for x, entered := span.left, false; x <= span.right && (next != -heading || !blank(from.Y)); x++ {
			p := image.Pt(x, from.Y+next)
			entered = entered && open(p)
			if !entered && open(p) && s.clip.left < x && x < s.clip.right &&
				(blank(p.Y) || colorAt(p) != s.fillColorAt(p)) {
				entered = true
				slowFloodFill(s, p, next)
			}
		}
	}
}
