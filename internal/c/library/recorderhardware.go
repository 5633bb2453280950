package library

import (
	"bytes"
	"encoding/binary"

	"bgisnake/internal/machine"
	"bgisnake/internal/platform"
)

// recorderHardwareCalls come from recorder/hardware.c. The timer and the keyboard of a program in DOSBox are
// the host's, so it gets the same interrupts at the same steps as one in the virtual machine.
var recorderHardwareCalls = []*call{
	def(200, waits, "void attach_hardware(void)", (*Session).attachRecorder),
	def(201, waits, "void set_hooks(int hooks, int disabled)", (*Session).takeHooks),
	def(202, waits, "void idle(int reads_bios_data)", (*server).idle),
	def(203, waits, "int read_port(int port)", (*server).inByte),
	def(204, waits, "void write_port(int port, int value)", (*server).outByte),
	def(205, waits, "void await_retrace(void)", (*server).awaitRetrace),
	def(206, waits, "void write_bios_data(int offset, const void *data)", (*Session).takeBIOSData),
	def(208, waits, "void busy(void)", (*server).guessTick),
	def(209, plain, "void polls_by_bios_data(void)", func(s *server) { s.mayWatchTicks = true }),
	def(returnFromHandler, plain, "void return_from_handler(void)", func() {}),
}

const returnFromHandler callNumber = 207

// An orderKind is what the host asks of the recorder, as recorder/hardware.c numbers it.
type orderKind int

const (
	// raiseInterrupt has the interrupt's number. The recorder sends the handler's calls, and then returnFromHandler.
	raiseInterrupt orderKind = iota
	// storeBIOSData has the count of ticks, the nanoseconds since the last, and whether
	// each delay must wait for its reply. Its data is the keyboard's bytes.
	storeBIOSData
)

// recorderState is what the recorder has last been sent.
type recorderState struct {
	isAttached bool
	ticks      [3]int
	keyboard   []byte
}

func (s *Session) attachRecorder() {
	s.attachHardware(s.runRemoteHandler)
	s.recorder.isAttached = true
	s.ReadsShift = true // nobody can tell whether it reads the flags in memory
}

func (s *Session) takeHooks(h hooks, disabled bool) {
	s.setHooks(h)
	s.disabled = disabled
}

// guessTick lets a tick pass for a program that seems to wait for one, where the virtual machine would know.
func (s *server) guessTick() {
	s.departFromDOS("keeps busy while it seems to wait for the timer or the keyboard")
	if s.ended != nil {
		return
	}
	s.notice("keeps busy while it seems to wait for the timer or the keyboard, so its steps in DOSBox are not exact")
	s.letTimePass(platform.PCTimerTick, s.Sleep)
}

func (s *Session) runRemoteHandler(number int) {
	if s.sendBIOSData() != nil || s.pipe.order(raiseInterrupt, [3]int{number}, nil) != nil {
		panic(handlerEnded{ErrHungUp})
	}
	invocation := s.invocation
	s.watchdog.SetPaused(false)
	if err := s.serve(); err != nil {
		panic(handlerEnded{err})
	}
	s.invocation = invocation
	if !s.IsUnattended() { // as the call that has raised the interrupt would have it
		s.watchdog.Reset()
		s.watchdog.SetPaused(true)
	}
}

// promise ends before a poll that would bring a tick.
func (s *Session) promise() machine.Promise {
	promise := s.console.Promise()
	if s.hasTimerHandler() {
		promise.Polls = min(promise.Polls, pollsPerTick-s.emptyPolls.add(s.timePassed(), 0))
	}
	return promise
}

// sendBIOSData brings the count of ticks and the keyboard's state in DOSBox's memory up to date.
func (s *Session) sendBIOSData() error {
	if !s.recorder.isAttached {
		return nil
	}
	var d biosData
	s.describeKeyboard(&d)
	keyboard := d[shiftFlagsAt:keyRingEnd]
	sinceTick := sinceMidnight(s.timeOfDay()) % platform.PCTimerTick
	ticks := [3]int{s.biosTicks(), int(sinceTick), truth(s.seesEachTick())}
	if ticks == s.recorder.ticks && bytes.Equal(keyboard, s.recorder.keyboard) {
		return nil
	}
	s.recorder.ticks, s.recorder.keyboard = ticks, keyboard
	return s.pipe.order(storeBIOSData, ticks, keyboard)
}

// takeBIOSData gets bytes that the program has changed.
func (s *Session) takeBIOSData(offset byte, given input) {
	var d biosData
	s.describeKeyboard(&d)
	binary.LittleEndian.PutUint32(d[ticksAt:], uint32(s.biosTicks()))
	size := copy(d[offset:], given.bytes(len(d)))
	s.obeyBIOSData(&d, span{int(offset), size})
	s.recorder.keyboard = nil
}
