package cli

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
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

// trace plays a game unseen, to find what it reaches. A failure has shown in the comparison.
func (cc *compareCommand) trace(ctx context.Context, rec recording.Recording, r reach) {
	if r.program != nil {
		program := cc.traced(ctx, r.program, rec.Setup, r.tracer(), 0)
		_, _ = machine.Run(ctx, program, machine.NewScript(compare.Bounded(rec)), machine.Observers{})
	}
}

// completeReaches adds what the runs of a comparison cannot tell.
func (cc *compareCommand) completeReaches(ctx context.Context, result compare.Result, reaches [2]reach) {
	for i, s := range cc.sides {
		switch {
		case result.Difference != nil: // the search for its short game has played many others
			clear(reaches[i].points)
			cc.trace(ctx, result.Difference.Keys, reaches[i])
		case s.inDOS():
			cc.trace(ctx, result.Recording, reaches[i])
		}
	}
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
		for point, location := range r.program.Locations() {
			if location.Line == 0 {
				continue
			}
			path := r.program.Parts[location.Part].Path
			if lines[path] == nil {
				paths, lines[path] = append(paths, path), coverage.Lines{}
			}
			lines[path][location.Line] = lines[path][location.Line] || r.points[coverage.Point(point)]
		}
	}
	return paths, lines
}

func (all covered) report() {
	paths, lines := all.lines()
	for _, path := range paths {
		text := describeCoverage(path, lines[path])
		partial := all.partialLines(path)
		if lines[path].Reached() == len(lines[path]) && len(partial) > 0 { // or 100% would promise too much
			text += ", but not all of " + listSome(partial, "more line")
		}
		detail("reached", "%s", text)
	}
}

// partialLines returns the numbers of the lines of a file in which any code was not reached.
func (all covered) partialLines(path string) (numbers []string) {
	isPartial := map[int]bool{}
	for _, r := range all {
		for point, location := range r.program.Locations() {
			isOfFile := location.Line != 0 && r.program.Parts[location.Part].Path == path
			if isOfFile && !r.points[coverage.Point(point)] {
				isPartial[location.Line] = true
			}
		}
	}
	for _, line := range slices.Sorted(maps.Keys(isPartial)) {
		numbers = append(numbers, strconv.Itoa(line))
	}
	return numbers
}

// listSome joins the first few of a list, and counts the rest.
func listSome(items []string, more string) string {
	const most = 4
	if len(items) <= most {
		return strings.Join(items, ", ")
	}
	return strings.Join(items[:most], ", ") + " and " + count(len(items)-most, more)
}

func describeCoverage(path string, lines coverage.Lines) string {
	gaps := lines.Gaps()
	if len(gaps) == 0 {
		return fmt.Sprintf("100%% of %s (%s of code)", path, count(len(lines), "line"))
	}
	var largest []string
	for _, gap := range gaps {
		largest = append(largest, gap.String())
	}
	missed := listSome(largest, "more part")
	reached := lines.Reached()
	percent := 100 * reached / len(lines)
	return fmt.Sprintf("%d%% of %s (%d of %d lines of code); not %s", percent, path, reached, len(lines), missed)
}
