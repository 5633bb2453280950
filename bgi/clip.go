package bgi

import "image"

// An outcode says on which sides of a box a point lies.
type outcode uint8

const (
	leftOf outcode = 1 << iota
	rightOf
	above
	below
)

func (b box) outcode(p image.Point) (code outcode) {
	if p.X < b.left {
		code = leftOf
	} else if p.X > b.right {
		code = rightOf
	}
	if p.Y < b.top {
		code |= above
	} else if p.Y > b.bottom {
		code |= below
	}
	return code
}

// cut clips a line as Borland does: Cohen-Sutherland in truncating integers,
// always with the slope of the whole line. The new ends lie a little off the
// line, so a clipped line is not a part of the unclipped one.
func (b box) cut(p, q image.Point) (_, _ image.Point, visible bool) {
	slope := q.Sub(p)
	// Truncation can bounce an end around a corner for ever.
	const maxCuts = 8
	for range maxCuts {
		pCode, qCode := b.outcode(p), b.outcode(q)
		switch {
		case pCode|qCode == 0:
			return p, q, true
		case pCode&qCode != 0:
			return p, q, false
		case pCode != 0:
			p = b.slide(p, pCode, slope)
		default:
			q = b.slide(q, qCode, slope)
		}
	}
	return p, q, false
}

// slide moves p along the slope onto one edge that it lies beyond, sides first.
func (b box) slide(p image.Point, code outcode, slope image.Point) image.Point {
	if code&(leftOf|rightOf) != 0 {
		x := min(max(p.X, b.left), b.right)
		return image.Pt(x, p.Y+mulDiv(x-p.X, slope.Y, slope.X))
	}
	y := min(max(p.Y, b.top), b.bottom)
	return image.Pt(p.X+mulDiv(y-p.Y, slope.X, slope.Y), y)
}

// mulDiv is a*b/c without overflow where int has 32 bits.
func mulDiv(a, b, c int) int { return int(int64(a) * int64(b) / int64(c)) }
