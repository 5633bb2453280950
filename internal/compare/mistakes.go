package compare

import (
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// A datedMistake has the number of frames that its run had shown before it.
type datedMistake struct {
	machine.Mistake
	pictures int
}

func (r *run) noteMistake(mistake machine.Mistake) {
	r.mistakes = append(r.mistakes, datedMistake{mistake, r.sent})
}

// mistakesUpTo returns those that came before more than so many frames had been shown, and no later than a step.
// How far beyond that a run has got before it was stopped depends on the scheduler.
func (r *run) mistakesUpTo(pictures int, step recording.Step) (mistakes []machine.Mistake) {
	for _, m := range r.mistakes {
		if m.pictures <= pictures && m.Step <= step {
			mistakes = append(mistakes, m.Mistake)
		}
	}
	return mistakes
}
