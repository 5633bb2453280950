package live

import (
	"slices"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/keyboard"
)

// A steering turns what a person's fingers do into the keys that a program gets.
type steering interface {
	// press returns the key to hand over at once, if any.
	press(window.Event) bios.Key
	release(bios.ScanCode)
	// forMove returns the keys to hand over just before a move.
	forMove() []bios.Key
}

// typed steers as DOS does: every keystroke goes to the program as it comes.
type typed struct{}

func (typed) press(event window.Event) bios.Key { return event.Key }
func (typed) release(bios.ScanCode)             {}
func (typed) forMove() []bios.Key               { return nil }

// held steers as GetAsyncKeyState does: a key counts if it is down at the move.
type held struct {
	keepTaps   bool // a key that went down since the last move counts too
	down, taps []window.Event
}

func (h *held) press(event window.Event) bios.Key {
	if !event.Repeat {
		h.release(event.Scan)
		h.down = append(h.down, event)
		if h.keepTaps {
			h.taps = append(h.taps, event)
		}
	}
	return bios.NoKey
}

func (h *held) release(scan bios.ScanCode) {
	h.down = slices.DeleteFunc(h.down, func(event window.Event) bool { return event.Scan == scan })
}

func (h *held) forMove() (keys []bios.Key) {
	for _, event := range append(h.taps, h.down...) {
		if !slices.Contains(keys, event.Key) {
			keys = append(keys, event.Key)
		}
	}
	h.taps = h.taps[:0]
	return keys
}

// queued feeds quick turns one a move, where either game would lose all but one.
//
// It needs to know only the snake's axis: after any arrow, taken or ignored as
// a reversal, the snake moves along that arrow's axis.
type queued struct {
	turns   []bios.Key
	last    bios.Key // the arrow queued last
	keepsOn bios.Key // an arrow along the snake's axis, which is no turn
}

// maxQueuedTurns is enough for a U-turn. More would feel like lag.
const maxQueuedTurns = 2

func (q *queued) press(event window.Event) bios.Key {
	key := event.Key
	switch {
	case !keyboard.IsArrow(key):
		return key
	case event.Repeat:
	case q.last != bios.NoKey && isVertical(key) == isVertical(q.last):
		if len(q.turns) == 0 {
			q.keepsOn = key // it must not use up a move, but may still be fatal
		}
	case len(q.turns) < maxQueuedTurns:
		q.turns, q.last = append(q.turns, key), key
	}
	return bios.NoKey
}

func (q *queued) release(bios.ScanCode) {}

func (q *queued) forMove() []bios.Key {
	key := q.keepsOn
	q.keepsOn = bios.NoKey
	if len(q.turns) > 0 {
		key, q.turns = q.turns[0], q.turns[1:]
	}
	if key == bios.NoKey {
		return nil
	}
	return []bios.Key{key}
}

// wasd are the places of W, A, S and D, in the order of [keyboard.Arrows].
var wasd = []bios.ScanCode{0x11, 0x1e, 0x1f, 0x20}

func isVertical(arrow bios.Key) bool { return arrow == bios.KeyUp || arrow == bios.KeyDown }

// arrowAt returns the arrow with a scan code, whatever modifiers are down, or NoKey.
func arrowAt(scan bios.ScanCode) bios.Key {
	key := bios.Key(scan) << 8
	if keyboard.IsArrow(key) {
		return key
	}
	return bios.NoKey
}
