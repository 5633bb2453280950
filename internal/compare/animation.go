package compare

import (
	"context"
	"maps"
	"slices"
	"time"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// An animation that only empty loops pace has no delay and no poll, and so its pictures are no ordinary frames.
// They are compared too, in the steps that have enough of such pauses to be seen. Elsewhere a pause is
// only a calculation in the middle of a picture, and the order in which that is drawn does not matter.

// An animationFinder finds the steps of one run that are animated.
type animationFinder struct {
	steps  stepSet        // nil if it does not look
	paused time.Duration  // on pictures that were no frames, since the last delay or wait
	step   recording.Step // of the last such pause
}

func (f *animationFinder) beforeDrawing(m *machine.Machine, stood time.Duration) error {
	if stood >= machine.ShortestPause {
		f.paused += stood
		f.step = m.Step
	}
	return nil
}

// settle ends a stretch of pauses. A delay that follows them pays for as much, and is what the player sees.
func (f *animationFinder) settle(delay time.Duration) {
	if f.paused-delay >= machine.ShortestSight {
		f.steps[f.step] = true
	}
	f.paused = 0
}

// animatedSteps returns those of either run, or none unless both can tell.
func animatedSteps(runs [2]*run) stepSet {
	first, second := runs[0].animation.steps, runs[1].animation.steps
	if first == nil || second == nil {
		return nil
	}
	maps.Copy(first, second)
	return first
}

// findDifference is findMismatch for the ordinary frames, and then for the pictures of any animation.
func (p Pair) findDifference(ctx context.Context, rec recording.Recording) (Result, *mismatch, error) {
	result, found, err := p.findMismatch(ctx, rec, selection{})
	if found != nil || len(result.animated) == 0 {
		return result, found, err
	}
	pauses := selection{result.animated, machine.ShortestPause}
	withPauses, atPause, pauseErr := p.findMismatch(ctx, rec, pauses)
	if atPause == nil {
		return withPauses, nil, pauseErr
	}
	if !p.pausesAreNested(ctx, rec, pauses) {
		return withPauses, atPause, nil
	}
	// A loop that is shorter on one side may fall below what counts as a pause, and that is only a matter of speed.
	// The sides then agree if they go through the very same pictures.
	withDrawings, atDrawing, _ := p.findMismatch(ctx, rec, selection{steps: result.animated})
	if atDrawing != nil {
		return withDrawings, atDrawing, nil
	}
	return result, nil, err
}

// pausesAreNested reports whether one side pauses on all pictures that the other does.
func (p Pair) pausesAreNested(ctx context.Context, rec recording.Recording, pauses selection) bool {
	programs, err := p.programs(ctx, rec.Setup)
	if err != nil {
		return false
	}
	first, second := pausesOf(ctx, programs[0], rec, pauses), pausesOf(ctx, programs[1], rec, pauses)
	return isSubsequence(first, second) || isSubsequence(second, first)
}

func pausesOf(ctx context.Context, program machine.Program, rec recording.Recording, pauses selection) []timedPicture {
	var pictures []timedPicture
	observers := machine.Observers{
		OnPicture: func(*machine.Machine, machine.Picture) error { return nil }, // what this has had is no pause
		BeforeDrawing: pauses.observe(func(_ *machine.Machine, f timedPicture) error {
			pictures = append(pictures, f)
			return nil
		}),
	}
	_, _ = machine.Run(ctx, program, machine.NewScript(Bounded(rec)), observers) // a failure shows in the other runs
	return slices.Compact(pictures)
}

func isSubsequence(part, whole []timedPicture) bool {
	for _, f := range whole {
		if len(part) > 0 && part[0] == f {
			part = part[1:]
		}
	}
	return len(part) == 0
}
