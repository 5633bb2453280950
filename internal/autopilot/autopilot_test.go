package autopilot

import (
	"bytes"
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"bgisnake/bios"
	"bgisnake/internal/crand"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

const fullBoardScore = 4090

func fill(t testing.TB, setup recording.Setup) *machine.Machine {
	t.Helper()
	m, err := machine.Replay(FillBoard(setup), machine.Observers{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestFillsTheBoard(t *testing.T) {
	t.Parallel()
	seeds := []crand.Seed{0, 1, 7, 65535}
	var moves recording.Step
	for _, seed := range seeds {
		m := fill(t, recording.Setup{Game: recording.Board, Seed: seed})
		if m.Score() != fullBoardScore {
			t.Errorf("seed %d: the score is %d", seed, m.Score())
		}
		moves += m.Step
	}
	if average := int(moves) / len(seeds); average >= 25000 {
		t.Errorf("it took %d moves on average", average)
	}
}

func TestFairFoodEndsOnAFullMap(t *testing.T) {
	t.Parallel()
	setup := recording.Setup{Game: recording.Console, Seed: 5, FairFood: true}
	m, _ := machine.Replay(FillBoard(setup), machine.Observers{OnFrame: func(m *machine.Machine, _ machine.Frame) error {
		body := 0
		for row := range 16 {
			body += bytes.Count(m.Console.Line(row), []byte("x"))
		}
		if body != 3+m.Score() {
			t.Fatalf("step %d: %d cells of a snake of %d show, so food lies on it", m.Step, body, 3+m.Score())
		}
		return nil
	}})
	if m.Score() != 16*16-3 || string(m.Console.Line(16)) != "Game Over!" {
		t.Errorf("it ended after %d meals with %q", m.Score(), m.Console.Line(16))
	}
}

func TestTourVisitsEveryCellByNeighbors(t *testing.T) {
	for _, game := range []recording.Game{recording.Board, recording.Console} {
		f := fieldOf(game)
		tour := make([]image.Point, f.size*f.size)
		for i := range tour {
			cell := image.Pt(i%f.size, i/f.size)
			tour[f.place(cell)] = cell
		}
		for i, cell := range tour {
			if next := tour[(i+1)%len(tour)]; distance(cell, next) != 1 {
				t.Fatalf("%s: the tour jumps from %v to %v", game, cell, next)
			}
		}
	}
}

func TestWanderersDieInEveryWay(t *testing.T) {
	for _, game := range []recording.Game{recording.Board, recording.Console, recording.ConsoleFirst} {
		deaths := map[string]bool{}
		for i := range 5 * int(endings) {
			w := &wanderer{Rand: rand.New(rand.NewPCG(1, uint64(i))), game: game, ending: ending(i) % endings, life: 120}
			p := &pilot{plan: w.plan}
			last := fly(recording.Setup{Game: game, Seed: crand.Seed(i)}, p).Presses
			switch next := neighbor(p.eye.head(), p.heading); {
			case last[len(last)-1].Key == bios.KeyEsc:
				deaths["esc"] = true
			case !p.eye.inside(next):
				deaths[[]string{"top", "left", "bottom", "right"}[slices.Index(arrows[:], p.heading)]] = true
			case p.eye.onTrail(next):
				deaths["bite"] = true
			default:
				deaths["reversal"] = true
			}
		}
		want := map[string]bool{"top": true, "left": true, "bottom": true, "right": true, "bite": true}
		switch game {
		case recording.Board:
			want["esc"] = true
		case recording.ConsoleFirst:
			want["reversal"] = true
		}
		if !reflect.DeepEqual(deaths, want) {
			t.Errorf("%s: died of %v, want %v", game, deaths, want)
		}
	}
}

func TestGenerateIsSeeded(t *testing.T) {
	for index := 1; index < 9; index++ {
		game := Generate(recording.Board, 1, index)
		if !reflect.DeepEqual(game, Generate(recording.Board, 1, index)) {
			t.Errorf("game %d changes from call to call", index)
		}
		if reflect.DeepEqual(game, Generate(recording.Board, 2, index)) {
			t.Errorf("game %d ignores the seed", index)
		}
	}
}

// BenchmarkFillBoard plays the seeds from 0 on; -benchtime 65536x covers all that Turbo C has.
func BenchmarkFillBoard(b *testing.B) {
	var seed crand.Seed
	var moves, most recording.Step
	for ; b.Loop(); seed++ {
		m := fill(b, recording.Setup{Game: recording.Board, Seed: seed})
		if m.Score() != fullBoardScore {
			b.Fatalf("seed %d: the score is %d", seed, m.Score())
		}
		moves, most = moves+m.Step, max(most, m.Step)
	}
	b.ReportMetric(float64(moves)/float64(seed), "moves/game")
	b.ReportMetric(float64(most), "most-moves")
}
