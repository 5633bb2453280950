package cli

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/c/source"
	"bgisnake/internal/compare"
	"bgisnake/internal/recording"
)

type compareCommand struct {
	build  buildFlags
	games  int
	seed   seedChoice
	with   []string
	out    string
	ownRun bool

	watcher watcher

	sides  [2]side
	pair   compare.Pair
	game   recording.Game // that both sides play, or "" for any other programs
	inputs []atomicfile.Use

	bar     *progressBar
	covered covered
}

func newCompare() *cobra.Command {
	var cc compareCommand
	cmd := &cobra.Command{
		Use:   "compare SOURCE... [FILE.keys|last|best|N ...]",
		Short: "Compare a C program with the port, with DOS, or with another",
		Long: `Play the same keys to two programs, and compare every picture that a player sees.
SOURCE is a listing, an edited copy, or a whole forum post, and the other side is
its port. With --dos the real Turbo C builds it, and a program that is neither
listing is held against its own run. With --with the other side is a second program.
A program may be several sources, or a .PRJ file.

The games are files, the last one played, or the best or a row N of the scores.
Without any they are generated. A difference is explained, and saved as a picture
and a short recording. --watch shows both sides next to each other, with the keys
of a replay; Enter goes to the first difference, and M hides its marks.

` + aboutCompilers,
		Example: `  bgisnake compare docs/examples/snake.c --watch
  bgisnake compare board-post.txt
  bgisnake compare my-snake.c some-game.keys last
  bgisnake compare board-post.txt --dos ~/TC
  bgisnake compare my-snake.c --dos ~/TC --own-run
  bgisnake compare old.c --with new.c`,
		Args: needs("a C or C++ source. To start from ours: bgisnake compare "+exampleSnake(), math.MaxInt),
		RunE: cc.run,
	}
	cc.build.add(cmd)
	cc.watcher.addFlags(cmd)
	cmd.Flags().StringArrayVar(&cc.with, "with", nil, "take this `FILE` as the other side; repeat it for several")
	cmd.Flags().BoolVar(&cc.ownRun, "own-run", false, "with --dos, hold even a listing against its own run")
	cmd.MarkFlagsMutuallyExclusive("with", "own-run")
	addFlag(cmd, &cc.games, "games", "N", between(1, 1_000_000),
		"how many games to generate (default 100, 10 for a program of your own with --dos, or none beside .keys files)")
	addSeedFlag(cmd, &cc.seed, "which games to generate (default 1)")
	cmd.Flags().StringVar(&cc.out, "out", "",
		"save a difference as `NAME`.png and NAME.keys (default: the source's name and -difference)")
	return cmd
}

func (cc *compareCommand) run(cmd *cobra.Command, args []string) error {
	ctx := cmd.Context()
	if cc.build.dosFolder == "" {
		if err := refuseWith(cmd, "without --dos", "own-run"); err != nil {
			return err
		}
	}
	if err := cmp.Or(cc.watcher.checkFlags(cmd), cc.build.resolve()); err != nil {
		return err
	}
	sources := 1
	for sources < len(args) && source.IsSourceName(args[sources]) {
		sources++
	}
	if err := cc.chooseSides(args[:sources]...); err != nil {
		return cmp.Or(refuseSecondSource(args[0], args[1:]...), err)
	}
	for _, b := range cc.builders() {
		defer b.cleanUp()
		cc.inputs = append(cc.inputs, b.inputs()...)
	}
	trials, err := cc.recordedTrials(ctx, args[sources:])
	if err != nil {
		return err
	}
	if err := atomicfile.CheckAll(cc.inputs, cc.outputs()); err != nil {
		return err
	}
	if len(trials) == 0 || cc.games > 0 {
		if err := cc.buildSides(ctx, cc.game); err != nil { // a side may be run to make the games
			return err
		}
		generated, err := cc.generatedTrials(ctx)
		if err != nil {
			return err
		}
		trials = append(trials, generated...)
	}
	return cc.showGame(ctx, cc.compareAll(ctx, trials))
}

// outputs returns the files that flags have named.
func (cc *compareCommand) outputs() []atomicfile.Use {
	outputs := []atomicfile.Use{{Role: "--gif", Path: cc.watcher.gif}}
	if cc.out != "" {
		outputs = append(outputs, atomicfile.Use{Role: "--out", Path: cc.out + ".png"})
		outputs = append(outputs, atomicfile.Use{Role: "--out", Path: cc.out + ".keys"})
	}
	return outputs
}

func (cc *compareCommand) compareAll(ctx context.Context, trials []trial) error {
	cc.bar = newProgressBar(len(trials))
	defer cc.bar.erase()
	games := newSchedule(ctx, cc, trials)
	defer games.stop()
	var summary compare.Summary
	var told toldMistakes
	for i, trial := range trials {
		// What is wrong with a source is no fault of the game at hand.
		if err := cc.buildSides(ctx, trial.game); err != nil {
			return err
		}
		outcome := games.result(i)
		told.tellNew(outcome.result.Mistakes, trial.name, cc.bar)
		if outcome.err != nil {
			return fmt.Errorf("%w\n(in %s)", outcome.err, trial.name)
		}
		game := compare.Game{Name: trial.name, Result: outcome.result}
		cc.covered.add(outcome.reaches)
		cc.watcher.consider(game)
		if game.Difference != nil {
			games.stop()
			cc.bar.erase()
			cc.reportDifference(game.Name, game.Difference)
			return cmp.Or(cc.reportEnds(ctx, trials, i), errDifferent)
		}
		summary.Add(game)
		if failsWhateverIsPressed(&summary, len(trials)) {
			return fmt.Errorf("%w\n(in %s)", summary.FirstFailed.Failure, summary.FirstFailed.Name)
		}
	}
	cc.bar.erase()
	return cc.reportAgreement(&summary)
}

// failsWhateverIsPressed reports whether both sides have hung or crashed in every game,
// or in the first before they took a key. That is trouble, and no agreement.
func failsWhateverIsPressed(s *compare.Summary, games int) bool {
	if s.Failed < s.Games {
		return false
	}
	return s.Games == games || s.FirstFailed.Outcomes[0].Keys == 0
}
