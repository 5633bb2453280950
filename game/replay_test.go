package game_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"bgisnake/bios"
	"bgisnake/internal/autopilot"
	"bgisnake/internal/machine"
	"bgisnake/internal/port"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

func TestFairFoodEndsOnAFullMap(t *testing.T) {
	t.Parallel()
	rec := autopilot.FillBoard(recording.Setup{Game: recording.Console, Seed: 5, FairFood: true})
	game := port.New(rec.Setup)
	checkBody := func(m *machine.Machine, _ machine.Frame) error {
		body := 0
		for row := range 16 {
			body += strings.Count(m.Screen.Line(row), "x")
		}
		if body != 3+game.Score() {
			t.Fatalf("step %d: %d cells of a snake of %d show, so food lies on it", m.Step, body, 3+game.Score())
		}
		return nil
	}
	m, _ := machine.Run(t.Context(), game.Program, machine.NewScript(rec), machine.Observers{OnFrame: checkBody})
	if game.Score() != 16*16-3 || m.Screen.Line(16) != "Game Over!" {
		t.Errorf("it ended after %d meals with %q", game.Score(), m.Screen.Line(16))
	}
}

// circling returns a game in which the snake runs round a square, far from the food.
func circling(game recording.Game, moves recording.Step) recording.Recording {
	rec := recording.Recording{Setup: recording.Setup{Game: game, Seed: 1}, End: moves}
	turns := []bios.Key{bios.KeyRight, bios.KeyDown, bios.KeyLeft, bios.KeyUp}
	for step := recording.Step(0); step < moves; step += 2 {
		rec.Events = append(rec.Events, recording.Press(step, turns[step/2%4]))
	}
	return rec
}

func replayWithFrames(t testing.TB, rec recording.Recording, onFrame func(machine.Frame)) {
	observe := func(_ *machine.Machine, frame machine.Frame) error {
		onFrame(frame)
		return nil
	}
	m, _ := port.Replay(t.Context(), rec, machine.Observers{OnFrame: observe})
	if m.Step != rec.End {
		t.Fatalf("the game stopped at step %d, not %d", m.Step, rec.End)
	}
}

func TestAMoveAllocatesNothing(t *testing.T) {
	for _, game := range []recording.Game{recording.Board, recording.Console} {
		allocations := func(moves recording.Step) float64 {
			rec := circling(game, moves)
			return testing.AllocsPerRun(3, func() { replayWithFrames(t, rec, func(machine.Frame) {}) })
		}
		// The slack is for the race detector, under which fmt's pool loses its buffers at random.
		if few, many := allocations(8), allocations(408); many > few+4 {
			t.Errorf("%s: 400 more moves make %v more allocations", game, many-few)
		}
	}
}

// BenchmarkMove is a whole move of the board game: its 1,200 calls, its drawing and its frame.
func BenchmarkMove(b *testing.B) {
	rec := circling(recording.Board, recording.Step(b.N))
	b.ReportAllocs()
	b.ResetTimer()
	replayWithFrames(b, rec, func(machine.Frame) {})
}

func BenchmarkTraceFullBoard(b *testing.B) {
	rec := reference.Keys(b, "board/full-board")
	for b.Loop() {
		replayWithFrames(b, rec, func(frame machine.Frame) { fmt.Fprintln(io.Discard, frame) })
	}
}

// A seek replays from the start, so the last step is the slowest to reach.
func BenchmarkSeekToTheEndOfFullBoard(b *testing.B) {
	rec := reference.Keys(b, "board/full-board")
	for b.Loop() {
		if m, _ := port.Replay(b.Context(), rec, machine.Observers{}); m.Step != rec.End {
			b.Fatalf("stopped at step %d", m.Step)
		}
	}
}
