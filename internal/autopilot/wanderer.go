package autopilot

import (
	"image"
	"math/rand/v2"
	"slices"

	"bgisnake/bios"
	"bgisnake/internal/keyboard"
	"bgisnake/internal/recording"
)

var strayKeys = []bios.Key{bios.KeySpace, bios.KeyEnter, 0x1950, 0x1e61, 0x3b00, 0x4838}

// An ending is how a wanderer means to die. The first four are the walls, in the order of [keyboard.Arrows].
type ending int

const (
	bite   ending = 4 + iota
	giveUp        // Esc in the board game; elsewhere a reversal, which kills in the first listing
	endings
)

// A wanderer eats and strays for its life's number of moves, and then seeks its ending.
type wanderer struct {
	*rand.Rand
	game    recording.Game
	ending  ending
	life    int
	tracker *tracker
	moves   int
}

func (w *wanderer) plan(t *tracker) ([]bios.Key, bios.Key) {
	if w.tracker != t {
		w.tracker, w.moves = t, 0
	}
	w.moves++
	if w.moves > w.life {
		return w.die(t)
	}
	keys, heading := turnTo(t, w.chooseMove(t))
	if w.IntN(5) == 0 {
		keys = w.withStrayKeys(t, heading)
	}
	return keys, heading
}

// chooseMove picks a free cell, mostly the nearest to the food, and at times the one that the tail is leaving.
func (w *wanderer) chooseMove(t *tracker) bios.Key {
	best, nearest := t.heading, 1<<30
	for _, arrow := range keyboard.Arrows {
		next := neighbor(t.head(), arrow)
		chaseTail := next == t.trail[0] && len(t.trail) > 3 && w.IntN(4) == 0
		isBlocked := t.onTrail(next) && !chaseTail
		if !t.inside(next) || isBlocked {
			continue
		}
		cost := distance(next, t.food) + w.IntN(4)
		if cost < nearest {
			best, nearest = arrow, cost
		}
	}
	return best
}

// withStrayKeys returns keys that turn the snake to heading in spite of others around them.
func (w *wanderer) withStrayKeys(t *tracker, heading bios.Key) []bios.Key {
	arrow := keyboard.Arrows[w.IntN(len(keyboard.Arrows))]
	stray := strayKeys[w.IntN(len(strayKeys))]
	if w.game != recording.Board {
		priority := []bios.Key{bios.KeyLeft, bios.KeyDown, bios.KeyUp, bios.KeyRight}
		if slices.Index(priority, arrow) > slices.Index(priority, heading) {
			return []bios.Key{arrow, heading}
		}
		if w.game == recording.Console && heading == t.heading {
			return []bios.Key{opposite(heading)}
		}
		return []bios.Key{heading}
	}
	return [][]bios.Key{
		{stray, heading},
		{arrow, heading},
		{heading, opposite(t.heading)},
		{heading, bios.KeyP, arrow, stray, bios.KeyP},
		{bios.KeyP, bios.KeyEsc, heading},
	}[w.IntN(5)]
}

func (w *wanderer) die(t *tracker) ([]bios.Key, bios.Key) {
	switch {
	case w.ending < bite && keyboard.Arrows[w.ending] != opposite(t.heading):
		return turnTo(t, keyboard.Arrows[w.ending])
	case w.ending == giveUp && w.game == recording.Board:
		return []bios.Key{bios.KeyEsc}, t.heading
	case w.ending == giveUp:
		return []bios.Key{opposite(t.heading)}, t.heading
	case w.moves > w.life+8 && w.ending == bite: // too short to bite itself
		return nil, t.heading
	}
	return turnTo(t, turnedLeft(t.heading, 1))
}

func turnedLeft(arrow bios.Key, quarters int) bios.Key {
	index := slices.Index(keyboard.Arrows, arrow) + quarters
	return keyboard.Arrows[index%len(keyboard.Arrows)]
}

func opposite(arrow bios.Key) bios.Key { return turnedLeft(arrow, 2) }

func distance(a, b image.Point) int {
	d := a.Sub(b)
	return max(d.X, -d.X) + max(d.Y, -d.Y)
}
