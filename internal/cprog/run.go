package cprog

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"bgisnake/internal/crand"
	"bgisnake/internal/machine"
)

// Patience is how long a program may run without a delay or a look at the keyboard.
const Patience = 5 * time.Second

// Options say how a program is run.
type Options struct {
	// Seed goes to srand before main.
	Seed crand.Seed
	// Now is where the program's clock starts, and so what randomize gets.
	// If it is zero, randomize gives Seed again and every run is the same.
	Now time.Time
	// Patience replaces the constant, unless it is zero.
	Patience time.Duration

	// The rest may be nil.

	// OnSound gets the speaker's frequency, or 0 for silence.
	OnSound func(hertz int)
	// OnMissingFont is called the first time that the program asks for a stroked font.
	OnMissingFont func()
	// OnLongDelay is called the first time that delay is about to hold one picture for seconds.
	OnLongDelay func(time.Duration)
}

// Program returns the executable as something that a machine can run, with each delay a step.
// The child process ends with the run, or with ctx.
func (e *Executable) Program(ctx context.Context, options Options) machine.Program {
	options.Patience = cmp.Or(options.Patience, Patience)
	return machine.Program{
		DelaysPerStep: 1,
		TextFrames:    e.Source.IsWindowsConsole(),
		Main:          func(m *machine.Machine) error { return e.run(ctx, newSession(m, e.Source.Path, options)) },
	}
}

// ByMoves is [Executable.Program] for a copy of a listing: a step is a move, as in the ports.
func (e *Executable) ByMoves(ctx context.Context, options Options) machine.Program {
	program := e.Program(ctx, options)
	if !program.TextFrames {
		program.DelaysPerStep, program.StepIsMove = e.Source.DelaysPerMove, true
	}
	return program
}

func (e *Executable) run(ctx context.Context, s *session) error {
	childCtx, kill := context.WithCancel(ctx)
	defer kill()
	var stderr cappedBuffer
	cmd := exec.CommandContext(childCtx, e.path())
	cmd.Stderr = &stderr
	in, err := cmd.StdoutPipe()
	if err == nil {
		s.pipe.out, err = cmd.StdinPipe()
	}
	if err == nil {
		err = startConfined(cmd)
	}
	if err != nil {
		return cmp.Or(context.Cause(ctx), fmt.Errorf("%s: cannot start the program: %w", s.path, err))
	}
	s.pipe.in = bufio.NewReaderSize(in, 64<<10)
	s.watchdog = time.AfterFunc(s.Patience, kill)
	defer func() { // also when the player unwinds the run
		s.watchdog.Stop()
		kill()
		_ = cmd.Wait()
	}()

	if err := s.serve(childCtx); !errors.Is(err, errHungUp) {
		return err
	}
	status := cmd.Wait()
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case childCtx.Err() != nil:
		return s.stalled()
	case status == nil:
		return nil // by _exit, which skips the goodbye
	}
	return errors.New(strings.TrimSpace(fmt.Sprintf("%s: the program crashed%s: %v\n%.1000s", s.path, s.whereabouts(), status, &stderr.text)))
}

// stalled says why the watchdog ended the program.
func (s *session) stalled() error {
	const manyCalls = 1000
	if s.calls > manyCalls {
		return fmt.Errorf("%s: endless output%s: the program drew or printed for %v without a delay or a look at the keyboard",
			s.path, s.whereabouts(), s.Patience)
	}
	return fmt.Errorf("%s: endless loop%s: the program ran for %v without a delay or a look at the keyboard",
		s.path, s.whereabouts(), s.Patience)
}

func (s *session) whereabouts() string {
	if s.line == 0 {
		return fmt.Sprintf(" after step %d", s.Step)
	}
	return fmt.Sprintf(" after step %d and line %d", s.Step, s.line)
}
