package cli

import (
	"context"
	"fmt"
	"os"
	"strconv"

	"bgisnake/internal/recording"
	"bgisnake/internal/store"
)

// findGame returns the file that the arguments of replay mean: a path, "last", or
// "best" or a row of the scores with perhaps a game beside it. A file of such a name wins.
func findGame(ctx context.Context, args []string, fairFood bool) (string, error) {
	setup := recording.Setup{Game: recording.Board, FairFood: fairFood}
	which := args[0]
	if len(args) == 2 {
		name := args[1]
		if _, err := recording.ParseGame(which); err == nil {
			which, name = name, which
		}
		var err error
		if setup.Game, err = recording.ParseGame(name); err != nil {
			return "", fmt.Errorf("unexpected argument %q; only best or a row of the scores takes a second, which names a game", args[1])
		}
	} else if info, err := os.Stat(which); err == nil && !info.IsDir() {
		return which, nil
	}
	row, err := strconv.Atoi(which)
	switch {
	case which == "last" && len(args) == 1:
		return lastGame()
	case which == "best":
		row = 1
	case err != nil && len(args) == 1:
		return which, nil // reading it will say what is wrong
	case err != nil:
		return "", fmt.Errorf("unexpected argument %q; only best or a row of the scores takes a game", args[1])
	}
	data, err := store.Default()
	if err != nil {
		return "", err
	}
	entries := data.Best(ctx, store.KindOf(setup))
	if rows := min(len(entries), store.Places); row < 1 || row > rows {
		return "", fmt.Errorf("there is no file %s, and the scores of %q have %s; see: bgisnake scores", which, store.KindOf(setup), count(rows, "row"))
	}
	return entries[row-1].Path, nil
}

func lastGame() (string, error) {
	data, err := store.Default()
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(data.LastPath()); err != nil {
		return "", fmt.Errorf("there is no last game yet (%s); to play one: bgisnake", data.LastPath())
	}
	return data.LastPath(), nil
}
