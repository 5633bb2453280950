package cli

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/autopilot"
	"bgisnake/internal/c"
	"bgisnake/internal/c/listing"
	"bgisnake/internal/c/source"
	"bgisnake/internal/compare"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

type compareCommand struct {
	build     buildFlags
	games     int
	seed      seedChoice
	with, out string

	pair             compare.Pair
	subject, against *builder       // against is nil for the port
	againstName      string         // as a sentence has it
	game             recording.Game // that both sides play, or "" for any other program
	inputs           []atomicfile.Use
}

func newCompare() *cobra.Command {
	var cc compareCommand
	cmd := &cobra.Command{
		Use:   "compare SOURCE [FILE.keys ...]",
		Short: "Compare a C program with the port, with DOS, or with another",
		Long: `Play the same keys to two programs, and compare every picture that a player sees.
SOURCE is a listing, an edited copy, or a whole forum post, and the other side is
its port. With --dos the real Turbo C builds it, and a program that is neither
listing is held against its native run. With --with the other side is a second source.

Without .keys files the games are generated. A difference is explained, and saved
as a picture and a short recording.

` + nativeCodeWarning,
		Example: `  bgisnake compare board-post.txt
  bgisnake compare my-snake.c some-game.keys
  bgisnake compare board-post.txt --dos ~/TC
  bgisnake compare old.c --with new.c`,
		Args: needs("a C or C++ source", math.MaxInt),
		RunE: cc.run,
	}
	cc.build.add(cmd)
	addFileFlag(cmd, &cc.with, "with", "take this source as the other side")
	addFlag(cmd, &cc.games, "games", "N", between(1, 1_000_000), "how many games to generate (default 100, 10 for a program of your own with --dos, or none beside .keys files)")
	addSeedFlag(cmd, &cc.seed, "which games to generate (default 1)")
	cmd.Flags().StringVar(&cc.out, "out", "", "save a difference as `NAME`.png and NAME.keys (default: the source's name and -difference)")
	return cmd
}

func (cc *compareCommand) run(cmd *cobra.Command, args []string) error {
	if err := cmp.Or(refuseSecondSource(args), cc.build.resolve()); err != nil {
		return err
	}
	if err := cc.chooseSides(args[0]); err != nil {
		return err
	}
	defer cc.subject.cleanUp()
	if cc.inputs = cc.subject.inputs(); cc.against != nil {
		defer cc.against.cleanUp()
		cc.inputs = append(cc.inputs, cc.against.inputs()...)
	}
	trials, err := cc.recordedTrials(args[1:])
	if err != nil {
		return err
	}
	if len(trials) == 0 || cc.games > 0 {
		trials = append(trials, cc.generatedTrials()...)
	}
	if cc.out != "" {
		if err := atomicfile.CheckAll(cc.inputs, []atomicfile.Use{{Role: "--out", Path: cc.out + ".png"}, {Role: "--out", Path: cc.out + ".keys"}}); err != nil {
			return err
		}
	}
	return cc.compareAll(cmd.Context(), trials)
}

// refuseSecondSource points to --with if a source stands where a recording belongs.
func refuseSecondSource(args []string) error {
	for _, path := range args[1:] {
		if _, err := recording.LoadForProgram(path); err == nil {
			continue
		}
		if _, err := source.Load(path); err == nil {
			return fmt.Errorf("%s is a source, not a recording; to compare two sources: bgisnake compare %s --with %[1]s", path, args[0])
		}
	}
	return nil
}

func isListing(p *source.Program) bool { return listing.IsBoard(p) || listing.IsConsole(p) }

