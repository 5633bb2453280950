package explore

import (
	"context"
	"math"
	"math/bits"
	"slices"
	"time"

	"bgisnake/internal/coverage"
	"bgisnake/internal/recording"
)

// A run is a plan that has been played to a target, with what was seen meanwhile.
type run struct {
	plan plan
	rec  recording.Recording
	err  error
	work coverage.Work
	// played is how many events of the recording the program has got.
	played int

	reached []coverage.Point
	// approaches are by point. These two are dropped once they have been looked at.
	approaches []approach
	hints      []hint
}

// An approach is how near a run has come to a point, and when it first did.
type approach struct {
	distance distance
	at       position
	// reached is how many points the run had reached by then.
	reached int
}

// A distance is 0 for a point that was reached. For one that a branch has missed,
// it grows with the logarithm of the gap between the operands.
type distance uint8

const unknown distance = math.MaxUint8

// A follower is the tracer of one run.
type follower struct {
	*run
	isOwn  []bool
	player *player

	numbers []number // of the latest inputs
	lines   []int    // the latest actions that were typed
	clues   map[clue]bool
}

// A number is one that the program may have made of an action.
type number struct {
	value    int32
	encoding *encoding
	action   int
}

// play plays a plan to a target. A program that goes on for a timeout with no delay and no poll has hung.
func (t Target) play(ctx context.Context, plan plan, timeout time.Duration) *run {
	r := &run{plan: plan, approaches: slices.Repeat([]approach{{distance: unknown}}, len(t.IsOwn))}
	f := &follower{run: r, isOwn: t.IsOwn, player: newPlayer(plan), clues: map[clue]bool{}}
	f.player.onAction = f.remember
	tracer := &coverage.Tracer{OnReach: f.reach, OnCompare: f.compare, OnCompareText: f.compareText, OnWork: f.count}
	r.rec, r.err = f.player.play(ctx, t.Program(ctx, plan.setup, tracer, timeout))
	r.played, r.work = f.player.played, f.player.at.cost.work
	return r
}

func (f *follower) count(work coverage.Work) { f.player.at.cost.work = work }

func (f *follower) reach(point coverage.Point) {
	if f.isOwn[point] {
		f.reached = append(f.reached, point)
		f.approach(point, 0)
	}
}

func (f *follower) approach(point coverage.Point, d distance) {
	if d < f.approaches[point].distance {
		f.approaches[point] = approach{d, f.player.at, len(f.reached)}
	}
}

// remember keeps the last key, the last click and the last few lines, since a form is often checked as a whole.
func (f *follower) remember(index int, form form) {
	const mostLines = 4
	if form == asLine {
		f.lines = append(f.lines[max(len(f.lines)+1-mostLines, 0):], index)
	}
	f.numbers = slices.DeleteFunc(f.numbers, func(n number) bool {
		return n.encoding.form == form && !slices.Contains(f.lines, n.action)
	})
	first := len(f.numbers)
	for _, e := range encodings {
		if e.form != form {
			continue
		}
		value := e.encode(f.plan.actions[index])
		if !slices.ContainsFunc(f.numbers[first:], func(n number) bool { return n.value == value }) {
			f.numbers = append(f.numbers, number{value, e, index})
		}
	}
}

func (f *follower) compare(c coverage.Comparison) {
	if !f.isOwn[c.At] {
		return
	}
	f.approach(c.Missed, distance(1+bits.Len64(uint64(c.Gap()))))
	if c.Test == coverage.Equal && c.Holds() { // any other input takes the other branch
		return
	}
	for _, n := range f.numbers {
		switch n.value {
		case c.Left:
			f.addHint(hint{clue: clue{c.At, n.encoding, c.Right, ""}, comparison: c, isLeft: true, action: n.action})
		case c.Right:
			f.addHint(hint{clue: clue{c.At, n.encoding, c.Left, ""}, comparison: c, action: n.action})
		}
	}
}

func (f *follower) compareText(at coverage.Point, left, right string) {
	for _, index := range f.lines {
		switch f.plan.actions[index].line {
		case left:
			f.addHint(hint{clue: clue{branch: at, text: right}, action: index})
		case right:
			f.addHint(hint{clue: clue{branch: at, text: left}, action: index})
		}
	}
}

func (f *follower) addHint(h hint) {
	const mostHints = 2000
	if !f.clues[h.clue] && len(f.hints) < mostHints {
		f.clues[h.clue] = true
		h.at = f.player.at
		f.hints = append(f.hints, h)
	}
}
