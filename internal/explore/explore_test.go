package explore

import (
	"slices"
	"testing"

	"bgisnake/bgi"
	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

const keyW, keyQ bios.Key = 0x1177, 0x1071

var series = Series{Seed: 1, Keys: []bios.Key{keyQ, keyW}}

// A game has an opening, and then moves at its own pace.
type game struct {
	opening, delaysPerMove int

	moves    int
	keyMoves []int // how many moves it had made when it got each key
}

func (g *game) program() machine.Program {
	return machine.Program{Main: func(m *machine.Machine) error {
		m.Screen.SetMode(screen.Graphics)
		g.moves, g.keyMoves = 0, nil
		for x := range g.opening {
			m.Screen.BGI.PutPixel(x, 0, bgi.Blue)
			m.BIOS.Delay(4)
		}
		for ; ; g.moves++ {
			m.Screen.BGI.PutPixel(g.moves%bgi.Width, 1+g.moves/bgi.Width, bgi.Red)
			for range g.delaysPerMove {
				if m.BIOS.Bioskey(bios.Peek) != bios.NoKey {
					m.BIOS.Bioskey(bios.Read)
					g.keyMoves = append(g.keyMoves, g.moves)
				}
				m.BIOS.Delay(1)
			}
		}
	}}
}

func TestAGamesLengthFollowsTheProgram(t *testing.T) {
	for _, g := range []*game{{delaysPerMove: 1}, {opening: 250, delaysPerMove: 1}, {delaysPerMove: 250}} {
		rec := series.Game(t.Context(), 1, g.program())
		planned := g.keyMoves
		if _, err := machine.Run(t.Context(), g.program(), machine.NewScript(rec), machine.Observers{}); err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(g.keyMoves, planned) {
			t.Errorf("%+v: the keys were planned for moves %v", g, planned)
		}
		if movesWithAKey := len(slices.Compact(g.keyMoves)); g.moves < 150 || movesWithAKey < 40 {
			t.Errorf("an opening of %d, and %d delays a move: %d moves, %d with a key",
				g.opening, g.delaysPerMove, g.moves, movesWithAKey)
		}
	}
}

func TestAGameGoesOnWhereTheProgramHasEnded(t *testing.T) {
	exits := machine.Program{Main: func(*machine.Machine) error { return nil }}
	rec := series.Game(t.Context(), 1, exits)
	if len(rec.Events) != len(series.plan(1).actions) || rec.End < rec.LastStep()+250 {
		t.Errorf("it has %d keys up to step %d, and ends at step %d", len(rec.Events), rec.LastStep(), rec.End)
	}
}

func TestAGameWithAProgramThatNeverPollsIsBounded(t *testing.T) {
	deaf := machine.Program{Main: func(m *machine.Machine) error {
		for {
			m.BIOS.Delay(1)
		}
	}}
	if rec := series.Game(t.Context(), 1, deaf); rec.End > 1000 {
		t.Errorf("it ends at step %d", rec.End)
	}
}

func TestVaryPressesEachTestedKeyByItself(t *testing.T) {
	played := recording.Recording{End: 100}
	for step := recording.Step(0); step < played.End; step += 2 {
		played.Events = append(played.Events, recording.Press(step, bios.KeyUp))
	}
	pressed := map[bios.Key]bool{}
	for index := range 4 {
		rec := series.Vary(index, played)
		for _, event := range rec.Before(played.End).Events {
			pressed[event.Key] = true
			if event.Key != bios.KeyUp && event.Step%2 == 0 {
				t.Errorf("game %d has %v beside an arrow", index, event)
			}
		}
		if rec.LastStep() < played.End+100 || rec.End < rec.LastStep() {
			t.Errorf("game %d has keys up to step %d, and ends at step %d", index, rec.LastStep(), rec.End)
		}
	}
	if !pressed[keyQ] || !pressed[keyW] {
		t.Errorf("the games press %v", pressed)
	}
}
