package bgi

import "image"

// ArcCoords is Borland's struct arccoordstype: the centre and the ends of a curve.
type ArcCoords struct{ X, Y, XStart, YStart, XEnd, YEnd int }

// GetArcCoords returns those of the last curve. One that is thick, or that starts
// where it ends, sets only the centre, and keeps the ends of the one before.
func (s *Screen) GetArcCoords() ArcCoords {
	first, last := offset(s.arc.center, s.arc.first), offset(s.arc.center, s.arc.last)
	return ArcCoords{s.arc.center.X, s.arc.center.Y, first.X, first.Y, last.X, last.Y}
}

// arcEnds has the ends of a curve as points of its ellipse.
type arcEnds struct{ center, first, last image.Point }

const squarePixels = 10000

// GetAspectRatio returns the shape of a pixel, at first 10000 by 10000.
func (s *Screen) GetAspectRatio() (x, y int) { return s.aspect.X, s.aspect.Y }

// SetAspectRatio makes circles, arcs and slices x/y times as high as they are wide. A y of 0 is refused with [GrError].
func (s *Screen) SetAspectRatio(x, y int) {
	if uint16(y) == 0 {
		s.result = GrError
		return
	}
	s.aspect = image.Pt(int(uint16(x)), int(uint16(y)))
}

func (s *Screen) heightOf(radius int) int { return mulDiv(short(radius), s.aspect.X, s.aspect.Y) }

// Circle draws a circle.
func (s *Screen) Circle(x, y, radius int) { s.Arc(x, y, 0, 360, radius) }

// Arc draws a part of a circle; see [Screen.Ellipse].
func (s *Screen) Arc(x, y, start, end, radius int) {
	s.Ellipse(x, y, start, end, radius, s.heightOf(radius))
}

// Ellipse draws an ellipse counterclockwise from the angle start to end, in
// degrees from three o'clock. A radius below 1 counts as 1.
func (s *Screen) Ellipse(x, y, start, end, xRadius, yRadius int) {
	s.curve(x, y, short(start), short(end), ellipse{short(xRadius), short(yRadius)})
}

func (s *Screen) curve(x, y, start, end int, e ellipse) {
	center := s.at(x, y)
	if s.pen.thick {
		// Turbo C 2.0 forgets the width here, and Turbo C++ 3.0 a pattern of the program's own.
		s.pen.thick = s.compiler != TurboC2
		if s.pen.thick && s.line.LineStyle == UserBitLine {
			s.pen.pattern = 0x8000
		}
		s.lineStart, s.arc.center = center, image.Pt(short(x), short(y))
		s.thickArc(image.Pt(short(x), short(y)), e, start, end)
		return
	}
	s.noteArc(x, y, start, end, e)
	s.lineStart = s.at(s.position.X, s.position.Y) // Turbo C leaves whatever was in memory
	for p := range e.arc(start, end) {
		s.plot(offset(center, p), s.color)
	}
}

func (s *Screen) noteArc(x, y, start, end int, e ellipse) {
	s.arc.center = image.Pt(short(x), short(y))
	if start != end {
		s.arc.first, s.arc.last = e.point(start), e.point(end)
	}
}

// FillEllipse fills an ellipse and outlines it.
func (s *Screen) FillEllipse(x, y, xRadius, yRadius int) {
	center, e := s.at(x, y), ellipse{short(xRadius), short(yRadius)}
	for p := range e.quadrant {
		s.fillSpan(center.Y-p.Y, center.X-p.X, center.X+p.X, s.brush)
		s.fillSpan(center.Y+p.Y, center.X-p.X, center.X+p.X, s.brush)
	}
	s.curve(x, y, 0, 360, e)
}

// noStart is the one angle from which Borland draws nothing.
const noStart = -1

// thickArc draws a chord for each degree, as Borland does.
func (s *Screen) thickArc(center image.Point, e ellipse, start, end int) {
	if start == noStart {
		return
	}
	if uint16(end) <= uint16(start) { // without their signs, so -30 to 30 goes all the way round
		end += 360
	}
	s.outline = s.outline[:0]
	for angle := start; angle <= min(end, start+720); angle++ {
		s.outline = append(s.outline, offset(center, e.point(angle)))
	}
	s.collectEdges(s.outline, len(s.outline))
	s.strokeEdges(s.edges, pen{solidPattern, true})
}

// offset places a point of an ellipse, whose y points up, on the screen.
func offset(center, p image.Point) image.Point { return image.Pt(center.X+p.X, center.Y-p.Y) }
