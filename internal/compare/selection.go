package compare

import (
	"time"

	"bgisnake/internal/machine"
	"bgisnake/internal/platform"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A timedPicture is a new picture, at the step at which it could first be seen.
type timedPicture struct {
	step        recording.Step
	fingerprint screen.Fingerprint
}

var noPicture = timedPicture{step: recording.NoEnd}

// A selection says which pictures between two drawings count, beside those at a delay, a poll or a wait.
// The zero value has none.
type selection struct {
	steps stepSet
	// shortest is how long the program must have left such a picture standing.
	shortest time.Duration
}

type stepSet map[recording.Step]bool

// observe returns an observer that passes on the selected pictures, or nil if there can be none.
func (s selection) observe(do func(*machine.Machine, timedPicture) error) func(*machine.Machine, time.Duration) error {
	if len(s.steps) == 0 {
		return nil
	}
	return func(m *machine.Machine, stood time.Duration) error {
		if stood < s.shortest || !s.steps[m.Step] {
			return nil
		}
		return do(m, timedPicture{m.Step, m.Screen.Fingerprint()})
	}
}

// onNewPictures makes observers that skip a picture that is only being shown for longer.
// The empty screen that every program starts on has been shown already.
func onNewPictures(
	p platform.Platform, pauses selection, do func(*screen.Screen, timedPicture) error,
) machine.Observers {
	last := screen.New(p).Fingerprint()
	show := func(m *machine.Machine, f timedPicture) error {
		if f.fingerprint == last {
			return nil
		}
		last = f.fingerprint
		return do(m.Screen, f)
	}
	return machine.Observers{
		OnPicture: func(m *machine.Machine, picture machine.Picture) error {
			return show(m, timedPicture{picture.Step, picture.Fingerprint})
		},
		BeforeDrawing: pauses.observe(show),
	}
}
