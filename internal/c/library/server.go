package library

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"bgisnake/bgi"
	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/c/source"
	"bgisnake/internal/calllog"
	"bgisnake/internal/coverage"
	"bgisnake/internal/crand"
	"bgisnake/internal/machine"
	"bgisnake/internal/mouse"
	"bgisnake/internal/platform"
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
	// AgainstDOS ends the run where it would go a way that one in DOSBox cannot.
	AgainstDOS bool
	// Timeout, unless it is zero, is how long a program may run without a delay or a look at the keyboard.
	Timeout time.Duration
	// Script, if not nil, is the only player. Once that has run out, Timeout is for all the rest of the run.
	Script *machine.Script

	// Log, if not nil, gets each call that draws or prints.
	Log calllog.Logger
	// Tracer, if not nil, follows a program in the virtual machine.
	Tracer *coverage.Tracer
	// OnNotice, if not nil, gets each thing that the user should know, once a run.
	OnNotice func(string)
}

// A server is the library's state in one run of a program, whatever has built that.
type server struct {
	*machine.Machine
	Options
	hardware
	source   *source.Program
	mouse    *mouse.Driver
	console  *winconsole.Console
	buffer   consoleBuffer
	location func() source.Location // where the program is

	ended   error // why a call has ended the run
	outputs int   // calls that have drawn or printed
	noticed map[string]bool

	driver      graphicsDriver
	card        cardState
	loadedFonts [bgi.BoldFont + 1]bool
	pushedBack  []byte        // for getch
	clockOffset time.Duration // set by settime and setdate
}

func newServer(m *machine.Machine, program *source.Program, options Options) *server {
	s := &server{Machine: m, Options: options, source: program, noticed: map[string]bool{}}
	s.ports = map[portNumber]port{}
	s.mouse = mouse.Attach(m)
	s.console = winconsole.Attach(m)
	s.buffer = defaultBuffer
	s.driver, s.card = closedDriver, resetCard
	m.Screen.BGI.SetCompiler(s.compiler())
	m.Screen.GBK = program.Chinese && m.Platform == platform.WindowsConsole
	return s
}

func (s *server) compiler() bgi.Compiler {
	if s.Platform == platform.TurboCPP3 {
		return bgi.TurboCPP3
	}
	return bgi.TurboC2
}

// admit reports whether a call can be made now. It logs one that can, and refuses one that cannot.
func (s *server) admit(c *call, v *invocation) bool {
	if c.kind.needsGraphics() && !s.canDraw(c) {
		return false
	}
	if c.kind.isLogged() {
		s.noteOutput(func() calllog.Call { return describe(c, v) })
	}
	return true
}

// noteOutput counts a call that draws or prints, and logs it if there is a log.
func (s *server) noteOutput(describe func() calllog.Call) {
	s.outputs++
	if s.Log == nil {
		return
	}
	entry := describe()
	location := s.location()
	switch {
	case location.Part > 0:
		entry.Location = s.source.Name(location)
	case location.Line > 0:
		entry.Location = fmt.Sprint("line ", location.Line)
	}
	s.Log(entry)
}

func describe(c *call, v *invocation) calllog.Call {
	entry := calllog.Call{Name: c.shortName()}
	for i, p := range c.parameters {
		switch {
		case p.name == "text":
			entry.Text = v.pointees[i].text()
		case p.name == "color" || p.name == "border":
			entry.Args = append(entry.Args, calllog.ColorArgument(v.numbers[i]))
		case !p.isPointer() && p.name != "length":
			entry.Args = append(entry.Args, strconv.Itoa(v.numbers[i]))
		}
	}
	return entry
}

// refuse ends the run because of the current call.
func (s *server) refuse(format string, args ...any) {
	s.ended = errors.New(s.source.Complaint(s.location(), fmt.Sprintf(format, args...)))
}

// crash ends the run because of what the program has just done.
func (s *server) crash(cause string) {
	s.refuse("the program crashed after step %d: %s", s.Step, cause)
}

// notice tells the user something about the program, once.
func (s *server) notice(text string) {
	if s.noticed[text] || s.OnNotice == nil {
		return
	}
	s.noticed[text] = true
	s.OnNotice(s.source.Path + " " + text)
}
