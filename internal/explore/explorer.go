package explore

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"bgisnake/internal/coverage"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// A Target is a program that can be traced.
type Target struct {
	// Program returns it for one run, in which it hangs after a timeout of work. Zero is the usual one.
	Program func(context.Context, recording.Setup, *coverage.Tracer, time.Duration) machine.Program
	// IsOwn tells of each point whether it is in the user's source.
	IsOwn []bool
}

// An Effort is how long a target is explored, if that goes on finding something: until both amounts are spent.
type Effort struct {
	Work coverage.Work
	Runs int
}

// An Explorer is a series of games that reach as much of some targets as it can find.
// They depend on its fields alone. Its methods may be called from several goroutines.
type Explorer struct {
	Series
	Targets []Target
	Effort  Effort
	// OnProgress, if not nil, is told what share of the most effort has been made.
	OnProgress func(share float64)

	exploring sync.Mutex
	searches  []*search // one for each target, once all are done
	found     []recording.Recording
}

// Game returns game number index. The first is blind, so that a plain difference is found at once.
// Then come those that reach the most, and then any number that go on from where something was found.
func (e *Explorer) Game(ctx context.Context, index int) (recording.Recording, error) {
	if index == 0 {
		return e.Targets[0].play(ctx, e.plan(0), usualTimeout).rec, context.Cause(ctx)
	}
	err := e.explore(ctx)
	if err != nil {
		return recording.Recording{}, err
	}
	if index <= len(e.found) {
		return e.found[index-1], nil
	}
	return e.searches[index%len(e.searches)].furtherGame(ctx, index), context.Cause(ctx)
}

func (e *Explorer) explore(ctx context.Context) error {
	e.exploring.Lock()
	defer e.exploring.Unlock()
	if e.searches != nil {
		return nil
	}
	var searches []*search
	var finds [][]*run
	realHangs := map[hangKind]bool{}
	known := []lead{{plan: e.plan(0)}}
	for i, target := range e.Targets {
		s := newSearch(e.Series, target)
		s.others, s.realHangs = slices.Concat(e.Targets[:i], e.Targets[i+1:]), realHangs
		// What gets far in one program is likely to in its edited copy, and is among the games already.
		for attempts := range slices.Chunk(known, roundSize) {
			s.playRound(ctx, attempts)
		}
		inherited := len(s.kept)
		for !s.isDone(e.Effort) && ctx.Err() == nil {
			s.playRound(ctx, s.nextRound())
			e.tellProgress(i, s.spent)
		}
		best := bestFirst(s.kept[inherited:], s.kept[:inherited])
		for _, r := range best {
			known = append(known, lead{plan: r.plan})
		}
		searches, finds = append(searches, s), append(finds, s.withHangs(best))
	}
	if ctx.Err() == nil {
		e.searches, e.found = searches, inTurn(finds)
	}
	return context.Cause(ctx)
}

func (e *Explorer) tellProgress(target int, spent Effort) {
	if e.OnProgress != nil {
		share := min(float64(spent.Work)/float64(e.Effort.Work), float64(spent.Runs)/float64(e.Effort.Runs), 1)
		e.OnProgress((float64(target) + share) / float64(len(e.Targets)))
	}
}

// bestFirst returns a few runs that reach all that any does, beyond some that were played already.
// Each reaches the most that those before it do not.
func bestFirst(runs, earlier []*run) (best []*run) {
	type candidate struct {
		run  *run
		adds []coverage.Point
	}
	var candidates []candidate
	for _, r := range runs {
		candidates = append(candidates, candidate{r, slices.Clone(r.reached)})
	}
	isCovered := map[coverage.Point]bool{}
	cover := func(r *run) {
		for _, point := range r.reached {
			isCovered[point] = true
		}
	}
	for _, r := range earlier {
		cover(r)
	}
	for len(candidates) > 0 {
		for i, c := range candidates {
			candidates[i].adds = slices.DeleteFunc(c.adds, func(point coverage.Point) bool { return isCovered[point] })
		}
		next := slices.MaxFunc(candidates, func(a, b candidate) int { return cmp.Compare(len(a.adds), len(b.adds)) })
		if len(next.adds) == 0 {
			break
		}
		best = append(best, next.run)
		cover(next.run)
	}
	return best
}

func (s *search) withHangs(runs []*run) []*run {
	for _, hang := range s.hangs {
		runs = appendNew(runs, hang)
	}
	return runs
}

// inTurn returns the first game of each list, then the second, and so on.
func inTurn(lists [][]*run) (games []recording.Recording) {
	longest := slices.MaxFunc(lists, func(a, b []*run) int { return cmp.Compare(len(a), len(b)) })
	for i := range longest {
		for _, list := range lists {
			if i < len(list) {
				games = append(games, list[i].rec)
			}
		}
	}
	return games
}

// furtherGame goes on from a start, more likely one that is deep in the program. Every eighth game is blind.
func (s *search) furtherGame(ctx context.Context, index int) recording.Recording {
	const blindEvery = 8
	plan := s.series.plan(index)
	if index%blindEvery != 0 && len(s.starts) > 0 {
		random := s.series.random(index)
		from, other := pick(random, s.starts), pick(random, s.starts)
		if other.reached > from.reached {
			from = other
		}
		plan = s.goOn(random, from)
	}
	r := s.play(ctx, plan, timeouts[s.level])
	if errors.Is(r.err, machine.ErrHung) {
		return beforeLastInput(r)
	}
	return r.rec
}

// beforeLastInput returns the game of a run that has hung, as far as it is sure not to.
func beforeLastInput(r *run) recording.Recording {
	rec := r.rec
	rec.Events, rec.End = nil, 0
	if r.delivered > 0 {
		last := r.rec.Events[r.delivered-1]
		rec.Events, rec.End = r.rec.Events[:r.delivered-1], last.Step
	}
	return rec
}
