// Package move is the rule by which a step of a recording is one move of a game,
// however the game is paced: by delays, by the clock, by an empty loop or by counting its polls.
//
// A move is what a program draws after a poll that has found no key. It is over
// when the program next polls, waits or lets time pass. What it draws after
// a poll that has found a key, such as the notice of a pause, is no move.
//
// A move need not change a pixel, as when a snake follows its own tail. In a program that
// draws the same thing again between its moves, such a move is known only by being overdue.
package move

import (
	"bgisnake/internal/machine"
	"bgisnake/internal/screen"
)

// A Pace is how a program spends one move. The zero value is for one that
// draws only to move, and polls less than [machine.SpinningPolls] times for it.
type Pace struct {
	// Drawings is how often it draws after a poll, counting the move itself.
	Drawings int
	// Polls is how often it polls, as the machine counts that.
	Polls int
}

// NewRule returns the rule for one run of a program with this pace.
func (p Pace) NewRule() machine.StepRule { return &rule{pace: p} }

type rule struct {
	pace     Pace // its Drawings are those of the last move
	drawings int  // in this move so far

	// atPoll is the screen at the last poll, if that has found no key and nothing has been drawn since.
	atPoll struct {
		valid       bool
		drawings    int
		fingerprint screen.Fingerprint
	}
	delaysAtPoll int
}

func (r *rule) CountsDelays() bool { return false }

// PollLimit leaves room for a game that slows down.
func (r *rule) PollLimit() int {
	const movesOfAWait = 16
	return max(machine.SpinningPolls, movesOfAWait*r.pace.Polls)
}

func (r *rule) Polled(m *machine.Machine, foundKey bool) {
	r.delaysAtPoll = m.Delays
	r.atPoll.valid = !foundKey
	r.atPoll.drawings = m.Drawings()
	if r.redraws() {
		r.atPoll.fingerprint = m.Screen.Fingerprint()
	}
}

func (r *rule) redraws() bool { return r.pace.Drawings > 1 }

func (r *rule) EndsStep(m *machine.Machine) bool {
	// A program that never polls again must still come to the end of a recording.
	const longestAnimation = 1 << 16 // in delays, more than Turbo C's int can count
	if m.Delays-r.delaysAtPoll > longestAnimation {
		return true
	}
	if !r.atPoll.valid || m.Drawings() == r.atPoll.drawings {
		return false
	}
	r.atPoll.valid = false
	return !r.redraws() || r.drawingIsMove(m)
}

func (r *rule) drawingIsMove(m *machine.Machine) bool {
	r.drawings++
	// Half a move late, its keys are still in time for the next, and a game that has slowed down has had its chance.
	overdue := r.drawings >= r.pace.Drawings+r.pace.Drawings/2
	switch {
	case m.Screen.Fingerprint() != r.atPoll.fingerprint:
		r.pace.Drawings, r.drawings = r.drawings, 0
	case overdue:
		r.drawings -= r.pace.Drawings
	default:
		return false
	}
	return true
}
