package cli

import (
	"context"
	"errors"
	"image"

	"github.com/spf13/cobra"

	"bgisnake/internal/live"
	"bgisnake/internal/port"
	"bgisnake/internal/recording"
	"bgisnake/internal/store"
	"bgisnake/internal/terminal"
)

// playerFlags are the flags of every command in which a person may play a port.
type playerFlags struct {
	live.Options
	record string
}

var playerFlagNames = []string{"strict", "queue-turns", "wasd"}

func (f *playerFlags) add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.Strict, "strict", false,
		"behave as the original: start at once, never stop the clock, read only what is held")
	cmd.Flags().BoolVar(&f.QueueTurns, "queue-turns", false, "feed two quick turns one a move, in place of losing one")
	cmd.Flags().BoolVar(&f.WASD, "wasd", false, "steer with W, A, S and D too")
	addFileFlag(cmd, &f.record, "record", "write the game to a .keys file")
}

func (f *playerFlags) newSaver(ctx context.Context, view func() image.Rectangle, scale int) gameSaver {
	return gameSaver{&store.Saver{Record: f.record, Scorer: port.Score}, ctx, view, scale}
}

// playInWindow lets a person play a session from start on, and saves their games.
func (f *playerFlags) playInWindow(ctx context.Context, w *portWindow, s live.Session, start recording.Start) error {
	saver := f.newSaver(ctx, func() image.Rectangle { return w.savedView }, w.scale)
	s.Options, s.Device, s.Saver = f.Options, w, saver
	err := s.Play(start)
	return errors.Join(err, saver.reportErrors(), w.Err())
}

// playInTerminal is playInWindow for the terminal.
func (f *playerFlags) playInTerminal(ctx context.Context, s live.Session, start recording.Start) error {
	t, err := terminal.Open(ctx, terminal.ForGame)
	if err != nil {
		return err
	}
	defer t.Close()
	t.Overlay().Offered = !f.Strict
	saver := f.newSaver(ctx, func() image.Rectangle { return zoomedView(start.Game) }, 1)
	s.Options, s.Device, s.Saver = f.Options, t, saver
	err = s.Play(start)
	t.Close() // before anything is told
	return errors.Join(err, saver.reportErrors())
}
