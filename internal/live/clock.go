package live

import (
	"errors"
	"time"

	"bgisnake/bgi/window"
	"bgisnake/internal/ui"
)

// stopped, as the time of a move, says that none is due.
const stopped time.Duration = 0

// A moveClock waits for moves with the window's pacer, so that they do not drift. The zero value is ready for use.
type moveClock struct {
	pacer         window.Pacer
	isInterrupted bool // an event came before the move was due
}

var errInterrupted = errors.New("interrupted")

// next returns the next event, or a Timeout when the move is due.
func (c *moveClock) next(controls ui.Controls, moveTime time.Duration) window.Event {
	if moveTime == stopped {
		c.reset()
		return controls.Next(never)
	}
	if c.isInterrupted {
		moveTime = 0 // the pacer has counted this move already
	}
	next := window.Event{Kind: window.Timeout}
	c.pacer.Show = func() {} // each move is shown as it is made
	c.pacer.Next = controls.Next
	c.pacer.Handle = func(event window.Event) error {
		next = event
		return errInterrupted
	}
	c.isInterrupted = c.pacer.Delay(moveTime) != nil
	return next
}

// reset gives the next move its whole time.
func (c *moveClock) reset() { *c = moveClock{} }
