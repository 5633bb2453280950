package live

import (
	"context"
	"errors"
	"fmt"
	"time"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/port"
	"bgisnake/internal/recording"
	"bgisnake/internal/ui"
)

// Watch shows a recording from a step on, paused or not. If the person takes
// over the controls, it returns the game up to that point, for [Session.Play].
func Watch(ctx context.Context, device ui.Device, rec recording.Recording, from recording.Step, paused bool) (takenOver *recording.Start, err error) {
	// Recording it again finds the last step, and the step at which each key really arrives.
	played, err := port.Play(ctx, rec.Setup, machine.NewScript(rec))
	if err != nil {
		return nil, err
	}
	rec = played.Game
	v := &viewer{device: device, last: rec.End, target: from, paused: paused, period: rec.MoveTime()}
	for {
		// A port's state lies on its stack, so the way back is to start again.
		v.Script = machine.NewScript(rec)
		m, err := machine.Run(context.Background(), port.New(rec.Setup).Program, v, machine.Observers{})
		for err == nil {
			v.paused = true
			err = v.linger(m)
		}
		switch {
		case errors.Is(err, errTakeOver):
			return &recording.Start{Recording: rec.Before(m.Step), Origin: &rec}, nil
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

var replayKeys = []string{
	"Space   pause, play", "\x1b \x1a     a step", "PgUp/Dn 100 steps", "Home    the start", "End     the end",
	"\x18 \x19     speed", "Enter   take over", "Esc     quit",
}

// A viewer is a Script that stops to be looked at before each move.
type viewer struct {
	*machine.Script
	device ui.Device
	last   recording.Step
	target recording.Step // moves before this one are made unseen
	paused bool
	period time.Duration
	clock  metronome
}

func (v *viewer) Poll(m *machine.Machine) (recording.Input, error) {
	input, err := v.Script.Poll(m)
	if !input.IsNothing() || err != nil || m.Step < v.target {
		return input, err
	}
	return input, v.linger(m)
}

// QuietUntil promises nothing, since a person may step in.
func (v *viewer) QuietUntil() recording.Step { return 0 }

// linger shows the current step until another is wanted.
func (v *viewer) linger(m *machine.Machine) error {
	v.device.Show(m.Screen)
	for v.target = m.Step; v.target == m.Step; {
		v.device.SetStatus(ui.Status{Text: v.status(m), Waiting: v.paused})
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
	case key == keyF1:
		return listKeys(v.device, replayKeys, func(window.Event) {})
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
