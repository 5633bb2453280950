package cli

import (
	"context"
	"fmt"
	"os"
	"strconv"

	"bgisnake/internal/port"
	"bgisnake/internal/recording"
	"bgisnake/internal/store"
)

// groupGameArguments splits a list of arguments into those of one game each, for findGame.
func groupGameArguments(args []string) (groups [][]string) {
	for len(args) > 0 {
		size := 1
		if len(args) > 1 && (isGameName(args[0]) || isGameName(args[1])) {
			size = 2
		}
		groups, args = append(groups, args[:size]), args[size:]
	}
	return groups
}

func isGameName(word string) bool {
	_, err := recording.ParseGame(word)
	return err == nil && !isFile(word)
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// findGame returns the file that one or two arguments mean: a path, "last", or "best" or a row
// of the scores. Those are of setup's kind, unless a game is named beside it. A file of such a name wins.
func findGame(ctx context.Context, args []string, setup recording.Setup) (string, error) {
	which := args[0]
	if len(args) == 2 {
		name := args[1]
		if _, err := recording.ParseGame(which); err == nil {
			which, name = name, which
		}
		var err error
		setup.Game, err = recording.ParseGame(name)
		if err != nil {
			return "", fmt.Errorf("unexpected argument %q; only best or a row of the scores takes a second, "+
				"which names a game", args[1])
		}
	} else if isFile(which) {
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
	data, err := store.Default(port.Score)
	if err != nil {
		return "", err
	}
	entries := data.Best(ctx, store.KindOf(setup))
	rows := min(len(entries), store.MaxEntries)
	if row < 1 || row > rows {
		return "", fmt.Errorf("there is no file %s, and the scores of %q have %s; see: bgisnake scores",
			which, store.KindOf(setup), count(rows, "row"))
	}
	return entries[row-1].Path, nil
}

func lastGame() (string, error) {
	data, err := store.Default(port.Score)
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(data.LastPath()); err != nil {
		return "", fmt.Errorf("there is no last game yet (%s); to play one: bgisnake", data.LastPath())
	}
	return data.LastPath(), nil
}
