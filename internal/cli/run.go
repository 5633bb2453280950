package cli

import (
	"cmp"
	"errors"
	"math"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/c"
	"bgisnake/internal/c/listing"
	"bgisnake/internal/recording"
)

type runCommand struct {
	build          buildFlags
	window         windowFlags
	exports        exportFlags
	seed           seedChoice
	delayScale     float64
	timeScale      float64
	mute, terminal bool
	keys, record   string

	saved recording.Recording // what was last written for --record
}

func newRun() *cobra.Command {
	r := runCommand{timeScale: 1}
	cmd := &cobra.Command{
		Use:   "run SOURCE... | NAME.PRJ",
		Short: "Run a Turbo C or Windows console program",
		Long: `Build a Turbo C or Windows console program and run it in the window.
There Ctrl with + and - changes the speed, and with 0 resets it.

With --trace, --png, --gif, --keys or --dos it needs no display and runs at full
speed. A step is then one call of delay or Sleep, or a move if a listing gets a
recording of its game. The run ends when the program waits for a key that the
file does not have.

` + aboutCompilers,
		Example: `  bgisnake run board-post.txt
  bgisnake run main.c area.c
  bgisnake run SNAKE.C --delay-scale 0.003 --record my.keys
  bgisnake run SNAKE.C --keys my.keys --zoom --gif my.gif
  bgisnake run drawing.c --dos ~/TC --trace --png dos.png`,
		Args: needs("a C or C++ source", math.MaxInt),
		RunE: r.run,
	}
	r.build.add(cmd)
	r.window.add(cmd)
	r.exports.add(cmd)
	cmd.Flags().BoolVar(&r.exports.graphicsOnly, "graphics-only", false,
		"leave text screens and blank ones out of the trace, to hold a port in Go against it")
	addSeedFlag(cmd, &r.seed,
		"give this to srand before main, and to randomize (default: 1, and in the window the clock for randomize)")
	addFlag(cmd, &r.delayScale, "delay-scale", "FACTOR", parseFactor, "multiply each delay by this (default 1)")
	addFlag(cmd, &r.timeScale, "time-scale", "FACTOR", parseFactor,
		"multiply all time by this: delays, sleeps, computing and drawing (default 1)")
	cmd.Flags().BoolVar(&r.mute, "mute", false, "play no sound")
	cmd.Flags().BoolVar(&r.terminal, "terminal", false, "run a program without graphics in this terminal")
	addFileFlag(cmd, &r.keys, "keys", "take the keys from a .keys file, with no display; alone it implies --trace")
	addFileFlag(cmd, &r.record, "record",
		"write the keys and the mouse to a .keys file; a listing's is for replay and compare too")
	return cmd
}

func parseFactor(text string) (float64, error) {
	factor, err := strconv.ParseFloat(text, 64)
	if err == nil && factor > 0 && factor <= 1000 {
		return factor, nil
	}
	return 0, errors.New("it must be a number above 0 and up to 1000, such as 0.003")
}

func (r *runCommand) run(cmd *cobra.Command, args []string) error {
	headless := r.exports.any() || r.keys != "" || r.build.dosFolder != ""
	r.exports.trace = r.exports.trace || headless && !r.exports.any()
	if err := cmp.Or(r.checkFlags(cmd, headless), r.build.resolve()); err != nil {
		return err
	}
	b, err := loadBuilder(args, r.build.Options)
	if err != nil {
		return err
	}
	defer b.cleanUp()
	inputs := append(b.inputs(), atomicfile.Use{Role: "--keys", Path: r.keys})
	if err := r.exports.checkFiles(r.record, inputs...); err != nil {
		return err
	}
	if r.terminal && b.UsesGraphics() {
		return errors.New(b.Complaint(b.FirstUse("initgraph"), "a terminal cannot show graphics; leave out --terminal"))
	}
	rec, options := recording.Recording{End: recording.NoEnd}, c.RunOptions{}
	options.Seed, options.Fonts, options.OnNotice = r.seed(), r.build.fonts, notice
	if r.keys != "" {
		rec, err = recording.LoadForProgram(r.keys)
		if err != nil {
			return err
		}
	}
	switch {
	case cmd.Flags().Changed("seed"):
	case r.keys != "":
		options.Seed = rec.Seed
	case !headless && r.record == "":
		options.Now = time.Now()
	}
	program, err := b.build(cmd.Context(), rec.Game)
	if err != nil {
		return err
	}
	if headless {
		return r.export(cmd.Context(), program, options, rec)
	}
	options.Game = listing.CopyOf(program.Program)
	options.CountMoves = listing.CountsMoves(program.Program, options.Game)
	err = r.play(cmd.Context(), program, options)
	return cmp.Or(err, r.simplifyGame(cmd.Context(), program, options))
}

func (r *runCommand) checkFlags(cmd *cobra.Command, headless bool) error {
	switch {
	case r.exports.graphicsOnly && !r.exports.trace:
		return refuseWith(cmd, "without --trace", "graphics-only")
	case headless:
		return refuseWith(cmd, "without a window", "fill", "fullscreen", "terminal")
	case r.terminal:
		return refuseWith(cmd, "with --terminal", append([]string{"to"}, notInATerminal...)...)
	}
	return refuseWith(cmd, "in the window", "to")
}
