package port

import (
	"context"
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bgisnake/bios"
	"bgisnake/internal/crand"
	"bgisnake/internal/machine"
	"bgisnake/internal/platform"
	"bgisnake/internal/recording"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "2008") // the command line can still choose another
	os.Exit(m.Run())
}

func collect(frames *[]machine.Frame) machine.Observers {
	return machine.Observers{OnFrame: func(_ *machine.Machine, frame machine.Frame) error {
		*frames = append(*frames, frame)
		return nil
	}}
}

func anyGame(t *rapid.T) recording.Recording {
	games := []recording.Game{recording.Board, recording.Console, recording.ConsoleFirst}
	rec := recording.Recording{Setup: recording.Setup{
		Game: rapid.SampledFrom(games).Draw(t, "game"), Seed: crand.Seed(rapid.Uint32().Draw(t, "seed")),
	}}
	rec.FairFood = rec.Game != recording.Board && rapid.Bool().Draw(t, "fair food")
	arrow := rapid.SampledFrom([]bios.Key{bios.KeyUp, bios.KeyLeft, bios.KeyDown, bios.KeyRight})
	key := rapid.OneOf(arrow, arrow, rapid.SampledFrom([]bios.Key{bios.KeyP, bios.KeyEnter, bios.KeyEsc}),
		rapid.Map(rapid.Uint16Min(1), func(code uint16) bios.Key { return bios.Key(code) }))
	for range rapid.IntRange(0, 80).Draw(t, "presses") {
		rec.End += recording.Step(rapid.IntRange(0, 3).Draw(t, "gap"))
		rec.Events = append(rec.Events, recording.Press(rec.End, key.Draw(t, "key")))
	}
	rec.End += recording.Step(rapid.IntRange(0, 25).Draw(t, "rest"))
	return rec
}

// play runs a program on a recording, and returns its frames, of which there must be some.
func play(t rapid.TB, program machine.Program, player machine.Player) (*machine.Machine, []machine.Frame) {
	t.Helper()
	var frames []machine.Frame
	m, err := machine.Run(context.Background(), program, player, collect(&frames))
	if err != nil {
		t.Fatal(err)
	}
	startsBlank := program.Platform == platform.WindowsConsole && m.Step == 0
	if len(frames) == 0 && !startsBlank {
		t.Fatalf("%d steps have shown no frame", m.Step)
	}
	return m, frames
}

func replay(t rapid.TB, rec recording.Recording) (*machine.Machine, []machine.Frame) {
	t.Helper()
	return play(t, New(rec.Setup).Program, machine.NewScript(rec))
}

func TestAnyKeysRecordedAndReplayedGiveTheSameFrames(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.keys")
	rapid.Check(t, func(t *rapid.T) {
		game := anyGame(t)
		inputLog := &machine.InputLog{Player: machine.NewScript(game), Setup: game.Setup}
		m, played := play(t, New(game.Setup).Program, inputLog)
		if err := inputLog.Recording(m).Save(path); err != nil {
			t.Fatal(err)
		}
		rec, err := recording.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		if _, replayed := replay(t, rec); !slices.Equal(played, replayed) {
			t.Fatalf("played %v, replayed %v", played, replayed)
		}
	})
}

func TestTheBandedChecksumIsThatOfTheWholeScreen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := anyGame(t)
		game.Game = recording.Board
		checked := 0
		check := func(m *machine.Machine, frame machine.Frame) error {
			checked++
			if want := crc32.ChecksumIEEE(m.Screen.Picture().Pix); frame.CRC != want {
				return fmt.Errorf("frame %v should have %08x", frame, want)
			}
			return nil
		}
		if _, err := Replay(t.Context(), game, machine.Observers{OnFrame: check}); err != nil || checked == 0 {
			t.Fatalf("checked %d frames; %v", checked, err)
		}
	})
}

func TestAStepMayHaveMoreKeysThanTheBufferHolds(t *testing.T) {
	rec := recording.Recording{Setup: recording.Setup{Game: recording.Board, Seed: 1}, End: recording.NoEnd}
	rec.Events = slices.Repeat([]recording.Event{recording.Press(0, bios.KeySpace)}, 2000)
	rec.Events = append(rec.Events, recording.Press(0, bios.KeyUp))
	if m, _ := replay(t, rec); m.Step != 3 {
		t.Errorf("the game ended at step %d, not at the top wall", m.Step)
	}
}

func TestAnArrowBeforeEnterStillSteersTheNextGame(t *testing.T) {
	rec := recording.Recording{Setup: recording.Setup{Game: recording.Console, Seed: 1}, End: 9}
	rec.Events = []recording.Event{recording.Press(8, bios.KeyLeft), recording.Press(8, bios.KeyEnter)}
	if m, _ := replay(t, rec); m.Screen.Line(8) != "-------xx-------" {
		t.Errorf("the snake's row is %s", m.Screen.Line(8))
	}
}

func TestThePortsShowTheSameWithoutPromises(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := anyGame(t)
		withPromises, cheap := replay(t, game)
		program := New(game.Setup).Program
		program.NoPromises = true
		without, plain := play(t, program, machine.NewScript(game))
		if !slices.Equal(cheap, plain) || withPromises.Clock != without.Clock {
			t.Fatalf("with promises %v in %v, without %v in %v", cheap, withPromises.Clock, plain, without.Clock)
		}
	})
}
