package cli

import (
	"bgisnake/internal/c/vm"
	"bgisnake/internal/machine"
)

// toldMistakes are those of each side that the user knows of, from any game of a comparison.
type toldMistakes [2][]machine.Mistake

// tellNew tells a game's mistakes, but for those that an earlier game or the other side has made too.
func (told *toldMistakes) tellNew(mistakes [2][]machine.Mistake, game string, bar *progressBar) {
	for side := range mistakes {
		for _, m := range mistakes[side] {
			if len(told[side]) == vm.MostReports || m.Repeats(told[0]) || m.Repeats(told[1]) {
				continue
			}
			told[side] = append(told[side], m)
			bar.erase()
			tell("%v (at step %d of %s)", m, m.Step, game)
		}
	}
}

// reportMistakes names those that came before a difference in its game, and so may be its cause.
func reportMistakes(mistakes [2][]machine.Mistake) {
	var named []machine.Mistake
	for side := range mistakes {
		for _, m := range mistakes[side] {
			if !m.Repeats(named) {
				named = append(named, m)
				detail("before", "at step %d, %s: %s", m.Step, m.Location, m.What)
			}
		}
	}
}

// noticeMistakes returns what tells of a single run's, as of any other notice.
func noticeMistakes(onNotice func(string)) func(machine.Mistake) {
	return func(m machine.Mistake) { onNotice(m.String()) }
}
