// Package window shows a [bgi.Screen] in an SDL2 window, and turns keys and
// game controllers into the codes of package bios.
//
// [Run] is all that a ported Turbo C program needs. [Open] is for programs that
// handle time and keys themselves. Call either from the main goroutine only.
//
// Alt+Enter and F11 switch to fullscreen and back.
// In a build without cgo no window can be opened.
package window

import (
	"errors"
	"image"

	"bgisnake/bios"
)

// ErrNoDisplay is the cause of any error that means that no window can be shown here.
var ErrNoDisplay = errors.New("cannot open a window")

// Options describe a window. The zero value is a good one.
type Options struct {
	Title string
	// Scale is the window's first size as a multiple of the picture's.
	// Zero picks the largest that suits the desktop.
	Scale int
	// Fill lets the picture grow by any factor, not only by whole numbers.
	// In fullscreen it does so anyway if a fifth of the height would go unused.
	Fill       bool
	Fullscreen bool
	// View is the part of the screen to show. Empty means all of it.
	View image.Rectangle
	// Size is that of the pictures for [Window.ShowImage], if they are no screen's.
	Size image.Point
}

// An EventKind says what happened.
type EventKind int

// The kinds of event. Later versions may add more.
const (
	Timeout           EventKind = iota // the deadline has passed
	Closed                             // the user closed the window, or its context ended
	KeyDown                            // on the keyboard or a game controller
	KeyUp                              // likewise
	FocusLost                          // no key is down any more
	FocusGained                        // the window gets keys again
	MouseChanged                       // the mouse has moved, or a button has gone down or up
	FullscreenChanged                  // see [Window.Fullscreen]
)

// An Event is something that happened to a window. Pointer and
// Buttons are for the mouse, and the other fields for keys.
type Event struct {
	Kind   EventKind
	Scan   bios.ScanCode
	Key    bios.Key // NoKey if the BIOS has no code for it, as for Shift or F12
	Shift  bios.ShiftState
	Repeat bool // the key is being held
	// Place is where the key lies. Scan is where a US keyboard has the character that is printed on it.
	Place bios.ScanCode

	Pointer image.Point // a pixel of the picture that is shown
	Buttons Buttons
}

// Buttons are the mouse buttons that are down, as the DOS mouse driver numbers them.
type Buttons uint8

// The mouse buttons.
const (
	LeftButton Buttons = 1 << iota
	RightButton
	MiddleButton
)
