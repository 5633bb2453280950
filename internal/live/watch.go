package live

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// Watch shows a recording from a step on, paused or not. If the person takes
// over the controls, it returns the game up to that point, for [Sitting.Play].
func Watch(device Device, rec recording.Recording, from recording.Step, paused bool) (takenOver *recording.Recording, err error) {
	// Recording it again finds the last step, and the step at which each key really arrives.
	if rec, err = machine.Record(rec.Setup, machine.NewScript(rec), machine.Observers{}); err != nil {
		return nil, err
	}
	v := &viewer{device: device, last: rec.End, target: from, paused: paused, period: rec.MoveTime()}
	for {
		// A port's state lies on its stack, so the way back is to start again.
		v.Script = machine.NewScript(rec)
		m, err := machine.Run(machine.Port(rec.Setup), v, machine.Observers{})
		for err == nil {
			v.paused = true
			err = v.linger(m)
		}
		switch {
		case errors.Is(err, errTakeOver):
			rec.End = m.Step
			rec.Presses = slices.DeleteFunc(rec.Presses, func(press recording.Press) bool { return press.Step >= m.Step })
			return &rec, nil
		case !errors.Is(err, errRewind):
			return nil, quitIsFine(err)
		}
	}
}

var (
	errRewind   = errors.New("rewind")
	errTakeOver = errors.New("take over")
)

const (
	keyHome     bios.Key = 0x4700
	keyPageUp   bios.Key = 0x4900
	keyEnd      bios.Key = 0x4f00
	keyPageDown bios.Key = 0x5100

	pageSteps = 100
	// Faster than this, moves are made without showing each.
	refreshTime = 8 * time.Millisecond
)

// A viewer is a Script that stops to be looked at before each move.
type viewer struct {
	*machine.Script
	device Device
	last   recording.Step
	target recording.Step // moves before this one are made unseen
	paused bool
	period time.Duration
	clock  metronome
}

func (v *viewer) Poll(m *machine.Machine) (bios.Key, error) {
	key, err := v.Script.Poll(m)
	if key != bios.NoKey || err != nil || m.Step < v.target {
		return key, err
	}
	return bios.NoKey, v.linger(m)
}

// linger shows the current step until another is wanted.
func (v *viewer) linger(m *machine.Machine) error {
	v.device.Show(m)
	for v.target = m.Step; v.target == m.Step; {
		v.device.SetStatus(v.status(m))
		stride := max(1, refreshTime/v.period)
		deadline := never
		if !v.paused {
			deadline = v.clock.beat(stride * v.period)
		}
		switch event := v.device.Next(deadline); event.Kind {
		case window.Closed:
			return errQuit
		case window.Timeout:
			v.clock.advance(stride * v.period)
			v.seek(m.Step + recording.Step(stride))
		case window.KeyDown:
			v.clock.reset()
			if err := v.obey(event.Key); err != nil {
				return err
			}
		}
	}
	if v.target < m.Step {
		return errRewind
	}
	return nil
}

func (v *viewer) status(m *machine.Machine) string {
	if v.paused {
		return fmt.Sprintf("Step %d of %d, paused: Space plays, Left and Right step, Enter takes over", m.Step, v.last)
	}
	return fmt.Sprintf("Step %d of %d, %v a move: Space pauses, Up and Down set the speed", m.Step, v.last, v.period.Round(10*time.Microsecond))
}

func (v *viewer) seek(step recording.Step) { v.target = min(max(step, 0), v.last) }

func (v *viewer) obey(key bios.Key) error {
	switch {
	case key == bios.KeyEsc:
		return errQuit
	case key == bios.KeyEnter:
		return errTakeOver
	case key == bios.KeySpace || key == bios.KeyP:
		if v.paused = !v.paused; !v.paused && v.target == v.last {
			v.seek(0)
		}
	case key == bios.KeyUp || key.Char() == '+' || key.Char() == '=':
		v.period = max(v.period/2, 250*time.Microsecond)
	case key == bios.KeyDown || key.Char() == '-':
		v.period = min(v.period*2, recording.MaxSpeed)
	default:
		jumps := map[bios.Key]recording.Step{
			bios.KeyLeft: -1, bios.KeyRight: 1, keyPageUp: -pageSteps, keyPageDown: pageSteps, keyHome: -v.last, keyEnd: v.last,
		}
		if jump, ok := jumps[key]; ok {
			v.paused = true
			v.seek(v.target + jump)
		}
	}
	return nil
}
