package compare

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A run is one side playing one game in the background, to its own end or the recording's.
type run struct {
	*machine.Script
	pictures chan timedPicture // closed when the run is over
	stopped  atomic.Bool

	// These may be read once the run is over.
	outcome   Outcome
	tones     []Tone
	animation animationFinder
	sent      int   // frames
	arrivals  []int // for each input, the frames that came before it
	mistakes  []datedMistake
	err       error
	// leftOver is the picture that a failure has left on the screen, or nil if that is not known.
	leftOver *screen.Fingerprint
}

func startRun(ctx context.Context, program machine.Program, rec recording.Recording, pauses selection) *run {
	const lead = 256 // pictures that one side may be ahead of the other
	r := &run{Script: machine.NewScript(rec), pictures: make(chan timedPicture, lead)}
	observers := onNewPictures(program.Platform, pauses, r.send)
	observers.OnSound = r.hear
	program.OnMistake = r.noteMistake
	if program.TimesWork && observers.BeforeDrawing == nil {
		r.animation.steps = stepSet{}
		observers.BeforeDrawing = r.animation.beforeDrawing
	}
	go func() {
		defer close(r.pictures)
		m, err := machine.Run(ctx, program, r, observers)
		r.animation.settle(0)
		if err != nil && program.TimesWork {
			r.leftOver = new(m.Screen.Fingerprint())
		}
		r.outcome, r.err = outcomeOf(m, r.Script), err
	}()
	return r
}

func outcomeOf(m *machine.Machine, script *machine.Script) Outcome {
	return Outcome{m.Step, m.Elapsed - m.Waited, script.InputsGiven(), m.Over, m.Exited}
}

func (r *run) send(_ *screen.Screen, f timedPicture) error {
	if r.stopped.Load() {
		return machine.ErrStop
	}
	r.pictures <- f
	r.sent++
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
	r.animation.settle(d)
	return r.Script.Delay(m, d)
}

// Wait is the script's.
func (r *run) Wait(m *machine.Machine, how machine.Waiting) (recording.Input, error) {
	r.animation.settle(0)
	return r.noteArrival(r.Script.Wait(m, how))
}

// Poll is the script's.
func (r *run) Poll(m *machine.Machine) (recording.Input, error) {
	return r.noteArrival(r.Script.Poll(m))
}

func (r *run) noteArrival(input recording.Input, err error) (recording.Input, error) {
	if !input.IsNothing() {
		r.arrivals = append(r.arrivals, r.sent)
	}
	return input, err
}

// arrivalsUpTo returns the arrivals that came before more than so many frames had been shown.
func (r *run) arrivalsUpTo(pictures int) []int {
	count, _ := slices.BinarySearch(r.arrivals, pictures+1)
	return r.arrivals[:count]
}

// next waits for the next picture, or returns noPicture once the run is over.
func (r *run) next() timedPicture {
	f, ok := <-r.pictures
	if !ok {
		return noPicture
	}
	return f
}

// finish waits until the run is over.
func (r *run) finish() {
	for range r.pictures {
	}
}

// failAlike reports whether two runs that are over have both hung, or both crashed, at one point of their game.
func failAlike(a, b *run) bool {
	bothAre := func(kind error) bool { return errors.Is(a.err, kind) && errors.Is(b.err, kind) }
	atOnePoint := a.outcome.Steps == b.outcome.Steps && a.outcome.Keys == b.outcome.Keys
	looksOtherwise := a.leftOver != nil && b.leftOver != nil && *a.leftOver != *b.leftOver
	return atOnePoint && !looksOtherwise && (bothAre(machine.ErrHung) || bothAre(machine.ErrCrashed))
}

// failedBy reports whether a run that is over has failed before the end of a step.
func (r *run) failedBy(step recording.Step) bool { return r.err != nil && r.outcome.Steps <= step }
