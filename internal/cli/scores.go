package cli

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"bgisnake/internal/store"
)

func newScores() *cobra.Command {
	return &cobra.Command{
		Use:   "scores",
		Short: "List the best games",
		Long: `List the ten best games of each kind. Each is a recording that replay and
compare take, and its score is what it replays to: points in the board game,
meals in the console game.`,
		Example: "  bgisnake scores",
		Args:    needs("", 0),
		RunE:    func(*cobra.Command, []string) error { return printScores() },
	}
}

func printScores() error {
	data, err := store.Default()
	if err != nil {
		return err
	}
	scores, problems := data.Scores()
	for _, problem := range problems {
		tell("left out: %v", problem)
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	if len(scores) == 0 {
		fmt.Fprint(out, "No scores yet.\n\n")
	}
	for _, kind := range slices.Sorted(maps.Keys(scores)) {
		fmt.Fprintf(out, "%s\n\tscore\tmoves\tplayed\trecording\n", kind)
		for i, entry := range scores[kind][:min(len(scores[kind]), store.Places)] {
			fmt.Fprintf(out, "%2d.\t%d\t%d\t%s\t%s\n", i+1, entry.Score, entry.Moves, entry.Played.Format("2006-01-02 15:04"), entry.Path)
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
