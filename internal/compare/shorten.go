package compare

import (
	"context"
	"slices"

	"bgisnake/internal/recording"
)

// reproduces reports whether a game differs at the same step with the same two pictures.
func (p Pair) reproduces(ctx context.Context, rec recording.Recording, want mismatch) bool {
	_, got, err := p.findMismatch(ctx, rec)
	if err != nil || got == nil {
		return false
	}
	same := func(a, b frame) bool { return a == b || a.step > want.step && b.step > want.step }
	return got.step == want.step && same(got.subject, want.subject) && same(got.reference, want.reference)
}

// shorten drops the keys that the difference does not need: singly, then in pairs, since a pause takes two.
func (p Pair) shorten(ctx context.Context, rec recording.Recording, at mismatch) recording.Recording {
	// Each try plays the game again, so long games get few. A try costs at least a process.
	const movesToSpend, leastCost = 30_000, 100
	tries := movesToSpend / (int(at.step) + leastCost)
	for _, count := range []int{1, 2} {
		for i := len(rec.Events) - count; i >= 0 && tries > 0; i, tries = min(i-1, len(rec.Events)-count), tries-1 {
			shorter := rec
			shorter.Events = slices.Concat(rec.Events[:i], rec.Events[i+count:])
			if p.reproduces(ctx, shorter, at) {
				rec = shorter
			}
		}
	}
	return rec
}
