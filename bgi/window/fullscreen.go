//go:build cgo

package window

import (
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
	switch taken, switches := w.fullscreenKey.take(event, now); {
	case switches:
		var mode uint32
		if !w.fullscreen {
			mode = sdl.WINDOW_FULLSCREEN_DESKTOP
		}
		_ = w.sdl.SetFullscreen(mode) // if the desktop refuses, the window stays as it is
		w.repaint()
	case !taken:
		w.pending = append(w.pending, keyEvent(event))
	case event.State == sdl.RELEASED && sdl.GetKeyboardFocus() == nil:
		w.fullscreenKey.doubtUntil = now.Add(longestRepeatDelay)
	}
}

// repaint draws all again, after the window has been uncovered or has changed its size.
func (w *Window) repaint() {
	if fullscreen := w.sdl.GetFlags()&sdl.WINDOW_FULLSCREEN != 0; fullscreen != w.fullscreen {
		w.fullscreen = fullscreen
		w.pending = append(w.pending, Event{Kind: FullscreenChanged})
	}
	w.picture.growth = growthOf(w.fill, w.fullscreen)
	w.picture.free()
	w.picture.present(w.sdl, nil)
}
