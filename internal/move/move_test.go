package move

import (
	"slices"
	"testing"
	"time"

	"bgisnake/bgi"
	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A game moves a dot, except that after Space one move changes no pixel.
type game struct {
	rounds      int                    // of a poll and of pace, for one move
	pace        func(*machine.Machine) // may be nil
	redraws     bool
	movesOnAKey bool
	slowing     int // rounds more for each move

	keyMoves []recording.Step // how many moves it had made when it got each key
}

func (g *game) program() machine.Program {
	return machine.Program{Main: func(m *machine.Machine) error {
		m.Screen.SetMode(screen.Graphics)
		g.keyMoves = nil
		x, stays := 0, false
		for moves, round := 0, 0; ; {
			if m.BIOS.Kbhit() {
				stays = m.BIOS.Getch() == ' '
				g.keyMoves = append(g.keyMoves, recording.Step(moves))
				m.Screen.BGI.PutPixel(moves, 9, bgi.Blue) // an answer to a key is no move
				if !g.movesOnAKey {
					continue
				}
			}
			round++
			if round >= g.rounds+g.slowing*moves {
				if !stays {
					x++
				}
				m.Screen.BGI.PutPixel(x, 0, bgi.Red)
				moves, round, stays = moves+1, 0, false
			}
			if g.redraws {
				m.Screen.BGI.PutPixel(0, 5, bgi.Black)
			}
			if g.pace != nil {
				g.pace(m)
			}
		}
	}}
}

func delay(m *machine.Machine) { m.Delay(time.Millisecond) }

func watchClock(m *machine.Machine) {
	for start := m.ReadClock(); m.ReadClock() == start; {
	}
}

var keySteps = []recording.Step{0, 1, 4, 5, 6, 9}

func keys() recording.Recording {
	rec := recording.Recording{End: 12}
	for _, step := range keySteps {
		rec.Events = append(rec.Events, recording.Press(step, bios.KeySpace))
	}
	return rec
}

func TestAStepIsAMoveHoweverAGameIsPaced(t *testing.T) {
	for name, g := range map[string]*game{
		"many delays":              {rounds: 600, pace: delay},
		"one delay":                {rounds: 1, pace: delay},
		"one poll":                 {rounds: 1, pace: delay, movesOnAKey: true},
		"an empty loop":            {rounds: 600},
		"more polls than a wait":   {rounds: 3 * machine.SpinningPolls},
		"the clock":                {rounds: 3, pace: watchClock},
		"redrawing":                {rounds: 40, pace: delay, redraws: true},
		"redrawing twice a move":   {rounds: 2, pace: delay, redraws: true},
		"redrawing, and no delay":  {rounds: 2000, redraws: true},
		"redrawing, and slowing":   {rounds: 100, pace: delay, redraws: true, slowing: 2},
		"redrawing, and hastening": {rounds: 100, pace: delay, redraws: true, slowing: -2},
	} {
		program := g.program()
		program.NewRule = Measure(t.Context(), program).NewRule
		m, err := machine.Run(t.Context(), program, machine.NewScript(keys()), machine.Observers{})
		if err != nil || m.Step != 12 || !slices.Equal(g.keyMoves, keySteps) {
			t.Errorf("%s: the keys came after moves %v, and it ended at step %d; %v", name, g.keyMoves, m.Step, err)
		}
	}
}

func TestAProgramThatNeverPollsAgainStillEnds(t *testing.T) {
	program := machine.Program{NewRule: Pace{}.NewRule, Main: func(m *machine.Machine) error {
		for {
			delay(m)
		}
	}}
	m, err := machine.Run(t.Context(), program, machine.NewScript(keys()), machine.Observers{})
	if err != nil || m.Step != 13 {
		t.Errorf("it ended at step %d; %v", m.Step, err)
	}
}

func TestDelaysAreRecountedAsMoves(t *testing.T) {
	inDelays := recording.Recording{End: 1000}
	for _, step := range []recording.Step{0, 99, 100, 250} {
		inDelays.Events = append(inDelays.Events, recording.Press(step, bios.KeyP))
	}
	g := &game{rounds: 100, pace: delay}
	inMoves, err := Pace{}.Recount(t.Context(), g.program(), inDelays, recording.Setup{Game: recording.Board})
	var steps []recording.Step
	for _, event := range inMoves.Events {
		steps = append(steps, event.Step)
	}
	if err != nil || !slices.Equal(steps, []recording.Step{0, 0, 1, 2}) || inMoves.End != 10 {
		t.Errorf("got %+v; %v", inMoves, err)
	}
}
