package machine

import (
	"slices"
	"time"

	"bgisnake/bios"
	"bgisnake/internal/recording"
)

// A Script is the Player of a recording. It takes no time, and stops the
// program at the recording's end, or when it waits for input that is not there.
type Script struct {
	events      []recording.Event
	end         recording.Step
	isExact     bool
	hasReleases bool
	next        int // the first event not yet given
	entered     int // every Enter before this event has been given, perhaps out of turn
}

// NewScript returns a Player for rec's events.
func NewScript(rec recording.Recording) *Script {
	hasReleases := slices.ContainsFunc(rec.Events, func(e recording.Event) bool { return e.IsRelease })
	return &Script{events: rec.Events, end: rec.End, isExact: rec.IsExact(), hasReleases: hasReleases}
}

func (s *Script) upcoming() (event recording.Event, ok bool) {
	for s.next < s.entered && s.events[s.next].Key == bios.KeyEnter {
		s.next++
	}
	if s.next == len(s.events) {
		return event, false
	}
	return s.events[s.next], true
}

// isLaterInStep reports whether an event is due in this step, but only after more polls.
func isLaterInStep(m *Machine, event recording.Event) bool {
	return event.Step == m.Step && event.Polls > m.EmptyPolls()
}

// introduce tells a machine what kind of recording it is playing.
func (s *Script) introduce(m *Machine) {
	m.input.keysHoldBack = !s.isExact
	m.GivesReleases = s.hasReleases
}

// Poll gives the events that are due.
func (s *Script) Poll(m *Machine) (recording.Input, error) {
	s.introduce(m)
	for {
		event, ok := s.upcoming()
		isDue := ok && event.Step <= m.Step
		switch {
		case ok && isLaterInStep(m, event):
			m.AskAgainAt(event.Polls)
			return recording.Input{}, nil
		case !isDue && m.Step >= s.end:
			return recording.Input{}, ErrStop
		case !isDue:
			return recording.Input{}, nil
		}
		s.next++
		if !event.IsNothing() {
			return event.Input, nil
		}
	}
}

// Wait gives the next input whatever its step, since no time passes meanwhile. But a program
// that spins goes on until an event of this step is due. A wait for Enter leaves the other keys for their own steps.
func (s *Script) Wait(m *Machine, how Waiting) (recording.Input, error) {
	s.introduce(m)
	if how == ForEnter {
		return s.nextEnter()
	}
	for {
		event, ok := s.upcoming()
		switch {
		case !ok:
			return recording.Input{}, ErrStop
		case how == Spinning && isLaterInStep(m, event):
			return recording.Input{}, nil
		}
		s.next++
		if !event.IsNothing() {
			return event.Input, nil
		}
	}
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

// InputsGiven returns how many of those events are inputs.
func (s *Script) InputsGiven() int { return recording.Recording{Events: s.events[:s.Given()]}.Inputs() }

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
