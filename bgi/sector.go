package bgi

import (
	"cmp"
	"image"
	"slices"
)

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
	if s.lineStart = s.at(x, y); start == end {
		s.Line(x, y, x, y)
		return
	}

	s.traceRim(s.at(x, y), e, start, end)
	rim := len(s.edges)
	if len(s.outline) > 0 {
		center := s.at(x, y)
		s.edges = append(s.edges, edge{center, offset(center, s.outline[0])}, edge{center, offset(center, s.outline[len(s.outline)-1])})
	}
	s.fillEdges()
	s.strokeEdges(s.edges[:rim], s.pen)
	ends := s.GetArcCoords()
	s.Line(x, y, ends.XStart, ends.YStart)
	s.Line(x, y, ends.XEnd, ends.YEnd)
}

// traceRim puts the pixels between two angles of one turn into s.outline, and the lines between them into s.edges.
func (s *Screen) traceRim(center image.Point, e ellipse, start, end int) {
	rim := s.outline[:0]
	for p := range e.arc(start, end) {
		rim = append(rim, p)
	}
	from := bearingOf(e.point(start))
	slices.SortFunc(rim, func(p, q image.Point) int { return cmp.Compare(uint32(bearingOf(p)-from), uint32(bearingOf(q)-from)) })
	if rim = slices.Compact(rim); end-start == 360 {
		rim = append(rim, rim[0])
	}
	s.outline, s.edges = rim, s.edges[:0]
	for i, p := range rim {
		atEnd := i == 0 || i == len(rim)-1
		// Where the left end of a flat ellipse is a point, Borland leaves a gap below it, and so a row unfilled.
		gap := !atEnd && p.Y == 0 && p.X < 0 && rim[i+1].X != p.X
		// Some pixels on the axes come twice, which shows in a thick or an inverting line.
		if gap || p.Y == 0 && atEnd || p.X == 0 && p.Y > 0 && !atEnd {
			s.edges = append(s.edges, edge{offset(center, p), offset(center, p)})
		}
		if i+1 < len(rim) && !gap {
			s.edges = append(s.edges, edge{offset(center, p), offset(center, rim[i+1])})
		}
	}
}
