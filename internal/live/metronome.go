package live

import "time"

// A metronome keeps time without drift: each beat is counted from the one
// before, not from when the work for it was done. Its zero value starts when first used.
type metronome struct{ due time.Time }

// maxLag is how far a metronome catches up. After a longer stall, such as a
// suspended process, it starts afresh rather than racing.
const maxLag = 50 * time.Millisecond

// beat returns when the coming beat is due.
func (c *metronome) beat(period time.Duration) time.Time {
	if c.due.IsZero() {
		c.due = time.Now().Add(period)
	}
	return c.due
}

// advance moves on to the next beat.
func (c *metronome) advance(period time.Duration) {
	if time.Since(c.due) > maxLag {
		c.reset()
		return
	}
	c.due = c.due.Add(period)
}

func (c *metronome) reset() { c.due = time.Time{} }
