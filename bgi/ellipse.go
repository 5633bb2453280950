package bgi

import (
	"image"
	"math"
)

// An ellipse is Borland's geometry for curves: centred on (0, 0), with y pointing up.
type ellipse struct{ xRadius, yRadius int }

func newEllipse(xRadius, yRadius int) ellipse {
	return ellipse{max(short(xRadius), 1), max(short(yRadius), 1)}
}

// quadrant yields the pixels from twelve o'clock to three o'clock.
//
// Each step takes the neighbour with the smaller error in
// xWeight*x² + yWeight*y² = scale. The weights are whole numbers, which makes
// some ellipses a pixel rounder than the true curve, and a flat one ends short
// of its radius.
func (e ellipse) quadrant(yield func(image.Point) bool) {
	square := func(n int64) int64 { return n * n }
	scale := 100 * square(int64(max(e.xRadius, e.yRadius)))
	xWeight, yWeight := scale/square(int64(e.xRadius)), scale/square(int64(e.yRadius))
	excess := func(x, y int64) int64 { return xWeight*square(x) + yWeight*square(y) - scale }

	x, y := int64(0), int64(e.yRadius)
	for y >= 0 && yield(image.Pt(int(x), int(y))) {
		if flat := xWeight*x < yWeight*y; flat {
			if excess(x+1, y)+excess(x+1, y-1) >= 0 {
				y--
			}
			x++
		} else {
			if excess(x, y-1)+excess(x+1, y-1) < 0 {
				x++
			}
			y--
		}
	}
}

// point returns the point at an angle of zero degrees or more, rounded down.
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
	half := angle % 180
	value := sines[min(half, 180-half)]
	if angle%360 >= 180 {
		return -value
	}
	return value
}

// normalizeAngles returns a start from 0 to 359 and a sweep from 0 to 360.
func normalizeAngles(start, end int) (_, sweep int) {
	wrap := func(angle int) int { return (angle%360 + 360) % 360 }
	if end-start >= 360 {
		return wrap(start), 360
	}
	return wrap(start), wrap(end - start)
}

// A sector is the pixels between two bearings, counterclockwise.
type sector struct{ first, last bearing }

func (e ellipse) sector(start, sweep int) sector {
	arc := sector{bearingOf(e.point(start)), bearingOf(e.point(start + sweep))}
	if arc.first == arc.last && sweep > 350 {
		return sector{math.MinInt, math.MaxInt}
	}
	return arc
}

func (s sector) contains(p image.Point) bool {
	b := bearingOf(p)
	if s.first <= s.last {
		return s.first <= b && b <= s.last
	}
	return s.first <= b || b <= s.last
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
