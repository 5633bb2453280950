package autopilot

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"bgisnake/bios"
	"bgisnake/internal/crand"
	"bgisnake/internal/keyboard"
	"bgisnake/internal/machine"
	"bgisnake/internal/port"
	"bgisnake/internal/recording"
)

const fullBoardScore = 4090

func fill(t testing.TB, setup recording.Setup) port.Result {
	t.Helper()
	m, err := port.Play(t.Context(), setup, machine.NewScript(FillBoard(setup)))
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
		if m.Score != fullBoardScore {
			t.Errorf("seed %d: the score is %d", seed, m.Score)
		}
		moves += m.Step
	}
	if average := int(moves) / len(seeds); average >= 25000 {
		t.Errorf("it took %d moves on average", average)
	}
}

func TestWanderersDieInEveryWay(t *testing.T) {
	for _, game := range []recording.Game{recording.Board, recording.Console, recording.ConsoleFirst} {
		deaths := map[string]bool{}
		for i := range 5 * int(endings) {
			w := &wanderer{
				Rand: rand.New(rand.NewPCG(1, uint64(i))), game: game, ending: ending(i) % endings, life: 120,
			}
			p := &pilot{plan: w.plan}
			last := play(recording.Setup{Game: game, Seed: crand.Seed(i)}, p).Events
			switch next := neighbor(p.tracker.head(), p.heading); {
			case last[len(last)-1].Key == bios.KeyEsc:
				deaths["esc"] = true
			case !p.tracker.inside(next):
				deaths[[]string{"top", "left", "bottom", "right"}[slices.Index(keyboard.Arrows, p.heading)]] = true
			case p.tracker.onTrail(next):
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
		if m.Score != fullBoardScore {
			b.Fatalf("seed %d: the score is %d", seed, m.Score)
		}
		moves, most = moves+m.Step, max(most, m.Step)
	}
	b.ReportMetric(float64(moves)/float64(seed), "moves/game")
	b.ReportMetric(float64(most), "most-moves")
}
