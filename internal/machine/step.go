package machine

import "context"

// A StepRule says what counts as one step of a recording.
type StepRule interface {
	// CountsDelays reports whether each call that lets time pass ends a step.
	CountsDelays() bool
	// Polled is told of each look at the keyboard.
	Polled(m *Machine, foundKey bool)
	// EndsStep is asked whenever the program polls, waits or lets time pass,
	// whether what it has drawn since has ended a step.
	EndsStep(m *Machine) bool
	// PollLimit returns how many polls of one step may find nothing before they are a wait.
	PollLimit() int
}

// EachDelay is the rule that makes a step of every call that lets time pass.
type EachDelay struct{}

// CountsDelays is true.
func (EachDelay) CountsDelays() bool { return true }

// Polled does nothing.
func (EachDelay) Polled(*Machine, bool) {}

// EndsStep is false, since drawing takes no time.
func (EachDelay) EndsStep(*Machine) bool { return false }

// PollLimit returns [SpinningPolls].
func (EachDelay) PollLimit() int { return SpinningPolls }

// finishStep is for a program that turns to anything but the clock. It ends the step if the rule says so.
func (m *Machine) finishStep() {
	if m.Rule.EndsStep(m) {
		m.nextStep()
		m.showPicture(Standing)
		m.settleTime()
	}
}

func (m *Machine) nextStep() {
	m.Step++
	m.input.exhausted = false
	m.input.polls = 0
	if m.ctx.Err() != nil {
		haltOn(context.Cause(m.ctx))
	}
}
