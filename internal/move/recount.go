package move

import (
	"context"

	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// Recount plays a recording whose steps are delays, and returns the same game in moves, with the given setup.
func (p Pace) Recount(
	ctx context.Context, program machine.Program, inDelays recording.Recording, setup recording.Setup,
) (recording.Recording, error) {
	counter := &counter{moveRule: p.NewRule()}
	program.NewRule = func() machine.StepRule { return counter }
	inputLog := &machine.InputLog{Player: machine.NewScript(inDelays), Setup: setup}
	inputLog.StepOf = func(*machine.Machine) recording.Step { return counter.moves }
	m, err := machine.Run(ctx, program, inputLog, machine.Observers{})
	return inputLog.Recording(m), err
}

// A counter is the rule [machine.EachDelay], and counts the moves on the side.
type counter struct {
	machine.EachDelay
	moveRule machine.StepRule
	moves    recording.Step
}

func (c *counter) Polled(m *machine.Machine, found bios.Key) { c.moveRule.Polled(m, found) }

func (c *counter) Turned(m *machine.Machine, to machine.Turn) (endsStep bool) {
	if c.moveRule.Turned(m, to) {
		c.moves++
	}
	return false
}
