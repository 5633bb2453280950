package machine

import (
	"time"

	"bgisnake/bios"
)

// dos is the machine as a [bios.Host]. It turns the board game's 600 rounds of
// polling and delaying into one step: the player is asked for keys in the first
// round, and takes as long as it likes; the other rounds then pass at once.
type dos struct {
	*Machine
	delays       int  // in this step, those skipped included
	asked        bool // the player has no more keys for this step
	foundNothing bool // the program's last call was a poll without a key
}

func (d *dos) Poll() {
	if d.Look() {
		d.asked = false
	}
	if d.delays == 0 && !d.asked && d.BIOS.Buffered() == 0 {
		// One key at a time, so that a recording cannot overflow the buffer.
		d.asked = !d.BIOS.Press(d.pollPlayer())
	}
	d.foundNothing = d.BIOS.Buffered() == 0
}

func (d *dos) Idle() { d.deliver(d.waitForPlayer(Spinning)) }

func (d *dos) Wait() {
	// A fatal move leaves the loop between its last poll and its last delay, and still counts.
	if d.StepIsMove && d.delays == d.DelaysPerStep-1 && d.foundNothing {
		d.finishStep()
	}
	d.deliver(d.waitForPlayer(Blocked))
}

func (d *dos) deliver(key bios.Key) {
	d.BIOS.Press(key)
	d.asked, d.foundNothing = false, false
}

func (d *dos) Delay(each time.Duration) {
	if d.DelayScale != 0 {
		each = time.Duration(float64(each) * d.DelayScale)
	}
	d.pass(each)
}

func (d *dos) pass(each time.Duration) {
	d.foundNothing = false
	if d.delays++; d.delays < d.DelaysPerStep {
		d.BIOS.Skip(d.DelaysPerStep - 1 - d.delays)
		d.delays = d.DelaysPerStep - 1
		return
	}
	haltOn(d.player.Delay(d.Machine, each*time.Duration(d.DelaysPerStep)))
	d.finishStep()
}

func (d *dos) finishStep() {
	d.Step++
	d.delays, d.asked = 0, false
}

// QuietDelays may be asked when a poll has found no key. No poll will find one
// until the program has called delay that many times, unless it waits.
func (m *Machine) QuietDelays() int {
	if m.dos.delays > 0 {
		return 0
	}
	return max(m.QuietSteps(), 1) * m.DelaysPerStep
}

// Sleep is a delay that is not scaled: Turbo C's sleep was true on any machine.
func (m *Machine) Sleep(d time.Duration) { m.dos.pass(d) }

// Idle is for a program that has spun on the keyboard by itself, without the BIOS seeing it.
func (m *Machine) Idle() { m.dos.Idle() }
