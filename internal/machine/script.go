package machine

import (
	"time"

	"bgisnake/bios"
	"bgisnake/internal/recording"
)

// A Script is the Player of a recording. It takes no time, and stops the
// program at the recording's end, or when it waits for a key that is not there.
type Script struct {
	presses []recording.Press
	end     recording.Step
}

// NewScript returns a Player for rec's keys.
func NewScript(rec recording.Recording) *Script { return &Script{rec.Presses, rec.End} }

// Poll gives the keys of the current step.
func (s *Script) Poll(m *Machine) (bios.Key, error) {
	if len(s.presses) > 0 && s.presses[0].Step <= m.Step {
		return s.Wait(m, Blocked)
	}
	return bios.NoKey, s.Delay(m, 0)
}

// Wait gives the next key whatever its step, since no time passes meanwhile.
func (s *Script) Wait(*Machine, Waiting) (bios.Key, error) {
	if len(s.presses) == 0 {
		return bios.NoKey, ErrStop
	}
	key := s.presses[0].Key
	s.presses = s.presses[1:]
	return key, nil
}

// Delay lets time pass until the end.
func (s *Script) Delay(m *Machine, _ time.Duration) error {
	if m.Step >= s.end {
		return ErrStop
	}
	return nil
}

// NextEvent returns the step of the next key, or of the end.
func (s *Script) NextEvent() recording.Step {
	if len(s.presses) > 0 {
		return min(s.presses[0].Step, s.end)
	}
	return s.end
}
