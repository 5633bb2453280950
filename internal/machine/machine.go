// Package machine runs a program, port or C, against a [Player].
//
// It is the one path that input, time and pictures take. A person, a recording
// and the autopilot are all Players, and so all the same thing to a program.
package machine

import (
	"context"
	"errors"
	"time"

	"bgisnake/bios"
	"bgisnake/internal/platform"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A Player gives input, decides how fast time passes, and may look at the screen.
// An error from any method stops the program and comes out of [Run].
type Player interface {
	// Poll returns the next input of the current step, or nothing to let the step happen.
	Poll(*Machine) (recording.Input, error)
	// Wait returns input for a program that does nothing until it gets some.
	// If it returns nothing it is asked again.
	Wait(*Machine, Waiting) (recording.Input, error)
	// Delay is told of time that passes, at least once a step.
	Delay(*Machine, time.Duration) error
	// QuietUntil promises that before the returned step the player has no input
	// and will not stop the program. One that cannot know returns 0.
	QuietUntil() recording.Step
}

// Waiting is the way in which a program waits for input.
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
	Main     func(*Machine) error
	Platform platform.Platform
	Steps    StepRule
	// DelayScale multiplies the time of each delay, but of no sleep. Zero leaves it true.
	DelayScale float64
	// NoPromises turns cheap polling off, so that the machine sees every poll and every delay.
	NoPromises bool
	// RoundsOfFirstMove may tell how many delays pass before the first move if no key comes, or 0.
	// [EachMove] asks when it cannot tell a first move that changes no pixel from a redrawing.
	RoundsOfFirstMove func(context.Context) int
	// roundsPerMove is how often the board's port polls and delays for a move.
	roundsPerMove int
}

// A Machine is the PC that a program runs on.
type Machine struct {
	Program
	Observers
	Screen *screen.Screen
	BIOS   *bios.BIOS
	Mouse  Mouse

	// Step is the number of steps made, and Delays what it would be under [EachDelay].
	Step, Delays recording.Step
	// Clock is the time that the program has let pass, and Elapsed the same after DelayScale.
	Clock, Elapsed time.Duration
	// Sleeping says that the time that is passing is a sleep's, not a delay's.
	Sleeping bool
	// Over says that the program has exited, or waits for a key and does nothing else.
	Over bool
	// Score returns a port's score. It is nil for a C program.
	Score func() int

	ctx    context.Context
	player Player
	clock  clockState
	input  inputState
	watch  watchState
}

// halt unwinds a program, whose blocking loops know no other way out.
type halt struct{ cause error }

// Run runs the program until it exits, is stopped or ctx ends, and returns the
// machine as it was left. [ErrStop] is no error.
func Run(ctx context.Context, program Program, player Player, observers Observers) (m *Machine, err error) {
	m = &Machine{Program: program, Observers: observers, Screen: screen.New(program.Platform), ctx: ctx, player: player}
	m.BIOS = bios.New(biosHost{m})
	m.Mouse.screen = m.Screen
	m.Mouse.Reset()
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
	if err := program.Main(m); err != nil {
		return m, err
	}
	m.Over = true
	m.Glimpse()
	return m, nil
}

func haltOn(err error) {
	if err != nil {
		panic(halt{err})
	}
}

// Context returns the context of the run.
func (m *Machine) Context() context.Context { return m.ctx }

// biosHost is the machine as a [bios.Host].
type biosHost struct{ m *Machine }

func (h biosHost) Poll()                 { h.m.pollKeyboard() }
func (h biosHost) Idle()                 {} // the machine counts polls itself, the mouse's too
func (h biosHost) Wait()                 { h.m.wait(Blocked) }
func (h biosHost) Delay(d time.Duration) { h.m.Delay(d, 1) }
