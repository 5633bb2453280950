package move

import (
	"context"
	"slices"

	"bgisnake/bios"
	"bgisnake/internal/crand"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// slowest is the slowest pace that can be measured.
var slowest = Pace{Drawings: 1 << 16, Polls: 1 << 18}

// Measure finds a program's pace from the first moves of a game in which nobody steers, since those change the picture.
// It returns the zero Pace for one that makes no move; whatever is wrong with it will show in its own run.
func Measure(ctx context.Context, program machine.Program) Pace {
	const moves, openingScreens = 3, 3
	// A program that waits gets the next key whatever its step, and no other gets these.
	enter := recording.Press(moves+1, bios.KeyEnter)
	game := recording.Recording{Events: slices.Repeat([]recording.Event{enter}, openingScreens), End: moves}
	game.Seed = crand.Unseeded

	meter := &meter{rule: rule{pace: slowest, expected: slowest.Drawings}}
	program.NewRule = func() machine.StepRule { return meter }
	_, _ = machine.Run(ctx, program, machine.NewScript(game), machine.Observers{})
	return meter.longest
}

// A meter is a rule that notes the longest move.
type meter struct {
	rule
	longest Pace
}

func (t *meter) Turned(m *machine.Machine, to machine.Turn) (endsStep bool) {
	drawings := t.drawings + 1
	if !t.rule.Turned(m, to) {
		return false
	}
	t.longest.Drawings = max(t.longest.Drawings, drawings)
	t.longest.Polls = max(t.longest.Polls, m.Polls())
	t.expected = slowest.Drawings
	return true
}
