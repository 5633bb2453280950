//go:build cgo && linux && static

package window

// #include <poll.h>
// #include <X11/Xlib.h>
import "C"

import (
	"context"
	"os"
	"syscall"
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

// awaitDisplay sleeps until the X server speaks, the window's context ends or
// the time is up. It reports false if it cannot wait in that way.
func (w *Window) awaitDisplay(wait time.Duration) bool {
	info, err := w.sdl.GetWMInfo()
	if err != nil || info.Subsystem != sdl.SYSWM_X11 {
		return false
	}
	display := (*C.Display)(info.GetX11Info().Display)
	if C.XPending(display) > 0 { // Xlib has read these off the socket already
		return true
	}

	ended, end, err := os.Pipe()
	if err != nil {
		return false
	}
	defer ended.Close()
	defer end.Close()
	defer context.AfterFunc(w.ctx, func() { end.Close() })()

	watched := [...]C.struct_pollfd{
		{fd: C.XConnectionNumber(display), events: C.POLLIN},
		{fd: C.int(ended.Fd()), events: C.POLLIN},
	}
	ready, err := C.poll(&watched[0], C.nfds_t(len(watched)), C.int(millisecondsUp(wait)))
	return ready >= 0 || err == syscall.EINTR
}
