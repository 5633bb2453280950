package bgi

import "image"

// PieSlice fills and outlines a slice of a circle; see [Screen.Sector].
func (s *Screen) PieSlice(x, y, start, end, radius int) {
	s.Sector(x, y, start, end, radius, s.heightOf(radius))
}

// Sector fills and outlines a slice of an ellipse. Unlike an arc it always runs from the smaller
// angle to the larger, once both lie within a turn. Its rim is a line from each pixel to
// the next, so it takes the write mode and the width, and of a dash only the first two pixels.
func (s *Screen) Sector(x, y, start, end, xRadius, yRadius int) {
	e := ellipse{short(xRadius), short(yRadius)}
	start, end = int(uint16(start))%360, int(uint16(end))
	if end != 360 {
		end %= 360
	}
	start, end = min(start, end), max(start, end)
	s.noteArc(x, y, start, end, e)
	if start == end { // an empty slice is its centre
		s.arc.first, s.arc.last = image.Point{}, image.Point{}
	}
	s.lineStart = s.at(x, y)
	for quadrant := start / 90 * 90; quadrant < end; quadrant += 90 {
		s.quarterSlice(image.Pt(short(x), short(y)), e, max(start, quadrant), min(end, quadrant+90))
	}
	ends := s.GetArcCoords()
	s.Line(x, y, ends.XStart, ends.YStart)
	s.Line(x, y, ends.XEnd, ends.YEnd)
}

// quarterSlice fills the part of a slice in one quadrant as a polygon, and draws its rim.
func (s *Screen) quarterSlice(center image.Point, e ellipse, start, end int) {
	s.outline = s.outline[:0]
	for p := range e.arc(start, end) {
		s.outline = append(s.outline, offset(center, p))
	}
	rim := len(s.outline)
	s.outline = append(s.outline, center)
	s.collectEdges(s.outline, rim+2)
	s.fillEdges()
	s.DrawPoly(s.outline[:rim])
}
