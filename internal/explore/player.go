package explore

import (
	"context"
	"time"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// A player is a [machine.Player] that follows a plan in time with the program.
type player struct {
	plan  plan
	at    position
	clock clock
	// onAction, if not nil, is told of each as it is taken.
	onAction func(index int, f form)

	rest  []recording.Input // of the action that is being taken
	flush flush
	// gaveLate says that a poll has got input after another of its step got none. Steps alone cannot record that.
	gaveLate bool
	// played is how many events of the recording the program has got.
	played int
}

// A flush is how a program empties the buffer before it waits, as in "while (kbhit()) getch(); c = getch();".
// The key that it throws away is pressed again.
type flush struct {
	input    recording.Input // the last, if a poll has found it and it was a key
	step     recording.Step
	drawings int // as the machine had them then
	// pollsOn says that the program has taken that key, drawn nothing, and polled for another.
	pollsOn bool
}

func newPlayer(plan plan) *player { return &player{plan: plan, clock: newClock()} }

// play returns the game as a recording, with any failure of the program.
func (p *player) play(ctx context.Context, program machine.Program) (recording.Recording, error) {
	inputLog := &machine.InputLog{Player: p, Setup: p.plan.setup}
	m, err := machine.Run(ctx, program, inputLog, machine.Observers{OnPicture: p.observe})
	rec := inputLog.Exact(m)
	if !p.gaveLate && rec.CountsPolls() {
		rec = rec.BySteps()
	}
	p.played = len(rec.Events)
	if m.Exited || err != nil || p.at.actions == 0 {
		rec = p.withUnusedKeys(rec, m.Over)
	}
	return rec, err
}

// withUnusedKeys adds those that the program has not come to, at one move a step, since another may go on.
func (p *player) withUnusedKeys(rec recording.Recording, isOver bool) recording.Recording {
	step := rec.LastStep()
	for _, a := range p.plan.actions[p.at.actions:] {
		step += recording.Step(a.moves)
		if len(rec.Events) > 0 {
			step = max(step, rec.LastStep()+1)
		}
		rec.Events = append(rec.Events, recording.Press(step, a.key))
	}
	rec.End = max(rec.End, step)
	if isOver {
		rec.End += recording.Step(max(p.plan.budget.ticks-p.at.cost.ticks, 0))
	}
	return rec
}

func (p *player) Poll(m *machine.Machine) (recording.Input, error) {
	p.catchUp(m)
	isLate := p.clock.hasFoundNothing(m)
	isWaiting := false
	if isLate && p.clock.isAskedAgain(m) {
		isWaiting = p.countPolls(m)
	}
	switch {
	case p.isOver():
		return recording.Input{}, machine.ErrStop
	case p.isDue() || isWaiting && p.hasInput():
		p.gaveLate = p.gaveLate || isLate
		return p.giveToPoll(m), nil
	case isWaiting:
		return recording.Input{}, machine.ErrStop
	}
	if !p.flush.input.IsNothing() && m.Drawings() == p.flush.drawings {
		p.flush.pollsOn = true
	}
	p.clock.findNothing(m)
	return recording.Input{}, nil
}

// countPolls lets time pass in a program that polls with no delay. It reports whether that only waits for the mouse.
func (p *player) countPolls(m *machine.Machine) (isWaiting bool) {
	if p.clock.takeDrawing(m) {
		p.clock.stride = 1
		p.tick(true)
		return false
	}
	p.clock.stride = min(2*p.clock.stride, machine.SpinningPolls)
	if m.ReadsMouse && p.clock.stride > mousePollsOfAWait {
		p.clock.stride = 1
		return true
	}
	return false
}

func (p *player) giveToPoll(m *machine.Machine) recording.Input {
	input := p.give(m, machine.Spinning)
	if !input.IsMouse {
		p.flush = flush{input: input, step: m.Step, drawings: m.Drawings()}
	}
	return input
}

func (p *player) Wait(m *machine.Machine, how machine.Waiting) (recording.Input, error) {
	p.catchUp(m)
	flushed := p.flush
	p.flush = flush{}
	switch {
	case p.isOver():
		return recording.Input{}, machine.ErrStop
	case flushed.pollsOn && flushed.step == m.Step && how == machine.Blocked && !m.ReadsLine:
		return flushed.input, nil
	case !p.hasInput():
		return recording.Input{}, machine.ErrStop
	}
	return p.give(m, how), nil
}

// give returns the next input of the plan, whether it is due or not.
func (p *player) give(m *machine.Machine, how machine.Waiting) recording.Input {
	if len(p.rest) == 0 {
		p.beginAction(m, how)
	}
	input := p.rest[0]
	p.rest = p.rest[1:]
	p.at.moves, p.flush = 0, flush{}
	p.clock.inputGiven()
	return input
}

func (p *player) beginAction(m *machine.Machine, how machine.Waiting) {
	a, f := p.plan.actions[p.at.actions], asKey
	switch {
	case how == machine.ForEnter:
		a.line, f = "", asLine
	case m.ReadsLine:
		f = asLine
	case a.buttons != 0 && m.ReadsMouse && how == machine.Spinning:
		f = asClick
	}
	p.rest = a.inputs(f)
	p.at.actions++
	if p.onAction != nil {
		p.onAction(p.at.actions-1, f)
	}
}

func (p *player) Delay(m *machine.Machine, _ time.Duration) error {
	p.catchUp(m)
	if p.isOver() {
		return machine.ErrStop
	}
	return nil
}

func (p *player) QuietUntil() recording.Step {
	if p.isDue() {
		return 0
	}
	return p.clock.endOfMove()
}

func (p *player) observe(m *machine.Machine, picture machine.Picture) error {
	p.catchUp(m)
	p.clock.observe(picture.Fingerprint)
	return nil
}

// catchUp makes a tick of each step that has passed.
func (p *player) catchUp(m *machine.Machine) {
	for p.clock.step < m.Step {
		p.clock.step++
		p.tick(p.clock.takeDrawing(m))
	}
}

func (p *player) tick(hasDrawn bool) {
	if hasDrawn || p.isDue() {
		p.at.cost.ticks++
	}
	if p.clock.tick(hasDrawn) {
		p.at.moves++
	}
}

func (p *player) hasInput() bool { return len(p.rest) > 0 || p.at.actions < len(p.plan.actions) }

func (p *player) isDue() bool {
	if len(p.rest) > 0 { // a button is held for as long as it was waited for
		return p.at.moves > p.plan.actions[p.at.actions-1].moves%longestClick
	}
	return p.hasInput() && p.at.moves >= p.plan.actions[p.at.actions].moves
}

// longestClick is in moves.
const longestClick = 8

func (p *player) isOver() bool {
	const movesAfterLastInput, mostTicks = 8, 200_000
	isPlayedOut := !p.hasInput() && p.at.moves > movesAfterLastInput
	return isPlayedOut || p.at.cost.exceeds(p.plan.budget) || p.clock.now > mostTicks
}
