package main

import (
	"os/exec"
	"strings"
	"testing"

	"bgisnake/bgi/replay"
)

// TestThePortShowsWhatTheOriginalShows needs bgisnake on the PATH.
func TestThePortShowsWhatTheOriginalShows(t *testing.T) {
	original, err := exec.Command("bgisnake", "run", "c/pong.c", "--keys", "game.keys").Output()
	if err != nil {
		t.Fatal("bgisnake run: ", err)
	}
	port, err := replay.Run("game.keys", pong)
	if err != nil {
		t.Fatal(err)
	}
	want, got := strings.Split(string(original), "\n"), strings.Split(port.Frames, "\n")
	for i := range max(len(want), len(got)) {
		if i >= len(want) || i >= len(got) || got[i] != want[i] {
			t.Fatalf("frame %d of %d differs", i+1, len(want))
		}
	}
}
