package machine

import (
	"context"
	"errors"
	"flag"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bgisnake/bios"
	"bgisnake/internal/crand"
	"bgisnake/internal/recording"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "2008") // the command line can still choose another
	os.Exit(m.Run())
}

func collect(frames *[]Frame) Observers {
	return Observers{OnFrame: func(_ *Machine, frame Frame) error {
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

func TestAnyKeysRecordedAndReplayedGiveTheSameFrames(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.keys")
	rapid.Check(t, func(t *rapid.T) {
		game := anyGame(t)
		var played, replayed []Frame
		rec, err := Record(t.Context(), game.Setup, NewScript(game), collect(&played))
		if err := errors.Join(err, rec.Save(path)); err != nil {
			t.Fatal(err)
		}
		if rec, err = recording.Load(path); err != nil {
			t.Fatal(err)
		}
		if _, err := Replay(t.Context(), rec, collect(&replayed)); err != nil || !slices.Equal(played, replayed) {
			t.Fatalf("played %v, replayed %v, %v", played, replayed, err)
		}
	})
}

func TestTheBandedChecksumIsThatOfTheWholeScreen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := anyGame(t)
		game.Game = recording.Board
		Replay(t.Context(), game, Observers{OnFrame: func(m *Machine, frame Frame) error {
			if want := crc32.ChecksumIEEE(m.Screen.Picture().Pix); frame.CRC != want {
				t.Fatalf("frame %v should have %08x", frame, want)
			}
			return nil
		}})
	})
}

func TestAStepMayHaveMoreKeysThanTheBufferHolds(t *testing.T) {
	rec := recording.Recording{Setup: recording.Setup{Game: recording.Board, Seed: 1}, End: recording.NoEnd}
	rec.Events = append(slices.Repeat([]recording.Event{recording.Press(0, bios.KeySpace)}, 2000), recording.Press(0, bios.KeyUp))
	if m, _ := Replay(t.Context(), rec, Observers{}); m.Step != 3 {
		t.Errorf("the game ended at step %d, not at the top wall", m.Step)
	}
}

func TestAnArrowBeforeEnterStillSteersTheNextGame(t *testing.T) {
	rec := recording.Recording{Setup: recording.Setup{Game: recording.Console, Seed: 1}, End: 9}
	rec.Events = []recording.Event{recording.Press(8, bios.KeyLeft), recording.Press(8, bios.KeyEnter)}
	if m, _ := Replay(t.Context(), rec, Observers{}); m.Screen.Line(8) != "-------xx-------" {
		t.Errorf("the snake's row is %s", m.Screen.Line(8))
	}
}

func TestAnObserversErrorComesOutOfRun(t *testing.T) {
	failure := errors.New("failure")
	rec := recording.Recording{Setup: recording.Setup{Game: recording.Console}, End: recording.NoEnd}
	if m, err := Replay(t.Context(), rec, Observers{OnFrame: func(*Machine, Frame) error { return failure }}); err != failure || m.Step != 1 {
		t.Errorf("got %v at step %d", err, m.Step)
	}
}

func TestThePortsShowTheSameWithoutPromises(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := anyGame(t)
		var cheap, plain []Frame
		Replay(t.Context(), game, collect(&cheap))
		program := Port(game.Setup)
		program.NoPromises = true
		if Run(t.Context(), program, NewScript(game), collect(&plain)); !slices.Equal(cheap, plain) {
			t.Fatalf("with promises %v, without %v", cheap, plain)
		}
	})
}

func TestARunEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	rec := recording.Recording{Setup: recording.Setup{Game: recording.Board}, End: recording.NoEnd}
	if m, err := Replay(ctx, rec, Observers{}); !errors.Is(err, context.Canceled) || m.Step != 1 {
		t.Errorf("got %v at step %d", err, m.Step)
	}
}
