//go:build cgo

package window

import (
	"image"
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

// A fullscreenKey follows F11 and Alt+Enter. The key that has switched stays
// the window's until it is let go, even if Alt is let go first.
type fullscreenKey struct {
	held sdl.Scancode
	// Switching can take the focus away for a moment, and SDL then reports a release
	// that has not happened. The key counts as held until its repeats are overdue.
	doubtUntil time.Time
}

const longestRepeatDelay = time.Second

// take reports whether a key's event is the window's own, and whether it switches.
func (f *fullscreenKey) take(event *sdl.KeyboardEvent, now time.Time) (taken, switches bool) {
	code, down := event.Keysym.Scancode, event.State == sdl.PRESSED
	enter := code == sdl.SCANCODE_RETURN || code == sdl.SCANCODE_KP_ENTER
	asks := code == sdl.SCANCODE_F11 || enter && event.Keysym.Mod&sdl.KMOD_ALT != 0
	switch {
	case !down:
		taken = code == f.held
		if taken {
			*f = fullscreenKey{}
		}
		return taken, false
	case code == f.held, enter && now.Before(f.doubtUntil):
		f.held = code
		return true, false
	case asks && event.Repeat == 0:
		f.held = code
		return true, true
	}
	return asks, false
}

// Fullscreen reports whether the window covers the screen, and so shows no title.
func (w *Window) Fullscreen() bool { return w.fullscreen }

func (w *Window) handleKey(event *sdl.KeyboardEvent) {
	now := time.Now()
	taken, switches := w.fullscreenKey.take(event, now)
	switch {
	case switches && w.fullscreen:
		w.leaveFullscreen()
	case switches:
		w.enterFullscreen(w.bounds().Size())
	case !taken:
		w.pending = append(w.pending, keyEvent(event))
	case event.State == sdl.RELEASED && sdl.GetKeyboardFocus() == nil:
		w.fullscreenKey.doubtUntil = now.Add(longestRepeatDelay)
	}
}

// mayBeUnmanaged reports whether a display may have no window manager: it is X11's, and no panel takes any of it.
func mayBeUnmanaged(display int, area image.Rectangle) bool {
	driver, _ := sdl.GetCurrentVideoDriver()
	return driver == "x11" && usableDesktop(display) == area
}

// enterFullscreen enlarges the window itself if nobody else may. SDL only asks, and then draws for the whole display.
func (w *Window) enterFullscreen(windowedSize image.Point) {
	display, _ := w.sdl.GetDisplayIndex()
	area, err := sdl.GetDisplayBounds(display)
	isMaximized := w.sdl.GetFlags()&sdl.WINDOW_MAXIMIZED != 0
	if err == nil && !isMaximized && mayBeUnmanaged(display, rectangleOf(area)) {
		_ = w.sdl.SetFullscreen(0) // or SDL would only note the new bounds
		w.unmanagedBounds = image.Rectangle{Max: windowedSize}.Add(w.bounds().Min)
		w.setBounds(rectangleOf(area))
	}
	_ = w.sdl.SetFullscreen(sdl.WINDOW_FULLSCREEN_DESKTOP) // if the desktop refuses, the window stays as it is
	w.repaint()
}

func (w *Window) leaveFullscreen() {
	_ = w.sdl.SetFullscreen(0)
	if !w.unmanagedBounds.Empty() {
		w.setBounds(w.unmanagedBounds)
		w.unmanagedBounds = image.Rectangle{}
	}
	w.repaint()
}

// repaint draws all again, after the window has been uncovered or has changed its size.
func (w *Window) repaint() {
	fullscreen := w.sdl.GetFlags()&sdl.WINDOW_FULLSCREEN != 0
	if fullscreen != w.fullscreen {
		w.fullscreen = fullscreen
		w.pending = append(w.pending, Event{Kind: FullscreenChanged})
	}
	w.picture.growth = growthOf(w.fill, w.fullscreen)
	w.picture.free()
	w.picture.present(w.sdl, nil)
}
