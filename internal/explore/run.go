package explore

import (
	"context"
	"math"
	"math/bits"
	"slices"
	"strings"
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
	// delivered is how many events of the recording the program has got.
	delivered int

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

// A runTracer notes what one run reaches and compares.
type runTracer struct {
	*run
	isOwn  []bool
	player *player

	numbers []number // of the latest inputs
	lines   []int    // the latest actions that were typed
	keys    []int    // and those that were single keys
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
	f := &runTracer{run: r, isOwn: t.IsOwn, player: newPlayer(plan), clues: map[clue]bool{}}
	f.player.onAction = f.remember
	tracer := &coverage.Tracer{OnReach: f.reach, OnCompare: f.compare, OnCompareText: f.compareText, OnWork: f.count}
	r.rec, r.err = f.player.play(ctx, t.Program(ctx, plan.setup, tracer, timeout))
	r.delivered, r.work = f.player.played, f.player.at.cost.work
	return r
}

func (t *runTracer) count(work coverage.Work) { t.player.at.cost.work = work }

func (t *runTracer) reach(point coverage.Point) {
	if t.isOwn[point] {
		t.reached = append(t.reached, point)
		t.approach(point, 0)
	}
}

func (t *runTracer) approach(point coverage.Point, d distance) {
	if d < t.approaches[point].distance {
		t.approaches[point] = approach{d, t.player.at, len(t.reached)}
	}
}

// remember keeps the last key, the last click and the last few lines, since a form is often checked as a whole.
func (t *runTracer) remember(index int, form form) {
	const mostLines, mostKeys = 4, 32
	if form == asLine {
		t.lines = appendLatest(t.lines, index, mostLines)
	}
	if form == asKey {
		t.keys = appendLatest(t.keys, index, mostKeys)
	}
	t.numbers = slices.DeleteFunc(t.numbers, func(n number) bool {
		return n.encoding.form == form && !slices.Contains(t.lines, n.action)
	})
	first := len(t.numbers)
	for _, e := range encodings {
		if e.form != form {
			continue
		}
		value := e.encode(t.plan.actions[index])
		if !slices.ContainsFunc(t.numbers[first:], func(n number) bool { return n.value == value }) {
			t.numbers = append(t.numbers, number{value, e, index})
		}
	}
}

// appendLatest adds an index, and drops the oldest so that there are at most so many.
func appendLatest(indexes []int, index, most int) []int {
	return append(indexes[max(len(indexes)+1-most, 0):], index)
}

func (t *runTracer) compare(c coverage.Comparison) {
	if !t.isOwn[c.At] {
		return
	}
	t.approach(c.Missed, distance(1+bits.Len64(uint64(c.Gap()))))
	if c.Test == coverage.Equal && c.Holds() { // any other input takes the other branch
		return
	}
	for _, n := range t.numbers {
		switch n.value {
		case c.Left:
			sought := clue{branch: c.At, encoding: n.encoding, number: c.Right}
			t.addHint(hint{clue: sought, comparison: c, isLeft: true, action: n.action})
		case c.Right:
			sought := clue{branch: c.At, encoding: n.encoding, number: c.Left}
			t.addHint(hint{clue: sought, comparison: c, action: n.action})
		}
	}
}

func (t *runTracer) compareText(at coverage.Point, left, right string) {
	const lineEnds = "\r\n" // which fgets keeps
	left, right = strings.TrimRight(left, lineEnds), strings.TrimRight(right, lineEnds)
	if left != right {
		t.findText(at, left, right)
		t.findText(at, right, left)
	}
}

// findText looks for a text among the latest input, to type another in its place.
func (t *runTracer) findText(at coverage.Point, typed, wanted string) {
	for _, index := range t.lines {
		if t.plan.actions[index].line == typed {
			t.addHint(hint{clue: clue{branch: at, text: wanted}, action: index})
		}
	}
	var chars []byte
	for _, index := range t.keys {
		chars = append(chars, t.plan.actions[index].key.Char())
	}
	first := strings.LastIndex(string(chars), typed)
	if typed != "" && first >= 0 {
		t.addHint(hint{clue: clue{branch: at, text: wanted, keysTyped: len(typed)}, action: t.keys[first]})
	}
}

func (t *runTracer) addHint(h hint) {
	const mostHints = 2000
	if !t.clues[h.clue] && len(t.hints) < mostHints {
		t.clues[h.clue] = true
		h.at = t.player.at
		t.hints = append(t.hints, h)
	}
}
