package sidebyside

import "image"

// columnOf returns the column of the timeline at which a moment begins.
func (v *View) columnOf(index int) int { return index * v.timeline.Dx() / len(v.game.Moments) }

// findDifferingColumns gives a difference at least one column, however long the game is.
func (v *View) findDifferingColumns() {
	v.differing = make([]bool, v.timeline.Dx())
	for index, moment := range v.game.Moments {
		if !moment.Differs {
			continue
		}
		start := v.columnOf(index)
		for column := start; column < max(v.columnOf(index+1), start+1); column++ {
			v.differing[column] = true
		}
	}
}

func (v *View) drawTimeline(index int) {
	const trackMargin, knobMargin, knobWidth = 6, 3, 4
	area := v.timeline
	for column, differs := range v.differing {
		ink := trackInk
		if differs {
			ink = differInk
		}
		x := area.Min.X + column
		v.canvas.Fill(image.Rect(x, area.Min.Y+trackMargin, x+1, area.Max.Y-trackMargin), ink)
	}
	left := area.Min.X + (v.columnOf(index)+v.columnOf(index+1)-knobWidth)/2
	v.canvas.Fill(image.Rect(left, area.Min.Y+knobMargin, left+knobWidth, area.Max.Y-knobMargin), textInk)
}

// IsOnTimeline reports whether a pixel of the picture is.
func (v *View) IsOnTimeline(pixel image.Point) bool { return pixel.In(v.timeline.Inset(-gap)) }

// MomentAt returns the index of the moment that lies nearest to a column of the picture.
func (v *View) MomentAt(x int) int {
	count := len(v.game.Moments)
	return min(max((x-v.timeline.Min.X)*count/v.timeline.Dx(), 0), count-1)
}
