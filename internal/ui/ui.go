// Package ui is what the window and the terminal have in common.
package ui

import (
	"image"
	"time"

	"bgisnake/bgi/window"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A Device is where a person sees a program and presses keys: the window or a terminal.
type Device interface {
	Controls
	Show(*screen.Screen)
}

// A PortDevice is a device for the ports, which have more to show than their picture.
type PortDevice interface {
	Device
	Overlay() *Overlay
}

// A PortWindow is the PortDevice that can do more than a terminal.
type PortWindow interface {
	PortDevice
	// SetGame says whose part of the screen the zoom shows.
	SetGame(recording.Game)
	SwitchZoom()
	// Notify shows a message for a few seconds.
	Notify(message string)
}

// A PictureDevice shows pictures that are no program's screen.
type PictureDevice interface {
	Controls
	// ShowPicture shows one, which must stay as it is until the next call.
	ShowPicture(*image.Paletted)
}

// Controls are what a device has besides its picture.
type Controls interface {
	SetStatus(Status)
	// Next is [window.Window.Next].
	Next(deadline time.Time) window.Event
}

// A Status is what a person is told, outside the program's picture.
type Status struct {
	Text string
	// Waiting says that nothing moves, so Text is worth a caption.
	Waiting bool
	// Details are further lines, for which a title has no room.
	Details []Detail
	// Keys, if not nil, is a list of keys to show over the picture.
	Keys []string
}

// A Detail is a line of a status.
type Detail struct {
	Text          string
	IsHighlighted bool
}
