//go:build cgo

package window

import (
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

// Next sleeps until something happens or the deadline passes. Events that have
// already happened come before [Timeout]. The zero deadline never passes.
func (w *Window) Next(deadline time.Time) Event {
	event := Event{Kind: Closed}
	w.guard(func() { event = w.next(deadline) })
	return event
}

func (w *Window) next(deadline time.Time) Event {
	for len(w.pending) == 0 {
		if w.ctx.Err() != nil {
			return Event{Kind: Closed}
		}
		wait := w.speaker.refill()
		if !deadline.IsZero() {
			wait = min(wait, time.Until(deadline))
		}
		if event := waitForEvent(wait); event != nil {
			w.handle(event)
		} else if !deadline.IsZero() && !time.Now().Before(deadline) {
			return Event{Kind: Timeout}
		}
	}
	event := w.pending[0]
	w.pending = w.pending[1:]
	return event
}

func (w *Window) handle(event sdl.Event) {
	switch event := event.(type) {
	case *sdl.QuitEvent:
		w.pending = append(w.pending, Event{Kind: Closed})
	case *sdl.WindowEvent:
		w.handleWindow(event)
	case *sdl.KeyboardEvent:
		w.handleKey(event)
	case *sdl.MouseMotionEvent:
		w.reportMouse(event.X, event.Y)
	case *sdl.MouseButtonEvent:
		w.handleMouseButton(event)
	case *sdl.ControllerDeviceEvent:
		if event.Type == sdl.CONTROLLERDEVICEADDED {
			sdl.GameControllerOpen(int(event.Which)) // sdl.Quit closes it
		}
	case *sdl.ControllerButtonEvent:
		w.pending = append(w.pending, buttonEvents(event)...)
	case *sdl.ControllerAxisEvent:
		w.pending = append(w.pending, w.stick.move(event)...)
	}
}

func (w *Window) handleWindow(event *sdl.WindowEvent) {
	switch event.Event {
	case sdl.WINDOWEVENT_FOCUS_LOST:
		w.pending = append(w.pending, Event{Kind: FocusLost})
	case sdl.WINDOWEVENT_FOCUS_GAINED:
		w.pending = append(w.pending, Event{Kind: FocusGained})
	case sdl.WINDOWEVENT_EXPOSED, sdl.WINDOWEVENT_SIZE_CHANGED:
		w.repaint()
	}
}
