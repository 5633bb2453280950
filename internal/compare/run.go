package compare

import (
	"context"
	"sync/atomic"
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

// onFrames makes an observer that skips a picture that is only being shown for longer.
// The empty screen that every program starts on has been shown already.
func onFrames(p platform.Platform, do func(*screen.Screen, frame) error) machine.PictureObserver {
	last := screen.New(p).Fingerprint()
	return func(m *machine.Machine, picture machine.Picture) error {
		if picture.Fingerprint == last {
			return nil
		}
		last = picture.Fingerprint
		return do(m.Screen, frame{picture.Step, last})
	}
}

// A run is one side playing one game in the background, to its own end or the recording's.
type run struct {
	*machine.Script
	frames  chan frame // closed when the run is over
	stopped atomic.Bool

	// These may be read once the run is over.
	outcome Outcome
	tones   []Tone
	err     error
}

func startRun(ctx context.Context, program machine.Program, rec recording.Recording) *run {
	const lead = 256 // frames that one side may be ahead of the other
	r := &run{Script: machine.NewScript(rec), frames: make(chan frame, lead)}
	observers := machine.Observers{OnPicture: onFrames(program.Platform, r.send), OnSound: r.hear}
	go func() {
		defer close(r.frames)
		m, err := machine.Run(ctx, program, r, observers)
		r.outcome, r.err = Outcome{m.Step, m.Elapsed - m.Waited, r.InputsGiven(), m.Over, m.Exited}, err
	}()
	return r
}

func (r *run) send(_ *screen.Screen, f frame) error {
	if r.stopped.Load() {
		return machine.ErrStop
	}
	r.frames <- f
	return nil
}

func (r *run) hear(m *machine.Machine, hertz int) {
	const mostTones = 1 << 20
	sounding := 0
	if len(r.tones) > 0 {
		sounding = r.tones[len(r.tones)-1].Hertz
	}
	if hertz != sounding && len(r.tones) < mostTones {
		r.tones = append(r.tones, Tone{m.Step, hertz})
	}
}

// Delay is the script's, and also stops a program that shows nothing new.
func (r *run) Delay(m *machine.Machine, d time.Duration) error {
	if r.stopped.Load() {
		return machine.ErrStop
	}
	return r.Script.Delay(m, d)
}

// next waits for the next frame, or returns noFrame once the run is over.
func (r *run) next() frame {
	f, ok := <-r.frames
	if !ok {
		return noFrame
	}
	return f
}

// finish waits until the run is over.
func (r *run) finish() {
	for range r.frames {
	}
}

// failedBy reports whether a run that is over has failed before the end of a step.
func (r *run) failedBy(step recording.Step) bool { return r.err != nil && r.outcome.Steps <= step }
