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

// A fileCoverage is what the games have reached of one source file.
type fileCoverage struct {
	path  string
	lines coverage.Lines
	// incomplete has the lines in which any code was not reached.
	incomplete map[int]bool
}

// files returns each source file that has code, in order.
func (all covered) files() (files []*fileCoverage) {
	byPath := map[string]*fileCoverage{}
	for _, r := range all {
		for point, location := range r.program.Locations() {
			if location.Line == 0 {
				continue
			}
			path := r.program.Parts[location.Part].Path
			if byPath[path] == nil {
				byPath[path] = &fileCoverage{path, coverage.Lines{}, map[int]bool{}}
				files = append(files, byPath[path])
			}
			byPath[path].add(location.Line, r.points[coverage.Point(point)])
		}
	}
	return files
}

func (f *fileCoverage) add(line int, isReached bool) {
	f.lines[line] = f.lines[line] || isReached
	if !isReached {
		f.incomplete[line] = true
	}
}

func (all covered) report() {
	for _, file := range all.files() {
		detail("reached", "%s", file.describe())
	}
}

func (f *fileCoverage) describe() string {
	var gaps []string
	for _, gap := range f.lines.Gaps() {
		gaps = append(gaps, gap.String())
	}
	if len(gaps) == 0 {
		return f.describeWhole()
	}
	missed := listSome(gaps, "more part")
	reached := f.lines.Reached()
	percent := 100 * reached / len(f.lines)
	return fmt.Sprintf("%d%% of %s (%d of %d lines of code); not %s", percent, f.path, reached, len(f.lines), missed)
}

// describeWhole names the lines that ran only in part, or 100% would promise too much.
func (f *fileCoverage) describeWhole() string {
	text := fmt.Sprintf("100%% of %s (%s of code)", f.path, count(len(f.lines), "line"))
	var numbers []string
	for _, line := range slices.Sorted(maps.Keys(f.incomplete)) {
		numbers = append(numbers, strconv.Itoa(line))
	}
	if len(numbers) > 0 {
		text += ", but not all of " + listSome(numbers, "more line")
	}
	return text
}

// listSome joins the first few of a list, and counts the rest.
func listSome(items []string, more string) string {
	const most = 4
	if len(items) <= most {
		return strings.Join(items, ", ")
	}
	return strings.Join(items[:most], ", ") + " and " + count(len(items)-most, more)
}
