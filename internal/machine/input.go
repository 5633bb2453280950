package machine

import (
	"context"

	"bgisnake/internal/platform"
	"bgisnake/internal/recording"
)

// A program that polls this often with no time passing is waiting for input.
// A poll that follows some drawing is slower, and counts for more.
const (
	SpinningPolls = 10_000
	DrawingPoll   = 10
	longestMove   = 1 << 16 // in rounds, more than Turbo C's int can count
)

type inputState struct {
	asked     bool // the player has no more input for this step
	polls     int  // since time passed or input came
	delivered int  // inputs so far
	keys      heldKeys
}

// A Promise is the machine's word that no input comes for a while. It is what
// makes polling cheap: a program that has one answers its own polls, and reports
// only how many it made. The port does so through [bios.BIOS.Skip].
type Promise struct {
	// Steps must pass, counting the current one, before any input can come.
	Steps int
	// Polls is how many in a row may go unanswered before they are a wait.
	Polls int
	// Inputs counts what has come so far. What a poll has found is good while it stays the same.
	Inputs int
}

// Promise returns what the machine knows now.
func (m *Machine) Promise() Promise {
	const farEnough = 1000
	p := Promise{Polls: SpinningPolls - m.input.polls, Inputs: m.input.delivered + m.input.keys.changes}
	if !m.NoPromises {
		p.Steps = int(min(max(m.player.QuietUntil()-m.Step, 0), farEnough))
		if m.input.asked {
			p.Steps = max(p.Steps, 1)
		}
		if m.input.keys.anyComing() { // they go down when this step ends
			p.Steps = min(p.Steps, 1)
		}
	}
	return p
}

func (m *Machine) pollKeyboard() {
	drawn := m.drawnSincePoll()
	m.look()
	// One key at a time, so that a recording cannot overflow the buffer.
	for m.BIOS.Buffered() == 0 && m.askPlayer() {
	}
	m.notePoll(m.BIOS.Buffered() > 0)
	switch {
	case m.BIOS.Buffered() > 0:
	case m.clock.rounds > longestMove: // a pause that delays as it polls
		m.clock.rounds, m.clock.owed = 0, 0
		m.wait(Spinning)
	case drawn:
		m.CountPolls(DrawingPoll)
	default:
		m.CountPolls(1)
	}
}

// pollMouse takes one change at a time, so that the program sees each half of a click.
func (m *Machine) pollMouse(cost int) {
	m.look()
	m.askPlayer()
	m.CountPolls(cost)
}

// CountPolls notes polls that found nothing. Enough of them in a row are a wait.
func (m *Machine) CountPolls(count int) {
	if m.input.polls += count; m.input.polls >= SpinningPolls {
		m.wait(Spinning)
	}
}

// askPlayer delivers the next input of this step, and reports whether there was any.
func (m *Machine) askPlayer() bool {
	if m.input.asked {
		return false
	}
	input, err := m.player.Poll(m)
	haltOn(err)
	m.input.asked = input.IsNothing()
	m.deliver(input)
	return !input.IsNothing()
}

func (m *Machine) wait(how Waiting) { m.deliver(m.awaitInput(how)) }

func (m *Machine) awaitInput(how Waiting) recording.Input {
	m.finishMove() // a fatal move leaves the loop before its delay, and still counts
	m.look()
	m.showPicture(Standing)
	m.Over = how != Spinning
	input, err := m.player.Wait(m, how)
	haltOn(err)
	haltOn(context.Cause(m.ctx))
	m.Over, m.input.asked, m.input.polls, m.clock.moveMayFollow = false, false, 0, false
	return input
}

func (m *Machine) deliver(input recording.Input) {
	if input.IsNothing() {
		return
	}
	m.input.delivered++
	m.input.polls = 0
	if input.IsMouse {
		m.Mouse.take(input)
		return
	}
	m.BIOS.Press(input.Key)
	if m.Platform == platform.WindowsConsole {
		m.input.keys.press(input.Key)
	}
}
