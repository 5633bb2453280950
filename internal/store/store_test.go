package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"bgisnake/bios"
	"bgisnake/internal/port"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

// firstMoves returns the start of a reference game, and its score.
func firstMoves(t *testing.T, name string, moves recording.Step) (recording.Recording, int) {
	rec := reference.Keys(t, name).Before(moves)
	game, score, err := port.Score(t.Context(), rec)
	if err != nil {
		t.Error(err)
	}
	return rec.Before(game.End), score
}

func enter(t *testing.T, s Store, origin *recording.Recording, name string, moves recording.Step) Ranking {
	ranking, err := s.NewEntry(origin).Finish(firstMoves(t, name, moves))
	if err != nil {
		t.Error(err)
	}
	return ranking
}

func boardScores(t *testing.T, s Store) (scores []int) {
	for _, entry := range s.Best(t.Context(), "board") {
		scores = append(scores, entry.Score)
	}
	return scores
}

func TestTheTenBestSurviveGamesThatEndAtOnce(t *testing.T) {
	s := Store{filepath.Join(t.TempDir(), "new folder"), port.Score}
	enter(t, s, nil, "console/tail-is-solid", 9)
	want := make([]int, 14)
	var games sync.WaitGroup
	for i := range want {
		_, want[i] = firstMoves(t, "board/busy-hands", recording.Step(500-30*i))
		games.Go(func() { enter(t, s, nil, "board/busy-hands", recording.Step(500-30*i)) })
	}
	games.Wait()
	if got := boardScores(t, s); !slices.Equal(got, want[:MaxEntries]) || len(s.Best(t.Context(), "console")) != 1 {
		t.Errorf("got %v, want %v and one console game", got, want[:MaxEntries])
	}
	if got := enter(t, s, nil, "board/five-meals", 20); got.Rank != 0 || got.Best[0].Score != want[0] {
		t.Errorf("a poor game stands at %+v", got)
	}
}

func TestAGameAndItsContinuationAreOneEntry(t *testing.T) {
	s := Store{t.TempDir(), port.Score}
	origin, _ := firstMoves(t, "board/five-meals", 40)
	enter(t, s, nil, "board/five-meals", 40)
	for _, moves := range []recording.Step{40, 20, 71, 71, 40} {
		enter(t, s, &origin, "board/five-meals", moves)
	}
	for _, turn := range []bios.Key{bios.KeyUp, bios.KeyDown} { // another ending, which is no better
		branch, score := firstMoves(t, "board/five-meals", 39)
		branch.Events, branch.End = append(branch.Events, recording.Press(39, turn)), 41
		s.NewEntry(&origin).Finish(branch, score)
	}
	if got := boardScores(t, s); !slices.Equal(got, []int{150}) {
		t.Errorf("the scores are %v", got)
	}
}

func TestWhatDoesNotCount(t *testing.T) {
	s := Store{t.TempDir(), port.Score}
	demo, score := firstMoves(t, "board/five-meals", 71)
	demo.Demo = true
	s.NewEntry(nil).Finish(demo, score)
	enter(t, s, nil, "board/right-wall", 18)
	enter(t, s, nil, "console/bottom-wall", 8)
	fair, score := firstMoves(t, "console/tail-is-solid", 9)
	fair.FairFood = true
	s.NewEntry(nil).Finish(fair, score)
	if scores, _ := s.Scores(t.Context()); len(scores) != 1 || len(scores["console with fair food"]) != 1 {
		t.Errorf("got %v", scores)
	}
}

func TestADamagedFileIsReportedAndLeftAlone(t *testing.T) {
	s := Store{t.TempDir(), port.Score}
	enter(t, s, nil, "board/five-meals", 71)
	damaged := filepath.Join(s.scoresDir(), "damaged.keys")
	os.WriteFile(damaged, []byte("game board\n3 do"), 0o600)
	enter(t, s, nil, "board/five-meals", 30)

	scores, problems := s.Scores(t.Context())
	if len(scores["board"]) != 2 || len(problems) != 1 || !strings.Contains(problems[0].Error(), damaged+":2:") {
		t.Errorf("got %v with problems %v", scores, problems)
	}
}

func TestAGameWithNoMoveReplacesNothing(t *testing.T) {
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	s, _ := Default(port.Score)
	k := &Saver{Record: filepath.Join(t.TempDir(), "k.keys"), Scorer: port.Score}
	whole, score := firstMoves(t, "board/five-meals", 71)
	k.Begin(recording.Start{Recording: whole.Before(0)})
	if got := k.Finish(whole, score); got.Rank != 1 || len(got.Best) != 1 {
		t.Errorf("its ranking is %+v", got)
	}
	before, _ := os.ReadFile(k.Record)

	console := recording.Recording{Setup: recording.Setup{Game: recording.Console}}
	escaped := recording.Recording{Setup: whole.Setup, Events: []recording.Event{recording.Press(0, bios.KeyEsc)}}
	for name, game := range map[string][2]recording.Recording{
		"no key": {whole.Before(0), whole.Before(0)}, "Esc": {whole.Before(0), escaped},
		"the console's own move":  {console, {Setup: console.Setup, End: 1}},
		"taking over and leaving": {whole.Before(9), whole.Before(9)},
	} {
		k = &Saver{Record: k.Record, Scorer: port.Score}
		k.Begin(recording.Start{Recording: game[0]})
		k.Finish(game[1], 0)
		for _, path := range []string{k.Record, s.LastPath()} {
			if after, _ := os.ReadFile(path); string(after) != string(before) || len(after) == 0 {
				t.Errorf("%s has left %s with %q", name, path, after)
			}
		}
	}
}

func TestTheLastGameIsTheOneThatMovedLast(t *testing.T) {
	paused, score := firstMoves(t, "board/five-meals", 40)
	further, _ := firstMoves(t, "board/five-meals", 50)
	newer, _ := firstMoves(t, "board/busy-hands", 20)
	ended := paused
	ended.Events = append(ended.Events, recording.Press(40, bios.KeyEsc))
	for name, test := range map[string]struct{ start, closed, want recording.Recording }{
		"the older window is closed":       {paused.Before(0), paused, newer},
		"its game is ended with Esc":       {paused.Before(0), ended, newer},
		"it was only resumed, then ended":  {paused, ended, newer},
		"it is played on, and then closed": {paused.Before(0), further, further},
	} {
		t.Setenv("XDG_DATA_HOME", t.TempDir())
		older, other := &Saver{Scorer: port.Score}, &Saver{Scorer: port.Score}
		older.Begin(recording.Start{Recording: test.start})
		older.Progress(test.start, score)
		older.Progress(paused, score) // while the save before it may be under way
		older.Errors()
		other.Begin(recording.Start{Recording: newer.Before(0)})
		other.Finish(newer, 0)
		older.Finish(test.closed, score)

		s, _ := Default(port.Score)
		last, err := recording.Load(s.LastPath())
		if err != nil || last.End != test.want.End {
			t.Errorf("%s: the last game has %d moves, want %d; %v", name, last.End, test.want.End, err)
		}
	}
}
