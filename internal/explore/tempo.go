package explore

import "bgisnake/internal/recording"

// A tempo follows how many steps a program takes for a move: from one picture that comes by itself to the next.
type tempo struct {
	move      recording.Step // how many steps the last move took
	lastMove  recording.Step // the step at which it ended
	afterKey  recording.Step // pictures before this step are taken for answers to a key
	redrawing int            // steps since the last move that drew, and made none
}

func (t *tempo) keyGiven(step recording.Step) { t.afterKey = step + 2 }

func (t *tempo) drew() { t.redrawing++ }

func (t *tempo) pictureShown(step recording.Step) {
	const longestMove = 1024
	if step >= t.afterKey && step > t.lastMove {
		t.move = min(step-t.lastMove, longestMove)
		t.lastMove, t.redrawing = step, 0
	}
}

// nextMove returns how many steps from now count as one move. While no move comes that grows, so that
// the keys last until a slow one does, but not for long if the program works hard for each step.
func (t *tempo) nextMove(now recording.Step) recording.Step {
	const growth, longestWhileStill, mostRedrawing = 16, 32, 400
	still := now - t.lastMove
	switch {
	case still <= 2*t.move:
		return max(t.move, 1)
	case t.redrawing > mostRedrawing:
		return 1
	}
	return min(max(still/growth, 1), longestWhileStill)
}
