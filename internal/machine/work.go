package machine

import "time"

// Computing and drawing took time on a PC, and many games have no other pace. That time is called work here.
// It passes only for the player. It makes no step and the program's clock does not show it, so that
// a recording means the same whatever has built the program.
//
// The program's calls are served at once, and their time is added to a backlog. The player waits for the backlog
// later, at a moment when the picture is likely to be whole. A delay shortens the backlog by its own time, so a game
// that is paced by its delays is no slower for what it draws.
//
// Such moments are, from the best: a delay or a pause, the moment before the screen is cleared, a poll, and any call
// that draws. After one kind, the first few of a worse kind are skipped. So a loop is shown at the best that it has.
const (
	// ShortestPause is how long a program must compute, and leave its picture alone, to be pausing on it.
	ShortestPause = 250 * time.Microsecond
	// ShortestSight is the least time that is worth showing a picture for: a refresh of a fast monitor.
	ShortestSight = 8 * time.Millisecond
	// longestPause is the time after which computing runs at full speed, so that nobody waits for a long calculation.
	longestPause = 2 * time.Second
	// pauseShare is how many times as long as a pause the rest of a loop may be, if the loop is to be shown there.
	pauseShare = 4

	clearsToSkip = 2
	pollsToSkip  = 3
	// longestUnseen is how much work may go by without a better moment before a picture is shown half drawn.
	longestUnseen = 500 * time.Millisecond

	// mostCredit is how much later work a delay pays for, unless it is repeated.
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
	backlog   time.Duration // negative if delays have paid ahead
	lastDelay time.Duration
	isPassing bool // the player is waiting for the backlog

	// These are about the picture on the screen.
	drawings    int           // as of the last computing
	sinceChange time.Duration // of computing since the picture changed, or since the last delay or wait
	hasPaused   bool
	isCleared   bool
	lastIntent  Intent // of the last call that may draw

	// These are since the last delay or pause.
	sincePause            time.Duration // of all work
	hasPolled, hasCleared bool

	unseen time.Duration // of work since the last moment to show the picture
	// clears and polls are how many are still to be skipped.
	clears, polls int
}

// WatchesWork reports whether [Machine.Compute] and [Machine.Work] are of use to any observer.
func (m *Machine) WatchesWork() bool { return m.OnBusy != nil || m.BeforeDrawing != nil }

// Compute tells of time that the program has spent without a call, and of what it does next.
func (m *Machine) Compute(d time.Duration, next Intent) {
	w := &m.work
	drawings := m.Drawings()
	if drawings != w.drawings {
		w.beginPicture(drawings)
	}
	paced := min(d, max(longestPause-w.sinceChange, 0))
	w.sinceChange += d
	m.Work(paced)

	if next != ToOther {
		w.lastIntent = next
		m.tellOfDrawing()
	}
	switch {
	case w.sinceChange >= ShortestPause:
		m.showAtPause()
	case next == ToClear:
		m.showAtClear()
	case w.unseen >= longestUnseen:
		m.showWork()
	}
}

func (m *Machine) tellOfDrawing() {
	if m.BeforeDrawing != nil && m.drawnSincePicture() {
		haltOn(m.BeforeDrawing(m, m.work.sinceChange))
	}
}

func (w *workState) beginPicture(drawings int) {
	if w.hasPaused {
		w.endPause()
	}
	w.drawings, w.sinceChange, w.hasPaused = drawings, 0, false
	w.isCleared = w.lastIntent == ToClear
}

func (w *workState) endPause() { w.sincePause, w.hasPolled, w.hasCleared = 0, false, false }

// Work tells of the time that a call takes.
func (m *Machine) Work(d time.Duration) {
	m.work.backlog += d
	m.work.sincePause += d
	m.work.unseen += d
}

func (m *Machine) showAtPause() {
	w := &m.work
	if !w.hasPaused {
		w.hasPaused = true
		m.Pauses++
	}
	isBest := w.isPauseOnPurpose()
	if isBest {
		w.hadBestMoment()
	}
	if isBest || w.unseen >= longestUnseen {
		m.showWork()
	}
}

// isPauseOnPurpose tells a loop that holds a picture from a calculation in the middle of drawing one.
func (w *workState) isPauseOnPurpose() bool {
	otherWork := w.sincePause - w.sinceChange
	switch {
	case w.isCleared && w.hasPolled:
		return false
	case w.hasPolled || w.hasCleared: // the loop has another moment to be shown at
		return otherWork <= w.sinceChange
	}
	return otherWork <= pauseShare*w.sinceChange
}

func (w *workState) hadBestMoment() {
	w.clears, w.polls, w.unseen = clearsToSkip, pollsToSkip, 0
}

func (m *Machine) showAtClear() {
	w := &m.work
	w.polls, w.unseen, w.hasCleared = pollsToSkip, 0, true
	if w.clears > 0 {
		w.clears--
		return
	}
	m.showWork()
}

// showAtPoll is for a poll that follows some drawing.
func (m *Machine) showAtPoll() {
	w := &m.work
	w.unseen, w.hasPolled = 0, true
	if w.polls > 0 {
		w.polls--
		return
	}
	m.showWork()
}

// showAtDelay lets pass what work the time of a delay does not pay for.
func (m *Machine) showAtDelay(d time.Duration) {
	w := &m.work
	credit := mostCredit
	if d == w.lastDelay { // it is the pace of a loop, and no single long wait
		credit = max(credit, d)
	}
	w.backlog = max(w.backlog-d, -credit)
	w.lastDelay, w.sinceChange = d, 0
	w.endPause()
	w.hadBestMoment()
	m.passBacklog()
}

// forgetWork is for a program that waits for input. Nobody gains if that is held up.
func (m *Machine) forgetWork() {
	w := &m.work
	w.backlog, w.sinceChange, w.unseen = 0, 0, 0
}

// showWork lets the backlog pass. In a move that has had its keys it is put off, as the time of a delay is.
func (m *Machine) showWork() {
	if m.Rule.CountsDelays() || m.input.polls == 0 {
		m.passBacklog()
	}
}

func (m *Machine) passBacklog() {
	w := &m.work
	backlog := w.backlog
	if backlog < ShortestSight || m.OnBusy == nil {
		return
	}
	w.backlog = 0
	w.isPassing = true
	haltOn(m.OnBusy(m, backlog))
	w.isPassing = false
	m.Busy += backlog
}
