package bgi

import "bytes"

// A span is a filled stretch of row y, with both its ends.
// The fill reached it going up (-1) or down (1), or started there (0).
type span struct{ left, right, y, heading int }

// FloodFill fills outwards from (x, y), over every colour, up to pixels of the
// border colour and the edges of the viewport. It does not pass diagonally.
//
// Borland's has no memory of where it has been. It goes on to the next row only through
// a pixel that does not look filled yet, and never through the viewport's first or last
// column. A blank row of the fill always looks unfilled, so from one it does not turn back.
func (s *Screen) FloodFill(x, y int, border Color) {
	start, wall := s.at(x, y), byte(border&White)
	if !s.clip.contains(start) || s.pix[start.Y*Width+start.X] == wall {
		return
	}
	clear(s.entered[:])
	s.spans = s.spans[:0]
	s.flood(s.spanAt(start.X, start.Y, wall))
	for len(s.spans) > 0 {
		from := s.spans[len(s.spans)-1]
		s.spans = s.spans[:len(s.spans)-1]
		for _, heading := range [...]int{-1, 1} {
			y := from.y + heading
			isInside := s.clip.top <= y && y <= s.clip.bottom
			goesBackFromBlankRow := heading == -from.heading && s.brush.row(from.y) == 0
			if isInside && !goesBackFromBlankRow {
				s.spread(from, heading, wall)
			}
		}
	}
}

// spread fills the spans of the next row that can be entered from one.
func (s *Screen) spread(from span, heading int, wall byte) {
	y := from.y + heading
	row, fill := s.row(y, 0, min(from.right, s.clip.right-1)), s.brush.row(y)
	for x := max(from.left, s.clip.left+1); x < len(row); x++ {
		if fill != 0 && x+8 <= len(row) && loadOctet(row[x:]) == fill.from(x) {
			x += 7
		} else if row[x] != wall && (fill == 0 || row[x] != byte(fill.from(x))) {
			next := s.spanAt(x, y, wall)
			next.heading = heading
			x = next.right
			if fill != 0 || s.enter(next) {
				s.flood(next)
			}
		}
	}
}

// enter reports whether a blank span is new from its side. Borland's would go through
// it again for each way round each obstacle, to the same picture.
func (s *Screen) enter(blank span) bool {
	bit := 2*(blank.y*Width+blank.left) + max(blank.heading, 0)
	known := s.entered[bit/8]&(1<<(bit%8)) != 0
	s.entered[bit/8] |= 1 << (bit % 8)
	return !known
}

// spanAt returns the stretch between walls that a pixel lies in.
func (s *Screen) spanAt(x, y int, wall byte) span {
	row := s.row(y, 0, s.clip.right)
	found := span{left: s.clip.left + bytes.LastIndexByte(row[s.clip.left:x], wall) + 1, right: s.clip.right, y: y}
	distance := bytes.IndexByte(row[x:], wall)
	if distance >= 0 {
		found.right = x + distance - 1
	}
	return found
}

func (s *Screen) flood(next span) {
	s.fillSpan(next.y, next.left, next.right, s.brush)
	s.spans = append(s.spans, next)
}
