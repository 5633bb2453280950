package library

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"bgisnake/bgi"
	"bgisnake/bios"
	"bgisnake/internal/c/child"
	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/c/source"
	"bgisnake/internal/calllog"
	"bgisnake/internal/crand"
	"bgisnake/internal/machine"
	"bgisnake/internal/mouse"
	"bgisnake/internal/platform"
	"bgisnake/internal/screen"
	"bgisnake/internal/winconsole"
)

// Options say how a program is run.
type Options struct {
	// Seed goes to srand before main.
	Seed crand.Seed
	// Now is where the program's clock starts, and so what randomize gets.
	// If it is zero, randomize gives Seed again and every run is the same.
	Now   time.Time
	Disk  dosfile.Disk
	Fonts Fonts
	// OnlyEnter makes getchar a wait for Enter, as it is in the console game's recordings.
	OnlyEnter bool
	// Patience replaces [child.Patience], unless it is zero.
	Patience time.Duration

	// Log, if not nil, gets each call that draws or prints.
	Log calllog.Logger
	// OnNotice, if not nil, gets each thing that the user should know, once a run.
	OnNotice func(string)
}

// A Session serves the calls of one run of a program.
type Session struct {
	*machine.Machine
	Options
	// Locate, if not nil, finds the innermost of some addresses that is in the user's source.
	Locate func(...Address) source.Place

	source   *source.Program
	mouse    *mouse.Driver
	console  *winconsole.Console
	pipe     pipe
	watchdog *child.Watchdog
	calls    int       // since the watchdog was last fed
	last     Address   // of the last call that had one
	stack    []Address // of the next call, if the program has sent it
	noticed  map[string]bool
	ended    error // why a call has ended the run

	hadGraphics bool
	pushedBack  []byte // for getch
	tickOffset  int    // set by biostime
}

// NewSession returns a session for a program at the other end of a connection.
func NewSession(m *machine.Machine, program *source.Program, options Options, in io.Reader, out io.Writer) *Session {
	options.Patience = cmp.Or(options.Patience, child.Patience)
	s := &Session{Machine: m, Options: options, source: program, noticed: map[string]bool{}}
	s.mouse = mouse.Attach(m)
	s.console = winconsole.Attach(m)
	s.pipe.in, s.pipe.out = bufio.NewReaderSize(in, 64<<10), out
	if m.Platform == platform.TurboCPP3 {
		m.Screen.BGI.SetCompiler(bgi.TurboCPP3)
	}
	m.Screen.GBK = program.Chinese && m.Platform == platform.WindowsConsole
	return s
}

// ErrHungUp means that the program is gone without having said goodbye.
var ErrHungUp = errors.New("hung up")

var errExited = errors.New("exited")

// Serve answers calls until the program exits. It calls kill, which must end the connection, if the program hangs.
func (s *Session) Serve(kill func()) error {
	s.watchdog = child.Watch(s.Patience, kill)
	defer s.watchdog.Stop()
	defer context.AfterFunc(s.Context(), kill)()
	err := s.serve()
	switch {
	case errors.Is(err, errExited):
		return nil
	case s.Context().Err() != nil:
		return context.Cause(s.Context())
	case s.watchdog.Barked():
		return s.stalled()
	case errors.Is(err, errGarbled):
		return s.Crashed("it has overwritten memory that is not its own")
	}
	return err
}

func (s *Session) serve() error {
	var r request
	for s.ended == nil {
		if err := s.pipe.read(&r, table); errors.Is(err, errGarbled) {
			return err
		} else if err != nil || s.watchdog.Barked() {
			return ErrHungUp
		}
		s.dispatch(&r)
		if r.wantsReply && s.ended == nil {
			promise := s.console.Promise()
			if s.pipe.write(&r, promise.Steps, promise.Polls, promise.Inputs) != nil {
				return ErrHungUp
			}
		}
	}
	return s.ended
}

func (s *Session) dispatch(r *request) {
	s.last = cmp.Or(r.address, s.last)
	switch {
	case r.kind == waits:
		before := s.progress()
		s.watchdog.Rest(true)
		r.do(s, r)
		s.watchdog.Rest(false)
		// A loop that keeps finding the same key, and never takes it, is endless too.
		if s.progress() != before {
			s.calls = 0
			s.watchdog.Feed()
		}
		return
	case r.kind <= measures && s.Screen.Mode() != screen.Graphics:
		s.refuse("%s is called while the screen is not in graphics mode; initgraph must come first", r.name)
		return
	case s.Log != nil && (r.kind == draws || r.kind == prints):
		s.log(r)
	}
	s.calls++
	r.do(s, r)
}

