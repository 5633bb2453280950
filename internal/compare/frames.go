package compare

import (
	"context"
	"math"
	"time"

	"bgisnake/internal/machine"
	"bgisnake/internal/platform"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A frame is a new picture, at the step at which it could first be seen.
type frame struct {
	step        recording.Step
	fingerprint screen.Fingerprint
}

var noFrame = frame{step: recording.NoEnd}

// A pauseLength is how long a program must compute between two drawings for the picture between them to be a frame.
type pauseLength time.Duration

const (
	everyDrawing pauseLength = 0
	seenPauses               = pauseLength(machine.ShortestPause)
	noPauses     pauseLength = math.MaxInt64
)

// onFrames makes observers that skip a picture that is only being shown for longer.
// The empty screen that every program starts on has been shown already.
func onFrames(p platform.Platform, pauses pauseLength, do func(*screen.Screen, frame) error) machine.Observers {
	last := screen.New(p).Fingerprint()
	show := func(m *machine.Machine, f frame) error {
		if f.fingerprint == last {
			return nil
		}
		last = f.fingerprint
		return do(m.Screen, f)
	}
	observers := machine.Observers{OnPicture: func(m *machine.Machine, picture machine.Picture) error {
		return show(m, frame{picture.Step, picture.Fingerprint})
	}}
	if pauses == noPauses {
		return observers
	}
	observers.OnPause = func(m *machine.Machine, length time.Duration) error {
		if pauseLength(length) < pauses {
			return nil
		}
		return show(m, frame{m.Step, m.Screen.Fingerprint()})
	}
	return observers
}

// findDifference is findMismatch with the pictures that empty loops hold, if both sides can tell of those.
//
// A loop that is shorter on one side may fall below what counts as a pause, and that is only a matter of speed.
// So such pictures make no difference if both sides go through the very same ones.
func (p Pair) findDifference(ctx context.Context, rec recording.Recording) (Result, *mismatch, error) {
	programs, err := p.programs(ctx, rec.Setup)
	if err != nil {
		return Result{}, nil, err
	}
	if !programs[0].TimesWork || !programs[1].TimesWork {
		return p.findMismatch(ctx, rec, noPauses)
	}
	result, atPause, err := p.findMismatch(ctx, rec, seenPauses)
	if atPause == nil {
		return result, nil, err
	}
	_, atDrawing, _ := p.findMismatch(ctx, rec, everyDrawing) // a failure will show in the next run too
	if atDrawing != nil {
		return result, atPause, nil
	}
	return p.findMismatch(ctx, rec, noPauses)
}
