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
	next    int // the first press not yet given
	entered int // every Enter before this press has been given, perhaps out of turn
}

// NewScript returns a Player for rec's keys.
func NewScript(rec recording.Recording) *Script { return &Script{presses: rec.Presses, end: rec.End} }

func (s *Script) upcoming() (press recording.Press, ok bool) {
	for s.next < s.entered && s.presses[s.next].Key == bios.KeyEnter {
		s.next++
	}
	if s.next == len(s.presses) {
		return press, false
	}
	return s.presses[s.next], true
}

// Poll gives the keys of the current step.
func (s *Script) Poll(m *Machine) (bios.Key, error) {
	if press, ok := s.upcoming(); ok && press.Step <= m.Step {
		s.next++
		return press.Key, nil
	}
	return bios.NoKey, s.Delay(m, 0)
}

// Wait gives the next key whatever its step, since no time passes meanwhile.
// A wait for Enter leaves the other keys for their own steps.
func (s *Script) Wait(_ *Machine, how Waiting) (bios.Key, error) {
	if how == ForEnter {
		for s.entered = max(s.entered, s.next); s.entered < len(s.presses); {
			if s.entered++; s.presses[s.entered-1].Key == bios.KeyEnter {
				return bios.KeyEnter, nil
			}
		}
	} else if press, ok := s.upcoming(); ok {
		s.next++
		return press.Key, nil
	}
	return bios.NoKey, ErrStop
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
	if press, ok := s.upcoming(); ok {
		return min(press.Step, s.end)
	}
	return s.end
}
