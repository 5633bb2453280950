package library

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"bgisnake/bios"
	"bgisnake/internal/c/child"
	"bgisnake/internal/c/source"
	"bgisnake/internal/machine"
)

// A Session serves the calls of one run of a program at the other end of a connection.
type Session struct {
	*server
	// Locate, if not nil, finds the innermost of some addresses that is in the user's source.
	Locate func(...Address) source.Location

	calls      map[callNumber]boundCall
	pipe       pipe
	invocation invocation
	watchdog   *child.Watchdog
	last       Address   // of the last call that had one
	stack      []Address // of the next call, if the program has sent it
	progressAt time.Time // when the program last made any
	recorder   recorderState
}

// NewSession returns a session for a program that writes to in and reads from out.
func NewSession(m *machine.Machine, program *source.Program, options Options, in io.Reader, out io.Writer) *Session {
	options.Timeout = cmp.Or(options.Timeout, child.Timeout)
	s := &Session{server: newServer(m, program, options), calls: pipedCalls()}
	s.location = s.lastLocation
	s.invocation = invocation{server: s.server, caller: s}
	s.pipe.in = bufio.NewReaderSize(in, 64<<10)
	s.pipe.out = out
	return s
}

// ErrHungUp means that the program is gone without having said goodbye.
var ErrHungUp = errors.New("hung up")

// ErrExited ends the run of a program that has exited past the C library. It is no failure.
var ErrExited = errors.New("exited")

// A boundCall is a call that is ready to be made.
type boundCall struct {
	*call
	invoke func(*invocation)
}

var pipedCalls = sync.OnceValue(func() map[callNumber]boundCall {
	calls := map[callNumber]boundCall{}
	for _, c := range table {
		if c.number != notPiped {
			calls[c.number] = boundCall{c, bind(c.handler)}
		}
	}
	return calls
})

// Serve answers calls until the program exits. It calls kill, which must end the connection, if the program hangs.
func (s *Session) Serve(kill func()) error {
	s.watchdog = child.Watch(s.Timeout, kill)
	defer s.watchdog.Stop()
	defer context.AfterFunc(s.Context(), kill)()
	err := s.serveAll()
	switch {
	case errors.Is(err, ErrExited):
		return nil
	case s.Context().Err() != nil:
		return context.Cause(s.Context())
	case s.watchdog.Expired():
		return s.stalled()
	case errors.Is(err, errGarbled):
		return s.Crashed("it has overwritten memory that is not its own")
	}
	return err
}

// A handlerEnded is the panic by which a run that ends in a handler of an interrupt leaves the call that has raised it.
type handlerEnded struct{ cause error }

func (s *Session) serveAll() (err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case handlerEnded:
			err = r.cause
		default:
			panic(r)
		}
	}()
	return s.serve()
}

// serve answers calls until the run ends, or a handler of an interrupt returns.
func (s *Session) serve() error {
	var r request
	for s.ended == nil {
		err := s.pipe.read(&r)
		if errors.Is(err, errGarbled) {
			return err
		}
		if err != nil || s.watchdog.Expired() {
			return ErrHungUp
		}
		c, exists := s.calls[r.number]
		if !exists {
			return errGarbled
		}
		if r.number == returnFromHandler {
			return nil
		}
		s.dispatch(c, &r)
		if !r.wantsReply || s.ended != nil {
			continue
		}
		if err := s.reply(c, &r); err != nil {
			return ErrHungUp
		}
	}
	return s.ended
}

func (s *Session) reply(c boundCall, r *request) error {
	if c.kind == waits {
		if err := s.sendBIOSData(); err != nil {
			return err
		}
	}
	return s.pipe.write(r, s.promise())
}

func (s *Session) dispatch(c boundCall, r *request) {
	s.last = cmp.Or(r.address, s.last)
	v := &s.invocation
	r.unpack(c.call, v)
	switch {
	case c.kind == waits:
		s.wait(c)
	case s.admit(c.call, v):
		c.invoke(v)
	}
	r.pack(c.call, v)
}

// wait makes a call whose time is the player's and not the program's.
func (s *Session) wait(c boundCall) {
	before, isAttended := s.progress(), !s.IsUnattended()
	s.watchdog.SetPaused(isAttended)
	c.invoke(&s.invocation)
	s.watchdog.SetPaused(false)
	if s.progress() == before {
		return
	}
	s.outputs, s.progressAt = 0, time.Now()
	if isAttended {
		s.watchdog.Reset()
	}
}

func (s *Session) lastLocation() source.Location {
	if s.Locate == nil {
		return source.Location{}
	}
	addresses := append(s.stack, s.last)
	s.stack = nil
	return s.Locate(addresses...)
}

// Crashed returns the error for a crash, which names the last line that the program is known to have reached.
func (s *Session) Crashed(cause string) error {
	return fmt.Errorf("%s: the program crashed%s: %s", s.source.Path, s.whereabouts(), cause)
}

func (s *Session) stalled() error {
	madeProgress := s.IsUnattended() && time.Since(s.progressAt) < s.Timeout/2
	stall := Stall{s.Timeout.String(), s.outputs, s.Step, madeProgress, s.IsUnattended()}
	what, details := stall.Describe()
	return stall.WithMessage(fmt.Sprintf("%s: %s%s: %s", s.source.Path, what, s.whereabouts(), details))
}

func (s *Session) whereabouts() string {
	location := s.location()
	switch {
	case location.Part > 0:
		return fmt.Sprintf(" after step %d and %s", s.Step, s.source.Name(location))
	case location.Line > 0:
		return fmt.Sprintf(" after step %d and line %d", s.Step, location.Line)
	}
	return fmt.Sprintf(" after step %d", s.Step)
}

// sessionCalls are those of runtime/client.c.
var sessionCalls = []*call{
	def(0, plain, "void start(void *settings)", (*server).giveSettings),
	def(1, plain, "void exit(void)", func(s *server) { s.ended = ErrExited }),
	def(2, plain, "void crash(const char *cause)", (*server).crash),
	def(3, plain, "void stack(const int *addresses)", (*Session).takeStack),
	def(4, waits, "void catch_up(int rounds, int milliseconds, int kind, int polls)", (*server).catchUp),
}

func (s *server) giveSettings(settings output) {
	stepIsMove := !s.Rule.CountsDelays()
	settings.putInts(int(s.Platform.Seed(s.Seed)), truth(stepIsMove), truth(s.Log != nil), truth(s.Screen.GBK))
}

func (s *Session) takeStack(addresses input) {
	s.stack = nil
	for _, address := range addresses.ints(maxData / wordSize) {
		s.stack = append(s.stack, Address(address))
	}
}

// A pollKind is a poll that a program can answer by itself, as runtime/client.c numbers them.
type pollKind int

const (
	keyboardPoll pollKind = iota
	mousePoll
	heldKeyPoll
)

// catchUp does what a program has done under a promise: rounds of a poll and a delay, and then more polls.
func (s *server) catchUp(rounds, milliseconds int, kind pollKind, polls int) {
	const mostRounds = 1 << 16
	if rounds > 0 {
		s.Rounds(min(rounds, mostRounds), time.Duration(milliseconds)*time.Millisecond)
	}
	if polls <= 0 {
		return
	}
	switch kind {
	case keyboardPoll:
		s.BIOS.Bioskey(bios.Peek)
	case mousePoll:
		s.mouse.Poll()
	case heldKeyPoll:
		s.console.Poll()
	}
	s.CountPolls(polls - 1)
}
