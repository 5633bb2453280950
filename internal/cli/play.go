package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/live"
	"bgisnake/internal/port"
	"bgisnake/internal/recording"
	"bgisnake/internal/store"
	"bgisnake/internal/terminal"
	"bgisnake/internal/ui"
)

// playerFlags are the flags of every command in which a person may play a port.
type playerFlags struct {
	live.Comforts
	record string
}

var playerFlagNames = []string{"strict", "queue-turns", "wasd"}

func (f *playerFlags) add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.Strict, "strict", false, "behave as the original: start at once, never stop the clock, read only what is held")
	cmd.Flags().BoolVar(&f.QueueTurns, "queue-turns", false, "feed two quick turns one a move, in place of losing one")
	cmd.Flags().BoolVar(&f.WASD, "wasd", false, "steer with W, A, S and D too")
	addFileFlag(cmd, &f.record, "record", "write the game to a .keys file")
}

// playOn lets a person play from start on, and keeps their games. next gives the setup of each further one.
// The function that it returns tells of any trouble.
func (f *playerFlags) playOn(device ui.PortDevice, start recording.Start, next func(switched bool) recording.Setup) (finish func() error) {
	device.Overlay().Offered = !f.Strict
	keeper := &store.Keeper{Record: f.record, Scorer: port.Score}
	err := live.Session{Comforts: f.Comforts, Device: device, Keeper: keeper, NextSetup: next}.Play(start)
	return func() error {
		recordErr, storeErr := keeper.Trouble()
		if storeErr != nil {
			tell("a game could not be kept: %v", storeErr)
		}
		return errors.Join(err, recordErr)
	}
}

// rotation returns the setups of the games after a first. Tab goes to and fro between that game and the other.
func rotation(first recording.Setup, seed seedChoice, show func(recording.Game)) func(switched bool) recording.Setup {
	current, other := first, recording.Setup{Game: recording.Board, Speed: first.Speed}
	if first.Game == recording.Board {
		other.Game = recording.Console
	}
	return func(switched bool) recording.Setup {
		if switched {
			current, other = other, current
			show(current.Game)
		}
		current.Seed, current.Demo = seed(), false
		return current
	}
}

type playCommand struct {
	window   windowFlags
	player   playerFlags
	seed     seedChoice
	speed    time.Duration
	fairFood bool
}

func newPlay() *cobra.Command {
	var c playCommand
	cmd := &cobra.Command{
		Use:   "play [board|console|console-first]",
		Short: "Play a game",
		Long: `Play the board game (Turbo C, 2008), the console game as its post revised it,
or console-first, its first listing, where a turn of 180 degrees kills.

Arrows or a game controller steer, P pauses and Esc ends the game. Before the first
move Tab switches between the games. V shows how the game keeps its snake, F1 lists
the keys, and F12 saves a screenshot.`,
		Example: `  bgisnake play --seed random --speed 100 --zoom
  bgisnake play --queue-turns --wasd --record my.keys
  bgisnake play console --terminal --fair-food`,
		Args:      needs("", 1),
		ValidArgs: []string{string(recording.Board), string(recording.Console), string(recording.ConsoleFirst)},
		RunE:      c.run,
	}
	c.addFlags(cmd, "150, or 250 in the console game")
	addSeedFlag(cmd, &c.seed, "where the random numbers start (default 1, as in the original)")
	cmd.Flags().BoolVar(&c.fairFood, "fair-food", false, "keep the console game's food off the snake")
	return cmd
}

func (c *playCommand) game(cmd *cobra.Command, args []string) (game recording.Game, err error) {
	switch {
	case len(args) > 0:
		game, err = recording.ParseGame(args[0])
	case c.player.InTerminal:
		game = recording.Console
	default:
		game = recording.Board
	}
	switch {
	case err != nil && len(cmd.SuggestionsFor(args[0])) > 0:
		return "", usageError(cmd, fmt.Errorf("unknown command %q; did you mean %s?", args[0], cmd.SuggestionsFor(args[0])[0]))
	case err != nil:
		return "", usageError(cmd, err)
	}
	return game, c.checkFlags(cmd, game)
}

func (c *playCommand) addFlags(cmd *cobra.Command, speeds string) {
	c.window.add(cmd)
	c.player.add(cmd)
	addSpeedFlag(cmd, &c.speed, speeds)
	cmd.Flags().BoolVar(&c.player.InTerminal, "terminal", false, "play the console game in this terminal, with no display")
}

func (c *playCommand) checkFlags(cmd *cobra.Command, game recording.Game) error {
	switch {
	case game == recording.Board:
		return refuseWith(cmd, "in the board game; it is for: bgisnake play console", "terminal", "fair-food")
	case c.player.InTerminal:
		return refuseWith(cmd, "with --terminal", notInATerminal...)
	}
	return nil
}

func (c *playCommand) run(cmd *cobra.Command, args []string) error {
	game, err := c.game(cmd, args)
	if err != nil {
		return err
	}
	setup := recording.Setup{Game: game, Seed: c.seed(), FairFood: c.fairFood, Speed: c.speed}
	return c.play(cmd.Context(), recording.Start{Recording: recording.Recording{Setup: setup}})
}

func (c *playCommand) play(ctx context.Context, start recording.Start, inputs ...atomicfile.Use) error {
	if err := atomicfile.CheckAll(inputs, []atomicfile.Use{{Role: "--record", Path: c.player.record}}); err != nil {
		return err
	}
	if c.seed == nil {
		c.seed = fixedSeed(start.Seed)
	}
	if c.player.InTerminal {
		t, err := terminal.Open(ctx, terminal.ForGame)
		if err != nil {
			return err
		}
		defer t.Close()
		finish := c.player.playOn(t, start, rotation(start.Setup, c.seed, nil))
		t.Close() // before anything is told
		return finish()
	}
	d, err := c.window.open(ctx, c.window.view(start.Game), terminalHint)
	if err != nil {
		return err
	}
	defer d.Close()
	finish := c.player.playOn(d, start, rotation(start.Setup, c.seed, func(game recording.Game) { d.setView(c.window.view(game)) }))
	return errors.Join(finish(), d.Err())
}
