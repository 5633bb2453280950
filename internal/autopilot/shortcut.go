package autopilot

import (
	"image"

	"bgisnake/bios"
	"bgisnake/internal/keyboard"
	"bgisnake/internal/tour"
)

// A snake whose body lies in the order of the tour can always follow it, and
// may cut ahead as long as it does not pass its tail.

// ahead returns how far along the tour a cell lies from the head.
func (t *tracker) ahead(cell image.Point) int {
	cells := t.size * t.size
	return (tour.Index(t.size, cell) - tour.Index(t.size, t.head()) + cells) % cells
}

// A shortcut leaves a gap behind the head, and each meal until the tail is
// past it uses up a cell ahead. To run out of this many, food would have to
// fall into those few cells as many times in a row.
const spareCells = 12

// tourMove returns the arrow that gets furthest along the tour towards the food.
func (t *tracker) tourMove() bios.Key {
	reach := 1
	// On a crowded board the gaps cost more moves than the shortcuts save.
	if t.seesFood && len(t.trail) < t.size*t.size/2 {
		reach = max(1, min(t.ahead(t.food), t.ahead(t.trail[0])-spareCells))
	}
	best, furthest := t.heading, 0
	for _, arrow := range keyboard.Arrows {
		next := neighbor(t.head(), arrow)
		if t.inside(next) && furthest < t.ahead(next) && t.ahead(next) <= reach {
			best, furthest = arrow, t.ahead(next)
		}
	}
	return best
}
