// Package machine runs a program, port or C, against a [Player].
//
// It is the one path that keys, time and frames take. A person, a recording and
// the autopilot are all Players, and so all the same thing to a program.
package machine

import (
	"errors"
	"time"

	"bgisnake/bgi"
	"bgisnake/bios"
	"bgisnake/internal/recording"
	"bgisnake/internal/tty"
)

// A Player feeds keys, decides how fast time passes, and may look at the screen.
// An error from any method stops the program and comes out of [Run].
type Player interface {
	// Poll returns the next key that arrives before the coming move, or NoKey to let it happen.
	Poll(*Machine) (bios.Key, error)
	// Wait returns a key for a program that does nothing until it gets one.
	// If it returns NoKey it is asked again.
	Wait(*Machine, Waiting) (bios.Key, error)
	// Delay is called once a step, with the time that the program asked for.
	Delay(*Machine, time.Duration) error
}

// Waiting is the way in which a program waits for a key.
type Waiting int

// The ways to wait.
const (
	Spinning Waiting = iota // polling in a loop, as the board game does when paused
	Blocked                 // in getch, as the board game is when over
	ForEnter                // in getchar, as the console game is when over
)

// ErrStop is how a Player or an observer ends a run that has not failed.
var ErrStop = errors.New("stopped")

// A Program is something that a Machine can run.
type Program struct {
	Main func(*Machine) error
	// DelaysPerStep is how many calls of delay make one step. A Sleep is always one.
	DelaysPerStep int
	// DelayScale multiplies the time of each delay. Zero leaves it true.
	DelayScale float64
	// StepIsMove says that the program has the board game's loop, whose fatal move ends without a delay.
	StepIsMove bool
	// TextFrames makes a frame the text on the console, not the pixels.
	TextFrames bool
}

// Observers are told what a program does. Either may be nil.
type Observers struct {
	OnFrame func(*Machine, Frame) error
	OnCall  func(*Machine, Call)
}

// A Machine is the PC that a program runs on.
type Machine struct {
	Program
	Observers
	Screen  *bgi.Screen
	Console *tty.Screen
	BIOS    *bios.BIOS
	Windows *Windows
	// Step is the number of moves made.
	Step recording.Step
	// Score returns a port's score. It is nil for a C program.
	Score func() int

	player Player
	dos    *dos
	frames frameState
}

// halt unwinds a program, whose blocking loops know no other way out.
type halt struct{ cause error }

// Run runs the program until it exits or is stopped, and returns the machine as
// it was left. [ErrStop] is no error.
func Run(program Program, player Player, observers Observers) (m *Machine, err error) {
	m = &Machine{Program: program, Observers: observers, Screen: bgi.New(), player: player}
	m.Console = tty.New(m.Screen)
	m.dos = &dos{Machine: m}
	m.BIOS = bios.New(m.dos)
	m.Windows = &Windows{m: m}
	defer func() {
		switch r := recover().(type) {
		case nil:
		case halt:
			err = r.cause
		default:
			panic(r)
		}
		if errors.Is(err, ErrStop) {
			err = nil
		}
	}()
	return m, program.Main(m)
}

func haltOn(err error) {
	if err != nil {
		panic(halt{err})
	}
}

// QuietSteps returns for how many steps from this one on the player is known to
// have no key. Only a recording knows.
func (m *Machine) QuietSteps() int {
	const farEnough = 1000
	if script, ok := m.player.(interface{ NextEvent() recording.Step }); ok {
		return int(min(max(script.NextEvent()-m.Step, 0), farEnough))
	}
	return 0
}

func (m *Machine) pollPlayer() bios.Key {
	key, err := m.player.Poll(m)
	haltOn(err)
	return key
}

func (m *Machine) waitForPlayer(how Waiting) bios.Key {
	m.Look()
	key, err := m.player.Wait(m, how)
	haltOn(err)
	return key
}
