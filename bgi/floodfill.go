package bgi

import (
	"bytes"
	"image"
)

// FloodFill fills outwards from (x, y), over every colour, up to pixels of the
// border colour and the edges of the viewport. It does not pass diagonally.
//
// Borland's has no memory of where it has been: it takes a stretch of a row
// that already looks filled for done, and does not go through it. So it can
// stop in a narrow passage, or at a gap that has the fill's colour.
func (s *Screen) FloodFill(x, y int, border Color) {
	start := s.at(x, y)
	if !s.clip.contains(start) {
		return
	}
	// The blank rows of a pattern do not show that they are done, so the search
	// runs on a copy in which finished spans turn into border.
	s.unfilled = append(s.unfilled[:0], s.pix[:]...)
	wall := border & White
	s.seeds = append(s.seeds[:0], start)
	for len(s.seeds) > 0 {
		seed := s.seeds[len(s.seeds)-1]
		s.seeds = s.seeds[:len(s.seeds)-1]

		row := s.unfilled[seed.Y*Width:][:s.clip.right+1]
		if row[seed.X] == byte(wall) {
			continue
		}
		left, end := seed.X, nextWall(row, seed.X, wall)
		for left > s.clip.left && row[left-1] != byte(wall) {
			left--
		}
		solidOctet(wall).repeat(row[left:end])
		if seed != start && s.looksFilled(seed.Y, left, end-1) {
			continue
		}
		s.fillSpan(seed.Y, left, end-1, s.fill)
		if seed.Y > s.clip.top {
			s.sow(seed.Y-1, left, end, wall)
		}
		if seed.Y < s.clip.bottom {
			s.sow(seed.Y+1, left, end, wall)
		}
	}
}

// looksFilled reports whether a span shows the fill already. A blank row of a pattern never does.
func (s *Screen) looksFilled(y, left, right int) bool {
	pattern := s.fill.row(y).from(left)
	for _, pixel := range s.row(y, left, right) {
		if pixel != byte(pattern) {
			return false
		}
		pattern = pattern.from(1)
	}
	return fillPatterns[s.fill.style][y%8] != 0
}

// sow adds a seed for each unfilled run of row y between left and end.
func (s *Screen) sow(y, left, end int, wall Color) {
	row := s.unfilled[y*Width:][:end]
	for x := nextGap(row, left, wall); x < end; x = nextGap(row, nextWall(row, x, wall), wall) {
		s.seeds = append(s.seeds, image.Pt(x, y))
	}
}

// nextWall returns the first column from x on that is wall, or len(row).
func nextWall(row []byte, x int, wall Color) int {
	if distance := bytes.IndexByte(row[x:], byte(wall)); distance >= 0 {
		return x + distance
	}
	return len(row)
}

// nextGap returns the first column from x on that is not wall, or len(row).
func nextGap(row []byte, x int, wall Color) int {
	for x+8 <= len(row) && loadOctet(row[x:]) == solidOctet(wall) {
		x += 8
	}
	for x < len(row) && row[x] == byte(wall) {
		x++
	}
	return x
}
