package cli

import (
	"context"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"bgisnake/internal/autopilot"
	"bgisnake/internal/compare"
	"bgisnake/internal/cprog"
	"bgisnake/internal/export"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

type compareCommand struct {
	builder
	games int
	seed  seedChoice
	out   string
}

func newCompare() *cobra.Command {
	c := compareCommand{games: 100}
	cmd := &cobra.Command{
		Use:   "compare SOURCE [FILE.keys ...]",
		Short: "Compare a C program with the port, frame by frame",
		Long: `Play the same keys to a C program and to its port, and compare every frame.
SOURCE is a listing, an edited copy, or a whole forum post. Without .keys files
the games are generated. A difference is explained, and saved as a picture and
a short recording.

` + nativeCodeWarning,
		Example: `  bgisnake compare board-post.txt
  bgisnake compare console-post.txt --games 1000
  bgisnake compare my-snake.c some-game.keys`,
		Args: needs("a C or C++ source", math.MaxInt),
		RunE: c.run,
	}
	c.addFlags(cmd)
	addFlag(cmd, &c.games, "games", "N", between(1, 1_000_000), "how many games to generate (default 100, or none beside .keys files)")
	addSeedFlag(cmd, &c.seed, "which games to generate (default 1)")
	cmd.Flags().StringVar(&c.out, "out", "", "save a difference as `NAME`.png and NAME.keys (default: the source's name and -difference)")
	return cmd
}

// A trial is a game to compare. A generated one is made only when its turn comes.
type trial struct {
	name string
	rec  func() recording.Recording
}

func (c *compareCommand) run(cmd *cobra.Command, args []string) error {
	if err := c.load(args[0]); err != nil {
		return err
	}
	defer c.cleanUp()
	game, err := c.latest().Game()
	if err != nil {
		return err
	}
	trials, err := c.recordedTrials(game, args[1:])
	if err != nil {
		return err
	}
	if seed := c.seed(); len(trials) == 0 || cmd.Flags().Changed("games") {
		for i := range c.games {
			trials = append(trials, trial{fmt.Sprintf("generated game %d of seed %d", i+1, seed), func() recording.Recording {
				return autopilot.Generate(game, seed, i)
			}})
		}
	}
	return c.compareAll(cmd.Context(), game, trials)
}

func (c *compareCommand) recordedTrials(game recording.Game, paths []string) (trials []trial, err error) {
	for _, path := range paths {
		rec, err := recording.Load(path)
		if err != nil {
			return nil, err
		}
		if (rec.Game == recording.Board) != (game == recording.Board) {
			return nil, fmt.Errorf("%s is a recording of the %s game, but %s is the %s game", path, rec.Game, c.file.Path, game)
		}
		if rec.FairFood {
			tell("%s was played with --fair-food, which the posted listing lacks", path)
		}
		trials = append(trials, trial{path, func() recording.Recording { return rec }})
	}
	return trials, nil
}

func (c *compareCommand) compareAll(ctx context.Context, game recording.Game, trials []trial) error {
	bar := newProgressBar(len(trials))
	defer bar.erase()
	var total compare.Result
	for i, trial := range trials {
		rec := trial.rec()
		program, err := c.program(ctx, rec.Setup)
		if err != nil {
			return err
		}
		bar.show(i)
		result, err := compare.Game(program, rec)
		if err != nil {
			return fmt.Errorf("%w\n(in %s)", err, trial.name)
		}
		if result.Difference != nil {
			bar.erase()
			return c.report(trial.name, result.Difference)
		}
		total.Frames, total.Moves = total.Frames+result.Frames, total.Moves+result.Moves
	}
	bar.erase()
	_, err := fmt.Printf("%s agrees with the port of the %s game: %s, %s, %s\n", c.file.Path, game,
		count(len(trials), "game"), count(total.Frames, "frame"), count(int(total.Moves), "move"))
	return err
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// program returns the C side of a game, with its steps counted as the port's are.
func (c *compareCommand) program(ctx context.Context, setup recording.Setup) (machine.Program, error) {
	executable, err := c.build(ctx, setup.Game)
	if err != nil {
		return machine.Program{}, err
	}
	return executable.ByMoves(ctx, cprog.Options{Seed: setup.Seed}), nil
}

func (c *compareCommand) report(game string, d *compare.Difference) error {
	fmt.Printf("%s differs from the port at step %d of %s\n", c.file.Path, d.Step, game)
	if d.Pixels == 0 {
		fmt.Println("  region:  none; the same pixels show, but from other text or at another look at the keyboard")
	} else {
		fmt.Printf("  region:  (%d, %d) to (%d, %d), %s\n", d.Region.Min.X, d.Region.Min.Y, d.Region.Max.X-1, d.Region.Max.Y-1, count(d.Pixels, "pixel"))
	}
	fmt.Printf("  C:       %s\n  port:    %s\n", describeCall(d.C.Call), describeCall(d.Port.Call))

	out := c.out
	if out == "" {
		out = strings.TrimSuffix(filepath.Base(c.file.Path), filepath.Ext(c.file.Path)) + "-difference"
	}
	if err := export.PNG(out+".png", d.Picture()); err != nil {
		tell("%v", err)
	} else {
		fmt.Printf("  picture: %s.png\n", out)
	}
	if err := d.Keys.Save(out + ".keys"); err != nil {
		tell("%v", err)
	} else {
		fmt.Printf("  keys:    %s.keys\n", out)
	}
	return errDifferent
}

func describeCall(call *machine.Call) string {
	switch {
	case call == nil:
		return "no further drawing call"
	case call.Place == "":
		return call.String()
	}
	return call.Place + ": " + call.String()
}
