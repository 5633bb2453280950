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

// Run opens a window and runs a Turbo C style program in it, with real keys, sound
// and a true delay. The screen is shown whenever the program delays or turns to the keyboard.
//
// Run returns when the program does. If the window is closed or the process is
// interrupted first, the program is unwound from its next call of the BIOS,
// its deferred calls run, and Run returns nil, or [Window.Err].
func Run(options Options, program func(*bgi.Screen, *bios.BIOS)) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	window, err := Open(ctx, options)
	if err != nil {
		return err
	}
	defer window.Close()
	defer func() {
		r := recover()
		if r != nil && r != (closed{}) {
			panic(r)
		}
		err = window.Err()
	}()
	screen, h := bgi.New(), &host{Window: window}
	h.bios = bios.New(h)
	h.pacer = Pacer{Show: func() { window.Show(screen) }, Next: window.Next, Handle: h.take}
	program(screen, h.bios)
	return nil
}

type closed struct{}

// host is the window as a [bios.Host] and a [bios.Speaker].
type host struct {
	*Window
	bios   *bios.BIOS
	pacer  Pacer
	polled time.Time
}

func (h *host) Poll() {
	now := time.Now()
	if now.Sub(h.polled) > time.Millisecond {
		h.polled = now
		_ = h.pacer.Poll() // take returns no error
	}
}

func (h *host) Idle()                 { _ = h.pacer.Wait(true) }
func (h *host) Wait()                 { _ = h.pacer.Wait(false) }
func (h *host) Delay(d time.Duration) { _ = h.pacer.Delay(d) }

func (h *host) take(event Event) error {
	switch event.Kind {
	case Closed:
		panic(closed{})
	case KeyDown:
		h.bios.Press(event.Key)
		fallthrough
	case KeyUp:
		h.bios.SetShiftState(event.Shift)
	}
	return nil
}
