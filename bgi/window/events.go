//go:build cgo

package window

import (
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

// Next sleeps until something happens or the deadline passes. Events that have
// already happened come before [Timeout]. The zero deadline never passes.
func (w *Window) Next(deadline time.Time) Event {
	for len(w.pending) == 0 {
		if w.ctx.Err() != nil {
			return Event{Kind: Closed}
		}
		wait := w.speaker.refill()
		if !deadline.IsZero() {
			wait = min(wait, time.Until(deadline))
		}
		if event := w.waitForEvent(wait); event != nil {
			w.handle(event)
		} else if !deadline.IsZero() && !time.Now().Before(deadline) {
			return Event{Kind: Timeout}
		}
	}
	event := w.pending[0]
	w.pending = w.pending[1:]
	return event
}

// sdlCanWait is false before 2.0.16, as in the release archives, where SDL waits by polling every millisecond.
func sdlCanWait() bool {
	var version sdl.Version
	sdl.GetVersion(&version)
	return sdl.VERSIONNUM(int(version.Major), int(version.Minor), int(version.Patch)) >= sdl.VERSIONNUM(2, 0, 16)
}

// waitForEvent may return nil early. The event lies in a buffer that the next call overwrites.
func (w *Window) waitForEvent(wait time.Duration) sdl.Event {
	if wait > 0 && w.canWait {
		return sdl.WaitEventTimeout(millisecondsUp(wait))
	}
	event := sdl.PollEvent()
	if event == nil && wait > 0 {
		w.doze(wait)
		event = sdl.PollEvent()
	}
	return event
}

// millisecondsUp rounds up, so that a wait does not end just short of its deadline.
func millisecondsUp(wait time.Duration) int {
	return int((wait + time.Millisecond - 1).Milliseconds())
}

// doze passes time between two polls of an SDL that cannot wait.
func (w *Window) doze(wait time.Duration) {
	// The display knows nothing of controllers: SDL must look for a new one, and poll those it has.
	const nap, lookForControllers = 50 * time.Millisecond, 2 * time.Second
	if wait <= nap || sdl.NumJoysticks() > 0 || !w.awaitDisplay(min(wait, lookForControllers)) {
		time.Sleep(min(wait, nap))
	}
}

func (w *Window) handle(event sdl.Event) {
	switch event := event.(type) {
	case *sdl.QuitEvent:
		w.pending = append(w.pending, Event{Kind: Closed})
	case *sdl.WindowEvent:
		w.handleWindow(event)
	case *sdl.KeyboardEvent:
		if !togglesFullscreen(event.Keysym) {
			w.pending = append(w.pending, keyEvent(event))
		} else if event.State == sdl.PRESSED && event.Repeat == 0 {
			w.toggleFullscreen()
		}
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
		w.picture.free()
		w.picture.present(w.sdl, nil)
	}
}
