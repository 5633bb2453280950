package bgi

import (
	"image"
	"iter"
	"math"
)

// An ellipse is Borland's geometry for curves: centred on (0, 0), with y pointing up.
type ellipse struct{ xRadius, yRadius int }

// quadrant yields the pixels from twelve o'clock to three o'clock.
//
// Each step takes the neighbour with the smaller error in
// xWeight*x² + yWeight*y² = scale. The weights are whole numbers, which makes
// some ellipses a pixel rounder than the true curve, and a flat one ends short
// of its radius.
func (e ellipse) quadrant(yield func(image.Point) bool) {
	e = ellipse{max(e.xRadius, 1), max(e.yRadius, 1)}
	square := func(n int64) int64 { return n * n }
	scale := 100 * square(int64(max(e.xRadius, e.yRadius)))
	xWeight, yWeight := scale/square(int64(e.xRadius)), scale/square(int64(e.yRadius))
	excess := func(x, y int64) int64 { return xWeight*square(x) + yWeight*square(y) - scale }

	x, y := int64(0), int64(e.yRadius)
	for y >= 0 && yield(image.Pt(int(x), int(y))) {
		flat := xWeight*x < yWeight*y
		if flat {
			if excess(x+1, y)+excess(x+1, y-1) >= 0 {
				y--
			}
			x++
		} else {
			if excess(x, y-1)+excess(x+1, y-1) <= 1 { // Borland halves the sum, and drops the remainder
				x++
			}
			y--
		}
	}
}

// point returns the point at an angle, rounded down.
func (e ellipse) point(angle int) image.Point {
	return image.Pt(e.xRadius*sine(angle+90)>>sineBits, e.yRadius*sine(angle)>>sineBits)
}

const sineBits = 15

// sines is the first quarter of the sine wave in fixed point.
var sines = func() (table [91]int) {
	const slack = 1e-6 // keeps sin 30° at exactly one half
	for angle := range table {
		table[angle] = int(math.Sin(float64(angle)*math.Pi/180)*(1<<sineBits) + slack)
	}
	return table
}()

func sine(angle int) int {
	angle = (angle%360 + 360) % 360
	half := angle % 180
	value := sines[min(half, 180-half)]
	if angle >= 180 {
		return -value
	}
	return value
}

// arc yields the pixels from one angle counterclockwise to another, from the top and the bottom outwards.
// Those on an axis come twice.
func (e ellipse) arc(start, end int) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		first, last := bearingOf(e.point(start)), bearingOf(e.point(end))
		switch {
		case start == end, start == noStart:
			return
		case end == start+1, first == last && uint16(end-start) <= 350:
			yield(e.point(end))
			return
		case first == last:
			last = first - 1
		}
		for p := range e.quadrant {
			for _, q := range [...]image.Point{p, {-p.X, p.Y}, {-p.X, -p.Y}, {p.X, -p.Y}} {
				if uint32(bearingOf(q)-first) <= uint32(last-first) && !yield(q) {
					return
				}
			}
		}
	}
}

// A bearing stands in for an angle without needing a division:
// it grows along any ellipse, counterclockwise from three o'clock.
type bearing int

func bearingOf(p image.Point) bearing {
	const quadrant = 1 << 17 // more than x and y together can be
	switch {
	case p.X >= 0 && p.Y >= 0:
		return bearing(p.Y - p.X)
	case p.Y >= 0:
		return bearing(quadrant - p.X - p.Y)
	case p.X < 0:
		return bearing(2*quadrant + p.X - p.Y)
	default:
		return bearing(3*quadrant + p.X + p.Y)
	}
}
