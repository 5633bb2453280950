package window

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"bgisnake/bgi"
	"bgisnake/bios"
)

// Run opens a window and runs a Turbo C style program in it, with real keys and
// a true delay. The screen is shown whenever the program delays or turns to the keyboard.
//
// Run returns when the program does. If the window is closed or the process is
// interrupted first, the program is unwound from its next call of the BIOS,
// its deferred calls run, and Run returns nil.
func Run(options Options, program func(*bgi.Screen, *bios.BIOS)) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	window, err := Open(ctx, options)
	if err != nil {
		return err
	}
	defer window.Close()
	defer func() {
		if r := recover(); r != nil && r != (closed{}) {
			panic(r)
		}
	}()
	h := &host{window: window, screen: bgi.New()}
	h.bios = bios.New(h)
	program(h.screen, h.bios)
	return nil
}

type closed struct{}

// host is the window as a [bios.Host].
type host struct {
	window *Window
	screen *bgi.Screen
	bios   *bios.BIOS
	polled time.Time
}

func (h *host) Poll() {
	if now := time.Now(); now.Sub(h.polled) > time.Millisecond {
		h.polled = now
		h.Delay(0)
	}
}

func (h *host) Idle() { h.awaitEvent(time.Now().Add(50 * time.Millisecond)) }

func (h *host) Wait() { h.awaitEvent(time.Time{}) }

func (h *host) awaitEvent(deadline time.Time) {
	h.window.Show(h.screen)
	h.take(h.window.Next(deadline))
}

func (h *host) Delay(d time.Duration) {
	deadline := time.Now().Add(d)
	h.window.Show(h.screen)
	for event := h.window.Next(deadline); event.Kind != Timeout; event = h.window.Next(deadline) {
		h.take(event)
	}
}

func (h *host) take(event Event) {
	switch event.Kind {
	case Closed:
		panic(closed{})
	case KeyDown:
		h.bios.Press(event.Key)
		h.bios.SetShiftState(event.Shift)
	case KeyUp:
		h.bios.SetShiftState(event.Shift)
	}
}
