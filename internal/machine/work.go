package machine

import "time"

// Computing and drawing took time on a PC, and many games have no other pace. That time is called work here.
// It passes only for the player. It makes no step and the program's clock does not show it, so that
// a recording means the same whatever has built the program.
//
// Work is done at once, and its time is owed. It passes later, at a cue: a moment at which the picture is likely to
// be whole. Delays pay for work, so a game that is paced by its delays is no slower for what it draws.
//
// The cues are, from the best: a delay or a pause, the moment before the screen is cleared, a poll, and any call
// that draws. A loop is shown at the best that it has, since the first few of a worse kind after a better one pass.
const (
	// ShortestPause is how long a program must compute, and leave its picture alone, to be pausing on it.
	ShortestPause = 250 * time.Microsecond
	// longestPause is the time after which computing runs at full speed, so that a long calculation is no trial.
	longestPause = 2 * time.Second
	// pauseShare is how many times as long as a pause the work before it may be, if the pause is to be a cue.
	pauseShare = 4

	clearsToPass = 2
	pollsToPass  = 3
	// drawingToPass is how much work must have had no better cue before a picture is shown half drawn.
	drawingToPass = 500 * time.Millisecond

	// shortestRest is the least time that is worth passing: a refresh of a fast monitor.
	shortestRest = 8 * time.Millisecond
	// mostCredit is how much later work a delay pays for.
	mostCredit = 100 * time.Millisecond
)

// An Intent is what a program that has been computing is about to do.
type Intent int

// The intents.
const (
	ToOther Intent = iota
	ToDraw
	ToClear
)

type workState struct {
	owed time.Duration // less than nothing if delays have paid ahead

	drawings  int           // as of the last computing
	standing  time.Duration // of computing since the picture changed, or since the last delay or wait
	hasPaused bool          // on this picture

	sincePause time.Duration // of all work since the last delay or pause
	sinceCue   time.Duration
	// clears and polls are how many are still to pass.
	clears, polls int
}

// WatchesWork reports whether [Machine.Compute] and [Machine.Work] are of use to any observer.
func (m *Machine) WatchesWork() bool { return m.OnBusy != nil || m.OnPause != nil }

// Compute tells of time that the program has spent without a call, and of what it does next.
func (m *Machine) Compute(d time.Duration, next Intent) {
	w := &m.work
	if drawings := m.Drawings(); drawings != w.drawings {
		w.beginPicture(drawings)
	}
	paced := min(d, max(longestPause-w.standing, 0))
	w.standing += d
	m.Work(paced)

	if next != ToOther && m.OnPause != nil {
		haltOn(m.OnPause(m, w.standing))
	}
	switch {
	case w.standing >= ShortestPause:
		m.cueAtPause()
	case next == ToClear:
		m.cueAtClear()
	case w.sinceCue >= drawingToPass:
		m.rest()
	}
}

func (w *workState) beginPicture(drawings int) {
	if w.hasPaused {
		w.sincePause = 0
	}
	w.drawings, w.standing, w.hasPaused = drawings, 0, false
}

// Work tells of the time that a call takes.
func (m *Machine) Work(d time.Duration) {
	m.work.owed += d
	m.work.sincePause += d
	m.work.sinceCue += d
}

func (m *Machine) cueAtPause() {
	w := &m.work
	if !w.hasPaused {
		w.hasPaused = true
		m.Pauses++
	}
	// A short calculation in the middle of much drawing is no moment to look.
	isMuchOfTheWork := w.sincePause-w.standing <= pauseShare*w.standing
	if isMuchOfTheWork {
		w.hadBestCue()
	}
	if isMuchOfTheWork || w.sinceCue >= drawingToPass {
		m.rest()
	}
}

func (w *workState) hadBestCue() {
	w.clears, w.polls, w.sinceCue = clearsToPass, pollsToPass, 0
}

func (m *Machine) cueAtClear() {
	w := &m.work
	w.polls, w.sinceCue = pollsToPass, 0
	if w.clears > 0 {
		w.clears--
		return
	}
	m.rest()
}

// cueAtPoll is for a poll that follows some drawing.
func (m *Machine) cueAtPoll() {
	w := &m.work
	w.sinceCue = 0
	if w.polls > 0 {
		w.polls--
		return
	}
	m.rest()
}

// cueAtDelay lets pass what work the time of a delay does not pay for.
func (m *Machine) cueAtDelay(d time.Duration) {
	w := &m.work
	w.owed = max(w.owed-d, -mostCredit)
	w.standing, w.sincePause = 0, 0
	w.hadBestCue()
	m.passWork()
}

// forgetWork is for a program that waits for input. Nobody gains if that is held up.
func (m *Machine) forgetWork() {
	w := &m.work
	w.owed, w.standing, w.sinceCue = 0, 0, 0
}

// rest lets the owed time pass. In a move that has had its keys it stays owed, as the time of a delay does.
func (m *Machine) rest() {
	if m.Rule.CountsDelays() || m.input.polls == 0 {
		m.passWork()
	}
}

func (m *Machine) passWork() {
	owed := m.work.owed
	if owed < shortestRest || m.OnBusy == nil {
		return
	}
	m.work.owed = 0
	haltOn(m.OnBusy(m, owed))
	m.Busy += owed
}
