package machine

import (
	"context"

	"bgisnake/bios"
)

// A StepRule says what counts as one step of a recording.
type StepRule interface {
	// CountsDelays reports whether each call that lets time pass ends a step.
	CountsDelays() bool
	// Polled is told of each look at the keyboard, with the key that it has found or NoKey.
	Polled(m *Machine, found bios.Key)
	// Turned is told whenever the program turns from drawing to anything else, and reports whether that ends a step.
	Turned(m *Machine, to Turn) (endsStep bool)
	// PollLimit returns how many polls of one step may find nothing before they are a wait.
	PollLimit() int
}

// A Turn is what a program turns to.
type Turn int

// The turns.
const (
	ToClock Turn = iota // it lets time pass
	ToInput             // it polls, waits or leaves
)

// EachDelay is the rule that makes a step of every call that lets time pass.
type EachDelay struct{}

// CountsDelays is true.
func (EachDelay) CountsDelays() bool { return true }

// Polled does nothing.
func (EachDelay) Polled(*Machine, bios.Key) {}

// Turned is false, since drawing takes no time.
func (EachDelay) Turned(*Machine, Turn) bool { return false }

// PollLimit returns [SpinningPolls].
func (EachDelay) PollLimit() int { return SpinningPolls }

// finishStep is for a program that turns to anything but the clock. It ends the step if the rule says so.
func (m *Machine) finishStep() {
	if m.Rule.Turned(m, ToInput) {
		m.nextStep()
		m.showPicture(Standing)
		m.settleTime()
	}
}

func (m *Machine) nextStep() {
	for _, p := range m.peripherals {
		if p.BeforeNextStep != nil {
			p.BeforeNextStep()
		}
	}
	m.Step++
	m.input.startAfresh()
	m.input.emptyPolls, m.input.readPastKey = 0, false
	if m.ctx.Err() != nil {
		haltOn(context.Cause(m.ctx))
	}
}
