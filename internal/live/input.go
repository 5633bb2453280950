package live

import (
	"slices"
	"time"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// inputs are what the person behind a [RealTime] has done.
type inputs struct {
	queue []recording.Input // what the program has not had yet
	held  held

	shift       bios.ShiftState
	queuedShift bios.ShiftState // what the program will have once it has had the queue

	rounds pollRounds
}

// Poll never sleeps.
func (r *RealTime) Poll(m *machine.Machine) (input recording.Input, err error) {
	r.m = m
	if !r.rounds.isTooSoon(m.Step, time.Now()) {
		r.queueShift() // the program may be asking for the first time
		if len(r.queue) == 0 {
			err = r.pacer.Poll()
		}
		input = r.dequeue()
	}
	// Where a step is a move, input once a step is enough.
	if input.IsNothing() && m.Rule.CountsDelays() {
		m.AskAgainAt(m.EmptyPolls() + r.rounds.next(m.Step, time.Now()))
	}
	return input, err
}

// QuietUntil promises nothing.
func (r *RealTime) QuietUntil() recording.Step { return 0 }

func (r *RealTime) dequeue() (input recording.Input) {
	if len(r.queue) > 0 {
		input, r.queue = r.queue[0], r.queue[1:]
		r.rounds.length = 0 // the program may go on to poll at quite another rate
	}
	return input
}

// handle queues only the kinds of input that the program reads, since all that it gets is recorded.
func (r *RealTime) handle(event window.Event) error {
	switch event.Kind {
	case window.Closed:
		return errQuit
	case window.KeyDown:
		r.shift = event.Shift
		r.queueShift()
		if !r.changeSpeed(event) {
			r.queuePress(event)
		}
	case window.KeyUp:
		r.shift = event.Shift
		r.queueShift()
		r.queueRelease(event)
	case window.MouseChanged:
		r.queueMouse(event)
	}
	return nil
}

func (r *RealTime) queueShift() {
	if r.m.ReadsShift && r.shift != r.queuedShift {
		r.queuedShift = r.shift
		r.queue = append(r.queue, recording.ShiftChange(r.shift))
	}
}

func (r *RealTime) queuePress(event window.Event) {
	const typeAhead = 15 // as many keys as the BIOS keeps
	input := recording.Keystroke(event.Key)
	r.m.GivesReleases = true
	if r.m.ReadsScanCodes && event.Scan != 0 {
		input = recording.KeyDown(event.Scan, event.Key)
	}
	if input.IsNothing() || r.queuedPresses() >= typeAhead {
		return
	}
	if event.Key != bios.NoKey {
		r.held.press(event)
	}
	r.queue = append(r.queue, input)
}

func (r *RealTime) queuedPresses() (count int) {
	for _, input := range r.queue {
		if input.ScanCode() != 0 && !input.IsRelease {
			count++
		}
	}
	return count
}

func (r *RealTime) queueRelease(event window.Event) {
	r.held.release(event.Scan)
	if r.m.ReadsScanCodes && event.Scan != 0 {
		r.queue = append(r.queue, recording.KeyUp(event.Scan))
	}
}

// queueMouse keeps only the end of a movement, but each press and release where it was made.
func (r *RealTime) queueMouse(event window.Event) {
	if !r.m.ReadsMouse {
		return
	}
	input := recording.Input{
		IsMouse: true, Buttons: recording.Buttons(event.Buttons), X: int16(event.Pointer.X), Y: int16(event.Pointer.Y),
	}
	moves := func(i int) bool { return i >= 0 && r.queue[i].IsMouse && r.queue[i].Buttons == input.Buttons }
	last := len(r.queue) - 1
	if moves(last) && moves(last-1) {
		r.queue = r.queue[:last]
	}
	r.queue = append(r.queue, input)
}

// repeatHeldKeys is called once a step, and gives each key that is down again to a program that asks which are.
func (r *RealTime) repeatHeldKeys() {
	for _, key := range r.held.forMove() {
		input := recording.Keystroke(key)
		if r.m.ReadsHeldKeys && !slices.Contains(r.queue, input) {
			r.queue = append(r.queue, input)
		}
	}
}
