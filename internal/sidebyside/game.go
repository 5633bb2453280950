// Package sidebyside shows one game of a comparison on both sides at once, and marks the pixels that differ.
//
// Each side plays the game once, and its pictures are kept. So going back costs nothing, even for a side in DOSBox.
package sidebyside

import (
	"context"
	"image"
	"slices"
	"sync"
	"time"

	"bgisnake/internal/compare"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A Game is what two sides have shown of one recording.
type Game struct {
	// Name says which game it is.
	Name string
	// Moments are in order, and there is at least one.
	Moments []Moment
	// Period is how long a moment should be shown.
	Period time.Duration

	sides [2]side
}

// A Moment is a point at which either side shows a new picture.
type Moment struct {
	Step recording.Step
	// Differs says that the two pictures do.
	Differs bool

	indexes [2]int // of a picture of each side
}

// A side is what one program has shown.
type side struct {
	name string
	history
	timeline []timedPicture
	outcome  compare.Outcome
	failed   bool
	isCut    bool // its pictures took too much memory to keep them all
}

type timedPicture struct {
	step        recording.Step
	fingerprint screen.Fingerprint
}

// A Source is a game that has been compared.
type Source struct {
	Pair      compare.Pair
	SideNames [2]string
	Game      compare.Game
}

// Play plays a game again, to its end. A side that fails on the way keeps its last picture.
func Play(ctx context.Context, source Source) (*Game, error) {
	g := &Game{Name: source.Game.Name}
	var players sync.WaitGroup
	var errs [2]error
	for i := range g.sides {
		s := &g.sides[i]
		s.name = source.SideNames[i]
		players.Go(func() {
			s.outcome, errs[i] = source.Pair.Replay(ctx, i, source.Game.Result, s.observe)
			s.failed = errs[i] != nil
		})
	}
	players.Wait()
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	for i, err := range errs {
		if len(g.sides[i].timeline) == 0 { // it has not even started
			return nil, err
		}
	}
	g.findMoments()
	g.Period = g.periodOf(source.Game.Recording)
	return g, nil
}

// maxHistory bounds the memory of one side's pictures, in bytes.
const maxHistory = 256 << 20

func (s *side) observe(shown *screen.Screen, step recording.Step) error {
	if s.size > maxHistory {
		s.isCut = true
		return machine.ErrStop
	}
	picture := shown.Picture()
	if shown.Blinks() {
		picture = screen.CopyPicture(nil, picture)
		shown.DrawCursor(picture)
	}
	s.add(picture)
	s.timeline = append(s.timeline, timedPicture{step, shown.Fingerprint()})
	return nil
}

// stepAfter returns the step of the frame that follows one, or NoEnd.
func (s *side) stepAfter(index int) recording.Step {
	if index+1 == len(s.timeline) {
		return recording.NoEnd
	}
	return s.timeline[index+1].step
}

// findMoments pairs the pictures by their steps, and within a step by their order, as the comparison has.
func (g *Game) findMoments() {
	first, second := &g.sides[0], &g.sides[1]
	var at Moment // the empty screens
	for {
		g.Moments = append(g.Moments, at)
		steps := [2]recording.Step{first.stepAfter(at.indexes[0]), second.stepAfter(at.indexes[1])}
		restIsUnknown := first.isCut && steps[0] == recording.NoEnd || second.isCut && steps[1] == recording.NoEnd
		at.Step = min(steps[0], steps[1])
		if at.Step == recording.NoEnd || restIsUnknown {
			break
		}
		for i, step := range steps {
			if step == at.Step {
				at.indexes[i]++
			}
		}
		at.Differs = first.timeline[at.indexes[0]].fingerprint != second.timeline[at.indexes[1]].fingerprint
	}
	if len(g.Moments) > 1 && !g.Moments[1].Differs { // there is something better to start on
		g.Moments = g.Moments[1:]
	}
}

// periodOf returns a listing's time for a move, or else the average time of a picture, within reason.
func (g *Game) periodOf(rec recording.Recording) time.Duration {
	const shortest, longest = 20 * time.Millisecond, 250 * time.Millisecond
	if rec.Game != "" {
		return rec.MoveTime()
	}
	average := g.sides[0].outcome.Time / time.Duration(len(g.Moments))
	if average == 0 { // it has no pace of its own
		return longest
	}
	return min(max(average, shortest), longest)
}

// IsCut reports whether the game goes on after its last moment, with more pictures than could be kept.
func (g *Game) IsCut() bool { return g.sides[0].isCut || g.sides[1].isCut }

// FirstDifference returns the index of the first moment that differs. It is never 0.
func (g *Game) FirstDifference() (index int, found bool) {
	index = slices.IndexFunc(g.Moments, func(m Moment) bool { return m.Differs })
	return index, index >= 0
}

// LastStep returns the step of the last moment.
func (g *Game) LastStep() recording.Step { return g.Moments[len(g.Moments)-1].Step }

// pictures returns both sides' at a moment. They are valid until the next call.
func (g *Game) pictures(m Moment) [2]*image.Paletted {
	return [2]*image.Paletted{g.sides[0].picture(m.indexes[0]), g.sides[1].picture(m.indexes[1])}
}
