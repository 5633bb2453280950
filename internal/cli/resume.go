package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/live"
	"bgisnake/internal/machine"
	"bgisnake/internal/port"
	"bgisnake/internal/recording"
)

func newResume() *cobra.Command {
	var c playCommand
	cmd := &cobra.Command{
		Use:     "resume",
		Short:   "Go on with the last game",
		Long:    "Go on with the last game, which waits for P or an arrow key.",
		Example: "  bgisnake resume\n  bgisnake resume --zoom --speed 200",
		Args:    needs("", 0),
		RunE:    c.resume,
	}
	c.addFlags(cmd, "as it was")
	return cmd
}

func (c *playCommand) resume(cmd *cobra.Command, _ []string) error {
	path, err := lastGame()
	if err != nil {
		return err
	}
	last, err := c.loadUnfinished(cmd.Context(), path)
	if err != nil {
		return err
	}
	if err := c.checkFlags(cmd, last.Game); err != nil {
		return err
	}
	session := live.Session{NextSeed: fixedSeed(last.Seed)}
	return c.play(cmd.Context(), session, last.Start, atomicfile.Use{Role: "the last game", Path: path})
}

// loadUnfinished reads the last game, and fails if that is over.
func (c *playCommand) loadUnfinished(ctx context.Context, path string) (*live.UnfinishedGame, error) {
	rec, err := recording.Load(path)
	if err != nil {
		return nil, err
	}
	played, err := port.Play(ctx, rec.Setup, machine.NewScript(rec))
	if err != nil {
		return nil, err
	}
	if played.Over {
		return nil, fmt.Errorf("the last game is over, with a score of %d after %s; "+
			"to watch it, or to take over before its end: bgisnake replay last",
			played.Score, count(int(played.Step), "move"))
	}
	start := recording.Start{Recording: played.Game, Origin: &played.Game}
	start.Speed = cmp.Or(c.speed, start.Speed)
	return &live.UnfinishedGame{Start: start, Score: played.Score}, nil
}

// gameToOffer returns the last game, if a person could go on with it here. Only resume says why they cannot.
func (c *playCommand) gameToOffer(ctx context.Context) *live.UnfinishedGame {
	path, err := lastGame()
	if err != nil || c.player.Strict {
		return nil
	}
	last, err := c.loadUnfinished(ctx, path)
	if err != nil {
		return nil
	}
	if c.player.InTerminal && !last.Game.IsConsole() {
		return nil
	}
	return last
}
