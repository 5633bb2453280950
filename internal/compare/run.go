package compare

import (
	"context"
	"sync/atomic"
	"time"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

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

func startRun(ctx context.Context, program machine.Program, rec recording.Recording, pauses pauseLength) *run {
	const lead = 256 // frames that one side may be ahead of the other
	r := &run{Script: machine.NewScript(rec), frames: make(chan frame, lead)}
	observers := onFrames(program.Platform, pauses, r.send)
	observers.OnSound = r.hear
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
