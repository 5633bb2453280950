package store

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// Places is how many games of each kind are kept.
const Places = 10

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
	Moves  recording.Step
	Played time.Time
}

// Scores are the entries of each kind, best first.
type Scores map[Kind][]Entry

// timeLayout starts a file's name, since copying a folder loses its files' dates.
const timeLayout = "20060102-150405"

func (s Store) scoresDir() string { return filepath.Join(s.Dir, "scores") }

// Scores replays the kept games. Those that cannot be read are left alone and listed as problems.
func (s Store) Scores() (scores Scores, problems []error) {
	return s.scoresOf(func(Kind) bool { return true })
}

func (s Store) scoresOf(wanted func(Kind) bool) (scores Scores, problems []error) {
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
		switch kind := KindOf(rec.Setup); {
		case errors.Is(err, fs.ErrNotExist): // another program has just pruned it
		case err != nil:
			problems = append(problems, err)
		case !rec.Demo && wanted(kind):
			m, _ := machine.Replay(rec, machine.Observers{}) // without observers a replay cannot fail
			scores[kind] = append(scores[kind], Entry{path, m.Score(), m.Step, playedAt(file)})
		}
	}
	for _, entries := range scores {
		slices.SortFunc(entries, func(a, b Entry) int {
			return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Moves, b.Moves), cmp.Compare(a.Path, b.Path))
		})
	}
	return scores, problems
}

func playedAt(file fs.DirEntry) time.Time {
	name := file.Name()
	if played, err := time.ParseInLocation(timeLayout, name[:min(len(name), len(timeLayout))], time.Local); err == nil {
		return played
	}
	if info, err := file.Info(); err == nil {
		return info.ModTime()
	}
	return time.Time{}
}

// Enter adds a game to the scores, and removes the games of its kind that
// then have no place. A demo, or a game without a meal, is not entered.
func (s Store) Enter(rec recording.Recording, score int) error {
	const boardStartScore = 100
	if rec.Demo || score == 0 || rec.Game == recording.Board && score == boardStartScore {
		return nil
	}
	name := time.Now().Format(timeLayout) + "-" + strings.ToLower(rand.Text()[:6]) + ".keys"
	if err := save(rec, filepath.Join(s.scoresDir(), name)); err != nil {
		return err
	}
	// Whatever another program adds meanwhile, a game with ten better ones has no place.
	kind := KindOf(rec.Setup)
	scores, _ := s.scoresOf(func(other Kind) bool { return other == kind })
	entries := scores[kind]
	for _, entry := range entries[min(Places, len(entries)):] {
		if err := os.Remove(entry.Path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
