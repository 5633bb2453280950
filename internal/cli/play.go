package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/live"
	"bgisnake/internal/recording"
)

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
move Tab switches between the games, and R resumes an unfinished one. Z zooms, V shows
how the game keeps its snake, F1 lists the keys, and F12 saves a screenshot. At game
over G saves a GIF.`,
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
		suggestion := cmd.SuggestionsFor(args[0])[0]
		return "", usageError(cmd, fmt.Errorf("unknown command %q; did you mean %s?", args[0], suggestion))
	case err != nil:
		return "", usageError(cmd, err)
	}
	return game, c.checkFlags(cmd, game)
}

func (c *playCommand) addFlags(cmd *cobra.Command, speeds string) {
	c.window.add(cmd)
	c.player.add(cmd)
	addSpeedFlag(cmd, &c.speed, speeds)
	cmd.Flags().BoolVar(&c.player.InTerminal, "terminal", false,
		"play the console game in this terminal, with no display")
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
	session := live.Session{NextSeed: c.seed, Unfinished: c.gameToOffer(cmd.Context())}
	return c.play(cmd.Context(), session, recording.Start{Recording: recording.Recording{Setup: setup}})
}

func (c *playCommand) play(ctx context.Context, s live.Session, start recording.Start, inputs ...atomicfile.Use) error {
	err := atomicfile.CheckAll(inputs, []atomicfile.Use{{Role: "--record", Path: c.player.record}})
	if err != nil {
		return err
	}
	if c.player.InTerminal {
		return c.player.playInTerminal(ctx, s, start)
	}
	w, err := c.window.openForPort(ctx, start.Game, c.player.Strict, terminalHint)
	if err != nil {
		return err
	}
	defer w.Close()
	return c.player.playInWindow(ctx, w, s, start)
}
