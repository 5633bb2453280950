package compare

import (
	"testing"

	"bgisnake/internal/c"
	"bgisnake/internal/reference"
)

func expectAgreementOn(t *testing.T, path string, games ...string) {
	pair := againstPort(t, path, c.Options{})
	for _, name := range games {
		result := play(t, pair, reference.Keys(t, name))
		if d := result.Difference; d != nil {
			t.Errorf("%s differs at step %d", name, d.Step)
		} else if result.Frames == 0 {
			t.Errorf("%s shows nothing", name)
		}
	}
}

func TestACopyOfTheBoardGameThatOnlyChangesItsPaceAgrees(t *testing.T) {
	const delay, withTime = "        delay(100);", "#include <time.h>\n#include <bios.h>"
	for name, edits := range map[string][]string{
		"one round a move":     {"FrameTime = 600", "FrameTime = 1", "delay(100)", "delay(150)"},
		"two delays a round":   {"FrameTime = 600", "FrameTime = 1", delay, "delay(75); delay(75);"},
		"faster with a meal":   {"TotalScore += 10;", "TotalScore += 10; FrameTime -= 100;"},
		"a pause that delays":  {"key != ESC)\n                ;", "key != ESC)\n                delay(10);"},
		"a slow start":         {"    Start();", "    delay(999); Start(); delay(999);"},
		"redrawing each round": {"FrameTime = 600", "FrameTime = 9", delay, "putpixel(0, 0, BLACK); delay(100);"},
		"an empty loop":        {delay, "for (way = 0; way < 99; way++);"},
		"counting polls":       {"FrameTime = 600", "FrameTime = 30000", delay, ""},
		"waiting on the clock": {
			"#include <bios.h>", withTime, "FrameTime = 600", "FrameTime = 1",
			delay, "{ clock_t start = clock(); while (clock() - start < 3); }",
		},
		"moving by the clock": {
			"#include <bios.h>", withTime, "++tick >= FrameTime", "clock() - tick >= 3",
			"tick = 0, head", "tick = clock(), head", delay, "",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expectAgreementOn(t, reference.Edited(t, reference.Snake(), edits...),
				"board/busy-hands", "board/five-meals",
				"board/bites-itself", "board/pause-resume", "board/esc", "board/first-key-left", "board/start")
		})
	}
}

// Such a copy takes one key a move, and so agrees only on games that have no more.
func TestACopyThatPollsOnceAMoveAgrees(t *testing.T) {
	t.Parallel()
	path := reference.Edited(t, reference.Snake(), "FrameTime = 600", "FrameTime = 1", "if (key != 0)", "if (0)")
	expectAgreementOn(t, path, "board/five-meals", "board/bites-itself", "board/esc", "board/top-wall")
}

func TestACopyOfTheConsoleGameThatOnlyChangesItsPaceAgrees(t *testing.T) {
	const sleep = "Sleep(SLEEP_TIME);"
	for name, edits := range map[string][]string{
		"two sleeps":    {sleep, "Sleep(100); Sleep(100);"},
		"an empty loop": {sleep, "for (int i = 0; i < 99; i++);"},
		"the clock":     {sleep, "for (clock_t start = clock(); clock() - start < 50;);"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expectAgreementOn(t, reference.Edited(t, reference.Original(t, "console.cpp"), edits...),
				"console/three-games", "console/held-together", "console/tail-is-solid")
		})
	}
}
