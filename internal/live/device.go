// Package live has the Players with a person behind them: playing a port,
// watching a recording, and running a C program in real time.
package live

import (
	"errors"
	"slices"
	"time"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/ui"
)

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

const (
	keyTab bios.Key = 0x0f09
	keyF1  bios.Key = 0x3b00
)

var windowKeys = []string{"F11     fullscreen", "F12     screenshot", "F1      this list"}

// listKeys shows a list of keys until one is pressed. It passes all other events to follow.
func listKeys(device ui.Controls, keys []string, follow func(window.Event)) error {
	status := ui.Status{Text: "Any key closes the list", Keys: slices.Concat(keys, windowKeys)}
	for {
		device.SetStatus(status)
		event := device.Next(never)
		switch {
		case event.Kind == window.Closed:
			return errQuit
		case event.Kind != window.KeyDown:
			follow(event)
		case event.Key != bios.NoKey && !event.Repeat:
			return nil
		}
	}
}
