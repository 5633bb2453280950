//go:build cgo

package window

import (
	"image"

	"bgisnake/bgi"
)

// A layout places a view of the screen in a window.
type layout struct {
	view   image.Rectangle // in screen pixels
	target image.Rectangle // in window pixels
	// rows are the picture's, which are stretched over the screen's height.
	rows, height int
}

// A growth is the way in which the picture grows with the window.
type growth int

const (
	wholeSteps growth = iota
	anyFactor
	likeAMonitor // in whole steps, unless they leave over a fifth of the height unused
)

func growthOf(fill, fullscreen bool) growth {
	switch {
	case fill:
		return anyFactor
	case fullscreen:
		return likeAMonitor
	}
	return wholeSteps
}

// newLayout centres the view at the largest scale that its growth allows. The screen's pixels stay square.
func newLayout(view image.Rectangle, window image.Point, growth growth) layout {
	size := view.Size().Mul(min(window.X/view.Dx(), window.Y/view.Dy()))
	wastesAFifth := growth == likeAMonitor && 5*size.Y < 4*window.Y
	if growth == anyFactor || wastesAFifth || size.X == 0 {
		size = image.Pt(min(window.X, window.Y*view.Dx()/view.Dy()), min(window.Y, window.X*view.Dy()/view.Dx()))
	}
	target := image.Rectangle{Max: size}.Add(window.Sub(size).Div(2))
	return layout{view: view, target: target, rows: bgi.Height, height: bgi.Height}
}

// column returns the column of the screen that a column of the target shows.
func (l layout) column(x int) int { return l.view.Min.X + (x-l.target.Min.X)*l.view.Dx()/l.target.Dx() }

// row returns the row of the picture that a row of the target shows.
func (l layout) row(y int) int {
	onScreen := int64(l.view.Min.Y*l.target.Dy() + (y-l.target.Min.Y)*l.view.Dy()) // times the target's height
	return int(onScreen * int64(l.rows) / int64(l.height*l.target.Dy()))
}

// locate returns the pixel of the picture that lies nearest to one of the window.
func (l layout) locate(p image.Point) image.Point {
	if l.target.Empty() {
		return l.view.Min
	}
	x := min(max(p.X, l.target.Min.X), l.target.Max.X-1)
	y := min(max(p.Y, l.target.Min.Y), l.target.Max.Y-1)
	return image.Pt(l.column(x), l.row(y))
}

// project returns the window pixels that show a part of the picture.
func (l layout) project(area image.Rectangle) image.Rectangle {
	scaleUp := func(p image.Point) image.Point {
		p = p.Sub(l.view.Min)
		return l.target.Min.Add(image.Pt(
			(p.X*l.target.Dx()+l.view.Dx()-1)/l.view.Dx(),
			(p.Y*l.target.Dy()+l.view.Dy()-1)/l.view.Dy()))
	}
	area.Min.Y = area.Min.Y * l.height / l.rows
	area.Max.Y = (area.Max.Y*l.height + l.rows - 1) / l.rows
	area = area.Intersect(l.view)
	if area.Empty() {
		return image.Rectangle{}
	}
	return image.Rectangle{scaleUp(area.Min), scaleUp(area.Max)}
}
