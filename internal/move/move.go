// Package move is the rule by which a step of a recording is one move of a game,
// however the game is paced: by delays, by the clock, by an empty loop or by counting its polls.
//
// A move is what a program draws after a poll that has found no key. It is over
// when the program next polls, waits or lets time pass. What it draws after
// a poll that has found a key, such as the notice of a pause, is no move. But a program
// that polls only once a move may also move on a key: on an arrow, or before it lets time pass.
//
// A move need not change a pixel, as when a snake follows its own tail. In a program that
// draws the same thing again between its moves, such a move is known only by being overdue.
package move

import (
	"bgisnake/bios"
	"bgisnake/internal/keyboard"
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
func (p Pace) NewRule() machine.StepRule { return &rule{pace: p, expected: p.Drawings} }

func (p Pace) pollsOnce() bool { return 0 < p.Polls && p.Polls <= machine.DrawingPoll }

type rule struct {
	pace     Pace
	drawings int // in this move so far
	expected int // the drawings of the last move
	poll     poll
}

// A poll is the program's last.
type poll struct {
	key bios.Key
	// isOpen says that the rule has not yet decided on anything that was drawn since.
	isOpen bool
	// These are as the machine had them then.
	delays, drawings int
	fingerprint      screen.Fingerprint
}

func (r *rule) CountsDelays() bool { return false }

// PollLimit leaves room for a game that slows down.
func (r *rule) PollLimit() int {
	const movesOfAWait = 16
	return max(machine.SpinningPolls, movesOfAWait*r.pace.Polls)
}

func (r *rule) Polled(m *machine.Machine, found bios.Key) {
	r.poll = poll{key: found, isOpen: true, delays: m.Delays, drawings: m.Drawings()}
	if r.redraws() {
		r.poll.fingerprint = m.Screen.Fingerprint()
	}
}

func (r *rule) redraws() bool { return r.expected > 1 }

func (r *rule) Turned(m *machine.Machine, to machine.Turn) (endsStep bool) {
	// A program that never polls again must still come to the end of a recording.
	const longestAnimation = 1 << 16 // in delays, more than Turbo C's int can count
	if m.Delays-r.poll.delays > longestAnimation {
		return true
	}
	if !r.poll.isOpen || m.Drawings() == r.poll.drawings {
		return false
	}
	r.poll.isOpen = false
	key := r.poll.key
	switch {
	case key != bios.NoKey:
		return r.pace.pollsOnce() && (to == machine.ToClock || keyboard.IsArrow(key))
	case r.redraws():
		return r.countDrawing(m)
	}
	return true
}

// countDrawing is for a program that redraws, and reports whether this drawing is its move.
func (r *rule) countDrawing(m *machine.Machine) (isMove bool) {
	r.drawings++
	// Half a move late, its keys are still in time for the next, and a game that has slowed down has had its chance.
	overdue := r.drawings >= r.expected+r.expected/2
	switch {
	case m.Screen.Fingerprint() != r.poll.fingerprint:
		r.expected, r.drawings = r.drawings, 0
	case overdue:
		r.drawings -= r.expected
	default:
		return false
	}
	return true
}
