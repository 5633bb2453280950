package explore

import (
	"slices"
	"time"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// maxSteps bounds a game, however cheap its steps are.
const maxSteps = 200_000

// A player is a [machine.Player] that follows a plan in time with the program.
// It gives its keys just as a [machine.Script] will give the events that it notes.
type player struct {
	plan    // its presses are those still to come
	tempo   tempo
	events  []recording.Event
	waiting bool // the last event is due, and the program has not taken it
	flush   flush

	moves    int // since the last key was taken
	moveEnds recording.Step
	picture  screen.Fingerprint
	drawings int
}

// A flush is how a program empties the buffer before it waits, as in "while (kbhit()) getch(); c = getch();".
// The key that it throws away is pressed again.
type flush struct {
	step     recording.Step // in which a poll has found the last key
	drawings int            // as the machine had them then
	foundKey bool
	// pollsOn says that the program has taken that key, drawn nothing, and polled for another.
	pollsOn bool
}

func newPlayer(plan plan) *player {
	p := &player{plan: plan, moveEnds: 1}
	if plan.presses[0].moves == 0 {
		p.makeDue(0)
	}
	return p
}

// makeDue notes the next key as an event.
// No two have one step, so that a program that empties the buffer loses only one.
func (p *player) makeDue(step recording.Step) {
	if len(p.events) > 0 {
		step = max(step, p.last().Step+1)
	}
	p.events = append(p.events, recording.Press(step, p.presses[0].key))
	p.presses = p.presses[1:]
	p.waiting = true
}

func (p *player) last() recording.Event { return p.events[len(p.events)-1] }

func (p *player) give(m *machine.Machine) recording.Input {
	p.waiting, p.moves = false, 0
	p.tempo.keyGiven(m.Step)
	return p.last().Input
}

func (p *player) Poll(m *machine.Machine) (recording.Input, error) {
	if p.waiting && p.last().Step <= m.Step {
		p.flush = flush{step: m.Step, drawings: m.Drawings(), foundKey: true}
		return p.give(m), nil
	}
	if p.flush.foundKey && m.Drawings() == p.flush.drawings {
		p.flush.pollsOn = true
	}
	return recording.Input{}, nil
}

func (p *player) Wait(m *machine.Machine, _ machine.Waiting) (recording.Input, error) {
	if p.flush.pollsOn && p.flush.step == m.Step {
		p.presses = slices.Insert(p.presses, 0, press{key: p.last().Key})
	}
	p.flush = flush{}
	if !p.waiting {
		if len(p.presses) == 0 {
			return recording.Input{}, machine.ErrStop
		}
		p.makeDue(m.Step + 1) // later than this step's polls, which have not found it
	}
	return p.give(m), nil
}

func (p *player) Delay(m *machine.Machine, _ time.Duration) error {
	const movesAfterLastKey = 8
	drew := m.Drawings() != p.drawings
	p.drawings = m.Drawings()
	if drew {
		p.tempo.drew()
	}
	if drew || p.waiting {
		p.budget--
	}

	next := m.Step + 1
	if next >= p.moveEnds {
		p.moves++
		p.moveEnds = next + p.tempo.nextMove(next)
	}
	switch {
	case p.budget < 0 || next > maxSteps:
		return machine.ErrStop
	case p.waiting:
	case len(p.presses) == 0:
		if p.moves > movesAfterLastKey {
			return machine.ErrStop
		}
	case p.moves >= p.presses[0].moves:
		p.makeDue(next)
	}
	return nil
}

func (p *player) QuietUntil() recording.Step {
	if p.waiting {
		return p.last().Step
	}
	return p.moveEnds
}

func (p *player) observe(_ *machine.Machine, picture machine.Picture) error {
	if picture.Fingerprint != p.picture {
		p.picture = picture.Fingerprint
		p.tempo.pictureShown(picture.Step)
	}
	return nil
}

// recording returns the game once the run is over. The keys that were never due follow at one move a step.
func (p *player) recording(m *machine.Machine) recording.Recording {
	step := recording.Step(0)
	for len(p.presses) > 0 {
		if len(p.events) > 0 {
			step = p.last().Step
		}
		p.makeDue(step + recording.Step(p.presses[0].moves))
	}
	rec := recording.Recording{Events: p.events, End: max(m.Step, p.last().Step)}
	if p.budget > 0 && m.Over { // another program may go on from here
		rec.End += recording.Step(p.budget)
	}
	return rec
}
