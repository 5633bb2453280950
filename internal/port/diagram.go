package port

import (
	"context"
	"image"
	"slices"

	"bgisnake/game"
	"bgisnake/internal/diagram"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// Diagram returns how the run that has begun last keeps its snake.
func (p *Port) Diagram() diagram.Diagram { return p.diagram() }

// A boardFollower remembers where the snake's ends were before the last move.
type boardFollower struct {
	board            *game.Board
	oldHead, oldTail image.Point
	hasBegun         bool
}

func (f *boardFollower) beforeMove() {
	f.oldHead, f.oldTail = f.board.Ends()
	f.hasBegun = true
}

func (f *boardFollower) diagram() diagram.Diagram {
	d := diagram.Board{Arrows: f.board.Arrows()}
	d.Head, d.Tail = f.board.Ends()
	if !f.hasBegun || d.Head == f.oldHead {
		return d
	}
	d.Touched = []image.Point{d.Head, f.oldHead}
	isCleared := d.Tail != f.oldTail
	if isCleared && !slices.Contains(d.Touched, f.oldTail) {
		d.Touched = append(d.Touched, f.oldTail)
	}
	return d
}

// A dequeFollower keeps the deque as it was when the map was last printed, and before that move.
// So a new game's snake does not appear on the last one's map.
type dequeFollower struct {
	console                *game.Console
	unmoved, before, after []image.Point
}

func (f *dequeFollower) beforeMove() { f.unmoved = f.console.AppendDeque(f.unmoved[:0]) }

func (f *dequeFollower) afterMove() {
	f.before = append(f.before[:0], f.unmoved...)
	f.after = f.console.AppendDeque(f.after[:0])
}

func (f *dequeFollower) diagram() diagram.Diagram {
	d := diagram.Deque{Cells: slices.Clone(f.after)}
	if slices.Equal(f.before, f.after) { // a fatal move changes nothing
		return d
	}
	d.Touched = []image.Point{f.after[0]}
	if len(f.after) == len(f.before) {
		d.Touched = append(d.Touched, f.before[len(f.before)-1])
	}
	return d
}

// A DiagramObserver is told how a port keeps its snake. An error stops the game.
type DiagramObserver func(*machine.Machine, diagram.Diagram) error

// ReplayDiagrams runs a recording on its port at full speed, and stops at each step from one on.
// It does so even where the picture stays the same, as when the snake follows its own tail.
func ReplayDiagrams(ctx context.Context, rec recording.Recording, from recording.Step, observe DiagramObserver) error {
	p := New(rec.Setup)
	player := &stepper{Script: machine.NewScript(rec), atStep: func(m *machine.Machine) error {
		if m.Step < from {
			return nil
		}
		return observe(m, p.Diagram())
	}}
	m, err := machine.Run(ctx, p.Program, player, machine.Observers{})
	if err != nil {
		return err
	}
	return observe(m, p.Diagram())
}

// A stepper is a Script that stops before each move.
type stepper struct {
	*machine.Script
	atStep func(*machine.Machine) error
}

func (s *stepper) Poll(m *machine.Machine) (recording.Input, error) {
	input, err := s.Script.Poll(m)
	if err != nil || !input.IsNothing() {
		return input, err
	}
	return input, s.atStep(m)
}

// QuietUntil promises only the current step.
func (s *stepper) QuietUntil() recording.Step { return 0 }
