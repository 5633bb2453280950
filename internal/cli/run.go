package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"bgisnake/internal/cprog"
	"bgisnake/internal/export"
	"bgisnake/internal/live"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

type runCommand struct {
	builder
	window      windowFlags
	seed        seedChoice
	delayScale  float64
	mute, trace bool
	png, keys   string
}

func newRun() *cobra.Command {
	var c runCommand
	cmd := &cobra.Command{
		Use:   "run SOURCE",
		Short: "Run a Turbo C or Windows console program",
		Long: `Build a Turbo C or Windows console program and run it in the window.

With --trace, --png or --keys it needs no display and runs at full speed. A step
is then one call of delay or Sleep, and the run ends when the program waits for
a key that the file does not have.

` + nativeCodeWarning,
		Example: `  bgisnake run board-post.txt
  bgisnake run SNAKE.C --delay-scale 0.003 --mute
  bgisnake run drawing.c --trace --png drawing.png`,
		Args: needs("a C or C++ source", 1),
		RunE: c.run,
	}
	c.addFlags(cmd)
	c.window.add(cmd)
	addSeedFlag(cmd, &c.seed, "give this to srand before main, and to randomize (default: 1, and in the window the clock for randomize)")
	addFlag(cmd, &c.delayScale, "delay-scale", "FACTOR", parseDelayScale, "multiply each delay by this (default 1)")
	cmd.Flags().BoolVar(&c.mute, "mute", false, "play no sound")
	cmd.Flags().BoolVar(&c.trace, "trace", false, "print each frame's step and checksum, with no display")
	addFileFlag(cmd, &c.png, "png", "save the last screen, with no display")
	addFileFlag(cmd, &c.keys, "keys", "take the keys from a .keys file, with no display; alone it implies --trace")
	return cmd
}

func parseDelayScale(text string) (float64, error) {
	if factor, err := strconv.ParseFloat(text, 64); err == nil && factor > 0 && factor <= 1000 {
		return factor, nil
	}
	return 0, errors.New("it must be a number above 0 and up to 1000, such as 0.003")
}

func (c *runCommand) run(cmd *cobra.Command, args []string) error {
	if err := c.load(args[0]); err != nil {
		return err
	}
	defer c.cleanUp()
	options := cprog.Options{Seed: c.seed(), OnMissingFont: func() {
		tell("%s asks for a stroked font, which bgisnake lacks; like Turbo C without the font's file, it draws the 8x8 font", c.file.Path)
	}}
	seedGiven := cmd.Flags().Changed("seed")
	if !c.trace && c.png == "" && c.keys == "" {
		if !seedGiven {
			options.Now = time.Now()
		}
		return c.inWindow(cmd.Context(), options)
	}
	if err := refuseWith(cmd, "without a window", windowFlagNames...); err != nil {
		return err
	}
	rec, err := c.loadKeys()
	if err != nil {
		return err
	}
	if c.keys != "" && !seedGiven {
		options.Seed = rec.Seed
	}
	return c.unseen(cmd.Context(), rec, options)
}

func (c *runCommand) loadKeys() (recording.Recording, error) {
	if c.keys == "" {
		return recording.Recording{End: recording.NoEnd}, nil
	}
	source := c.latest()
	if source.MoveTime > 0 && source.DelaysPerMove > 1 {
		tell("a step is one delay here, and a move of %s has %d; to play it a recorded game, use compare", source.Path, source.DelaysPerMove)
	}
	if source.IsWindowsConsole() {
		return recording.LoadFor(c.keys, recording.Console)
	}
	return recording.LoadFor(c.keys, recording.Board)
}

func (c *runCommand) unseen(ctx context.Context, rec recording.Recording, options cprog.Options) error {
	executable, err := c.build(ctx, rec.Game)
	if err != nil {
		return err
	}
	program := executable.Program(ctx, options)
	player := &cprog.Unattended{Script: machine.NewScript(rec), Path: c.file.Path, Patience: cprog.Patience}
	var m *machine.Machine
	if c.trace || c.png == "" {
		m, err = trace(ctx, program, player, 0)
	} else {
		m, err = machine.Run(program, player, machine.Observers{})
	}
	if err != nil || c.png == "" {
		return err
	}
	return export.PNG(c.png, m.Screen.Image())
}

func (c *runCommand) inWindow(ctx context.Context, options cprog.Options) error {
	executable, err := c.build(ctx, "")
	if err != nil {
		return err
	}
	display, err := c.window.open(ctx, "", "--trace and --png need no display. "+terminalHint)
	if err != nil {
		return err
	}
	defer display.Close()
	display.SetStatus(filepath.Base(c.file.Path))
	if !c.mute {
		options.OnSound = display.Sound
	}
	if err := live.NewRealTime(display).Run(c.paced(ctx, executable, options, display)); ctx.Err() == nil {
		return err
	}
	return nil // Ctrl-C is a way to leave
}

// paced deals with Turbo C 2.0's delay, which shrank on fast machines: programs
// tuned to it ask for seconds or minutes a move.
func (c *runCommand) paced(ctx context.Context, executable *cprog.Executable, options cprog.Options, display *display) machine.Program {
	const slowestMove = 2 * time.Second
	playable := recording.Setup{Game: recording.Board}.MoveTime()
	program, scale := executable.Program, c.delayScale
	switch moveTime := executable.Source.MoveTime; {
	case moveTime > slowestMove && scale == 0:
		scale = playable.Seconds() / moveTime.Seconds()
		tell("a move of %s would take %v, so its delays are scaled to make that %v; --delay-scale %.2g does the same", c.file.Path, moveTime, playable, scale)
		fallthrough
	case moveTime > 0:
		program = executable.ByMoves
	case scale == 0:
		options.OnLongDelay = func(still time.Duration) {
			advice := fmt.Sprintf("a delay of %v: if the program is too slow, try --delay-scale %.1g", still, playable.Seconds()/still.Seconds())
			tell("%s has %s (Turbo C 2.0's delay was far shorter on fast machines)", c.file.Path, advice)
			display.SetStatus(advice)
		}
	}
	paced := program(ctx, options)
	paced.DelayScale = scale
	return paced
}
