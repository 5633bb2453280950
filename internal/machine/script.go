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
	event, ok := s.upcoming()
	switch {
	case ok && event.Step <= m.Step:
		s.next++
		return event.Input, nil
	case m.Step >= s.end:
		return recording.Input{}, ErrStop
	}
	return recording.Input{}, nil
}

// Wait gives the next event whatever its step, since no time passes meanwhile.
// A wait for Enter leaves the other keys for their own steps.
func (s *Script) Wait(_ *Machine, how Waiting) (recording.Input, error) {
	if how == ForEnter {
		return s.nextEnter()
	}
	event, ok := s.upcoming()
	if !ok {
		return recording.Input{}, ErrStop
	}
	s.next++
	return event.Input, nil
}

func (s *Script) nextEnter() (recording.Input, error) {
	for i := s.Given(); i < len(s.events); i++ {
		if s.events[i].Key == bios.KeyEnter {
			s.entered = i + 1
			return s.events[i].Input, nil
		}
	}
	return recording.Input{}, ErrStop
}

// Given returns how many of the recording's events it takes to hold all that have been given.
func (s *Script) Given() int { return max(s.next, s.entered) }

// Delay lets time pass until the end.
func (s *Script) Delay(m *Machine, _ time.Duration) error {
	// Where a delay is no step, the last step's keys may still be to come.
	beginsStepBeyondEnd := m.Step == s.end && m.Rule.CountsDelays()
	if m.Step > s.end || beginsStepBeyondEnd {
		return ErrStop
	}
	return nil
}

// HasRunOut reports whether the script has no more input, and no step at which to end.
func (s *Script) HasRunOut() bool { return s.QuietUntil() == recording.NoEnd }

// QuietUntil returns the step of the next event, or of the end.
func (s *Script) QuietUntil() recording.Step {
	if event, ok := s.upcoming(); ok {
		return min(event.Step, s.end)
	}
	return s.end
}
