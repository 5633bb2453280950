package compare

import (
	"context"

	"bgisnake/internal/recording"
)

// BySteps is what comes of a game that counts polls, when its input is placed by steps alone.
// It has neither field set if a side then fails.
type BySteps struct {
	Agrees, Differs bool
	Step            recording.Step // of the difference
}

// dropPolls returns a game without its counts of polls, if that shows the same mismatch.
func (p Pair) dropPolls(ctx context.Context, rec recording.Recording, at mismatch) recording.Recording {
	if !rec.CountsPolls() {
		return rec
	}
	for _, simpler := range rec.WithoutPolls() {
		if p.reproduces(ctx, simpler, at) {
			return simpler
		}
	}
	return rec
}

func (p Pair) playBySteps(ctx context.Context, rec recording.Recording) *BySteps {
	result := &BySteps{Agrees: true}
	for _, simpler := range rec.WithoutPolls() {
		_, found, err := p.findDifference(ctx, simpler)
		if found != nil {
			return &BySteps{Differs: true, Step: found.step}
		}
		if err != nil {
			result.Agrees = false
		}
	}
	return result
}
