package bgi

import (
	"image"
	"math/bits"
)

// A LineStyle is a pattern of dashes.
type LineStyle int

// The line styles.
const (
	SolidLine LineStyle = iota
	DottedLine
	CenterLine
	DashedLine
	UserBitLine
)

// A Thickness is the width of lines in pixels.
type Thickness int

// The two widths that BGI has.
const (
	NormWidth  Thickness = 1
	ThickWidth Thickness = 3
)

const solidPattern = 0xffff

var linePatterns = [...]uint16{SolidLine: solidPattern, DottedLine: 0xcccc, CenterLine: 0xfc78, DashedLine: 0xf8f8}

// LineSettings is Borland's struct linesettingstype.
type LineSettings struct {
	LineStyle LineStyle
	UPattern  uint16
	Thickness Thickness
}

// A pen is what lines are drawn with.
type pen struct {
	pattern uint16
	thick   bool
}

// SetLineStyle sets the dashes and the width of lines. Only UserBitLine reads pattern, low
// bit first. An unknown style, or a width past ThickWidth, is refused with [GrError].
//
// Curves are never dashed, and as in Turbo C 2.0 a thick curve
// uses the width up: what follows is thin until the next call.
func (s *Screen) SetLineStyle(style LineStyle, pattern uint16, thickness Thickness) {
	if style < SolidLine || style > UserBitLine || thickness < 0 || thickness > ThickWidth {
		s.result = GrError
		return
	}
	s.line = LineSettings{style, pattern, thickness}
	if style != UserBitLine {
		pattern = linePatterns[style]
	}
	s.pen = pen{pattern, thickness == ThickWidth}
}

// GetLineSettings returns what [Screen.SetLineStyle] last took.
func (s *Screen) GetLineSettings() LineSettings { return s.line }

// SetWriteMode sets whether lines replace pixels, with CopyPut, or invert
// bits of their colour, with XorPut. Only the lowest bit of mode counts.
func (s *Screen) SetWriteMode(mode PutOp) { s.writeMode = mode & XorPut }

// Line draws a line with both its ends. The current position stays.
func (s *Screen) Line(x1, y1, x2, y2 int) { s.stroke(s.at(x1, y1), s.at(x2, y2), s.pen) }

// LineTo draws a line from the current position to (x, y) and moves there.
func (s *Screen) LineTo(x, y int) {
	s.stroke(s.at(x, y), s.lineStart, s.pen)
	s.MoveTo(x, y)
}

// LineRel draws a line from the current position by (dx, dy) and moves there.
func (s *Screen) LineRel(dx, dy int) { s.LineTo(s.position.X+dx, s.position.Y+dy) }

// Rectangle draws the outline of a rectangle.
func (s *Screen) Rectangle(left, top, right, bottom int) {
	b := boxBetween(s.at(left, top), s.at(right, bottom))
	if s.pen.pattern == solidPattern && !s.pen.thick && s.writeMode == CopyPut && s.clip.encloses(b) {
		s.plainRectangle(b)
		return
	}
	s.Line(left, top, right, top)
	s.Line(right, top, right, bottom)
	s.Line(right, bottom, left, bottom)
	s.Line(left, bottom, left, top)
}

// plainRectangle is the fast path for a solid, thin outline that needs no clipping.
func (s *Screen) plainRectangle(b box) {
	solidOctet(s.color).repeat(s.row(b.top, b.left, b.right))
	solidOctet(s.color).repeat(s.row(b.bottom, b.left, b.right))
	pix, c, width := s.pix, byte(s.color), b.right-b.left
	for i, end := (b.top+1)*Width+b.left, b.bottom*Width; i < end; i += Width {
		pix[i], pix[i+width] = c, c
	}
	s.touch(b.top, b.bottom)
}

// stroke draws a line between two points of the screen.
// A thick line is three thin ones side by side.
func (s *Screen) stroke(p, q image.Point, style pen) {
	s.thinLine(p, q, style.pattern)
	if style.thick {
		aside := image.Pt(0, 1)
		if abs(q.Y-p.Y) > abs(q.X-p.X) {
			aside = image.Pt(1, 0)
		}
		s.thinLine(p.Sub(aside), q.Sub(aside), style.pattern)
		s.thinLine(p.Add(aside), q.Add(aside), style.pattern)
	}
}

// thinLine is Bresenham's algorithm. Borland's always runs downwards, which
// decides how ties round and where the dashes start.
func (s *Screen) thinLine(p, q image.Point, pattern uint16) {
	p, q, visible := s.clip.cut(p, q)
	if !visible {
		return
	}
	if p.Y > q.Y {
		p, q = q, p
	}
	s.touch(p.Y, q.Y)

	long, longStep := abs(q.X-p.X), 1
	if q.X < p.X {
		longStep = -1
	}
	brief, briefStep := q.Y-p.Y, Width
	if brief > long {
		long, longStep, brief, briefStep = brief, briefStep, long, longStep
	}
	i, drift := p.Y*Width+p.X, -long
	for range long + 1 {
		if pattern&1 != 0 {
			s.pix[i] = s.writeMode.combine(s.pix[i], byte(s.color))
		}
		pattern = bits.RotateLeft16(pattern, -1)
		i += longStep
		drift += 2 * brief
		if drift >= 0 {
			i += briefStep
			drift -= 2 * long
		}
	}
}

func abs(n int) int { return max(n, -n) }
