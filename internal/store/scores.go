package store

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"bgisnake/internal/recording"
)

// MaxEntries is how many games of each kind are kept.
const MaxEntries = 10

// A Kind is a set of rules. Scores compete only within their kind.
type Kind string

// KindOf returns the kind of a game.
func KindOf(setup recording.Setup) Kind {
	if setup.FairFood {
		return Kind(setup.Game + " with fair food")
	}
	return Kind(setup.Game)
}

// An Entry is one of the best games. Its score is what its recording replays to.
type Entry struct {
	Path   string
	Score  int
	Played time.Time
	// Game ends at its last move, and has each key at the step at which it arrived.
	Game recording.Recording
}

// compareEntries orders entries, the best first.
func compareEntries(a, b Entry) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Game.End, b.Game.End), cmp.Compare(a.Path, b.Path))
}

// Scores are the entries of each kind, best first.
type Scores map[Kind][]Entry

// timeLayout starts a file's name, since copying a folder loses its files' dates.
const timeLayout = "20060102-150405"

func (s Store) scoresDir() string { return filepath.Join(s.Dir, "scores") }

// Scores replays the kept games. Those that cannot be read are left alone and listed as problems.
func (s Store) Scores(ctx context.Context) (scores Scores, problems []error) {
	return s.scoresOf(ctx, func(Kind) bool { return true })
}

// Best returns the entries of one kind, best first.
func (s Store) Best(ctx context.Context, kind Kind) []Entry {
	scores, _ := s.scoresOf(ctx, func(other Kind) bool { return other == kind })
	return scores[kind]
}

func (s Store) scoresOf(ctx context.Context, wanted func(Kind) bool) (scores Scores, problems []error) {
	scores = Scores{}
	files, err := os.ReadDir(s.scoresDir())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		problems = append(problems, err)
	}
	for _, file := range files {
		if !strings.EqualFold(filepath.Ext(file.Name()), ".keys") {
			continue
		}
		path := filepath.Join(s.scoresDir(), file.Name())
		rec, err := recording.Load(path)
		kind := KindOf(rec.Setup)
		switch {
		case errors.Is(err, fs.ErrNotExist): // another program has just pruned it
		case err != nil:
			problems = append(problems, err)
		case !rec.Demo && wanted(kind):
			game, score, err := s.Scorer(ctx, rec)
			if err != nil {
				return nil, []error{err}
			}
			scores[kind] = append(scores[kind], Entry{path, score, playedAt(file), game})
		}
	}
	for _, entries := range scores {
		slices.SortFunc(entries, compareEntries)
	}
	return scores, problems
}

func playedAt(file fs.DirEntry) time.Time {
	name := file.Name()
	start := name[:min(len(name), len(timeLayout))]
	played, err := time.ParseInLocation(timeLayout, start, time.Local)
	if err == nil {
		return played
	}
	info, err := file.Info()
	if err == nil {
		return info.ModTime()
	}
	return time.Time{}
}
