package machine

import (
	"slices"

	"bgisnake/bios"
	"bgisnake/internal/recording"
)

// A Recorder is a Player that notes each key that another Player gives.
type Recorder struct {
	Player
	Setup   recording.Setup
	presses []recording.Press
}

// Poll asks the other player.
func (r *Recorder) Poll(m *Machine) (bios.Key, error) {
	key, err := r.Player.Poll(m)
	r.note(m, key)
	return key, err
}

// Wait asks the other player.
func (r *Recorder) Wait(m *Machine, how Waiting) (bios.Key, error) {
	key, err := r.Player.Wait(m, how)
	r.note(m, key)
	return key, err
}

func (r *Recorder) note(m *Machine, key bios.Key) {
	if key != bios.NoKey {
		r.presses = append(r.presses, recording.Press{Step: m.Step, Key: key})
	}
}

// Recording returns the game so far.
func (r *Recorder) Recording(m *Machine) recording.Recording {
	return recording.Recording{Setup: r.Setup, Presses: slices.Clip(r.presses), End: m.Step}
}

// Record runs a port with the given player and returns the game as a recording.
func Record(setup recording.Setup, player Player, observers Observers) (recording.Recording, error) {
	recorder := &Recorder{Player: player, Setup: setup}
	m, err := Run(Port(setup), recorder, observers)
	return recorder.Recording(m), err
}
