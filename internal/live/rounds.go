package live

import (
	"time"

	"bgisnake/internal/recording"
)

const (
	// longStep is how long a step has its input only at its start. So the steps of
	// a game that is paced by delays say all about it, however often it polls in each.
	longStep = 100 * time.Millisecond
	// roundTime is about how often a program that goes on polling then gets input.
	roundTime = 5 * time.Millisecond
	// longestRound bounds the polls that get no input when a program suddenly polls more slowly.
	longestRound = 512
)

// pollRounds say when a program that polls again and again in one step gets input. To give it
// at each poll would cost too much, so a round is as many polls as take [roundTime].
type pollRounds struct {
	step      recording.Step
	stepBegan time.Time // zero before the first round
	began     time.Time
	length    recording.Polls
}

func (p *pollRounds) isIn(step recording.Step) bool { return p.step == step && !p.stepBegan.IsZero() }

// isTooSoon reports whether a step has had its input, and is not a long one yet.
func (p *pollRounds) isTooSoon(step recording.Step, now time.Time) bool {
	return p.isIn(step) && now.Sub(p.stepBegan) < longStep
}

// next begins a round, and returns its length.
func (p *pollRounds) next(step recording.Step, now time.Time) recording.Polls {
	if !p.isIn(step) {
		*p = pollRounds{step: step, stepBegan: now}
	}
	took := max(now.Sub(p.began), time.Nanosecond)
	fitting := p.length * recording.Polls(roundTime) / recording.Polls(took)
	p.length = max(min(fitting, 2*p.length, longestRound), 1)
	p.began = now
	return p.length
}
