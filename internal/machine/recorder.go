package machine

import (
	"slices"

	"bgisnake/internal/recording"
)

// A Recorder is a Player that notes each input that another Player gives.
type Recorder struct {
	Player
	Setup recording.Setup
	// StepOf, if not nil, tells the step to write in place of the machine's own.
	StepOf func(*Machine) recording.Step
	events []recording.Event
}

// Poll asks the other player.
func (r *Recorder) Poll(m *Machine) (recording.Input, error) {
	input, err := r.Player.Poll(m)
	r.note(m, input)
	return input, err
}

// Wait asks the other player.
func (r *Recorder) Wait(m *Machine, how Waiting) (recording.Input, error) {
	input, err := r.Player.Wait(m, how)
	r.note(m, input)
	return input, err
}

func (r *Recorder) note(m *Machine, input recording.Input) {
	if !input.IsNothing() {
		r.events = append(r.events, recording.Event{Step: r.step(m), Input: input})
	}
}

func (r *Recorder) step(m *Machine) recording.Step {
	if r.StepOf != nil {
		return r.StepOf(m)
	}
	return m.Step
}

// Recording returns the game so far, with each input at the step at which it arrived.
func (r *Recorder) Recording(m *Machine) recording.Recording {
	return recording.Recording{Setup: r.Setup, Events: slices.Clip(r.events), End: r.step(m)}
}
