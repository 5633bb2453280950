package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

// enter enters the first moves of a reference game, and returns their score.
func enter(t *testing.T, s Store, name string, moves recording.Step, change func(*recording.Recording)) int {
	rec := reference.Keys(t, name)
	rec.End = moves
	rec, _ = machine.Record(rec.Setup, machine.NewScript(rec), machine.Observers{})
	change(&rec)
	m, _ := machine.Replay(rec, machine.Observers{})
	if err := s.Enter(rec, m.Score()); err != nil {
		t.Error(err)
	}
	return m.Score()
}

func asItIs(*recording.Recording) {}

func TestTheTenBestSurviveGamesThatEndAtOnce(t *testing.T) {
	s := Store{filepath.Join(t.TempDir(), "new folder")}
	enter(t, s, "console/tail-is-solid", 9, asItIs)
	want := make([]int, 14)
	var games sync.WaitGroup
	for i := range want {
		games.Go(func() { want[i] = enter(t, s, "board/busy-hands", recording.Step(500-30*i), asItIs) })
	}
	games.Wait()

	scores, problems := s.Scores()
	var got []int
	for _, entry := range scores["board"] {
		got = append(got, entry.Score)
	}
	if !slices.Equal(got, want[:Places]) || len(scores["console"]) != 1 || problems != nil {
		t.Errorf("got %v, want %v and one console game; problems: %v", scores, want[:Places], problems)
	}
}

func TestWhatDoesNotCount(t *testing.T) {
	s := Store{t.TempDir()}
	enter(t, s, "board/five-meals", 71, func(rec *recording.Recording) { rec.Demo = true })
	enter(t, s, "board/right-wall", 18, asItIs)
	enter(t, s, "console/bottom-wall", 8, asItIs)
	enter(t, s, "console/tail-is-solid", 9, func(rec *recording.Recording) { rec.FairFood = true })
	if scores, _ := s.Scores(); len(scores) != 1 || len(scores["console with fair food"]) != 1 {
		t.Errorf("got %v", scores)
	}
}

func TestADamagedFileIsReportedAndLeftAlone(t *testing.T) {
	s := Store{t.TempDir()}
	enter(t, s, "board/five-meals", 71, asItIs)
	damaged := filepath.Join(s.scoresDir(), "damaged.keys")
	os.WriteFile(damaged, []byte("game board\n3 do"), 0o600)
	enter(t, s, "board/five-meals", 30, asItIs)

	scores, problems := s.Scores()
	if len(scores["board"]) != 2 || len(problems) != 1 || !strings.Contains(problems[0].Error(), damaged+":2:") {
		t.Errorf("got %v with problems %v", scores, problems)
	}
}
