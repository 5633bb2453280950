package window

import "time"

const (
	// refreshTime is how often a screen is worth showing.
	refreshTime = 8 * time.Millisecond
	// staleTime is how long a program may go on without a delay before it is shown as it is.
	staleTime = 100 * time.Millisecond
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

	clock   time.Time     // where the program's delays have brought it
	unshown time.Duration // of delays, since the last refresh
	shownAt time.Time     // when the last delay or wait ended that had it shown
}

// Poll handles the events that have already happened. A program may poll with its
// picture half drawn, so that is shown only if it has not delayed for a while.
func (p *Pacer) Poll() error { return p.sleepUntil(time.Now(), 0) }

// Delay handles events for a time. Delays add up without drift, so a thousand of 1 ms take a second.
// A picture that stands for less than a refresh is shown only as often as a monitor would have caught it.
func (p *Pacer) Delay(d time.Duration) error {
	if time.Since(p.clock) > min(maxLag, max(d/2, refreshTime)) {
		p.clock = time.Now()
	}
	p.clock = p.clock.Add(d)
	return p.sleepUntil(p.clock, d)
}

// Wait handles the next event. For a program that is spinning on the keyboard
// it also returns after a moment without one, since that program may be counting.
func (p *Pacer) Wait(spinning bool) error {
	p.Show()
	p.unshown = 0
	defer p.noteShown()
	var deadline time.Time
	if spinning {
		deadline = time.Now().Add(spinTime)
	}
	return p.Handle(p.Next(deadline))
}

func (p *Pacer) noteShown() { p.shownAt = time.Now() }

func (p *Pacer) sleepUntil(deadline time.Time, delay time.Duration) error {
	p.unshown += delay
	if p.unshown >= refreshTime || time.Since(p.shownAt) >= staleTime {
		p.Show()
		defer p.noteShown()
	}
	p.unshown %= refreshTime
	if delay >= refreshTime { // so that a short delay after a long one is never the one that is caught
		p.unshown = 0
	}
	for event := p.Next(deadline); event.Kind != Timeout; event = p.Next(deadline) {
		if err := p.Handle(event); err != nil {
			return err
		}
	}
	return nil
}
