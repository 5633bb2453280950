package compare

import (
	"context"
	"errors"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bgisnake/bgi"
	"bgisnake/bios"
	"bgisnake/internal/c"
	"bgisnake/internal/calllog"
	"bgisnake/internal/crand"
	"bgisnake/internal/explore"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
	"bgisnake/internal/screen"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "2008") // the command line can still choose another
	os.Exit(m.Run())
}

// A verdict is what the order of the sides must not change.
type verdict struct {
	differs, fails bool
	step           recording.Step
	pixels         int
}

// judge plays a game to two sides in both orders.
func judge(t rapid.TB, a, b Side, rec recording.Recording) verdict {
	t.Helper()
	var verdicts [2]verdict
	for i, sides := range [][2]Side{{a, b}, {b, a}} {
		sides[0].Quick = false // shortening a game is tested elsewhere, and slow
		result, err := Pair{Sides: sides}.Game(context.Background(), rec)
		verdicts[i].fails = err != nil
		if d := result.Difference; d != nil {
			verdicts[i] = verdict{differs: true, step: d.Step, pixels: d.Pixels}
		}
	}
	if verdicts[0] != verdicts[1] {
		t.Fatalf("in one order %+v, and in the other %+v", verdicts[0], verdicts[1])
	}
	if verdicts[0].differs && verdicts[0].pixels == 0 {
		t.Fatalf("no pixel shows the difference at step %d", verdicts[0].step)
	}
	return verdicts[0]
}

func TestEveryProgramAgreesWithItselfAndTheOrderChangesNoVerdict(t *testing.T) {
	t.Parallel()
	paths := []string{reference.Snake(), filepath.Join(reference.Root(), "docs/examples/catch.c")}
	for _, pattern := range []string{"verdicts/agree/*/*.c", "verdicts/differ/*/*.c", "programs/*/main.c"} {
		found, _ := filepath.Glob(reference.Path(pattern))
		paths = append(paths, found...)
	}
	if len(paths) < 20 {
		t.Fatalf("found only %v", paths)
	}
	var sides []Side
	for _, path := range paths {
		sides = append(sides, sourceSide(t, path, c.Options{}))
	}
	for i, side := range sides {
		series := explore.Series{Seed: crand.Seed(i), Keys: []bios.Key{bios.KeyEsc, bios.KeyP}}
		for index := range 3 {
			program, err := side.Program(t.Context(), series.Setup(index), nil)
			if err != nil {
				t.Fatal(err)
			}
			rec := series.Game(t.Context(), index, program)
			if got := judge(t, side, side, rec); got != (verdict{}) {
				t.Errorf("%s against itself in game %d: %+v", paths[i], index, got)
			}
			judge(t, side, sides[(i+1+index)%len(sides)], rec)
		}
	}
}

// An action is one statement of a program in Go.
type action func(m *machine.Machine) error

var actions = map[string]action{
	"delay":  func(m *machine.Machine) error { m.BIOS.Delay(5); return nil },
	"poll":   func(m *machine.Machine) error { m.BIOS.Kbhit(); return nil },
	"getch":  func(m *machine.Machine) error { m.Screen.Print([]byte{m.BIOS.Getch()}); return nil },
	"print":  func(m *machine.Machine) error { m.Screen.Print([]byte("a")); return nil },
	"clear":  func(m *machine.Machine) error { m.Screen.Clear(); return nil },
	"hide":   func(m *machine.Machine) error { m.Screen.ShowCursor(false); return nil },
	"mode":   func(m *machine.Machine) error { m.Screen.SetMode(screen.Graphics); return nil },
	"colour": func(m *machine.Machine) error { m.Screen.BGI.SetBkColor(bgi.Red); return nil },
	"crash":  func(*machine.Machine) error { return errors.New("crash") },
	"spin": func(m *machine.Machine) error {
		for !m.BIOS.Kbhit() {
		}
		return nil
	},
}

func goSide(statements ...string) Side {
	main := func(m *machine.Machine) error {
		for _, name := range statements {
			if err := actions[name](m); err != nil {
				return err
			}
		}
		return nil
	}
	return Side{Program: func(context.Context, recording.Setup, calllog.Logger) (machine.Program, error) {
		return machine.Program{Main: main}, nil
	}}
}

func TestRandomProgramsAreJudgedAlikeInBothOrders(t *testing.T) {
	t.Parallel()
	statement := rapid.SampledFrom(slices.Sorted(maps.Keys(actions)))
	rapid.Check(t, func(t *rapid.T) {
		first := rapid.SliceOfN(statement, 1, 12).Draw(t, "program")
		second := slices.Clone(first)
		second[rapid.IntRange(0, len(first)-1).Draw(t, "place")] = statement.Draw(t, "edit")
		rec := recording.Recording{}
		for range rapid.IntRange(0, 4).Draw(t, "keys") {
			rec.End += recording.Step(rapid.IntRange(0, 2).Draw(t, "gap"))
			rec.Events = append(rec.Events, recording.Press(rec.End, bios.KeyP))
		}
		rec.End += recording.Step(rapid.IntRange(0, 3).Draw(t, "rest"))

		if judge(t, goSide(first...), goSide(first...), rec).differs {
			t.Fatal("it differs from itself")
		}
		pair := Pair{Sides: [2]Side{goSide(first...), goSide(second...)}}
		if got := judge(t, pair.Sides[0], pair.Sides[1], rec); got.differs {
			result, _ := pair.Game(t.Context(), rec)
			if again := judge(t, pair.Sides[0], pair.Sides[1], result.Difference.Keys); again != got {
				t.Fatalf("got %+v, and from the saved game %+v", got, again)
			}
		}
	})
}

func TestWhatMakesADifference(t *testing.T) {
	const pixelsOfA = 28
	for name, test := range map[string]struct {
		first, second []string
		want          verdict
	}{
		"the same picture a step later": {
			[]string{"hide", "print", "delay", "delay"}, []string{"hide", "poll", "delay", "print", "delay"},
			verdict{differs: true, step: 0, pixels: pixelsOfA},
		},
		"a picture before a crash": {
			[]string{"hide", "print", "delay", "crash"}, []string{"hide", "delay", "delay"},
			verdict{differs: true, step: 0, pixels: pixelsOfA},
		},
		"a crash before a picture": {[]string{"crash"}, []string{"print", "delay"}, verdict{fails: true}},
		"waiting on nothing":       {[]string{"getch"}, nil, verdict{}},
	} {
		got := judge(t, goSide(test.first...), goSide(test.second...), recording.Recording{End: 9})
		if got != test.want {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
	}
}
