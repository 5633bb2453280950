package live

import (
	"errors"
	"time"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// A relay hands a program to a second Player when the first would stop it.
type relay struct {
	first, second machine.Player
	handedOver    bool
}

func (r *relay) current() machine.Player {
	if r.handedOver {
		return r.second
	}
	return r.first
}

func (r *relay) isFirstDone(err error) bool { return !r.handedOver && errors.Is(err, machine.ErrStop) }

func (r *relay) Poll(m *machine.Machine) (recording.Input, error) {
	input, err := r.current().Poll(m)
	if r.isFirstDone(err) {
		r.handedOver = true
		return r.second.Poll(m)
	}
	return input, err
}

func (r *relay) Wait(m *machine.Machine, how machine.Waiting) (recording.Input, error) {
	input, err := r.current().Wait(m, how)
	if r.isFirstDone(err) {
		r.handedOver = true
		return r.second.Wait(m, how)
	}
	return input, err
}

func (r *relay) Delay(m *machine.Machine, d time.Duration) error {
	err := r.current().Delay(m, d)
	if r.isFirstDone(err) {
		r.handedOver = true
		return nil
	}
	return err
}

func (r *relay) QuietUntil() recording.Step { return r.current().QuietUntil() }
