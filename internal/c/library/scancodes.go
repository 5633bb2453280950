package library

import (
	"time"

	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// A keyboardController is the device at port 60h, which raises interrupt 9 with a code for each press and each release.
type keyboardController struct {
	pending []keyEvent
	current keyEvent // whose code is at the port
	isRead  bool     // the program has had that code
	held    heldKey
	buffer  keyBuffer
}

type keyEvent struct {
	code  byte
	typed bios.Key // what the BIOS makes of it
}

// releaseBit turns a key's make code into its break code.
const releaseBit = 0x80

// A heldKey is the last that was pressed. If the player cannot tell how long it stays down, it is released here.
type heldKey struct {
	scan bios.ScanCode // 0 for none
	// isOurs says that no release is to come from the player.
	isOurs bool

	// When it was pressed.
	clock time.Duration
	step  recording.Step
	polls recording.Polls
	// looks is how many steps and reads of the port have seen it.
	looks int
}

func (s *server) attachKeyboard() {
	const dataPort, statusPort = 0x60, 0x64
	s.keyboard.isRead = true
	// What is written only sets the keyboard's lights and its rate of repeats.
	s.ports[dataPort] = port{read: s.readScanCode, write: func(byte) {}}
	s.ports[statusPort] = port{read: s.readKeyboardStatus, write: func(byte) {}}
}

// takeKey is told of each input.
func (s *server) takeKey(input recording.Input) {
	k, scan := &s.keyboard, input.ScanCode()
	switch {
	case input.IsRelease && s.isTap(scan):
		k.held.isOurs = true
	case input.IsRelease:
		if k.held.scan == scan {
			k.held = heldKey{}
		}
		s.queueKeyEvent(keyEvent{code: byte(scan) | releaseBit})
	case scan != 0 || input.Key != bios.NoKey:
		if k.held.scan != scan {
			s.releaseKey()
		}
		isOurs := !s.GivesReleases || !s.ReadsScanCodes
		k.held = heldKey{scan: scan, isOurs: isOurs, clock: s.Clock, step: s.Step, polls: s.EmptyPolls()}
		s.queueKeyEvent(keyEvent{byte(scan), input.Key})
	}
}

// isTap reports whether a key is released so soon that the program would never find it down, as in a terminal.
func (s *server) isTap(scan bios.ScanCode) bool {
	held := s.keyboard.held
	return held.scan == scan && held.step == s.Step && held.polls == s.EmptyPolls()
}

func (s *server) queueKeyEvent(event keyEvent) {
	s.keyboard.pending = append(s.keyboard.pending, event)
	if s.hooks.has(keyboardHook) {
		s.deliverInterrupts()
		return
	}
	for len(s.keyboard.pending) > 0 {
		s.sendScanCode()
	}
}

// sendScanCode puts the next code at the port, and raises the interrupt.
func (s *server) sendScanCode() {
	k := &s.keyboard
	if len(k.pending) == 0 {
		return
	}
	k.current, k.pending, k.isRead = k.pending[0], k.pending[1:], false
	s.raiseIRQ(scanCodeInterrupt, keyboardHook, s.bufferCurrentKey)
}

// bufferCurrentKey is the BIOS's handler of the keyboard's interrupt.
func (s *server) bufferCurrentKey() { s.bufferKey(s.keyboard.current.typed) }

// releaseKey releases the held key if that is left to us, and reports whether it has.
func (s *server) releaseKey() (released bool) {
	held := s.keyboard.held
	if !held.isOurs {
		return false
	}
	s.keyboard.held = heldKey{}
	s.queueKeyEvent(keyEvent{code: byte(held.scan) | releaseBit})
	return true
}

// releaseKeyIfDue does so once the key has been down for as long as a person's tap.
func (s *server) releaseKeyIfDue() (released bool) {
	const tapTime, mostLooks = 100 * time.Millisecond, 200
	held := &s.keyboard.held
	held.looks++
	isDue := s.Clock-held.clock >= tapTime || held.looks > mostLooks
	return isDue && s.releaseKey()
}

// takeKeyboardEvent makes the next press or release of this step happen, and reports whether there was any input.
// If there was none, it is a poll of some cost.
func (s *server) takeKeyboardEvent(cost int) bool {
	s.Look()
	if s.TakeInput() || s.releaseKeyIfDue() {
		return true
	}
	s.Rule.Polled(s.Machine, bios.NoKey)
	s.CountPoll(cost)
	return false
}

// feedKeyboardHandler gives a handler all that has happened while time passed.
func (s *server) feedKeyboardHandler() {
	for s.hooks.has(keyboardHook) && !s.inHandler && s.takeKeyboardEvent(0) {
	}
}

// readScanCode is a poll, unless a handler makes it. It gets one event at a time.
func (s *server) readScanCode() byte {
	s.ReadsScanCodes = true
	switch {
	case s.inHandler:
	case !s.keyboard.isRead:
		s.releaseKeyIfDue()
	default:
		s.takeKeyboardEvent(machine.DrawingPoll)
	}
	s.keyboard.isRead = true
	return s.keyboard.current.code
}

// readKeyboardStatus finds a code waiting only in a handler, since the BIOS's takes any other at once.
func (s *server) readKeyboardStatus() byte {
	const ready, hasCode = 0x1c, 0x01
	if s.inHandler && !s.keyboard.isRead {
		return ready | hasCode
	}
	return ready
}
