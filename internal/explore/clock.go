package explore

import (
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A tick is the player's unit of time. Each step is one. A program that polls on and on with no delay
// makes no steps, so there a poll that follows some drawing is one.
type tick int

const (
	// pollsOfAStep is how many a program may make between two delays before they are taken for its only pace.
	pollsOfAStep = 32
	// mousePollsOfAWait is how many looks at the mouse on one picture are a wait. The machine would take far more.
	mousePollsOfAWait = 128
)

// A clock follows how many ticks a program takes for a move: from one picture that comes by itself to the next.
type clock struct {
	now      tick
	step     recording.Step // that has been counted
	drawings int            // as the machine had them at the last tick
	picture  screen.Fingerprint

	moveEnds  tick // the one that is under way
	move      tick // how long the last took
	lastMove  tick // when it ended
	afterKey  tick // pictures before this are taken for answers to input
	redrawing int  // ticks since the last move that drew, and made none

	// These are about the last poll that found nothing.
	emptyStep  recording.Step
	askAgainAt recording.Polls
	stride     recording.Polls // from that poll to the next that counts
}

func newClock() clock { return clock{moveEnds: 1, emptyStep: -1} }

// takeDrawing reports whether anything was drawn since the last call.
func (c *clock) takeDrawing(m *machine.Machine) bool {
	before := c.drawings
	c.drawings = m.Drawings()
	return c.drawings != before
}

// tick reports whether it ends a move.
func (c *clock) tick(hasDrawn bool) (endsMove bool) {
	c.now++
	if hasDrawn {
		c.redrawing++
	}
	if c.now < c.moveEnds {
		return false
	}
	c.moveEnds = c.now + c.nextMove()
	return true
}

// nextMove returns how many ticks from now count as one move. While no move comes that grows, so that
// the actions last until a slow one does, but not for long if the program works hard for each tick.
func (c *clock) nextMove() tick {
	const growth, longestWhileStill, mostRedrawing = 16, 32, 400
	still := c.now - c.lastMove
	switch {
	case still <= 2*c.move:
		return max(c.move, 1)
	case c.redrawing > mostRedrawing:
		return 1
	}
	return min(max(still/growth, 1), longestWhileStill)
}

// endOfMove returns the first step in which the next move can begin.
func (c *clock) endOfMove() recording.Step {
	countsPolls := c.emptyStep == c.step && c.stride != pollsOfAStep
	if countsPolls {
		return c.step
	}
	return c.step + recording.Step(c.moveEnds-c.now)
}

func (c *clock) inputGiven() { c.afterKey = c.now + 2 }

func (c *clock) observe(picture screen.Fingerprint) {
	const longestMove = 1024
	isMove := picture != c.picture && c.now >= c.afterKey && c.now > c.lastMove
	c.picture = picture
	if isMove {
		c.move = min(c.now-c.lastMove, longestMove)
		c.lastMove, c.redrawing = c.now, 0
	}
}

// hasFoundNothing reports whether a poll of this step has.
func (c *clock) hasFoundNothing(m *machine.Machine) bool { return c.emptyStep == m.Step }

func (c *clock) isAskedAgain(m *machine.Machine) bool {
	return c.askAgainAt != 0 && m.EmptyPolls() >= c.askAgainAt
}

// findNothing is for a poll that is about to. It has the player asked again if the program goes on polling.
func (c *clock) findNothing(m *machine.Machine) {
	if !c.hasFoundNothing(m) {
		c.emptyStep, c.stride = m.Step, pollsOfAStep
	}
	if m.Rule.CountsDelays() {
		c.askAgainAt = m.EmptyPolls() + c.stride
		m.AskAgainAt(c.askAgainAt)
	}
}
