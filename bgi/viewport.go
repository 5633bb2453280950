package bgi

import "image"

// A box is a rectangle of screen pixels that, like Borland's, includes all its edges.
type box struct{ left, top, right, bottom int }

func boxBetween(p, q image.Point) box {
	return box{min(p.X, q.X), min(p.Y, q.Y), max(p.X, q.X), max(p.Y, q.Y)}
}

func (b box) contains(p image.Point) bool {
	return b.left <= p.X && p.X <= b.right && b.top <= p.Y && p.Y <= b.bottom
}

func (b box) encloses(c box) bool {
	return b.left <= c.left && c.right <= b.right && b.top <= c.top && c.bottom <= b.bottom
}

// short cuts n to Turbo C's 16-bit int.
func short(n int) int { return int(int16(n)) }

// at turns a caller's coordinates into the screen's.
func (s *Screen) at(x, y int) image.Point {
	return image.Pt(short(x)+s.viewport.left, short(y)+s.viewport.top)
}

// SetViewport moves the origin to (left, top) of the screen, and the current
// position to the origin. With clip set, drawing stays inside the viewport.
// A viewport that is empty or leaves the screen is refused with [GrError].
func (s *Screen) SetViewport(left, top, right, bottom int, clip bool) {
	viewport := box{short(left), short(top), short(right), short(bottom)}
	if viewport.left > viewport.right || viewport.top > viewport.bottom || !s.whole.encloses(viewport) {
		s.result = GrError
		return
	}
	s.viewport, s.clips, s.clip = viewport, clip, s.whole
	if clip {
		s.clip = viewport
	}
	s.MoveTo(0, 0)
}

// ViewSettings is Borland's struct viewporttype.
type ViewSettings struct {
	Left, Top, Right, Bottom int
	Clip                     bool
}

// GetViewSettings returns the viewport.
func (s *Screen) GetViewSettings() ViewSettings {
	return ViewSettings{s.viewport.left, s.viewport.top, s.viewport.right, s.viewport.bottom, s.clips}
}

// ClearViewport clears the viewport and moves the current position to (0, 0).
func (s *Screen) ClearViewport() {
	s.fillBox(s.viewport, brush{})
	s.MoveTo(0, 0)
}

// MoveTo sets the current position.
func (s *Screen) MoveTo(x, y int) {
	s.position = image.Pt(short(x), short(y))
	s.lineStart = s.at(x, y)
}

// MoveRel moves the current position by (dx, dy).
func (s *Screen) MoveRel(dx, dy int) { s.MoveTo(s.position.X+dx, s.position.Y+dy) }

// GetX returns the column of the current position.
func (s *Screen) GetX() int { return s.position.X }

// GetY returns the row of the current position.
func (s *Screen) GetY() int { return s.position.Y }
