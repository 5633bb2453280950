// Package child runs other programs so that none outlives its use or runs for ever.
package child

import (
	"bytes"
	"sync/atomic"
	"time"
)

// Timeout is how long a program may run without a delay or a look at the keyboard.
const Timeout = 5 * time.Second

// A Watchdog calls a function unless it is reset in time. It counts
// ticks and reads no clock, so time in which this process is suspended does not count.
type Watchdog struct {
	ticks    atomic.Int64
	isPaused atomic.Bool
	expired  atomic.Bool
	done     chan struct{}
}

// Watch starts a watchdog. The caller must call [Watchdog.Stop].
func Watch(timeout time.Duration, onExpiry func()) *Watchdog {
	const ticksPerTimeout = 10
	w := &Watchdog{done: make(chan struct{})}
	go func() {
		for ticker := time.Tick(timeout / ticksPerTimeout); ; {
			select {
			case <-w.done:
				return
			case <-ticker:
				if !w.isPaused.Load() && w.ticks.Add(1) > ticksPerTimeout {
					w.expired.Store(true)
					onExpiry()
					return
				}
			}
		}
	}()
	return w
}

// Reset starts the time afresh.
func (w *Watchdog) Reset() { w.ticks.Store(0) }

// SetPaused stops the time, or lets it go on.
func (w *Watchdog) SetPaused(isPaused bool) { w.isPaused.Store(isPaused) }

// Expired reports whether the time has run out.
func (w *Watchdog) Expired() bool { return w.expired.Load() }

// Stop ends the watch.
func (w *Watchdog) Stop() { close(w.done) }

// An Output keeps the start of an output of any length.
type Output struct{ text bytes.Buffer }

// Write never fails.
func (o *Output) Write(p []byte) (int, error) {
	const capacity = 256 << 10
	o.text.Write(p[:min(len(p), capacity-o.text.Len())])
	return len(p), nil
}

// String returns what has been kept.
func (o *Output) String() string { return o.text.String() }
