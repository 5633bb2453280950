// Package recording is the .keys format: a game as the keys that its program received.
package recording

import (
	"fmt"
	"strings"
	"time"

	"bgisnake/bios"
	"bgisnake/internal/crand"
)

// Version is the newest version of the format, and that of a file that names none.
const Version = 1

// The limits of a recording.
const (
	MaxStep     Step = 10_000_000
	MaxFileSize      = 16 // MiB
	MaxSpeed         = time.Minute
)

// A Step is the number of moves made so far.
type Step int

// NoEnd as a recording's end lets the game run until it is over.
const NoEnd Step = 1<<31 - 1

// A Game names one of the original programs.
type Game string

// The games.
const (
	Board        Game = "board"
	Console      Game = "console"
	ConsoleFirst Game = "console-first"
)

// ParseGame reads a game's name in any letter case.
func ParseGame(name string) (Game, error) {
	switch game := Game(strings.ToLower(name)); game {
	case Board, Console, ConsoleFirst:
		return game, nil
	}
	return "", fmt.Errorf("unknown game %.40q; the games are board, console and console-first", name)
}

// A Setup is all that is fixed before a game's first move.
type Setup struct {
	Game     Game
	Seed     crand.Seed
	FairFood bool
	Speed    time.Duration // of one move; zero for the game's default
	Demo     bool          // the autopilot played, wholly or in part
}

// MoveTime returns how long one move takes.
func (s Setup) MoveTime() time.Duration {
	switch {
	case s.Speed != 0:
		return s.Speed
	case s.Game == Board:
		return 150 * time.Millisecond
	}
	return 250 * time.Millisecond
}

// A Press is a key that arrives after Step moves.
type Press struct {
	Step Step
	Key  bios.Key
}

// A Recording is one run of a program. Its presses are in order, and none comes after End.
type Recording struct {
	Setup
	Presses []Press
	End     Step
}

var keyNames = map[bios.Key]string{
	bios.KeyUp: "up", bios.KeyDown: "down", bios.KeyLeft: "left", bios.KeyRight: "right",
	bios.KeyEsc: "esc", bios.KeyP: "p", bios.KeySpace: "space", bios.KeyEnter: "enter",
}
