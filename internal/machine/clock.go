package machine

import (
	"time"

	"bgisnake/bios"
)

type clockState struct {
	owed  time.Duration // has passed for the program, and not yet for the player
	reads int           // of the time, since any last passed
}

// Delay lets time pass, by [Program.DelayScale].
func (m *Machine) Delay(d time.Duration) { m.pass(d, m.scale(d)) }

// Sleep is a delay that is never scaled, since Turbo C's sleep was true on any machine.
func (m *Machine) Sleep(d time.Duration) {
	for _, p := range m.peripherals {
		if p.BeforeSleep != nil {
			p.BeforeSleep()
		}
	}
	m.Sleeping = true
	defer func() { m.Sleeping = false }()
	m.pass(d, d)
}

// Rounds makes up for rounds of a poll and a delay that a program has made
// under a [Promise]. Nothing is drawn between them, and no poll finds a key.
func (m *Machine) Rounds(count int, each time.Duration) {
	m.BIOS.Bioskey(bios.Peek)
	m.Delay(each)
	m.MoreRounds(count-1, each)
}

// MoreRounds is [Machine.Rounds] for those that follow a first one.
func (m *Machine) MoreRounds(count int, each time.Duration) {
	if m.Rule.CountsDelays() {
		for range count {
			m.Delay(each)
		}
		return
	}
	m.account(each, m.scale(each), count)
	m.CountPolls(count)
}

// ReadClock returns the program's time. One that keeps asking is waiting for
// the answer to change, so then the clock moves on by a tick of the system's timer.
func (m *Machine) ReadClock() time.Duration {
	const readsPerTick = 8
	m.clock.reads++
	if m.clock.reads >= readsPerTick {
		tick := m.Platform.TimerTick()
		m.Sleep(tick - m.Clock%tick)
	}
	return m.Clock
}

func (m *Machine) scale(d time.Duration) time.Duration {
	if m.DelayScale == 0 {
		return d
	}
	return time.Duration(float64(d) * m.DelayScale)
}

func (m *Machine) pass(asked, scaled time.Duration) {
	if m.Rule.Turned(m, ToClock) {
		m.nextStep()
	}
	m.showPicture(Standing)
	m.account(asked, scaled, 1)

	// Once a step has had its keys, its time is owed until it ends. A player
	// then sees each new picture for as long as they have to answer it.
	hasHadKeys := m.input.polls > 0
	switch {
	case m.Rule.CountsDelays():
		m.settleTime()
		m.endStepOfDelay()
	case !hasHadKeys:
		m.settleTime()
	}
}

func (m *Machine) endStepOfDelay() {
	for _, p := range m.peripherals {
		if p.AfterDelay != nil {
			p.AfterDelay()
		}
	}
	m.nextStep()
}

func (m *Machine) account(asked, scaled time.Duration, count int) {
	m.Delays += count
	m.Clock += asked * time.Duration(count)
	m.Elapsed += scaled * time.Duration(count)
	m.clock.owed += scaled * time.Duration(count)
	m.clock.reads = 0
}

func (m *Machine) settleTime() {
	owed := m.clock.owed
	m.clock.owed = 0
	haltOn(m.player.Delay(m, owed))
	m.showAtDelay(owed)
}
