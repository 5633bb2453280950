// Package port runs the Go ports of package game on a machine.
package port

import (
	"context"

	"bgisnake/internal/calllog"
	"bgisnake/internal/diagram"
	"bgisnake/internal/machine"
	"bgisnake/internal/move"
	"bgisnake/internal/platform"
	"bgisnake/internal/recording"
)

// A Port is one of the games as a program for a machine.
type Port struct {
	machine.Program
	// Log, if not nil, gets each call that draws or prints.
	Log calllog.Logger

	setup   recording.Setup
	score   func() int
	diagram func() diagram.Diagram
}

// New returns the port of the game that setup names.
func New(setup recording.Setup) *Port {
	p := &Port{setup: setup}
	if setup.Game == recording.Board {
		p.Program = machine.Program{Main: p.playBoard, Platform: platform.TurboC2, NewRule: move.Pace{}.NewRule}
	} else {
		p.Program = machine.Program{Main: p.playConsole, Platform: platform.WindowsConsole}
	}
	return p
}

// Score returns the score of the run that has begun last.
func (p *Port) Score() int { return p.score() }

// A Result is what has come of a game on its port.
type Result struct {
	// Machine is as the game has left it.
	*machine.Machine
	Score int
	// Game ends at the last move, and has each key at the step at which it arrived.
	Game recording.Recording
}

// Play runs a port with the given player.
func Play(ctx context.Context, setup recording.Setup, player machine.Player) (Result, error) {
	p := New(setup)
	inputLog := &machine.InputLog{Player: player, Setup: setup}
	m, err := machine.Run(ctx, p.Program, inputLog, machine.Observers{})
	return Result{m, p.Score(), inputLog.Recording(m)}, err
}

// Replay runs a recording on its port at full speed.
func Replay(ctx context.Context, rec recording.Recording, o machine.Observers) (*machine.Machine, error) {
	return machine.Run(ctx, New(rec.Setup).Program, machine.NewScript(rec), o)
}

// Score replays a recording, and returns its [Result.Game] and its score.
func Score(ctx context.Context, rec recording.Recording) (recording.Recording, int, error) {
	result, err := Play(ctx, rec.Setup, machine.NewScript(rec))
	return result.Game, result.Score, err
}
