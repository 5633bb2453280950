package cli

import (
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"bgisnake/internal/port"
	"bgisnake/internal/store"
	"bgisnake/internal/textfile"
)

func newScores() *cobra.Command {
	return &cobra.Command{
		Use:   "scores",
		Short: "List the best games",
		Long: `List the ten best games of each kind. Each is a recording that replay and
compare take, and its score is what it replays to: points in the board game,
meals in the console game. "bgisnake replay 3" shows the third row.`,
		Example: "  bgisnake scores",
		Args:    needs("", 0),
		RunE:    func(cmd *cobra.Command, _ []string) error { return printScores(cmd.Context()) },
	}
}

func printScores(ctx context.Context) error {
	data, err := store.Default(port.Score)
	if err != nil {
		return err
	}
	scores, problems := data.Scores(ctx)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	for _, problem := range problems {
		tell("left out: %v", problem)
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	if len(scores) == 0 {
		fmt.Fprint(out, "No scores yet.\n\n")
	}
	for _, kind := range slices.Sorted(maps.Keys(scores)) {
		fmt.Fprintf(out, "%s\n\tscore\tmoves\tplayed\trecording\n", kind)
		for i, entry := range scores[kind][:min(len(scores[kind]), store.MaxEntries)] {
			played := entry.Played.Format("2006-01-02 15:04")
			path := textfile.Printable(entry.Path)
			fmt.Fprintf(out, "%2d.\t%d\t%d\t%s\t%s\n", i+1, entry.Score, entry.Game.End, played, path)
		}
		fmt.Fprintln(out)
	}
	if _, err := os.Stat(data.LastPath()); err == nil {
		fmt.Fprintf(out, "The last game is %s\n", data.LastPath())
	} else {
		fmt.Fprintf(out, "Games are kept in %s\n", data.Dir)
	}
	return out.Flush()
}
