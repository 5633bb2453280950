package explore

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"bgisnake/bios"
	"bgisnake/internal/keyboard"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// Vary takes game number index of a series that was played on another program, and adds what an edited copy
// of that may need: the opening, a way on from where the game ended, and in every other game the tested keys.
func (s Series) Vary(index int, rec recording.Recording) recording.Recording {
	const movesBeyondEnd = 400
	random := s.random(index)
	events := slices.Concat(s.Opening, rec.Events)
	for i := 1; i < len(events); i++ { // the game's first keys must not come before the opening's
		events[i].Step = max(events[i].Step, events[i-1].Step)
	}
	for step := rec.End + gap(random); step < rec.End+movesBeyondEnd; step += gap(random) {
		events = append(events, recording.Press(step, pick(random, keyboard.Arrows)))
	}
	rec.Events, rec.End = events, rec.End+movesBeyondEnd
	if index%2 == 0 && len(s.Keys) > 0 {
		// Each game starts with another key, so that one that quits does not hide those after it.
		rec.Events = s.withTestedKeys(rec, index/2, random)
	}
	return rec
}

// withTestedKeys presses them in turn. Each has a step to itself, so that no arrow undoes it.
func (s Series) withTestedKeys(rec recording.Recording, next int, random *rand.Rand) []recording.Event {
	events, taken := rec.Events, map[recording.Step]bool{}
	for _, event := range events {
		taken[event.Step] = true
	}
	for step := gap(random); step < rec.End; step += gap(random) {
		if !taken[step] {
			events = append(events, recording.Press(step, s.Keys[next%len(s.Keys)]))
			next++
		}
	}
	slices.SortStableFunc(events, func(a, b recording.Event) int { return cmp.Compare(a.Step, b.Step) })
	return events
}

func gap(random *rand.Rand) recording.Step { return recording.Step(1 + random.IntN(12)) }

func pressedAt(step recording.Step, keys []bios.Key) (events []recording.Event) {
	for _, key := range keys {
		events = append(events, recording.Press(step, key))
	}
	return events
}

// FindOpening returns the keys that get a program past its title or menu to its first moves.
// There are none if it needs none, or if no key does it, alone or with Enter.
func (s Series) FindOpening(ctx context.Context, program machine.Program) []recording.Event {
	const moves = 3
	for _, opening := range s.openings() {
		script := machine.NewScript(recording.Recording{Events: opening, End: moves})
		m, err := machine.Run(ctx, program, script, machine.Observers{})
		if err != nil { // which will show in the games
			break
		}
		if m.Step == moves {
			return opening
		}
	}
	return nil
}

// openings returns those to try, the simplest first.
func (s Series) openings() [][]recording.Event {
	const enter = bios.KeyEnter
	var sequences [][]bios.Key
	keys := slices.Concat(menuKeys, s.Keys)
	for _, key := range keys {
		sequences = append(sequences, []bios.Key{key})
	}
	for _, key := range keys {
		sequences = append(sequences, []bios.Key{key, enter}, []bios.Key{enter, key})
	}
	openings := [][]recording.Event{nil}
	// A program that empties the buffer loses the keys of step 0. Those of step 1 reach it when it then waits.
	for step := range recording.Step(2) {
		for _, sequence := range sequences {
			openings = append(openings, pressedAt(step, sequence))
		}
	}
	return openings
}
