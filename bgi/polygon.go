package bgi

import (
	"image"
	"slices"
)

// An edge is a side of a polygon, on the screen.
type edge struct{ from, to image.Point }

// DrawPoly joins the points with lines. It does not close the figure.
// A point that repeats the first one ends a figure, and the next point starts another.
func (s *Screen) DrawPoly(points []image.Point) {
	s.collectEdges(points, len(points))
	s.strokeEdges(s.edges, s.pen)
}

// FillPoly fills a polygon by the even-odd rule and, unless the colour is Black, outlines it, closed.
func (s *Screen) FillPoly(points []image.Point) {
	if len(points) == 0 {
		return
	}
	s.collectEdges(points, len(points)+1)
	if len(s.edges) == 0 {
		s.edges = append(s.edges, edge{s.at(points[0].X, points[0].Y), s.at(points[0].X, points[0].Y)})
	}
	s.fillEdges()
	if s.givenColor != Black {
		s.strokeEdges(s.edges, s.pen)
	}
}

// collectEdges goes round the points for a count of them.
func (s *Screen) collectEdges(points []image.Point, count int) {
	s.edges = s.edges[:0]
	var first, previous image.Point
	inFigure := 0
	for i := range count {
		p := s.at(points[i%len(points)].X, points[i%len(points)].Y)
		switch {
		case inFigure == 0:
			first, inFigure = p, 1
		case p != first:
			s.edges, inFigure = append(s.edges, edge{previous, p}), inFigure+1
		case inFigure > 1:
			s.edges, inFigure = append(s.edges, edge{previous, p}), 0
		}
		previous = p
	}
}

func (s *Screen) strokeEdges(edges []edge, style pen) {
	for _, e := range edges {
		s.stroke(e.from, e.to, style)
	}
}

// fillEdges fills the polygon. Unlike a bar, it is left as it is by EmptyFill.
func (s *Screen) fillEdges() {
	if s.fill.Pattern == EmptyFill {
		return
	}
	top, bottom := s.clip.bottom+1, s.clip.top-1
	for _, e := range s.edges {
		top, bottom = min(top, e.from.Y, e.to.Y), max(bottom, e.from.Y, e.to.Y)
	}
	for y := max(top, s.clip.top); y <= min(bottom, s.clip.bottom); y++ {
		for xs := s.edgeCrossings(y); len(xs) >= 2; xs = xs[2:] {
			s.fillSpan(y, xs[0], xs[1], s.brush)
		}
	}
}

// edgeCrossings returns the sorted columns at which the edges cross row y.
// Borland truncates towards an edge's upper end, so a fill can show outside its outline.
func (s *Screen) edgeCrossings(y int) []int {
	s.crossings = s.crossings[:0]
	for _, e := range s.edges {
		upper, lower := e.from, e.to
		if upper.Y > lower.Y {
			upper, lower = lower, upper
		}
		if upper.Y <= y && y < lower.Y {
			s.crossings = append(s.crossings, upper.X+mulDiv(y-upper.Y, lower.X-upper.X, lower.Y-upper.Y))
		}
	}
	slices.Sort(s.crossings)
	return s.crossings
}
