// Package child runs other programs so that none outlives its use or runs for ever.
package child

import (
	"bytes"
	"sync/atomic"
	"time"
)

// Patience is how long a program may run without a delay or a look at the keyboard.
const Patience = 5 * time.Second

// A Watchdog calls a function once it has gone unfed for too long. It counts
// ticks and reads no clock, so time in which this process is suspended does not count.
type Watchdog struct {
	ticks   atomic.Int64
	resting atomic.Bool
	barked  atomic.Bool
	done    chan struct{}
}

// Watch starts a watchdog. The caller must call [Watchdog.Stop].
func Watch(patience time.Duration, bark func()) *Watchdog {
	const ticksOfPatience = 10
	w := &Watchdog{done: make(chan struct{})}
	go func() {
		for ticker := time.Tick(patience / ticksOfPatience); ; {
			select {
			case <-w.done:
				return
			case <-ticker:
				if !w.resting.Load() && w.ticks.Add(1) > ticksOfPatience {
					w.barked.Store(true)
					bark()
					return
				}
			}
		}
	}()
	return w
}

// Feed starts the time afresh.
func (w *Watchdog) Feed() { w.ticks.Store(0) }

// Rest stops the time, or lets it go on.
func (w *Watchdog) Rest(rest bool) { w.resting.Store(rest) }

// Barked reports whether the time has run out.
func (w *Watchdog) Barked() bool { return w.barked.Load() }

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
