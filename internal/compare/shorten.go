package compare

import (
	"slices"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// reproduces reports whether a game parts at the same step with the same two pictures.
func reproduces(program machine.Program, rec recording.Recording, want parting) bool {
	_, got, err := race(program, rec)
	if err != nil || got == nil {
		return false
	}
	same := func(a, b machine.Frame) bool { return a == b || a.Step > want.step && b.Step > want.step }
	return got.step == want.step && same(got.c, want.c) && same(got.port, want.port)
}

// shorten drops the keys that the difference does not need: singly, then in pairs, since a pause takes two.
func shorten(program machine.Program, rec recording.Recording, p parting) recording.Recording {
	// Each try plays the game again, so long games get few. A try costs at least a process.
	const movesToSpend, leastCost = 30_000, 100
	tries := movesToSpend / (int(p.step) + leastCost)
	rec.Presses = slices.DeleteFunc(slices.Clone(rec.Presses), func(press recording.Press) bool { return press.Step > p.step })
	for _, count := range []int{1, 2} {
		for i := len(rec.Presses) - count; i >= 0 && tries > 0; i, tries = min(i-1, len(rec.Presses)-count), tries-1 {
			shorter := rec
			shorter.Presses = slices.Concat(rec.Presses[:i], rec.Presses[i+count:])
			if reproduces(program, shorter, p) {
				rec = shorter
			}
		}
	}
	return rec
}
