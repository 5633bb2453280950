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
	polls     int  // that found nothing, by their cost, since the step began or input came
	delivered int  // inputs so far
	lastKey   bios.Key
	isDeaf    bool // the BIOS is being used past the program

	emptyPolls recording.Polls // see [Machine.EmptyPolls]
	askAgain   recording.Polls // see [Machine.AskAgainAt]; zero for no sooner than a wait or the next step

	keyIgnored   bool // the program has asked for the shift state, and left a key in the buffer
	readPastKey  bool // in this step input was taken although a key was in the buffer
	keysHoldBack bool // that is not done, since the recording's version is 1 or 2
}

// startAfresh is for the end of a wait or of a step, after which the player is asked again.
func (s *inputState) startAfresh() { s.exhausted, s.polls, s.askAgain = false, 0, 0 }

// EmptyPolls returns how many polls of this step have found nothing, each counted once.
// A look at the mouse always counts. With the step, this is the place of an input in a recording.
func (m *Machine) EmptyPolls() recording.Polls { return m.input.emptyPolls }

// AskAgainAt has the [Player] polled again in this step, once [Machine.EmptyPolls] has reached a count.
// It is for a Poll that is about to return nothing, which otherwise is the last of its step.
func (m *Machine) AskAgainAt(count recording.Polls) { m.input.askAgain = count }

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
	if m.input.askAgain > 0 {
		p.Polls = int(min(recording.Polls(p.Polls), max(m.input.askAgain-m.input.emptyPolls, 0)))
	}
	return p
}

func (m *Machine) pollKeyboard() {
	if m.input.isDeaf {
		return
	}
	cost := 1
	if m.drawnSincePoll() {
		cost = DrawingPoll
	}
	m.Look()
	if m.BIOS.Buffered() == 0 {
		m.input.keyIgnored = false
	}
	// One key at a time, so that a recording cannot overflow the buffer.
	for m.BIOS.Buffered() == 0 && m.TakeInput() {
	}
	if m.BIOS.Buffered() > 0 {
		m.Rule.Polled(m, m.input.lastKey)
		return
	}
	m.Rule.Polled(m, bios.NoKey)
	m.spin(1, cost)
	if m.BIOS.Buffered() == 0 {
		m.input.emptyPolls++
	}
}

// PollShiftState is a look at the keyboard that returns the shift state.
func (m *Machine) PollShiftState() bios.ShiftState {
	m.ReadsShift = true
	// A key that the program never takes must not hold back the changes that come after it.
	if m.input.keyIgnored && m.BIOS.Buffered() > 0 && !m.input.keysHoldBack {
		m.Look()
		m.input.readPastKey = true
		for m.TakeInput() {
		}
		m.CountPoll(1)
	}
	state := m.BIOS.Bioskey(bios.ShiftFlags)
	m.input.keyIgnored = m.BIOS.Buffered() > 0
	return bios.ShiftState(state)
}

// Polls returns the cost of the polls that have found nothing since the step began or input came.
func (m *Machine) Polls() int { return m.input.polls }

// CountPolls notes polls that found nothing, and cost 1 each.
func (m *Machine) CountPolls(count int) {
	m.spin(count, count)
	m.input.emptyPolls += recording.Polls(count)
}

// CountPoll notes one poll that found nothing, and that takes as long as several.
func (m *Machine) CountPoll(cost int) {
	m.spin(1, cost)
	m.input.emptyPolls++
}

// spin adds to the cost of the polls that found nothing. Enough of them in a row are a wait.
// The poll is not among [Machine.EmptyPolls] yet, since it may still get input here.
func (m *Machine) spin(polls, cost int) {
	m.input.polls += cost
	if m.Hardware != nil && cost > 0 {
		m.Hardware.FoundNothing(polls)
	}
	switch {
	case m.input.polls >= m.Rule.PollLimit():
		// A pause that delays as it polls has cost the player no move.
		m.Waited += m.clock.owed
		m.clock.owed = 0
		m.Wait(Spinning)
	case m.input.askAgain > 0 && m.input.emptyPolls >= m.input.askAgain:
		m.takeLateInput()
	}
}

// takeLateInput asks the player again. What comes has the effect of the end of a wait,
// so a recording need not tell the two apart.
func (m *Machine) takeLateInput() {
	input := m.askPlayer()
	if !input.IsNothing() {
		m.endWait(input)
		m.deliver(input)
	}
}

// TakeInput delivers the next input of this step, and reports whether there was any.
func (m *Machine) TakeInput() bool {
	if m.input.exhausted {
		return false
	}
	input := m.askPlayer()
	m.input.exhausted = input.IsNothing()
	m.deliver(input)
	return !input.IsNothing()
}

func (m *Machine) askPlayer() recording.Input {
	m.input.askAgain = 0
	input, err := m.player.Poll(m)
	haltOn(err)
	return input
}

// AwaitEnter waits for Enter, and leaves other keys for their own steps.
func (m *Machine) AwaitEnter() {
	for m.awaitInput(ForEnter).Key != bios.KeyEnter {
	}
}

// Wait waits for one input, unless the [Hardware] has something else happen first.
func (m *Machine) Wait(how Waiting) {
	if m.Hardware != nil && m.Hardware.EndsWait(how) {
		m.input.polls = 0
		return
	}
	input := m.awaitInput(how)
	// A blocked program must not go on meanwhile, for no recording would tell how often it had.
	for how == Blocked && input.IsNothing() {
		input = m.awaitInput(how)
	}
	m.deliver(input)
}

func (m *Machine) awaitInput(how Waiting) recording.Input {
	m.Look()
	m.showPicture(Standing)
	m.forgetWork()
	m.Over = how != Spinning
	input, err := m.player.Wait(m, how)
	haltOn(err)
	haltOn(context.Cause(m.ctx))
	m.Over = false
	m.endWait(input)
	return input
}

func (m *Machine) endWait(input recording.Input) {
	m.input.startAfresh()
	m.Rule.Polled(m, input.Key)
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
	if m.Hardware != nil {
		m.Hardware.TakeKey(input)
	} else {
		m.PressKey(input.Key)
	}
	for _, p := range m.peripherals {
		if p.OnInput != nil {
			p.OnInput(input)
		}
	}
}
