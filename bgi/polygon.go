package bgi

import (
	"image"
	"slices"
)

// DrawPoly joins the points with lines. It does not close the figure.
func (s *Screen) DrawPoly(points []image.Point) {
	for i := 1; i < len(points); i++ {
		s.Line(points[i-1].X, points[i-1].Y, points[i].X, points[i].Y)
	}
}

// FillPoly fills a polygon by the even-odd rule and outlines it, closed.
func (s *Screen) FillPoly(points []image.Point) {
	if len(points) == 0 {
		return
	}
	top, bottom := s.clip.bottom+1, s.clip.top-1
	for _, p := range points {
		y := s.at(p.X, p.Y).Y
		top, bottom = min(top, y), max(bottom, y)
	}
	for y := max(top, s.clip.top); y <= min(bottom, s.clip.bottom); y++ {
		for xs := s.edgeCrossings(points, y); len(xs) >= 2; xs = xs[2:] {
			s.fillSpan(y, xs[0], xs[1], s.fill)
		}
	}
	s.DrawPoly(points)
	first, last := points[0], points[len(points)-1]
	s.Line(last.X, last.Y, first.X, first.Y)
}

// edgeCrossings returns the sorted columns at which the edges cross row y.
// Borland truncates towards an edge's upper end, so a fill can show outside its outline.
func (s *Screen) edgeCrossings(points []image.Point, y int) []int {
	s.crossings = s.crossings[:0]
	previous := points[len(points)-1]
	for _, point := range points {
		upper, lower := s.at(previous.X, previous.Y), s.at(point.X, point.Y)
		if upper.Y > lower.Y {
			upper, lower = lower, upper
		}
		if upper.Y <= y && y < lower.Y {
			s.crossings = append(s.crossings, upper.X+mulDiv(y-upper.Y, lower.X-upper.X, lower.Y-upper.Y))
		}
		previous = point
	}
	slices.Sort(s.crossings)
	return s.crossings
}
