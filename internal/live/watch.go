package live

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/port"
	"bgisnake/internal/recording"
	"bgisnake/internal/ui"
)

// Watch shows a recording from a step on, paused or not. If the person takes
// over the controls, it returns the game up to that point, for [Session.Play].
func Watch(
	ctx context.Context, device ui.PortDevice, rec recording.Recording, from recording.Step, paused bool,
) (takenOver *recording.Start, err error) {
	// Recording it again finds the last step, and the step at which each key really arrives.
	played, err := port.Play(ctx, rec.Setup, machine.NewScript(rec))
	if err != nil {
		return nil, err
	}
	rec = played.Game
	v := &portViewer{device: device}
	v.viewer = viewer{controls: device, last: position(rec.End), target: position(from), paused: paused}
	v.period, v.keys = rec.MoveTime(), withViewKeys(device, replayKeys)
	for {
		// A port's state lies on its stack, so the way back is to start again.
		v.Script = machine.NewScript(rec)
		game := port.New(rec.Setup)
		device.Overlay().Source = game.Diagram
		m, err := machine.Run(context.Background(), game.Program, v, machine.Observers{})
		for err == nil {
			v.paused = true
			err = v.show(m)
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

var replayKeys = slices.Concat(viewerKeys, []string{"Enter   take over"})

// A portViewer is a Script that stops to be looked at before each move. Its positions are steps.
type portViewer struct {
	*machine.Script
	viewer
	device ui.PortDevice
	m      *machine.Machine
}

func (v *portViewer) Poll(m *machine.Machine) (recording.Input, error) {
	input, err := v.Script.Poll(m)
	if !input.IsNothing() || err != nil || position(m.Step) < v.target {
		return input, err
	}
	return input, v.show(m)
}

// QuietUntil promises nothing, since a person may step in.
func (v *portViewer) QuietUntil() recording.Step { return 0 }

// show shows the current step until another is wanted.
func (v *portViewer) show(m *machine.Machine) error {
	v.m = m
	v.device.Show(m.Screen)
	if err := v.stayAt(position(m.Step), v); err != nil {
		return err
	}
	if v.target < position(m.Step) {
		return errRewind
	}
	return nil
}

func (v *portViewer) status() ui.Status {
	where := fmt.Sprintf("Step %d of %d", v.m.Step, v.last)
	if v.paused {
		return ui.Status{Text: where + ", paused: Space plays, Left and Right step, Enter takes over", Waiting: true}
	}
	text := fmt.Sprintf("%s, %v a move: Space pauses, Up and Down set the speed", where, v.roundedPeriod())
	return ui.Status{Text: text}
}

func (v *portViewer) obeyOwn(event window.Event) error {
	if event.Key == bios.KeyEnter {
		return errTakeOver
	}
	obeyViewKey(v.device, event, v.m.Screen)
	return nil
}
