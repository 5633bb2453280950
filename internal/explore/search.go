package explore

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"bgisnake/internal/coverage"
	"bgisnake/internal/machine"
)

// A search explores one target. It plays its plans in rounds, so that the number of processors changes no game.
type search struct {
	Target
	series Series
	random *rand.Rand
	words  vocabulary

	goals []goal // by point
	// starts are all that there have been, and kept the runs that have reached a new point.
	starts []*start
	kept   []*run
	leads  leads

	level  int    // an index of timeouts
	hangs  []*run // those that are known to be real
	others []Target
	// realHangs has the kinds that any search has found.
	realHangs map[hangKind]bool

	spent     Effort
	staleRuns int // since the last that came nearer to any point
}

const (
	roundSize    = 8
	usualTimeout = 0
	// workOfARun is what it costs to start and end one.
	workOfARun = 1e6
)

// timeouts are tried from the shortest on, since a real hang would cost seconds each time.
var timeouts = []time.Duration{60 * time.Millisecond, 400 * time.Millisecond, usualTimeout}

// A goal is a point, with the nearest approach to it so far.
type goal struct {
	distance distance
	start    *start
}

// A start is a moment of a game from which others go on.
type start struct {
	run *run
	approach
	spent coverage.Work // on those others
}

func newSearch(series Series, target Target) *search {
	const stream = -1 // no game's
	return &search{
		Target: target, series: series, random: series.random(stream), words: vocabulary{keys: series.Keys},
		goals: slices.Repeat([]goal{{distance: unknown}}, len(target.IsOwn)), leads: newLeads(),
	}
}

// isDone reports whether the effort has been made, or more would be in vain.
func (s *search) isDone(effort Effort) bool {
	const mostStaleRuns, mostOvertime = 64, 4
	isSpent := s.spent.Work >= effort.Work && s.spent.Runs >= effort.Runs || s.spent.Work >= mostOvertime*effort.Work
	return isSpent || s.staleRuns >= mostStaleRuns && !s.leads.arePromising()
}

// nextRound follows leads with half of its runs at most.
func (s *search) nextRound() (attempts []lead) {
	for len(attempts) < roundSize/2 {
		l, found := s.leads.take(s.isReached)
		if !found {
			break
		}
		attempts = append(attempts, l)
	}
	for len(attempts) < roundSize-1 && len(s.starts) > 0 {
		attempts = append(attempts, lead{plan: s.goOn(s.random, s.leastTried())})
	}
	isOddRound := s.spent.Runs/roundSize%2 == 1
	if isOddRound && len(s.starts) > 0 {
		attempts = append(attempts, lead{plan: s.waitAt(s.leastTried())})
	}
	for len(attempts) < roundSize {
		attempts = append(attempts, lead{plan: s.blindPlan(s.spent.Runs + len(attempts))})
	}
	return attempts
}

// blindPlan is one of the series, but never a long one. Those are for going on from a start.
func (s *search) blindPlan(number int) plan {
	return s.series.plan(longEvery*number + 1 + number%(longEvery-1))
}

// leastTried returns the start of a point that has been missed, or now and then any start.
func (s *search) leastTried() *start {
	var best *start
	for _, g := range s.goals {
		isMissed := g.distance != 0 && g.distance != unknown
		if isMissed && (best == nil || g.start.spent < best.spent) {
			best = g.start
		}
	}
	if best == nil || s.random.IntN(4) == 0 {
		return pick(s.random, s.starts)
	}
	best.spent += workOfARun + best.run.work
	return best
}

// goOn returns a plan that plays as before up to a start, or to just before it, and then at random.
func (s *search) goOn(random *rand.Rand, from *start) plan {
	const mostActions = 600
	at := from.at
	back := random.IntN(8)
	if back <= 2 { // the last actions may have led astray
		at.actions, at.moves = max(at.actions-back, 0), 0
	}
	if at.actions > mostActions {
		at.actions, at.moves = mostActions, 0
	}
	style, budget := plainStyle(random, s.words), shortGame
	if random.IntN(3) > 0 {
		style = oddStyle(random, s.words)
	}
	if random.IntN(16) == 0 {
		budget = longGame
	}
	return from.run.plan.upTo(at, style.actions(random.IntN(2)), budget)
}

// waitAt returns a plan that plays as before up to a start, and then does nothing
// for long, since any key may end a game.
func (s *search) waitAt(from *start) plan {
	const moves = 3000
	actions := plainStyle(s.random, s.words).actions(1)
	actions[0].moves = moves
	return from.run.plan.upTo(from.at, actions, shortGame.plus(cost{ticks: moves, work: 300e6}))
}

// playRound plays some plans at once, and then looks at them in order.
func (s *search) playRound(ctx context.Context, attempts []lead) {
	runs := make([]*run, len(attempts))
	var playing sync.WaitGroup
	level := s.level
	for i, attempt := range attempts {
		playing.Go(func() { runs[i] = s.play(ctx, attempt.plan, timeouts[level]) })
	}
	playing.Wait()
	for i, r := range runs {
		if errors.Is(r.err, machine.ErrHung) {
			r = s.settleHang(ctx, r, level)
		}
		if s.learnFrom(r) && attempts[i].hint != nil {
			s.words.learn(r.plan.actions[attempts[i].hint.action], attempts[i].hint.form())
		}
	}
}

// A hangKind says whether all targets hang on a game.
type hangKind int

const (
	sharedHang hangKind = iota
	oneSidedHang
)

func (s *search) kindOfHang(ctx context.Context, p plan, timeout time.Duration) hangKind {
	for _, other := range s.others {
		r := other.play(ctx, p, timeout)
		if !errors.Is(r.err, machine.ErrHung) {
			return oneSidedHang
		}
	}
	return sharedHang
}

// settleHang finds out whether a hang is real, by longer and longer timeouts. That takes seconds, and so does comparing
// it. So only the first of each kind is compared, and other games stop short of theirs.
func (s *search) settleHang(ctx context.Context, r *run, level int) *run {
	kind := s.kindOfHang(ctx, r.plan, timeouts[level])
	if s.realHangs[kind] {
		r.rec = beforeLastInput(r)
		return r
	}
	for longer := level + 1; longer < len(timeouts); longer++ {
		r = s.play(ctx, r.plan, timeouts[longer])
		if !errors.Is(r.err, machine.ErrHung) {
			s.level = max(s.level, longer)
			return r
		}
	}
	s.hangs = append(s.hangs, r)
	s.realHangs[kind] = true
	r.work = 0 // it is paid once, and must not end the search
	return r
}

// learnFrom takes what is new in a run, and reports whether it has reached a new point.
func (s *search) learnFrom(r *run) (hasReachedMore bool) {
	s.spent.Runs++
	s.spent.Work += workOfARun + r.work
	s.staleRuns++
	starts := map[position]*start{}
	for point, a := range r.approaches {
		if a.distance >= s.goals[point].distance {
			continue
		}
		if starts[a.at] == nil {
			starts[a.at] = &start{run: r, approach: a}
			s.starts = append(s.starts, starts[a.at])
		}
		s.goals[point] = goal{a.distance, starts[a.at]}
		s.staleRuns = 0
		hasReachedMore = hasReachedMore || a.distance == 0
	}
	if hasReachedMore {
		s.kept = append(s.kept, r)
	}
	s.leads.addSpellings(r.plan, r.hints)
	for _, h := range r.hints {
		s.leads.add(r.plan, h, s.isReached)
	}
	r.approaches, r.hints = nil, nil
	return hasReachedMore
}

func (s *search) isReached(point coverage.Point) bool { return s.goals[point].distance == 0 }
