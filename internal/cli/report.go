package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/compare"
	"bgisnake/internal/export"
	"bgisnake/internal/textfile"
)

// say writes a line of a result.
func say(format string, args ...any) error {
	_, err := fmt.Println(textfile.Printable(fmt.Sprintf(format, args...)))
	return err
}

// detail writes a line of a report below its first.
func detail(label, format string, args ...any) {
	_ = say("  %-8s %s", label+":", fmt.Sprintf(format, args...)) // the exit status still tells
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func (cc *compareCommand) subjectName() string {
	if cc.build.DOS != nil {
		return fmt.Sprintf("%s, built by %s,", cc.subject.Path, cc.build.DOS.Name)
	}
	return cc.subject.Path
}

func (cc *compareCommand) reportAgreement(games int, total compare.Result) error {
	against, unit, steps := cc.againstName, "move", total.Reference.Steps
	if cc.against == nil {
		against += fmt.Sprintf(" of the %s game", cc.game)
	} else if cc.game == "" {
		unit = "step"
	}
	err := say("%s agrees with %s: %s, %s, %s", cc.subjectName(), against, count(games, "game"), count(total.Frames, "frame"), count(int(steps), unit))
	if ours, theirs := total.Subject.Time, total.Reference.Time; ours != theirs && steps > 0 {
		each := func(d time.Duration) time.Duration { return (d / time.Duration(steps)).Round(time.Millisecond) }
		detail("speed", "the speed differs: on average a %s asks for %v of delay, and in %s for %v", unit, each(ours), cc.againstName, each(theirs))
	}
	cc.reportPinning()
	return err
}

func (cc *compareCommand) reportPinning() {
	for _, b := range []*builder{cc.subject, cc.against} {
		if b != nil && (b.Uses("randomize") || b.Uses("srand") && b.Uses("time")) {
			detail("note", "randomize and the clock were pinned to each game's seed, so every run gets the same numbers")
			return
		}
	}
}

func (cc *compareCommand) reportDifference(game string, d *compare.Difference) {
	_ = say("%s differs from %s at step %d of %s", cc.subjectName(), cc.againstName, d.Step, game) // the exit status still tells
	if d.Pixels == 0 {
		detail("region", "none; both show this picture, but only one of them as a new one at this step")
	} else {
		detail("region", "(%d, %d) to (%d, %d), %s", d.Region.Min.X, d.Region.Min.Y, d.Region.Max.X-1, d.Region.Max.Y-1, count(d.Pixels, "pixel"))
	}
	if d.Subject.LogsCalls && d.Reference.LogsCalls {
		detail(d.Subject.Label, "%s", describeCall(d.Subject, cc.subject))
		detail(d.Reference.Label, "%s", describeCall(d.Reference, cc.against))
	}
	for _, output := range []struct {
		label, extension string
		save             func(string) error
	}{{"picture", ".png", func(path string) error { return export.PNG(path, d.Picture()) }}, {"keys", ".keys", d.Keys.Save}} {
		path := cc.outputPath(output.extension)
		if err := output.save(path); err != nil {
			tell("%v", err)
		} else {
			detail(output.label, "%s", path)
		}
	}
	cc.reportPinning()
}

// outputPath returns where a difference is saved. The default name gives way to an input that has it.
func (cc *compareCommand) outputPath(extension string) string {
	if cc.out != "" {
		return cc.out + extension
	}
	path := strings.TrimSuffix(filepath.Base(cc.subject.Path), filepath.Ext(cc.subject.Path)) + "-difference" + extension
	if slices.ContainsFunc(cc.inputs, func(input atomicfile.Use) bool { return atomicfile.Same(input.Path, path) }) {
		return atomicfile.UnusedName(path)
	}
	return path
}

func describeCall(view compare.View, b *builder) string {
	if view.Call == nil {
		return "no further drawing call"
	}
	decode := func(text string) string { return text }
	if b != nil {
		decode = b.Decode
	}
	return strings.TrimPrefix(view.Call.Place+": ", ": ") + view.Call.Format(decode)
}

// reportEnds says whether the rules are still the same, whatever the looks. The games before the first have agreed.
func (cc *compareCommand) reportEnds(ctx context.Context, trials []trial, first int, bar *progressBar) error {
	verdict := fmt.Sprintf("each game still ends at the same step (%s)", count(len(trials), "game"))
	for i := first; i < len(trials); i++ {
		bar.show(i, 0)
		subject, reference, err := cc.pair.Outcomes(ctx, trials[i].rec())
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if err != nil {
			cause, _, _ := strings.Cut(err.Error(), "\n")
			verdict = fmt.Sprintf("not every game ends at the same step: %s does not end well: %s", trials[i].name, cause)
			break
		}
		if subject.Steps != reference.Steps || subject.Over != reference.Over {
			verdict = fmt.Sprintf("not every game ends at the same step: %s %s, and in %s it %s", trials[i].name, describeEnd(subject), cc.againstName, describeEnd(reference))
			break
		}
	}
	bar.erase()
	detail("ends", "%s", verdict)
	return nil
}

func describeEnd(outcome compare.Outcome) string {
	if outcome.Over {
		return fmt.Sprint("ends at step ", outcome.Steps)
	}
	return fmt.Sprint("still runs at step ", outcome.Steps)
}
