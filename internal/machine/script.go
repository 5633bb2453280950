package machine

import (
	"time"

	"bgisnake/bios"
	"bgisnake/internal/recording"
)

// A Script is the Player of a recording. It takes no time, and stops the
// program at the recording's end, or when it waits for input that is not there.
type Script struct {
	events  []recording.Event
	end     recording.Step
	next    int // the first event not yet given
	entered int // every Enter before this event has been given, perhaps out of turn
}

// NewScript returns a Player for rec's events.
func NewScript(rec recording.Recording) *Script { return &Script{events: rec.Events, end: rec.End} }

func (s *Script) upcoming() (event recording.Event, ok bool) {
	for s.next < s.entered && s.events[s.next].Key == bios.KeyEnter {
		s.next++
	}
	if s.next == len(s.events) {
		return event, false
	}
	return s.events[s.next], true
}

// Poll gives the events of the current step.
func (s *Script) Poll(m *Machine) (recording.Input, error) {
	if event, ok := s.upcoming(); ok && event.Step <= m.Step {
		s.next++
		return event.Input, nil
	}
	return recording.Input{}, s.Delay(m, 0)
}

// Wait gives the next event whatever its step, since no time passes meanwhile.
// A wait for Enter leaves the other keys for their own steps.
func (s *Script) Wait(_ *Machine, how Waiting) (recording.Input, error) {
	if how == ForEnter {
		for s.entered = max(s.entered, s.next); s.entered < len(s.events); {
			if s.entered++; s.events[s.entered-1].Key == bios.KeyEnter {
				return recording.Keystroke(bios.KeyEnter), nil
			}
		}
	} else if event, ok := s.upcoming(); ok {
		s.next++
		return event.Input, nil
	}
	return recording.Input{}, ErrStop
}

// Delay lets time pass until the end.
func (s *Script) Delay(m *Machine, _ time.Duration) error {
	if m.Step >= s.end {
		return ErrStop
	}
	return nil
}

// QuietUntil returns the step of the next event, or of the end.
func (s *Script) QuietUntil() recording.Step {
	if event, ok := s.upcoming(); ok {
		return min(event.Step, s.end)
	}
	return s.end
}
