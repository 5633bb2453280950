package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"bgisnake/internal/live"
	"bgisnake/internal/recording"
	"bgisnake/internal/terminal"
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

// sitting checks that the game can be recorded before anyone has played it.
func (f *playerFlags) sitting(next func() recording.Setup) (live.Sitting, *keeper, error) {
	k, err := newKeeper(f.record)
	return live.Sitting{Comforts: f.Comforts, NextSetup: next, Keep: k.keep}, k, err
}

type playCommand struct {
	window   windowFlags
	player   playerFlags
	seed     seedChoice
	speed    time.Duration
	terminal bool
	fairFood bool
}

func newPlay() *cobra.Command {
	var c playCommand
	cmd := &cobra.Command{
		Use:   "play [board|console|console-first]",
		Short: "Play a game",
		Long: `Play the board game (Turbo C, 2008), the console game as its post revised it,
or console-first, its first listing, where a turn of 180 degrees kills.

Arrows or a game controller steer. In the board game P pauses and Esc ends the
game. After a game Enter plays again and Esc quits. F12 saves a screenshot.`,
		Example: `  bgisnake play --seed random --speed 100 --zoom
  bgisnake play --queue-turns --wasd --record my.keys
  bgisnake play console --terminal --fair-food`,
		Args:      needs("", 1),
		ValidArgs: []string{string(recording.Board), string(recording.Console), string(recording.ConsoleFirst)},
		RunE:      c.run,
	}
	c.window.addWithZoom(cmd)
	c.player.add(cmd)
	addSeedFlag(cmd, &c.seed, "where the random numbers start (default 1, as in the original)")
	addSpeedFlag(cmd, &c.speed, "150, or 250 in the console game")
	cmd.Flags().BoolVar(&c.terminal, "terminal", false, "play the console game in this terminal, with no display")
	cmd.Flags().BoolVar(&c.fairFood, "fair-food", false, "keep the console game's food off the snake")
	return cmd
}

func (c *playCommand) game(cmd *cobra.Command, args []string) (game recording.Game, err error) {
	switch {
	case len(args) > 0:
		game, err = recording.ParseGame(args[0])
	case c.terminal:
		game = recording.Console
	default:
		game = recording.Board
	}
	switch {
	case err != nil && len(cmd.SuggestionsFor(args[0])) > 0:
		return "", usageError(cmd, fmt.Errorf("unknown command %q; did you mean %s?", args[0], cmd.SuggestionsFor(args[0])[0]))
	case err != nil:
		return "", usageError(cmd, err)
	case game == recording.Board:
		return game, refuseWith(cmd, "in the board game; it is for: bgisnake play console", "terminal", "fair-food")
	case c.terminal:
		return game, refuseWith(cmd, "with --terminal", append(windowFlagNames, "zoom")...)
	}
	return game, nil
}

func (c *playCommand) run(cmd *cobra.Command, args []string) error {
	game, err := c.game(cmd, args)
	if err != nil {
		return err
	}
	sitting, keeper, err := c.player.sitting(func() recording.Setup {
		return recording.Setup{Game: game, Seed: c.seed(), FairFood: c.fairFood, Speed: c.speed}
	})
	if err != nil {
		return err
	}
	var closeDevice func()
	if c.terminal {
		t, err := terminal.Open(cmd.Context())
		if err != nil {
			return err
		}
		sitting.Device, sitting.OnlyTaps, closeDevice = t, true, t.Close
	} else {
		d, err := c.window.open(cmd.Context(), game, terminalHint)
		if err != nil {
			return err
		}
		sitting.Device, closeDevice = d, d.Close
	}
	err = func() error {
		defer closeDevice()
		return sitting.Play(recording.Recording{Setup: sitting.NextSetup()})
	}()
	return errors.Join(err, keeper.report())
}
