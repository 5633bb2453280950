//go:build !cgo

package window

import (
	"context"
	"fmt"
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

// Next returns [Closed].
func (*Window) Next(time.Time) Event { return Event{Kind: Closed} }

// Sound does nothing.
func (*Window) Sound(int) {}
