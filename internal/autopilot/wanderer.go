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
	game   recording.Game
	ending ending
	life   int
	eye    *eye
	moves  int
}

func (w *wanderer) plan(e *eye) ([]bios.Key, bios.Key) {
	if w.eye != e {
		w.eye, w.moves = e, 0
	}
	w.moves++
	if w.moves > w.life {
		return w.die(e)
	}
	keys, heading := turnTo(e, w.roam(e))
	if w.IntN(5) == 0 {
		keys = w.fumble(e, heading)
	}
	return keys, heading
}

// roam picks a free cell, mostly the nearest to the food, and at times the one that the tail is leaving.
func (w *wanderer) roam(e *eye) bios.Key {
	best, nearest := e.heading, 1<<30
	for _, arrow := range keyboard.Arrows {
		next := neighbor(e.head(), arrow)
		chaseTail := next == e.trail[0] && len(e.trail) > 3 && w.IntN(4) == 0
		if !e.inside(next) || e.onTrail(next) && !chaseTail {
			continue
		}
		cost := distance(next, e.food) + w.IntN(4)
		if cost < nearest {
			best, nearest = arrow, cost
		}
	}
	return best
}

// fumble returns keys that turn the snake to heading in spite of others around them.
func (w *wanderer) fumble(e *eye, heading bios.Key) []bios.Key {
	arrow, stray := keyboard.Arrows[w.IntN(len(keyboard.Arrows))], strayKeys[w.IntN(len(strayKeys))]
	if w.game != recording.Board {
		priority := []bios.Key{bios.KeyLeft, bios.KeyDown, bios.KeyUp, bios.KeyRight}
		if slices.Index(priority, arrow) > slices.Index(priority, heading) {
			return []bios.Key{arrow, heading}
		}
		if w.game == recording.Console && heading == e.heading {
			return []bios.Key{opposite(heading)}
		}
		return []bios.Key{heading}
	}
	return [][]bios.Key{
		{stray, heading},
		{arrow, heading},
		{heading, opposite(e.heading)},
		{heading, bios.KeyP, arrow, stray, bios.KeyP},
		{bios.KeyP, bios.KeyEsc, heading},
	}[w.IntN(5)]
}

func (w *wanderer) die(e *eye) ([]bios.Key, bios.Key) {
	leftTurn := keyboard.Arrows[(slices.Index(keyboard.Arrows, e.heading)+1)%len(keyboard.Arrows)]
	switch {
	case w.ending < bite && keyboard.Arrows[w.ending] != opposite(e.heading):
		return turnTo(e, keyboard.Arrows[w.ending])
	case w.ending == giveUp && w.game == recording.Board:
		return []bios.Key{bios.KeyEsc}, e.heading
	case w.ending == giveUp:
		return []bios.Key{opposite(e.heading)}, e.heading
	case w.moves > w.life+8 && w.ending == bite: // too short to bite itself
		return nil, e.heading
	}
	return turnTo(e, leftTurn)
}

func opposite(arrow bios.Key) bios.Key {
	return keyboard.Arrows[(slices.Index(keyboard.Arrows, arrow)+2)%len(keyboard.Arrows)]
}

func distance(a, b image.Point) int {
	d := a.Sub(b)
	return max(d.X, -d.X) + max(d.Y, -d.Y)
}
