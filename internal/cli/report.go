package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/compare"
	"bgisnake/internal/export"
)

// detail writes a line of a report below its first.
func detail(label, format string, args ...any) {
	_ = say("  %-8s %s", label+":", fmt.Sprintf(format, args...)) // the exit status still tells
}

// verdict returns the start of a report's first line, which names each side that Turbo C has built.
func (cc *compareCommand) verdict(verb string) string {
	first, second := cc.sides[0].name, cc.sides[1].name
	if cc.sides[0].inDOS() {
		first += ", built by " + cc.sides[0].builtBy + ","
	}
	if cc.sides[1].inDOS() {
		second += ", built by " + cc.sides[1].builtBy + ","
	}
	return first + " " + verb + " " + second
}

// reportSetup names the builders that the first line has not, and tells of a pinned clock.
func (cc *compareCommand) reportSetup() {
	var builds []string
	for _, s := range cc.sides {
		if !s.isPort() && !s.inDOS() {
			builds = append(builds, s.name+" by "+s.builtBy)
		}
	}
	if len(builds) > 0 {
		detail("built", "%s", strings.Join(slices.Compact(builds), ", "))
	}
	cc.reportFallback()
	seedsFromClock := func(b *builder) bool { return b.Uses("randomize") || b.Uses("srand") && b.Uses("time") }
	if slices.ContainsFunc(cc.builders(), seedsFromClock) {
		detail("note", "randomize and the clock were pinned to each game's seed, so every run gets the same numbers")
	}
}

func (cc *compareCommand) reportDifference(game string, d *compare.Difference) {
	_ = say("%s at step %d of %s", cc.verdict("differs from"), d.Step, game) // the exit status still tells
	first, last := d.Region.Min, d.Region.Max
	detail("region", "(%d, %d) to (%d, %d), %s", first.X, first.Y, last.X-1, last.Y-1, count(d.Pixels, "pixel"))
	if d.Late != nil {
		detail("timing", "%s shows the same picture only at step %d", cc.sides[d.Late.Side].name, d.Late.Step)
	}
	if d.BySteps != nil {
		detail("polls", "%s", describePolls(*d.BySteps))
	}
	if d.Views[0].Call != nil || d.Views[1].Call != nil {
		for i, view := range d.Views {
			detail(view.Label, "%s", describeCall(view, cc.sides[i]))
		}
	}
	reportMistakes(d.Mistakes)
	cc.saveOutput("picture", ".png", func(path string) error { return export.PNG(path, d.Picture()) })
	cc.saveOutput("keys", ".keys", d.Keys.Save)
	cc.covered.report()
	cc.reportSetup()
	if cc.sides[0].inDOS() && cc.sides[1].isPort() {
		detail("note", "to hold this build against the same source's own run instead, add --own-run")
	}
}

func describePolls(bySteps compare.BySteps) string {
	const warning = "this game counts polls, so a program that polls more or less often gets its input at other moments"
	switch {
	case bySteps.Agrees:
		return warning + "; with the same input by steps alone, the two agree"
	case bySteps.Differs:
		return fmt.Sprint(warning, "; with the same input by steps alone, the two differ at step ", bySteps.Step)
	}
	return warning
}

func (cc *compareCommand) saveOutput(label, extension string, save func(path string) error) {
	path := cc.outputPath(extension)
	if err := save(path); err != nil {
		tell("%v", err)
		return
	}
	detail(label, "%s", path)
}

// outputPath returns where a difference is saved. The default name gives way to an input that has it.
func (cc *compareCommand) outputPath(extension string) string {
	if cc.out != "" {
		return cc.out + extension
	}
	name := filepath.Base(cc.sides[0].Path)
	path := strings.TrimSuffix(name, filepath.Ext(name)) + "-difference" + extension
	if slices.ContainsFunc(cc.inputs, func(input atomicfile.Use) bool { return atomicfile.Same(input.Path, path) }) {
		return atomicfile.UnusedName(path)
	}
	return path
}

func describeCall(view compare.View, s side) string {
	if view.Call == nil {
		return "no further drawing call"
	}
	decode := strings.Clone
	if !s.isPort() {
		decode = s.Decode
	}
	if view.Call.Location == "" {
		return view.Call.Format(decode)
	}
	return view.Call.Location + ": " + view.Call.Format(decode)
}

// reportEnds says whether the rules are still the same, whatever the looks. The games before the first have agreed.
func (cc *compareCommand) reportEnds(ctx context.Context, trials []trial, first int) error {
	const mostFurther = 10
	if cc.game == "" && trials[first].isGenerated { // such games may be slow, and the verdict is known
		trials = trials[:min(len(trials), first+mostFurther)]
	}
	other := ""
	for i := first; i < len(trials) && other == ""; i++ {
		cc.bar.show(i, 0)
		other = cc.otherEnd(ctx, trials[i])
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
	}
	cc.bar.erase()
	if other == "" {
		detail("ends", "each game still ends at the same step (%s)", count(len(trials), "game"))
	} else {
		detail("ends", "not every game ends at the same step: %s", other)
	}
	return nil
}

// otherEnd says how the two sides end a game, or returns "" if they do so alike.
func (cc *compareCommand) otherEnd(ctx context.Context, t trial) string {
	var ends [2]compare.Outcome
	rec, err := t.recording(ctx)
	if err == nil {
		ends, err = cc.pair.Outcomes(ctx, rec)
	}
	switch {
	case err != nil:
		cause, _, _ := strings.Cut(err.Error(), "\n")
		return fmt.Sprintf("%s does not end well: %s", t.name, cause)
	case ends[0].Steps != ends[1].Steps || ends[0].Over != ends[1].Over:
		return fmt.Sprintf("in %s, %s %s, and %s %s", t.name,
			cc.sides[0].name, describeEnd(ends[0]), cc.sides[1].name, describeEnd(ends[1]))
	}
	return ""
}

func describeEnd(outcome compare.Outcome) string {
	if outcome.Over {
		return fmt.Sprint("ends at step ", outcome.Steps)
	}
	return fmt.Sprint("still runs at step ", outcome.Steps)
}
