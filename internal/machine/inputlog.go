package machine

import (
	"cmp"
	"slices"
	"time"

	"bgisnake/bios"
	"bgisnake/internal/recording"
)

// An InputLog is a Player that notes each input that another Player gives. It is for one run.
type InputLog struct {
	Player
	Setup recording.Setup
	// StepOf, if not nil, tells the step that [InputLog.Recording] has in place of the machine's own.
	StepOf func(*Machine) recording.Step

	events     []recording.Event // by their steps alone
	exact      []recording.Event // of the steps that are over
	current    stepNotes
	isAttached bool
}

// stepNotes are what has happened in one step.
type stepNotes struct {
	events []recording.Event
	// hadNothing says that the player has had no input when it was asked. What comes after that is late.
	hadNothing bool
	drawings   int // as the machine had them then
	// needsPolls says that steps alone cannot tell a Script when to give the input,
	// or how long to let the program spin.
	needsPolls     bool
	stoppedInDelay bool
}

// Poll asks the other player.
func (r *InputLog) Poll(m *Machine) (recording.Input, error) {
	input, err := r.Player.Poll(m)
	isLate := r.current.hadNothing
	r.note(m, input)
	switch {
	case err != nil || !input.IsNothing():
		r.current.needsPolls = r.current.needsPolls || isLate
	case !isLate:
		r.current.hadNothing, r.current.drawings = true, m.Drawings()
	}
	return input, err
}

// Wait asks the other player.
func (r *InputLog) Wait(m *Machine, how Waiting) (recording.Input, error) {
	input, err := r.Player.Wait(m, how)
	if how == Spinning {
		r.current.hadNothing, r.current.needsPolls = true, true
	}
	isDropped := how == ForEnter && input.Key != bios.KeyEnter
	if !isDropped {
		r.note(m, input)
	}
	return input, err
}

// Delay tells the other player.
func (r *InputLog) Delay(m *Machine, d time.Duration) error {
	err := r.Player.Delay(m, d)
	r.current.stoppedInDelay = err != nil
	return err
}

func (r *InputLog) note(m *Machine, input recording.Input) {
	if !r.isAttached {
		r.isAttached = true
		m.Attach(Peripheral{BeforeNextStep: func() { r.endStep(m) }})
	}
	if input.IsNothing() {
		return
	}
	r.events = append(r.events, recording.Event{Step: r.step(m), Input: input})
	event := recording.Event{Step: m.Step, Input: input}
	if r.current.hadNothing {
		event.Polls = m.EmptyPolls()
	}
	r.current.events = append(r.current.events, event)
}

func (r *InputLog) endStep(m *Machine) {
	r.exact = append(r.exact, r.current.withMoments(m)...)
	r.current = stepNotes{}
}

// withMoments returns the events that make a Script repeat the machine's current step.
func (n stepNotes) withMoments(m *Machine) []recording.Event {
	events := slices.Clone(n.events)
	if n.countsPolls(m) {
		if len(events) == 0 || events[len(events)-1].Polls < m.EmptyPolls() {
			events = append(events, recording.Event{Step: m.Step, Polls: m.EmptyPolls()})
		}
		return events
	}
	// Only a call such as getch has had late input. It takes a key of the next step, which no poll of this one can.
	for i, event := range events {
		if event.Polls > 0 {
			events[i] = recording.Event{Step: m.Step + 1, Input: event.Input}
		}
	}
	return events
}

func (n stepNotes) countsPolls(m *Machine) bool { return n.needsPolls || m.input.readPastKey }

// end returns the step at which a Script must stop, to have shown what the current one has.
// It stops at the first poll of that step for which it has no event.
func (n stepNotes) end(m *Machine) recording.Step {
	onlyDelayed := n.stoppedInDelay && m.Drawings() == n.drawings
	if n.countsPolls(m) || !n.hadNothing || onlyDelayed {
		return m.Step
	}
	return m.Step + 1
}

func (r *InputLog) step(m *Machine) recording.Step {
	if r.StepOf != nil {
		return r.StepOf(m)
	}
	return m.Step
}

// Recording returns the game so far, with each input at the step at which it arrived. That is enough for a port.
func (r *InputLog) Recording(m *Machine) recording.Recording {
	return recording.Recording{Setup: r.Setup, Events: slices.Clip(r.events), End: r.step(m)}
}

// Exact returns the game so far in a form that any program plays back as it was played.
// It may count polls that make no difference to this program; see [Simplify].
func (r *InputLog) Exact(m *Machine) recording.Recording {
	current := r.current
	if m.work.isPassing && current.hadNothing { // the game ends between two polls
		current.needsPolls = true
	}
	rec := recording.Recording{Setup: r.Setup, Events: slices.Concat(r.exact, current.withMoments(m))}
	rec.End = max(current.end(m), rec.LastStep())
	if m.GivesReleases && m.ReadsScanCodes {
		rec.Events = withARelease(rec)
	}
	return rec
}

// withARelease returns events that have one, if they have a key. Without any, a Script would not hold keys down.
func withARelease(rec recording.Recording) []recording.Event {
	held := bios.ScanCode(0)
	for _, event := range rec.Events {
		if event.IsRelease {
			return rec.Events
		}
		held = cmp.Or(event.ScanCode(), held)
	}
	if held == 0 {
		return rec.Events
	}
	release := recording.Event{Step: rec.End, Input: recording.KeyUp(held)}
	last := rec.Events[len(rec.Events)-1]
	if last.Step == rec.End {
		release.Polls = last.Polls
	}
	return append(rec.Events, release)
}
