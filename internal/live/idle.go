package live

import (
	"time"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A program that only waits for input is slowed down, to spare the processor. Input wakes it at once.
const (
	// idleRest is how long one that only polls sleeps between its rounds.
	idleRest = 500 * time.Millisecond
	// idleFactor is how many times as long as its work one sleeps that also draws the same picture again and again.
	idleFactor = 10

	// A game that counts polls to time its moves has changed its picture after so many spins, or so much work.
	spinsUntilIdle = 15
	workUntilIdle  = 10 * time.Second
)

// idleness is how long a program has polled with no delay, and no change to its screen.
type idleness struct {
	screen screen.Fingerprint
	delays int
	spins  int

	// These are since the last input, too.
	inputs int
	polls  recording.Polls
	work   time.Duration
}

func (i *idleness) follow(m *machine.Machine) {
	fingerprint := m.Screen.Fingerprint()
	if fingerprint != i.screen || m.Delays != i.delays {
		*i = idleness{screen: fingerprint, delays: m.Delays}
	}
}

// afterSpin reports whether a program that has polled in a loop is idle.
func (i *idleness) afterSpin(m *machine.Machine) bool {
	i.follow(m)
	i.spins++
	return i.spins > spinsUntilIdle
}

// afterWork reports whether a program that has worked for a time is idle.
func (i *idleness) afterWork(m *machine.Machine, d time.Duration) bool {
	i.follow(m)
	inputs, polls := m.Promise().Inputs, m.EmptyPolls()
	hasPolled := polls > i.polls
	if inputs != i.inputs {
		i.work = 0
	}
	i.inputs, i.polls = inputs, polls
	i.work += d
	return hasPolled && i.work > workUntilIdle
}
