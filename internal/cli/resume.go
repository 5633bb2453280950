package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"bgisnake/internal/atomicfile"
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
	rec, err := recording.Load(path)
	if err != nil {
		return err
	}
	played, err := port.Play(cmd.Context(), rec.Setup, machine.NewScript(rec))
	switch {
	case err != nil:
		return err
	case played.Over:
		return fmt.Errorf("the last game is over, with a score of %d after %s; to watch it, or to take over before its end: bgisnake replay last",
			played.Score, count(int(played.Step), "move"))
	}
	rec = played.Game
	if err := c.checkFlags(cmd, rec.Game); err != nil {
		return err
	}
	start := recording.Start{Recording: rec, Origin: &rec}
	if c.speed != 0 {
		start.Speed = c.speed
	}
	return c.play(cmd.Context(), start, atomicfile.Use{Role: "the last game", Path: path})
}
