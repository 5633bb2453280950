package explore

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"bgisnake/bios"
	"bgisnake/internal/recording"
)

// Vary takes game number index of a series that was played on another program,
// and adds what an edited copy of that may need: in every other game some of the tested
// keys, and in each a way on from where it ended.
func (s Series) Vary(index int, rec recording.Recording) recording.Recording {
	const movesBeyondEnd = 400
	random := s.random(index)
	extra := s.extraKeys(index, random)
	events := slices.Clone(rec.Events)
	for step := rec.End + gap(random); step < rec.End+movesBeyondEnd; step += gap(random) {
		events = append(events, recording.Press(step, pick(random, arrows)))
	}
	rec.End += movesBeyondEnd

	// A key that has its step to itself is not undone by an arrow.
	taken := map[recording.Step]bool{}
	for _, event := range events {
		taken[event.Step] = true
	}
	for step := gap(random); step < rec.End && len(extra) > 0; step += gap(random) {
		if !taken[step] {
			events = append(events, recording.Press(step, pick(random, extra)))
		}
	}
	slices.SortStableFunc(events, func(a, b recording.Event) int { return cmp.Compare(a.Step, b.Step) })
	rec.Events = events
	return rec
}

func gap(random *rand.Rand) recording.Step { return recording.Step(1 + random.IntN(12)) }

// extraKeys takes the tested keys in turn, each with a few others by chance,
// so that all are pressed, and one that quits does not always come first.
func (s Series) extraKeys(index int, random *rand.Rand) []bios.Key {
	const mostOthers = 4
	if index%2 == 1 || len(s.Keys) == 0 {
		return nil
	}
	keys := []bios.Key{s.Keys[index/2%len(s.Keys)]}
	for range random.IntN(mostOthers + 1) {
		keys = append(keys, pick(random, s.Keys))
	}
	return keys
}