// progress changes whenever time passes, input comes or a poll finds nothing.
type progress struct{ delays, inputs, polls int }

func (s *Session) progress() progress { return progress{s.Delays, s.Promise().Inputs, s.Polls()} }

func (s *Session) log(r *request) {
	call := calllog.Call{Name: strings.TrimPrefix(r.name, "__bgi_")}
	for _, p := range r.parameters {
		switch value := r.args[min(len(call.Args), argCount-1)]; {
		case p.name == "text":
			call.Text = r.text()
		case p.name == "color" || p.name == "border":
			call.Args = append(call.Args, calllog.ColorArgument(value))
		case p.isNumber() && p.name != "length":
			call.Args = append(call.Args, strconv.Itoa(value))
		}
	}
	if place := s.place(); place.Part > 0 {
		call.Place = s.source.Name(place)
	} else if place.Line > 0 {
		call.Place = fmt.Sprint("line ", place.Line)
	}
	s.Log(call)
}

// place returns where the program last was.
func (s *Session) place() source.Place {
	if s.Locate == nil {
		return source.Place{}
	}
	addresses := append(s.stack, s.last)
	s.stack = nil
	return s.Locate(addresses...)
}

// refuse ends the run because of the current call.
func (s *Session) refuse(format string, args ...any) {
	s.ended = errors.New(s.source.Complaint(s.place(), fmt.Sprintf(format, args...)))
}

func (s *Session) notice(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !s.noticed[text] && s.OnNotice != nil {
		s.noticed[text] = true
		s.OnNotice(text)
	}
}

// Crashed returns the error for a crash, which names the last line that the program is known to have reached.
func (s *Session) Crashed(cause string) error {
	return fmt.Errorf("%s: the program crashed%s: %s", s.source.Path, s.whereabouts(), cause)
}

func (s *Session) stalled() error {
	const manyCalls = 1000
	what, did := "loop", "ran"
	if s.calls > manyCalls {
		what, did = "output", "drew or printed"
	}
	return fmt.Errorf("%s: endless %s%s: the program %s for %v without a delay or a look at the keyboard",
		s.source.Path, what, s.whereabouts(), did, s.Patience)
}

func (s *Session) whereabouts() string {
	switch place := s.place(); {
	case place.Part > 0:
		return fmt.Sprintf(" after step %d and %s", s.Step, s.source.Name(place))
	case place.Line > 0:
		return fmt.Sprintf(" after step %d and line %d", s.Step, place.Line)
	}
	return fmt.Sprintf(" after step %d", s.Step)
}

// The polls that a program can answer by itself, as runtime/client.c numbers them.
const (
	keyboardPoll = iota
	mousePoll
	heldKeyPoll
)

// sessionCalls are the client's own.
var sessionCalls = []call{
	def(plain, "void start(void)", func(s *Session, r *request) {
		r.give(int(s.Platform.Seed(s.Seed)), truth(!s.Rule.CountsDelays()), truth(s.Log != nil), truth(s.Screen.GBK))
	}),
	def(plain, "void exit(void)", func(s *Session, _ *request) { s.ended = errExited }),
	def(plain, "void crash(const char *cause)", func(s *Session, r *request) {
		s.ended = errors.New(s.source.Complaint(s.place(), fmt.Sprintf("the program crashed after step %d: %s", s.Step, r.text())))
	}),
	def(plain, "void stack(const int *addresses)", func(s *Session, r *request) {
		s.stack = nil
		for _, address := range r.words() {
			s.stack = append(s.stack, Address(address))
		}
	}),
	// What the program has done under a promise: rounds of a poll and a delay, and then more polls.
	def(waits, "void catch_up(int rounds, int milliseconds, int kind, int polls)", func(s *Session, r *request) {
		rounds, polls := r.args[0], r.args[3]
		if rounds > 0 {
			s.Rounds(min(rounds, 1<<16), time.Duration(r.args[1])*time.Millisecond)
		}
		if polls <= 0 {
			return
		}
		switch r.args[2] {
		case keyboardPoll:
			s.BIOS.Bioskey(bios.Peek)
		case mousePoll:
			s.mouse.Poll()
		case heldKeyPoll:
			s.console.Poll()
		}
		s.CountPolls(polls - 1)
	}),
}
