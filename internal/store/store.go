// Package store keeps the last game and the best games in the user's data folder.
//
// Every game is a .keys file of its own, and there is no index. So no write can
// damage another game, and two programs at once need no lock.
package store

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"bgisnake/internal/leftover"
	"bgisnake/internal/recording"
)

// A Store is a data folder, which need not exist yet.
type Store struct {
	Dir    string
	Scorer Scorer
}

// A Scorer replays a recording. It returns the score, and the game as its program got it:
// ending at its last move, and with each key at the step at which it arrived.
type Scorer func(context.Context, recording.Recording) (game recording.Recording, score int, err error)

// Default returns the user's data folder.
func Default(scorer Scorer) (Store, error) {
	base, err := os.Getenv("XDG_DATA_HOME"), error(nil)
	switch {
	case filepath.IsAbs(base):
	case runtime.GOOS == "windows" || runtime.GOOS == "darwin":
		base, err = os.UserConfigDir()
	default:
		base, err = os.UserHomeDir()
		base = filepath.Join(base, ".local", "share")
	}
	if err != nil {
		return Store{}, fmt.Errorf("there is no data folder: %w", err)
	}
	return Store{filepath.Join(base, "bgisnake"), scorer}, nil
}

// LastPath returns the file of the last game.
func (s Store) LastPath() string { return filepath.Join(s.Dir, "last.keys") }

// SaveLast replaces the last game.
func (s Store) SaveLast(rec recording.Recording) error { return save(rec, s.LastPath()) }

// readLast returns the bytes of the last game's file, if there are any.
func (s Store) readLast() []byte {
	data, _ := os.ReadFile(s.LastPath())
	return data
}

// lastGoesBeyond reports whether the last game has all the moves of rec, and more.
func (s Store) lastGoesBeyond(rec recording.Recording) bool {
	last, err := recording.Load(s.LastPath())
	return err == nil && rec.LeadsTo(last) && rec.End < last.End
}

// Sweep clears away what a killed program has left in the folder.
func (s Store) Sweep() {
	leftover.Sweep(s.Dir)
	leftover.Sweep(s.scoresDir())
}

func save(rec recording.Recording, path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return rec.Save(path)
}
