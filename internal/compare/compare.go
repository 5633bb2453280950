// Package compare plays the same keys to two programs, and compares every picture that a player could see.
package compare

import (
	"context"
	"time"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A Side is anything that turns a recording into pictures: a port, a native build, or a build by Turbo C in DOSBox.
type Side struct {
	// Label names it in a report.
	Label string
	// Program returns what plays the games of a setup.
	Program func(context.Context, recording.Setup) (machine.Program, error)
	// LogsCalls says that it can tell which call drew what, and Quick that a game is cheap to play again.
	LogsCalls, Quick bool
}

// Port is the side of the Go ports.
var Port = Side{Label: "port", LogsCalls: true, Quick: true, Program: func(_ context.Context, setup recording.Setup) (machine.Program, error) {
	return machine.Port(setup), nil
}}

func (s Side) play(ctx context.Context, setup recording.Setup, player machine.Player, observers machine.Observers) (*machine.Machine, error) {
	program, err := s.Program(ctx, setup)
	if err != nil {
		return nil, err
	}
	return machine.Run(ctx, program, player, observers)
}

// A Pair is a side to be tested, and the side that it is held against.
type Pair struct {
	Subject, Reference Side
	// OnStep, if not nil, follows the subject through a game.
	OnStep func(recording.Step)
}

// An Outcome is how a side has come out of a game.
type Outcome struct {
	Steps recording.Step
	Time  time.Duration // that the program has asked to pass
	Over  bool
}

func outcomeOf(m *machine.Machine) Outcome { return Outcome{m.Step, m.Clock, m.Over} }

// A Result is what came of one game.
type Result struct {
	Frames             int
	Subject, Reference Outcome
	Difference         *Difference // nil if the two agree
}

// Game plays a recording to both sides.
func (p Pair) Game(ctx context.Context, rec recording.Recording) (Result, error) {
	result, mismatch, err := p.findMismatch(ctx, rec)
	if err == nil && mismatch != nil {
		result.Difference, err = p.explain(ctx, rec, *mismatch)
	}
	return result, err
}

// Outcomes plays a recording to both sides to its end, whatever they show.
func (p Pair) Outcomes(ctx context.Context, rec recording.Recording) (subject, reference Outcome, err error) {
	m, err := p.Reference.play(ctx, rec.Setup, machine.NewScript(rec.Bounded()), machine.Observers{})
	if err != nil {
		return subject, reference, err
	}
	reference = outcomeOf(m)
	if m, err = p.Subject.play(ctx, rec.Setup, oneStepBeyond(rec, reference), machine.Observers{}); err != nil {
		return subject, reference, err
	}
	return outcomeOf(m), reference, nil
}

// oneStepBeyond is for an edited copy, which may never die. One step more than the reference made is enough to show it.
func oneStepBeyond(rec recording.Recording, reference Outcome) *machine.Script {
	if rec.End = min(rec.End, reference.Steps+1); !reference.Over && reference.Steps < rec.End {
		rec.End = reference.Steps
	}
	return machine.NewScript(rec)
}

// A frame is a new picture, at the step at which it could first be seen.
type frame struct {
	step        recording.Step
	fingerprint screen.Fingerprint
}

var noFrame = frame{step: recording.NoEnd}

// onFrames makes an observer that skips a picture that is only being shown for longer.
func onFrames(do func(frame) error) func(*machine.Machine, machine.Picture) error {
	last := noFrame
	return func(_ *machine.Machine, picture machine.Picture) error {
		if last != noFrame && picture.Fingerprint == last.fingerprint {
			return nil
		}
		last = frame{picture.Step, picture.Fingerprint}
		return do(last)
	}
}

// A mismatch is where two runs stop agreeing.
type mismatch struct {
	agreed             int // frames
	step               recording.Step
	subject, reference frame // the next of each, or noFrame
}

// findMismatch runs the reference, and then the subject until a frame differs.
func (p Pair) findMismatch(ctx context.Context, rec recording.Recording) (Result, *mismatch, error) {
	var frames []frame
	m, err := p.Reference.play(ctx, rec.Setup, machine.NewScript(rec.Bounded()), machine.Observers{OnPicture: onFrames(func(f frame) error {
		frames = append(frames, f)
		return nil
	})})
	if err != nil {
		return Result{}, nil, err
	}
	result := Result{Frames: len(frames), Reference: outcomeOf(m)}
	frames = append(frames, noFrame)

	found := mismatch{subject: noFrame}
	m, err = p.Subject.play(ctx, rec.Setup, oneStepBeyond(rec, result.Reference), machine.Observers{OnPicture: onFrames(func(f frame) error {
		if f != frames[found.agreed] {
			found.subject = f
			return machine.ErrStop
		}
		if found.agreed++; p.OnStep != nil {
			p.OnStep(f.step)
		}
		return nil
	})})
	if err != nil {
		return result, nil, err
	}
	result.Subject = outcomeOf(m)
	if found.reference = frames[found.agreed]; found.reference == found.subject {
		return result, nil, nil
	}
	found.step = min(found.subject.step, found.reference.step)
	return result, &found, nil
}
