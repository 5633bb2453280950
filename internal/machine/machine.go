// Package machine runs a program, port or C, against a [Player].
//
// It keeps the clock and the input, and says when a picture has been seen. A person,
// a recording and the autopilot are all Players, and so all the same thing to a program.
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
	// After nothing it is not asked until a wait or the next step, unless it has called [Machine.AskAgainAt].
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
	Spinning Waiting = iota // polling in a loop
	Blocked                 // in a call such as getch
	ForEnter                // for Enter alone; other keys keep their steps
)

// ErrStop is how a Player or an observer ends a run that has not failed.
var ErrStop = errors.New("stopped")

// The failures that are a program's own, and that it would have had on a real PC too.
var (
	ErrHung    = errors.New("the program hangs")
	ErrCrashed = errors.New("the program has crashed")
)

// A Program is something that a Machine can run.
type Program struct {
	Main     func(*Machine) error
	Platform platform.Platform
	// NewRule makes the step rule for one run. If it is nil, the rule is [EachDelay].
	NewRule func() StepRule
	// DelayScale multiplies the time of each delay, but of no sleep. Zero leaves it true.
	DelayScale float64
	// NoPromises turns cheap polling off, so that the machine sees every poll and every delay.
	NoPromises bool
	// TimesWork says that the program tells of its work, by [Machine.Compute].
	TimesWork bool
	// OnMistake, if not nil, gets the first few that the program makes, if that can tell.
	// It changes nothing in the run.
	OnMistake func(Mistake)
}

// A Machine is the PC that a program runs on.
type Machine struct {
	Program
	Observers
	Screen *screen.Screen
	BIOS   *bios.BIOS
	Rule   StepRule
	// Hardware may be nil.
	Hardware Hardware

	// Step is the number of steps made.
	Step recording.Step
	// Delays is how often the program has let time pass.
	Delays int
	// ScreenReads is how often the screen has been read for an observer.
	ScreenReads int
	// Clock is the time that the program has let pass, and Elapsed the same after DelayScale.
	Clock, Elapsed time.Duration
	// Waited is the part of Elapsed that has turned out to be a wait for input.
	Waited time.Duration
	// Busy is the time that work has taken beyond Elapsed. It is counted only for [Observers.OnBusy].
	Busy time.Duration
	// Pauses is how many pictures the program has left standing while it computed, if [Machine.WatchesWork].
	Pauses int
	// Sleeping says that the time that is passing is a sleep's, not a delay's.
	Sleeping bool
	// Over says that the program has exited, or waits for a key and does nothing else.
	Over bool
	// Exited says that the program has come to its own end.
	Exited bool
	// Aborted says that it has done so by abort, or by a failed assertion.
	Aborted bool
	// ReadsLine says that the program is having a line typed, which it gets only after Enter.
	ReadsLine bool
	// ReadsMouse says that the program has called the mouse driver, so the mouse is worth recording.
	ReadsMouse bool
	// ReadsHeldKeys says that it asks which keys are down, so a key that stays down must come again in each step.
	ReadsHeldKeys bool
	// ReadsScanCodes says that it reads the keyboard itself, so it wants releases, and keys that type nothing.
	ReadsScanCodes bool
	// ReadsShift says that it has asked for the shift state, so each change of that is an input.
	ReadsShift bool
	// GivesReleases says that the player tells of each key that goes up, if the program reads scan codes.
	GivesReleases bool

	ctx         context.Context
	player      Player
	peripherals []Peripheral
	clock       clockState
	input       inputState
	watch       watchState
	work        workState
}

// A Peripheral is a part of the PC that keeps a state of its own, such as the mouse driver.
// Any of its functions may be nil.
type Peripheral struct {
	// OnInput gets each input as it arrives.
	OnInput func(recording.Input)
	// BeforeSleep is called as a sleep begins.
	BeforeSleep func()
	// AfterDelay is called when time has passed that is about to end a step.
	AfterDelay func()
	// BeforeNextStep is called as a step ends.
	BeforeNextStep func()
}

// Registers are what a program passes to an interrupt and gets back.
type Registers struct{ AX, BX, CX, DX uint16 }

// Attach connects a peripheral for the rest of the run.
func (m *Machine) Attach(p Peripheral) { m.peripherals = append(m.peripherals, p) }

// halt unwinds a program, whose blocking loops know no other way out.
type halt struct{ cause error }

// Run runs the program until it exits, is stopped or ctx ends, and returns the
// machine as it was left. [ErrStop] is no error.
func Run(ctx context.Context, program Program, player Player, observers Observers) (m *Machine, err error) {
	m = &Machine{Program: program, Observers: observers, Rule: EachDelay{}, ctx: ctx, player: player}
	m.Screen = screen.New(program.Platform)
	m.BIOS = bios.New(m.Host())
	if program.NewRule != nil {
		m.Rule = program.NewRule()
	}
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
	m.Over, m.Exited = true, true
	m.FlushPicture()
	return m, nil
}

func haltOn(err error) {
	if err != nil {
		panic(halt{err})
	}
}

// Context returns the context of the run.
func (m *Machine) Context() context.Context { return m.ctx }

// Host returns the machine as the host of a BIOS.
func (m *Machine) Host() bios.Host { return biosHost{m} }

type biosHost struct{ m *Machine }

func (h biosHost) Poll()                 { h.m.pollKeyboard() }
func (h biosHost) Idle()                 {} // the machine counts polls itself, the mouse's too
func (h biosHost) Wait()                 { h.m.Wait(Blocked) }
func (h biosHost) Delay(d time.Duration) { h.m.Delay(d) }
