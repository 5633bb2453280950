package compare

import (
	"context"
	"slices"

	"bgisnake/internal/recording"
)

// eventsUsed returns the events that were given up to a step, and one more if a program has been spinning towards it.
func eventsUsed(events []recording.Event, given int, step recording.Step) []recording.Event {
	if given < len(events) && events[given].CountsPolls() && events[given].Step <= step {
		given++
	}
	return events[:given]
}

// shorten takes from a game that shows a mismatch the keys and the steps that it does not need.
func (p Pair) shorten(ctx context.Context, rec recording.Recording, at mismatch) recording.Recording {
	rec.End = max(rec.End, rec.LastStep()) // a program that waits takes keys before their steps
	if p.Sides[0].Quick && p.Sides[1].Quick {
		rec = p.dropKeys(ctx, rec, at)
	}
	shorter := rec
	shorter.End = max(at.step, rec.LastStep())
	if shorter.End < rec.End && p.reproduces(ctx, shorter, at) {
		return shorter
	}
	return rec
}

// dropKeys tries the game without each key, and then without each pair, since a pause takes two.
func (p Pair) dropKeys(ctx context.Context, rec recording.Recording, at mismatch) recording.Recording {
	// Each try plays the game again, so long games get few. A try costs at least a process.
	const stepsToSpend, leastCost = 30_000, 100
	tries := stepsToSpend / (int(at.step) + leastCost)
	for _, count := range []int{1, 2} {
		for i := len(rec.Events) - count; i >= 0 && tries > 0; i = min(i-1, len(rec.Events)-count) {
			tries--
			shorter := rec
			shorter.Events = slices.Concat(rec.Events[:i], rec.Events[i+count:])
			if p.reproduces(ctx, shorter, at) {
				rec = shorter
			}
		}
	}
	return rec
}

// reproduces reports whether a game differs at the same step with the same two pictures.
func (p Pair) reproduces(ctx context.Context, rec recording.Recording, want mismatch) bool {
	_, got, err := p.findMismatch(ctx, rec, want.pauses)
	if err != nil || got == nil || got.step != want.step {
		return false
	}
	for i, f := range got.pictures {
		bothLater := f.step > want.step && want.pictures[i].step > want.step
		if f != want.pictures[i] && !bothLater {
			return false
		}
	}
	return true
}
