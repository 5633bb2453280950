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
func (e *eye) ahead(cell image.Point) int {
	cells := e.size * e.size
	return (tour.Index(e.size, cell) - tour.Index(e.size, e.head()) + cells) % cells
}

// A shortcut leaves a gap behind the head, and each meal until the tail is
// past it uses up a cell ahead. To run out of this many, food would have to
// fall into those few cells as many times in a row.
const spareCells = 12

// tourMove returns the arrow that gets furthest along the tour towards the food.
func (e *eye) tourMove() bios.Key {
	reach := 1
	// On a crowded board the gaps cost more moves than the shortcuts save.
	if e.fed && len(e.trail) < e.size*e.size/2 {
		reach = max(1, min(e.ahead(e.food), e.ahead(e.trail[0])-spareCells))
	}
	best, furthest := e.heading, 0
	for _, arrow := range keyboard.Arrows {
		next := neighbor(e.head(), arrow)
		if e.inside(next) && furthest < e.ahead(next) && e.ahead(next) <= reach {
			best, furthest = arrow, e.ahead(next)
		}
	}
	return best
}
