//go:build !cgo

package window

import (
	"context"
	"fmt"
	"image"
	"time"

	"bgisnake/bgi"
)

// A Window cannot be opened in this build.
type Window struct{}

// Open says that this build has no window.
func Open(context.Context, Options) (*Window, error) {
	return nil, fmt.Errorf("%w: this program was built without cgo, and so without SDL2", ErrNoDisplay)
}

// Close does nothing.
func (*Window) Close() {}

// SetTitle does nothing.
func (*Window) SetTitle(string) {}

// Show does nothing.
func (*Window) Show(*bgi.Screen) {}

// ShowImage does nothing.
func (*Window) ShowImage(*image.Paletted) {}

// SetView does nothing.
func (*Window) SetView(image.Rectangle) {}

// ZoomTo does nothing.
func (*Window) ZoomTo(image.Rectangle) {}

// Fullscreen reports false.
func (*Window) Fullscreen() bool { return false }

// Err returns nil.
func (*Window) Err() error { return nil }

// Next returns [Closed].
func (*Window) Next(time.Time) Event { return Event{Kind: Closed} }

// Sound does nothing.
func (*Window) Sound(int) {}
