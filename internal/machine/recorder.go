package machine

import (
	"context"
	"slices"

	"bgisnake/internal/recording"
)

// A Recorder is a Player that notes each input that another Player gives.
type Recorder struct {
	Player
	Setup recording.Setup
	// InDelays writes the steps of [EachDelay], whatever the program's own rule.
	InDelays bool
	events   []recording.Event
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
	if r.InDelays {
		return m.Delays
	}
	return m.Step
}

// Recording returns the game so far.
func (r *Recorder) Recording(m *Machine) recording.Recording {
	return recording.Recording{Setup: r.Setup, Events: slices.Clip(r.events), End: r.step(m)}
}

// Record runs a port with the given player and returns the game as a recording.
func Record(ctx context.Context, setup recording.Setup, player Player, observers Observers) (recording.Recording, error) {
	rec, _, err := record(ctx, setup, player, observers)
	return rec, err
}

// Rerecord replays a recording on its port, and returns the game as the port got it:
// ending at its last move, and with each key at the step at which it arrived.
func Rerecord(ctx context.Context, rec recording.Recording) (recording.Recording, *Machine, error) {
	return record(ctx, rec.Setup, NewScript(rec), Observers{})
}

func record(ctx context.Context, setup recording.Setup, player Player, observers Observers) (recording.Recording, *Machine, error) {
	recorder := &Recorder{Player: player, Setup: setup}
	m, err := Run(ctx, Port(setup), recorder, observers)
	return recorder.Recording(m), m, err
}
