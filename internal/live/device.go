// Package live has the Players with a person behind them: playing a port,
// watching a recording, and running a C program in real time.
package live

import (
	"errors"
	"time"

	"bgisnake/bgi/window"
	"bgisnake/internal/machine"
)

// A Device is where a person sees a program and presses keys: the window or a terminal.
type Device interface {
	Show(*machine.Machine)
	// SetStatus tells the person something, outside the program's picture.
	SetStatus(string)
	// Next is [window.Window.Next].
	Next(deadline time.Time) window.Event
}

// errQuit stops a program because the person has left.
var errQuit = errors.New("quit")

func quitIsFine(err error) error {
	if errors.Is(err, errQuit) {
		return nil
	}
	return err
}

// never is the deadline that does not pass.
var never time.Time
