package bgi

import "image"

// Circle draws a circle.
func (s *Screen) Circle(x, y, radius int) { s.Ellipse(x, y, 0, 360, radius, radius) }

// Arc draws a part of a circle; see [Screen.Ellipse].
func (s *Screen) Arc(x, y, start, end, radius int) { s.Ellipse(x, y, start, end, radius, radius) }

// Ellipse draws an ellipse counterclockwise from the angle start to end, in
// degrees from three o'clock. A radius below 1 counts as 1.
func (s *Screen) Ellipse(x, y, start, end, xRadius, yRadius int) {
	center, e := s.at(x, y), newEllipse(xRadius, yRadius)
	start, sweep := normalizeAngles(short(start), short(end))
	if s.line.thickCurve {
		s.line.thickCurve = false // Turbo C 2.0 forgets the width here
		s.thickArc(center, e, start, sweep)
		return
	}
	arc := e.sector(start, sweep)
	for p := range e.quadrant {
		for _, q := range [...]image.Point{p, {-p.X, p.Y}, {-p.X, -p.Y}, {p.X, -p.Y}} {
			if arc.contains(q) {
				s.plot(offset(center, q), s.color)
			}
		}
	}
}

// FillEllipse fills an ellipse and outlines it.
func (s *Screen) FillEllipse(x, y, xRadius, yRadius int) {
	center := s.at(x, y)
	for p := range newEllipse(xRadius, yRadius).quadrant {
		s.fillSpan(center.Y-p.Y, center.X-p.X, center.X+p.X, s.fill)
		s.fillSpan(center.Y+p.Y, center.X-p.X, center.X+p.X, s.fill)
	}
	s.Ellipse(x, y, 0, 360, xRadius, yRadius)
}

// thickArc draws a chord for each degree, as Borland does.
func (s *Screen) thickArc(center image.Point, e ellipse, start, sweep int) {
	for angle := start; angle < start+sweep; angle++ {
		s.stroke(offset(center, e.point(angle)), offset(center, e.point(angle+1)),
			lineSettings{pattern: solidPattern, thick: true})
	}
}

// offset places a point of an ellipse, whose y points up, on the screen.
func offset(center, p image.Point) image.Point { return image.Pt(center.X+p.X, center.Y-p.Y) }
