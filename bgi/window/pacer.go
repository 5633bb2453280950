package window

import "time"

const (
	// refreshTime is how often a screen is worth showing.
	refreshTime = 8 * time.Millisecond
	// maxLag is how far late delays catch up. After a longer stall they start afresh.
	maxLag = 50 * time.Millisecond
	// spinTime is how long a program that polls in a loop sleeps between its rounds.
	spinTime = 50 * time.Millisecond
)

// A Pacer makes a program's delays and waits take real time, as [Run] does.
// It is for programs that use [Open]. All three functions must be set.
type Pacer struct {
	Show   func()                         // shows the program's screen
	Next   func(deadline time.Time) Event // as [Window.Next]
	Handle func(Event) error              // an error ends the wait, and is returned

	clock time.Time // where the program's delays have brought it
	shown time.Time
}

// Poll handles the events that have already happened.
func (p *Pacer) Poll() error { return p.sleepUntil(time.Now()) }

// Delay handles events for a time. Delays add up without drift, so a thousand of 1 ms take a second.
func (p *Pacer) Delay(d time.Duration) error {
	if time.Since(p.clock) > min(maxLag, max(d/2, refreshTime)) {
		p.clock = time.Now()
	}
	p.clock = p.clock.Add(d)
	return p.sleepUntil(p.clock)
}

// Wait handles the next event. For a program that is spinning on the keyboard
// it also returns after a moment without one, since that program may be counting.
func (p *Pacer) Wait(spinning bool) error {
	p.Show()
	var deadline time.Time
	if spinning {
		deadline = time.Now().Add(spinTime)
	}
	return p.Handle(p.Next(deadline))
}

func (p *Pacer) sleepUntil(deadline time.Time) error {
	if deadline.Sub(p.shown) >= refreshTime {
		p.shown = time.Now()
		p.Show()
	}
	for event := p.Next(deadline); event.Kind != Timeout; event = p.Next(deadline) {
		if err := p.Handle(event); err != nil {
			return err
		}
	}
	return nil
}
