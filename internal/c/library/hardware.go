package library

import (
	"time"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// The timer and the keyboard interrupt a program only where it lets time pass, polls or waits. Those moments are
// the same in every run, and in DOSBox too, whose recorder leaves all that is in this file to the host.

// hardware is the state of the PC's devices.
type hardware struct {
	ports    map[portNumber]port
	timer    timer
	speaker  speaker
	keyboard keyboardController

	// runHandler runs the program's handler of an interrupt.
	runHandler func(number int)
	hooks      hooks
	// disabled is the processor's flag, and mask the interrupt controller's register.
	disabled  bool
	mask      byte
	inHandler bool

	emptyPolls, clockReads tally
	// mayWatchTicks says that a program in DOSBox has reached for the BIOS's data between its polls.
	mayWatchTicks bool
}

// hooks are the hardware's interrupts for which the program has a handler, as recorder/hardware.c numbers them.
type hooks int

const (
	timerHook hooks = 1 << iota
	tickHook
	keyboardHook
)

func (h hooks) has(anyOf hooks) bool { return h&anyOf != 0 }

// The bits of the interrupt controller's mask, and what DOSBox starts with.
const (
	timerMasked    = 1
	keyboardMasked = 2
	usualMask      = 0xf8
)

// attachHardware gives the PC its devices. runHandler must not return if the run has ended meanwhile.
func (s *server) attachHardware(runHandler func(number int)) {
	s.runHandler = runHandler
	s.Hardware = machineHardware{s}
	s.attachInterruptController()
	s.attachTimer()
	s.attachSpeaker()
	s.attachKeyboard()
	s.attachJoystick()
}

func (s *server) attachInterruptController() {
	const commandPort, maskPort = 0x20, 0x21
	s.mask = usualMask
	s.ports[commandPort] = port{read: func() byte { return 0 }, write: func(byte) {}}
	s.ports[maskPort] = port{read: func() byte { return s.mask }, write: func(mask byte) { s.mask = mask }}
}

func (s *server) setHooks(h hooks) {
	s.hooks = h
	s.ReadsScanCodes = s.ReadsScanCodes || h.has(keyboardHook)
}

// seesEachTick reports whether the program can tell when exactly time passes.
func (s *server) seesEachTick() bool { return s.hooks != 0 || s.timer.isReprogrammed() }

// Promise is the machine's, but there is none while each poll and each delay may bring an interrupt.
func (p *Process) Promise() machine.Promise {
	promise := p.server.Promise()
	if p.seesEachTick() {
		promise.Steps = 0
	}
	return promise
}

func (s *server) hasTimerHandler() bool { return s.hooks.has(timerHook | tickHook) }

// deliverInterrupts raises those that are pending, and reports whether there was any.
func (s *server) deliverInterrupts() (delivered bool) {
	if s.disabled || s.inHandler {
		return false
	}
	if s.timer.isPending && s.mask&timerMasked == 0 {
		s.timer.isPending, delivered = false, true
		s.raiseIRQ(timerInterrupt, timerHook, s.countTick)
	}
	for range s.keyboard.pending {
		if s.mask&keyboardMasked != 0 {
			break
		}
		delivered = true
		s.sendScanCode()
	}
	return delivered
}

// raiseIRQ runs the program's handler if it has one, or else the BIOS's.
func (s *server) raiseIRQ(number int, hook hooks, biosHandler func()) {
	if s.hooks.has(hook) {
		s.callHandler(number)
	} else {
		biosHandler()
	}
}

func (s *server) callHandler(number int) {
	disabled, inHandler := s.disabled, s.inHandler
	s.inHandler = true
	s.runHandler(number)
	s.disabled, s.inHandler = disabled, inHandler
}

// letTimePass is a delay or a sleep, as pass makes it. A handler of the timer splits it into a step for each tick.
func (s *server) letTimePass(d time.Duration, pass func(time.Duration)) {
	s.deliverInterrupts() // those that were held back
	for first := true; first || d > 0; first = false {
		part := d
		if s.hasTimerHandler() {
			part = min(d, s.untilTick())
		}
		s.runTimer(part, pass)
		s.feedKeyboardHandler()
		d -= part
	}
}

// awaitTick is for a program that does nothing useful until the timer's next tick.
func (s *server) awaitTick() { s.letTimePass(s.untilTick(), s.Sleep) }

// idle is for a program in a loop that only an interrupt, or a change of the BIOS's data, can end.
// One thing happens at a time, so that the program answers each from the top of its loop.
func (s *server) idle(readsBIOSData bool) {
	switch {
	case s.deliverInterrupts():
	case s.hooks.has(keyboardHook) && s.takeKeyboardEvent(0):
	case s.hasTimerHandler() || readsBIOSData:
		s.runTimer(s.untilTick(), s.Sleep)
		// A key that the program never takes, or a click, is left for its own polls.
		if readsBIOSData && s.BIOS.Buffered() == 0 && !s.ReadsMouse {
			s.TakeInput()
		}
	default:
		s.Wait(machine.Blocked)
	}
}

// A tally counts how often a program does something while nothing else happens.
type tally struct {
	during Progress
	count  int
}

func (t *tally) add(now Progress, count int) (sum int) {
	if t.during != now {
		*t = tally{during: now}
	}
	t.count += count
	return t.count
}

// timePassed is the part of the progress that changes when time passes.
func (s *server) timePassed() Progress { return Progress{delays: s.Delays} }

// departFromDOS is called before something happens that the recorder cannot bring about in DOSBox.
// A comparison with DOS ends there.
func (s *server) departFromDOS(because string) {
	if s.AgainstDOS {
		s.refuse("there is no verdict: the program %s, which cannot be repeated step for step in DOSBox", because)
	}
}

// machineHardware is the server as a [machine.Hardware].
type machineHardware struct{ *server }

func (h machineHardware) TakeKey(input recording.Input) { h.takeKey(input) }

// pollsPerTick is how often a program with a handler of the timer polls before it is taken to wait for a tick.
const pollsPerTick = 16

// FoundNothing lets the timer tick for a program that keeps polling.
func (h machineHardware) FoundNothing(polls int) {
	if h.hasTimerHandler() && h.emptyPolls.add(h.timePassed(), polls) >= pollsPerTick {
		h.awaitTick()
	}
}

// EndsWait keeps the timer and the keyboard going while a program waits for input.
func (h machineHardware) EndsWait(how machine.Waiting) bool {
	if how == machine.Blocked { // in the BIOS, which enables interrupts meanwhile
		defer func(disabled bool) { h.disabled = disabled }(h.disabled)
		h.disabled = false
	}
	switch {
	case h.deliverInterrupts():
		return true
	case how == machine.Spinning && h.mayWatchTicks && !h.AgainstDOS:
		h.mayWatchTicks = false
		h.guessTick()
		return true
	case !h.hasTimerHandler():
		return h.ReadsScanCodes && h.releaseKey()
	case how == machine.Blocked && h.InputHasRunOut():
		return false
	}
	h.Look()
	if !h.TakeInput() {
		h.awaitTick()
	}
	return true
}
