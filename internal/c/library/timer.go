package library

import (
	"time"

	"bgisnake/internal/platform"
)

// The 8253 timer has a channel that raises interrupt 8, and one that drives the speaker.
const (
	timerPort        = 0x40
	speakerPitchPort = 0x42
	timerControlPort = 0x43

	timerHertz = 1193182
	// fullCount is the divisor that the BIOS sets, and that 0 stands for.
	fullCount = 1 << 16
)

// A channel is one of the timer's counters.
type channel struct {
	divisor int
	access  access
	// These are for a count that is read or written a byte at a time.
	lowByte            byte
	writesHigh, isRead bool
}

// An access says which bytes of a channel's count its port carries.
type access byte

const (
	latchCount access = iota // is a command, and changes no channel's access
	lowByteOnly
	highByteOnly
	bothBytes
)

func newChannel() channel { return channel{divisor: fullCount, access: bothBytes} }

// write takes a byte of the divisor, and reports whether that is now complete.
func (c *channel) write(value byte) (isComplete bool) {
	switch {
	case c.access == lowByteOnly:
		c.divisor = int(value)
	case c.access == highByteOnly:
		c.divisor = int(value) << 8
	case c.writesHigh:
		c.divisor, c.writesHigh = int(pair(int(value), int(c.lowByte))), false
	default:
		c.lowByte, c.writesHigh = value, true
		return false
	}
	if c.divisor == 0 {
		c.divisor = fullCount
	}
	return true
}

// A timer is channel 0, with the BIOS's count of its ticks.
type timer struct {
	channel
	isSquareWave bool          // it counts down twice in each tick
	started      time.Duration // by the machine's clock
	isPending    bool

	count     uint16 // as it is being read
	isLatched bool
	reads     tally

	// The BIOS's count is what the time of day gives, plus tickOffset.
	// Likewise that of clock is what the machine's clock gives, plus clockOffset.
	tickOffset, clockOffset int
}

func (t *timer) isReprogrammed() bool { return t.divisor != fullCount && t.divisor != 0 }

func (t *timer) period() time.Duration {
	return platform.PCTimerTick * time.Duration(t.divisor) / fullCount
}

// ticksAt returns how often the timer has ticked by a moment of the machine's clock.
func (t *timer) ticksAt(clock time.Duration) int { return int((clock - t.started) / t.period()) }

func (s *server) attachTimer() {
	s.timer = timer{channel: newChannel(), isSquareWave: true}
	s.ports[timerPort] = port{read: s.readTimer, write: s.writeTimer}
	s.ports[timerControlPort] = port{write: s.controlTimer}
}

func (s *server) controlTimer(command byte) {
	const timerChannel, speakerChannel, squareWave = 0, 2, 3
	number, how, mode := command>>6, access(command>>4&3), command>>1&3
	switch {
	case number == timerChannel && how == latchCount:
		s.latchTimer()
	case number == timerChannel:
		s.timer.channel = channel{divisor: s.timer.divisor, access: how}
		s.timer.isSquareWave = mode == squareWave
	case number == speakerChannel && how != latchCount:
		s.speaker.channel = channel{divisor: s.speaker.divisor, access: how}
	}
}

func (s *server) writeTimer(value byte) {
	if s.timer.write(value) {
		s.timer.started = s.Clock
	}
}

// latchTimer notes the count. It is a little further on each time, as it is for a program that takes it for a random
// number, or waits for it. Once that makes a millisecond, the machine's clock follows.
func (s *server) latchTimer() {
	const readsPerMillisecond = 31
	t := &s.timer
	reads := t.reads.add(s.timePassed(), 1)
	if reads == readsPerMillisecond {
		s.letTimePass(time.Millisecond, s.Sleep)
		reads = 0
	}
	now := s.Clock + time.Millisecond*time.Duration(reads)/readsPerMillisecond
	counted := int((now - t.started) % t.period() * time.Duration(t.divisor) / t.period())
	if t.isSquareWave {
		counted = 2 * counted % t.divisor
	}
	t.count, t.isLatched, t.isRead = uint16(t.divisor-counted), true, false
}

func (s *server) readTimer() byte {
	t := &s.timer
	if !t.isLatched {
		s.latchTimer()
	}
	givesHigh := t.access == highByteOnly || t.isRead
	t.isRead = t.access == bothBytes && !givesHigh
	t.isLatched = t.isRead
	if givesHigh {
		return byte(high(t.count))
	}
	return byte(low(t.count))
}

// untilTick returns the time until the timer's next tick. Those of a very fast one come several at once.
func (s *server) untilTick() time.Duration {
	const shortestStep = 500 * time.Microsecond
	period := s.timer.period()
	ticksOfStep := s.timer.ticksAt(s.timer.started+shortestStep) + 1
	step := period * time.Duration(ticksOfStep)
	return step - (s.Clock-s.timer.started)%step
}

// runTimer has a function let some time pass, and raises the interrupts that fall into it.
func (s *server) runTimer(d time.Duration, pass func(time.Duration)) {
	if !s.hasTimerHandler() && !s.timer.isReprogrammed() {
		pass(d)
		return
	}
	t := &s.timer
	before, biosTicks, clockTicks := t.ticksAt(s.Clock), s.biosTicks(), s.clockTicks()
	pass(d)
	// The counts stand still but for the ticks that reach the BIOS.
	t.tickOffset -= s.biosTicks() - biosTicks
	t.clockOffset -= s.clockTicks() - clockTicks
	for range t.ticksAt(s.Clock) - before {
		t.isPending = true
		s.deliverInterrupts()
	}
}

// countTick is the BIOS's handler of the timer's interrupt.
func (s *server) countTick() {
	s.timer.tickOffset++
	s.timer.clockOffset++
	if s.hooks.has(tickHook) {
		s.callHandler(tickInterrupt)
	}
}
