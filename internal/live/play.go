package live

import (
	"context"
	"errors"

	"bgisnake/internal/crand"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/ui"
)

// A Session is a person playing one game after another.
type Session struct {
	Options
	Device ui.PortDevice
	Saver  Saver
	// NextSeed gives the seed of each game after the first.
	NextSeed func() crand.Seed
	// Unfinished, if not nil, is offered until a new game has replaced it.
	Unfinished *UnfinishedGame
}

// An UnfinishedGame is one that was saved before it was over.
type UnfinishedGame struct {
	recording.Start
	Score int
}

// Play replays start at full speed, and lets the person play on from there until they leave.
func (s Session) Play(start recording.Start) error {
	current, other := start.Setup, otherGame(start.Setup)
	for {
		hasMoved, err := s.playRun(start)
		switch {
		case errors.Is(err, errResume):
			start = s.Unfinished.Start
			current, other = start.Setup, otherGame(start.Setup)
			s.Unfinished = nil
			continue
		case errors.Is(err, errOtherGame):
			current, other = other, current
		case err != nil || s.Strict:
			return quitIsFine(err)
		}
		if hasMoved {
			s.Unfinished = nil
		}
		current.Seed = s.NextSeed()
		current.Demo = false
		start = recording.Start{Recording: recording.Recording{Setup: current}}
	}
}

// otherGame returns the game that Tab switches to.
func otherGame(setup recording.Setup) recording.Setup {
	if setup.Game == recording.Board {
		return recording.Setup{Game: recording.Console, Speed: setup.Speed}
	}
	return recording.Setup{Game: recording.Board, Speed: setup.Speed}
}

// playRun runs a port once, and reports whether the person has made a move.
func (s Session) playRun(start recording.Start) (hasMoved bool, _ error) {
	player := &person{Options: s.Options, device: s.Device, state: s.firstState(start), unfinished: s.Unfinished}
	game := beginGame(start, player, s.Saver)
	player.game = game
	player.resetSteering()
	s.Device.Overlay().Source = game.port.Diagram
	portWindow, isWindow := s.Device.(ui.PortWindow)
	if isWindow {
		portWindow.SetGame(start.Game)
	}
	// The device reports the end of the context, and so lets the game be saved.
	m, err := machine.Run(context.Background(), game.port.Program, game.inputLog, machine.Observers{})
	game.finish(m)
	return m.Step > 0 && player.state != beforeFirstKey, err
}

func (s Session) firstState(start recording.Start) playState {
	switch {
	case start.Game == recording.Board && endsInPause(start.Events):
		return resumedInPause
	case start.End > 0:
		return pausedOutside
	case s.Strict:
		return running
	}
	return beforeFirstKey
}
