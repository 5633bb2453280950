package live

import (
	"strings"
	"testing"

	"bgisnake/bios"
	"bgisnake/internal/recording"
)

var watched = recording.Recording{
	Setup:  recording.Setup{Game: recording.Board, Seed: 1},
	Events: []recording.Event{recording.Press(2, bios.KeyDown), recording.Press(5, bios.KeyRight)},
	End:    recording.NoEnd,
}

func TestWatch(t *testing.T) {
	for story, want := range map[string]string{
		". . .":               "Step 3 of 21, 150ms a move",
		". space ~":           "Step 1 of 21, paused",
		"right right left":    "Step 1 of 21, paused",
		"left":                "Step 0 of 21, paused",
		"end right ~":         "Step 21 of 21, paused",
		"end left":            "Step 20 of 21, paused",
		"end space .":         "Step 1 of 21, 150ms a move",
		". . home":            "Step 0 of 21, paused",
		"up up down":          "Step 0 of 21, 75ms a move",
		"up up up up up up .": "Step 3 of 21",
		"esc .":               "Step 0 of 21",
	} {
		device := newDevice(t, story)
		takenOver, err := Watch(t.Context(), device, watched, 0, false)
		if takenOver != nil || err != nil || !strings.HasPrefix(device.status, want) {
			t.Errorf("%q: the status is %q, want %q; %v", story, device.status, want, err)
		}
	}
}

func TestTakingOverKeepsTheGameSoFar(t *testing.T) {
	device := newDevice(t, "~ right enter ~ left . .")
	start, err := Watch(t.Context(), device, watched, 4, true)
	if err != nil || start == nil {
		t.Fatal(start, err)
	}
	if got, want := play(t, device, Options{}, *start), "[0: 2 down, 5 left, 7 end]"; got != want {
		t.Errorf("kept %s, want %s", got, want)
	}
}

func TestAResumedGameWaitsAndKeepsItsLastKeys(t *testing.T) {
	for story, events := range map[string][]recording.Event{
		"~ space ~ p . .": {recording.Press(3, bios.KeyDown)},
		"p . .":           {recording.Press(3, bios.KeyDown), recording.Press(3, bios.KeyP)},
	} {
		start := recording.Start{Recording: recording.Recording{Setup: watched.Setup, Events: events, End: 3}}
		got := play(t, newDevice(t, story), Options{}, start)
		if !strings.HasPrefix(got, "[0: 3 down") || !strings.HasSuffix(got, "5 end]") {
			t.Errorf("%q: kept %s", story, got)
		}
	}
}

func TestAnArrowResumesAGameThatWasSavedInItsPause(t *testing.T) {
	start := newGame(recording.Board)
	start.Events, start.End = []recording.Event{recording.Press(3, bios.KeyP)}, 3
	for _, story := range []string{"down . .", ". ~ down . ."} {
		kept := play(t, newDevice(t, story), Options{}, start)
		if kept != "[0: 3 p, 3 p, 3 down, 5 end]" {
			t.Errorf("%q: kept %s", story, kept)
		}
	}
}