func (cc *compareCommand) chooseSides(path string) (err error) {
	if cc.subject, err = newBuilder(path, cc.build.Options); err != nil {
		return err
	}
	tc, label := cc.build.DOS, "C"
	if tc != nil {
		label = "DOS"
	}
	switch {
	case cc.with != "":
		if cc.against, err = newBuilder(cc.with, cc.build.Options); err != nil {
			return err
		}
		if isListing(cc.subject.Program) && cc.subject.UsesGraphics() == cc.against.UsesGraphics() || isListing(cc.against.Program) {
			cc.game, _ = listing.NearestGame(cc.subject.Program)
		}
		cc.pair.Subject, cc.pair.Reference, cc.againstName = cc.side("first", cc.subject), cc.side("second", cc.against), cc.with
	case tc != nil && !isListing(cc.subject.Program):
		if cc.against, err = newBuilder(path, c.Options{Compiler: &tc.Platform}); err != nil {
			return err
		}
		// Both sides get the compiler's own fonts, so that a stand-in does not hide what else differs.
		cc.build.fonts.Folders = append(cc.build.fonts.Folders, tc.FontFolder())
		cc.pair.Subject, cc.pair.Reference, cc.againstName = cc.side(label, cc.subject), cc.side("native", cc.against), "its native run"
	default:
		cc.game, err = listing.NearestGame(cc.subject.Program)
		cc.pair.Subject, cc.pair.Reference, cc.againstName = cc.side(label, cc.subject), compare.Port, "the port"
	}
	return err
}

// side returns a source as a side whose every game starts from fresh files.
func (cc *compareCommand) side(label string, b *builder) compare.Side {
	native := b.options.DOS == nil
	return compare.Side{Label: label, LogsCalls: native, Quick: native, Program: func(ctx context.Context, setup recording.Setup) (machine.Program, error) {
		program, err := b.build(ctx, setup.Game)
		if err != nil {
			return machine.Program{}, err
		}
		options := c.RunOptions{Scratch: true}
		options.Seed, options.Fonts, options.OnNotice = setup.Seed, cc.build.fonts, cc.subject.notice
		if setup.Game == recording.Board {
			options.Steps = machine.EachMove
		}
		return program.OnMachine(options), nil
	}}
}

// A trial is a game to compare. A generated one is made only when its turn comes.
type trial struct {
	name string
	rec  func() recording.Recording
}

func (cc *compareCommand) recordedTrials(paths []string) (trials []trial, err error) {
	for _, path := range paths {
		load := recording.Load
		if cc.game == "" {
			load = recording.LoadForProgram
		}
		rec, err := load(path)
		if err != nil {
			return nil, err
		}
		switch {
		case cc.game == "":
			rec.Game = ""
		case (rec.Game == recording.Board) != (cc.game == recording.Board):
			return nil, fmt.Errorf("%s is a recording of the %s game, but %s is the %s game", path, rec.Game, cc.subject.Path, cc.game)
		case rec.FairFood:
			tell("%s was played with --fair-food, which the posted listing lacks", path)
		}
		cc.inputs = append(cc.inputs, atomicfile.Use{Role: "the recording", Path: path})
		trials = append(trials, trial{path, func() recording.Recording { return rec }})
	}
	return trials, nil
}

func (cc *compareCommand) generatedTrials() (trials []trial) {
	games, seed := 100, cc.seed()
	if cc.build.DOS != nil && cc.game == "" { // such a program may draw for seconds in DOSBox
		games = 10
	}
	for i := range cmp.Or(cc.games, games) {
		trials = append(trials, trial{fmt.Sprintf("generated game %d of seed %d", i+1, seed), func() recording.Recording {
			if cc.game == "" {
				return cc.subject.GenerateGame(seed, i)
			}
			return autopilot.Generate(cc.game, seed, i)
		}})
	}
	return trials
}

func (cc *compareCommand) compareAll(ctx context.Context, trials []trial) error {
	bar := newProgressBar(len(trials))
	defer bar.erase()
	var total compare.Result
	for i, trial := range trials {
		cc.pair.OnStep = func(step recording.Step) { bar.show(i, step) }
		result, err := cc.pair.Game(ctx, trial.rec())
		if err != nil {
			return fmt.Errorf("%w\n(in %s)", err, trial.name)
		}
		if result.Difference != nil {
			bar.erase()
			cc.reportDifference(trial.name, result.Difference)
			return cmp.Or(cc.reportEnds(ctx, trials, i, bar), errDifferent)
		}
		total.Frames += result.Frames
		total.Reference.Steps += result.Reference.Steps
		total.Subject.Time += result.Subject.Time
		total.Reference.Time += result.Reference.Time
	}
	bar.erase()
	return cc.reportAgreement(len(trials), total)
}
