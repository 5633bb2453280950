package machine

import (
	"context"

	"bgisnake/bios"
	"bgisnake/internal/recording"
)

// A program that polls this often in one step is waiting for input.
// A poll that follows some drawing is slower, and counts for more.
const (
	SpinningPolls = 10_000
	DrawingPoll   = 10
)

type inputState struct {
	exhausted bool // the player has no more input for this step
	polls     int  // that found nothing, since the step began or input came
	delivered int  // inputs so far
	lastKey   bios.Key
}

// A Promise is the machine's word that no input comes for a while. It is what
// makes polling cheap: a program that has one answers its own polls, and reports
// only how many it made.
type Promise struct {
	// Steps must pass, counting the current one, before any input can come.
	Steps int
	// Polls is how many in a row may go unreported.
	Polls int
	// Inputs counts what has come so far. What a poll has found is good while it stays the same.
	Inputs int
}

// Promise returns what the machine knows now.
func (m *Machine) Promise() Promise {
	const farEnough = 1000
	p := Promise{Polls: min(m.Rule.PollLimit()-m.input.polls, SpinningPolls), Inputs: m.input.delivered}
	if m.NoPromises {
		return p
	}
	p.Steps = int(min(max(m.player.QuietUntil()-m.Step, 0), farEnough))
	if m.input.exhausted {
		p.Steps = max(p.Steps, 1)
	}
	return p
}

func (m *Machine) pollKeyboard() {
	cost := 1
	if m.drawnSincePoll() {
		cost = DrawingPoll
	}
	m.Look()
	// One key at a time, so that a recording cannot overflow the buffer.
	for m.BIOS.Buffered() == 0 && m.TakeInput() {
	}
	if m.BIOS.Buffered() > 0 {
		m.Rule.Polled(m, m.input.lastKey)
		return
	}
	m.Rule.Polled(m, bios.NoKey)
	m.CountPolls(cost)
}

// PollShiftState is a look at the keyboard that returns the shift state.
func (m *Machine) PollShiftState() bios.ShiftState {
	m.ReadsShift = true
	return bios.ShiftState(m.BIOS.Bioskey(bios.ShiftFlags))
}

// Polls returns how many polls have found nothing since the step began or input came.
func (m *Machine) Polls() int { return m.input.polls }

// CountPolls notes polls that found nothing. Enough of them in a row are a wait.
func (m *Machine) CountPolls(count int) {
	m.input.polls += count
	if m.input.polls >= m.Rule.PollLimit() {
		// A pause that delays as it polls has cost the player no move.
		m.Waited += m.clock.owed
		m.clock.owed = 0
		m.wait(Spinning)
	}
}

// TakeInput delivers the next input of this step, and reports whether there was any.
func (m *Machine) TakeInput() bool {
	if m.input.exhausted {
		return false
	}
	input, err := m.player.Poll(m)
	haltOn(err)
	m.input.exhausted = input.IsNothing()
	m.deliver(input)
	return !input.IsNothing()
}

// AwaitEnter waits for Enter, and leaves other keys for their own steps.
func (m *Machine) AwaitEnter() {
	for m.awaitInput(ForEnter).Key != bios.KeyEnter {
	}
}

func (m *Machine) wait(how Waiting) { m.deliver(m.awaitInput(how)) }

func (m *Machine) awaitInput(how Waiting) recording.Input {
	m.Look()
	m.showPicture(Standing)
	m.forgetWork()
	m.Over = how != Spinning
	input, err := m.player.Wait(m, how)
	haltOn(err)
	haltOn(context.Cause(m.ctx))
	m.Over = false
	m.input.exhausted = false
	m.input.polls = 0
	m.Rule.Polled(m, input.Key)
	return input
}

func (m *Machine) deliver(input recording.Input) {
	if input.IsNothing() {
		return
	}
	m.input.delivered++
	m.input.polls = 0
	if input.IsShift {
		m.BIOS.SetShiftState(input.Shift)
	}
	if m.BIOS.Press(input.Key) {
		m.input.lastKey = input.Key
	}
	for _, p := range m.peripherals {
		if p.OnInput != nil {
			p.OnInput(input)
		}
	}
}
