package cli

import (
	"context"
	"fmt"
	"strings"

	"bgisnake/internal/c"
	"bgisnake/internal/compare"
	"bgisnake/internal/coverage"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// A reach is the points of a program that games have reached.
type reach struct {
	program *c.Program // nil for a side that cannot be traced
	points  map[coverage.Point]bool
}

func (r reach) tracer() *coverage.Tracer {
	return &coverage.Tracer{OnReach: func(point coverage.Point) { r.points[point] = true }}
}

// tracedPair returns the sides for one game, with what they will have reached once it is played.
func (cc *compareCommand) tracedPair(game recording.Game) (pair compare.Pair, reaches [2]reach) {
	pair = cc.pair
	for i, s := range cc.sides {
		if s.isPort() {
			continue
		}
		reaches[i] = reach{s.traceable(game), map[coverage.Point]bool{}}
		if s.isBuiltIn {
			pair.Sides[i] = cc.compareSide(s, reaches[i].tracer())
		}
	}
	return pair, reaches
}

// traceStandIns plays a game to the built-in compiler's program of each side that Turbo C has built.
func (cc *compareCommand) traceStandIns(ctx context.Context, rec recording.Recording, reaches [2]reach) {
	for i, s := range cc.sides {
		if !s.inDOS() || reaches[i].program == nil {
			continue
		}
		program := cc.traced(ctx, reaches[i].program, rec.Setup, reaches[i].tracer(), 0)
		// What matters of a failure shows in DOS.
		_, _ = machine.Run(ctx, program, machine.NewScript(compare.Bounded(rec)), machine.Observers{})
	}
}

// traceDifference returns what the short game of a difference reaches. The search for that has played many others.
func (cc *compareCommand) traceDifference(ctx context.Context, d *compare.Difference) [2]reach {
	pair, reaches := cc.tracedPair(d.Keys.Game)
	cc.traceStandIns(ctx, d.Keys, reaches)
	for i, s := range cc.sides {
		if s.isPort() || !s.isBuiltIn {
			continue
		}
		program, err := pair.Sides[i].Program(ctx, d.Keys.Setup, nil)
		if err == nil {
			_, _ = machine.Run(ctx, program, machine.NewScript(d.Keys), machine.Observers{})
		}
	}
	return reaches
}

// covered is what all games so far have reached, of each program that a side has been built as.
type covered []reach

func (all *covered) add(reaches [2]reach) {
	for _, r := range reaches {
		if r.program != nil {
			all.merge(r)
		}
	}
}

func (all *covered) merge(added reach) {
	for _, r := range *all {
		if r.program == added.program {
			for point := range added.points {
				r.points[point] = true
			}
			return
		}
	}
	*all = append(*all, added)
}

// lines returns those of each source file, and the files' paths in order.
func (all covered) lines() (paths []string, lines map[string]coverage.Lines) {
	lines = map[string]coverage.Lines{}
	for _, r := range all {
		for point, place := range r.program.Places() {
			if place.Line == 0 {
				continue
			}
			path := r.program.Parts[place.Part].Path
			if lines[path] == nil {
				paths, lines[path] = append(paths, path), coverage.Lines{}
			}
			lines[path][place.Line] = lines[path][place.Line] || r.points[coverage.Point(point)]
		}
	}
	return paths, lines
}

func (all covered) report() {
	paths, lines := all.lines()
	for _, path := range paths {
		detail("reached", "%s", describeCoverage(path, lines[path]))
	}
}

func describeCoverage(path string, lines coverage.Lines) string {
	const mostGaps = 4
	gaps := lines.Gaps()
	if len(gaps) == 0 {
		return fmt.Sprintf("100%% of %s (%s of code)", path, count(len(lines), "line"))
	}
	var largest []string
	for _, gap := range gaps[:min(len(gaps), mostGaps)] {
		largest = append(largest, gap.String())
	}
	missed := strings.Join(largest, ", ")
	if len(gaps) > mostGaps {
		missed += " and " + count(len(gaps)-mostGaps, "more part")
	}
	reached := lines.Reached()
	percent := 100 * reached / len(lines)
	return fmt.Sprintf("%d%% of %s (%d of %d lines of code); not %s", percent, path, reached, len(lines), missed)
}
