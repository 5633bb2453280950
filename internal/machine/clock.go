package machine

import (
	"context"
	"time"

	"bgisnake/internal/platform"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A StepRule says what counts as one step of a recording.
type StepRule int

// The rules.
const (
	// EachDelay makes a step of every call that lets time pass.
	EachDelay StepRule = iota
	// EachMove is for the board game's loop, which polls and delays hundreds of
	// times for a move. A step ends when something has been drawn since a poll
	// that found no key, however many rounds that takes.
	EachMove
)

type clockState struct {
	rounds     int           // calls of delay in this step
	owed       time.Duration // has passed for the program, and not yet for the player
	lastRounds int           // in the step before
	idleRound  bool          // the last round drew nothing
	reads      int           // of the time, since any last passed

	// moveMayFollow says that the last poll found no key; atPoll is what it saw.
	moveMayFollow bool
	atPoll        screen.Fingerprint
}

// Delay is count calls of delay, with nothing drawn between them.
func (m *Machine) Delay(each time.Duration, count int) {
	scaled := each
	if m.DelayScale != 0 {
		scaled = time.Duration(float64(each) * m.DelayScale)
	}
	for ; count > 0; count-- {
		if !m.pass(each, scaled) {
			// Nor will the rest end a step, so the port's BIOS may skip all but the last.
			skipped := count - 1
			if left := m.roundsPerMove - m.clock.rounds - 1; left > 0 && m.Promise().Steps > 0 {
				m.BIOS.Skip(left)
				skipped = left
			}
			m.account(each, scaled, skipped)
			return
		}
	}
}

// Sleep is a delay that is never scaled, since Turbo C's sleep was true on any machine.
// On Windows it ends with the keys of its step held down.
func (m *Machine) Sleep(d time.Duration) {
	if m.Platform == platform.WindowsConsole {
		m.look()
	}
	m.Sleeping = true
	defer func() { m.Sleeping = false }()
	if !m.pass(d, d) {
		m.showPicture(Standing)
		m.settleTime()
	}
}

// TimerTick is the period of the PC's timer.
const TimerTick = time.Hour / 65543

// ReadClock returns the program's time. One that keeps asking is waiting for
// the answer to change, so then the clock moves on by a tick of the system's timer.
func (m *Machine) ReadClock() time.Duration {
	const readsPerTick = 8
	tick := TimerTick
	if m.Platform == platform.WindowsConsole {
		tick = time.Second / 64
	}
	if m.clock.reads++; m.clock.reads >= readsPerTick {
		m.Sleep(tick - m.Clock%tick)
	}
	return m.Clock
}

// pass lets time pass, and reports whether that has ended a step.
func (m *Machine) pass(asked, scaled time.Duration) (stepped bool) {
	if m.Steps == EachDelay {
		m.showPicture(Standing)
		m.account(asked, scaled, 1)
		m.Delays-- // input that comes with the step's end still belongs to it
		m.settleTime()
		if m.Platform == platform.WindowsConsole {
			m.holdKeysOfStep()
		}
		m.Delays++
		m.nextStep()
		return true
	}
	m.account(asked, scaled, 1)
	return m.finishMove()
}

func (m *Machine) account(asked, scaled time.Duration, count int) {
	m.Clock += asked * time.Duration(count)
	m.Elapsed += scaled * time.Duration(count)
	m.clock.owed += scaled * time.Duration(count)
	m.clock.rounds += count
	m.Delays += recording.Step(count)
	m.clock.reads, m.input.polls = 0, 0
}

// finishMove ends a step of [EachMove] if the program has made its move.
func (m *Machine) finishMove() (stepped bool) {
	c := &m.clock
	if !c.moveMayFollow || !m.drawnSincePoll() {
		c.idleRound = true
		return false
	}
	// A snake that chases its tail moves without changing a pixel. A copy that draws the same
	// thing in every round does not move each time, but only after as many rounds as last time.
	mayBeRedrawing := !c.idleRound && m.roundsPerMove == 0 && (c.lastRounds == 0 || c.rounds < c.lastRounds)
	if c.idleRound = false; mayBeRedrawing && m.Screen.Fingerprint() == c.atPoll {
		if c.lastRounds == 0 && m.RoundsOfFirstMove != nil {
			c.lastRounds = m.RoundsOfFirstMove(m.ctx)
		}
		if c.lastRounds == 0 || c.rounds < c.lastRounds {
			return false
		}
	}
	c.lastRounds = c.rounds
	m.settleTime()
	m.nextStep()
	m.showPicture(Standing)
	return true
}

// notePoll remembers a poll of the keyboard for finishMove.
func (m *Machine) notePoll(foundKey bool) {
	m.clock.moveMayFollow = !foundKey && m.Steps == EachMove
	if m.clock.moveMayFollow && m.roundsPerMove == 0 {
		m.clock.atPoll = m.Screen.Fingerprint()
	}
}

func (m *Machine) settleTime() {
	owed := m.clock.owed
	m.clock.owed = 0
	haltOn(m.player.Delay(m, owed))
}

func (m *Machine) nextStep() {
	m.Step++
	m.clock.rounds, m.clock.moveMayFollow, m.input.asked = 0, false, false
	if m.ctx.Err() != nil {
		haltOn(context.Cause(m.ctx))
	}
}
