package library

import (
	"errors"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// Progress changes whenever time passes, input comes or a poll finds nothing.
// A loop that keeps finding the same key, and never takes it, makes none.
type Progress struct {
	step                  recording.Step
	delays, inputs, polls int
}

func (s *server) progress() Progress {
	return Progress{s.Step, s.Delays, s.Promise().Inputs, s.Polls()}
}

// IsUnattended reports whether no player will ever give the program a key, or stop it.
func (o Options) IsUnattended() bool { return o.Script != nil && o.Script.HasRunOut() }

// A Stall is a stretch of a run that has gone on for too long.
type Stall struct {
	// Length is in words, such as "5s".
	Length string
	// Outputs is how many calls in it drew or printed.
	Outputs int
	// Steps is how many the program has made in all.
	Steps recording.Step
	// MadeProgress says that the program has gone on showing pictures or making steps.
	MadeProgress bool
	// IsUnattended is [Options.IsUnattended].
	IsUnattended bool
}

// ErrRunsOn is what ends a run in which nothing is wrong, but that no player will ever end.
var ErrRunsOn = errors.New("the program runs on")

// A stallError is the message about a stall.
type stallError struct {
	Stall
	message string
}

func (e stallError) Error() string { return e.message }

func (e stallError) Is(target error) bool {
	runsOn := e.MadeProgress && e.IsUnattended
	return target == machine.ErrHung || target == ErrRunsOn && runsOn
}

// WithMessage returns a [machine.ErrHung] with this message.
// It is also [ErrRunsOn] if the program has made progress unattended.
func (s Stall) WithMessage(message string) error { return stallError{s, message} }

// Describe returns what to call the stall, and what the program did in it.
func (s Stall) Describe() (what, details string) {
	const many, without = 1000, " without a delay or a look at the keyboard"
	runsOn := "for " + s.Length + " the program has neither ended nor waited for a key"
	switch {
	case s.MadeProgress && s.IsUnattended && s.Steps > 0:
		return "endless loop", runsOn + `; to stop it at a step, give --keys a file with a line such as "100 end"`
	case s.MadeProgress:
		return "endless loop", runsOn
	case s.Outputs > many:
		return "endless output", "the program drew or printed for " + s.Length + without
	}
	return "endless loop", "the program ran for " + s.Length + without
}
