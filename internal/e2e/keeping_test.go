//go:build linux

package e2e

import (
	"image"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"bgisnake/internal/reference"
)

// circling is a board game that goes round a square for so many laps.
func circling(laps int) string {
	var keys strings.Builder
	keys.WriteString("game board\n")
	for step := 1; step < 4*laps; step++ {
		keys.WriteString(strconv.Itoa(step) + " " + []string{"right", "down", "left", "up"}[step%4] + "\n")
	}
	return keys.String()
}

func TestASignalInAPauseKeepsTheGame(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "640x480")
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		os.Remove(d.path(lastGame))
		game := d.launch("replay", reference.Path("board/five-meals.keys"), "--at", "40", "--speed", "60000")
		d.awaitTitle("Step 40 of 71")
		d.press("Return", "Right", "p")
		d.awaitTitle("Paused: P resumes")
		game.Process.Signal(signal)
		game.expectExit(0)
		if kept := d.read(lastGame); !strings.HasSuffix(kept, "40 p\n40 end\n") {
			t.Errorf("after %v the last game is %q", signal, kept)
		}
	}
	scores := d.run("bgisnake", "scores")
	if !regexp.MustCompile(` 1\.\s+120\s+40\s`).MatchString(scores) || strings.Contains(scores, " 2. ") {
		t.Errorf("a game and its continuation should be one entry:\n%s", scores)
	}
}

func TestAGameWithNoMoveReplacesNothing(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "640x480")
	d.withReleasedData()
	last := d.read(lastGame)
	d.write("k.keys", last)
	for _, keys := range [][]string{{"ctrl+c"}, {"Escape", "Escape"}} {
		game := d.launch("--record", "k.keys")
		d.awaitTitle("Press an arrow")
		d.press(keys...)
		game.expectExit(0)
		if d.read("k.keys") != last || d.read(lastGame) != last {
			t.Errorf("%v has replaced a game", keys)
		}
	}
}

func TestResumeGoesOnWithTheLastGame(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "640x480")
	d.withReleasedData()
	before := strings.TrimSuffix(d.read(lastGame), "40 end\n")
	game := d.launch("resume", "--speed", "5")
	d.awaitTitle("Paused")
	d.awaitCaptionedReplay("replay", "last")
	d.press("p")
	d.awaitTitle("Game over: score 1[23]0, rank 2, best 140")
	d.press("Escape")
	game.expectExit(0)
	_, moves, _ := strings.Cut(before, "board\n")
	if !strings.Contains(d.read(lastGame), moves) || strings.Contains(d.run("bgisnake", "scores"), " 3. ") {
		t.Errorf("the last game is %q, or has become a second score", d.read(lastGame))
	}
	again := d.launch("resume")
	again.expectExit(2)
	if !strings.Contains(again.stderr.String(), "the last game is over") {
		t.Error(&again.stderr)
	}
}

func TestAGameOutlivesItsProgram(t *testing.T) {
	for name, end := range map[string]func(desktop, *process){
		"the X server goes away": func(d desktop, game *process) {
			d.server.Process.Kill()
			game.expectExit(2)
		},
		"kill -9": func(d desktop, game *process) {
			d.await("a saved move", func() bool { return d.read(lastGame) != "" && d.read("my.keys") != "" })
			game.Process.Kill()
			game.expectExit(-1)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDesktop(t, "640x480")
			game := d.launch("--record", "my.keys", "--speed", "1000")
			d.awaitTitle("Press an arrow")
			d.press("Right")
			d.awaitColor(yellow, image.Rect(51, 41, 220, 50))
			end(d, game)
			for _, kept := range []string{"my.keys", "last"} {
				if trace := d.run("bgisnake", "replay", kept, "--trace"); !strings.Contains(trace, "\n1 ") {
					t.Errorf("%s has no move:\n%s", kept, trace)
				}
			}
		})
	}
}

func TestTheNextRunClearsAwayWhatAKilledOneLeft(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write("slow.c", `main() { fclose(fopen("started", "w")); for (;;) delay(1); }`)
	u.write("quick.c", "main() {}")
	killed := u.launch(u.command("bgisnake", "run", "slow.c", "--trace", "--compiler", "host"))
	u.awaitFile("started")
	killed.Process.Kill()
	killed.expectExit(-1)
	if left, _ := os.ReadDir(u.path("tmp")); len(left) == 0 {
		t.Fatal("nothing was left to clear away")
	}
	u.run("bgisnake", "run", "quick.c", "--trace")
	u.expectNoTemporaryFiles()
}

func TestCtrlCStopsALongExport(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write("long.keys", circling(250_000))
	cmd := u.command("bgisnake", "replay", "long.keys", "--trace", "--png", "end.png")
	output, _ := cmd.StdoutPipe()
	export := u.launch(cmd)
	output.Read(make([]byte, 1)) // it is under way, and cannot finish until the rest is read
	export.Process.Signal(os.Interrupt)
	go io.Copy(io.Discard, output)
	export.expectExit(2)
	if u.read("end.png") != "" {
		t.Error("a picture was saved")
	}
}

func TestTimeSpentSuspendedIsNoEndlessLoop(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write("a.c", `#include <stdio.h>
		main() { fclose(fopen("started", "w")); while (!fopen("go-on", "r")); delay(1); }`)
	run := u.launch(u.command("bgisnake", "run", "a.c", "--trace"))
	u.awaitFile("started")
	run.Process.Signal(syscall.SIGSTOP)
	time.Sleep(6 * time.Second) // longer than a program may compute
	u.write("go-on", "")
	run.Process.Signal(syscall.SIGCONT)
	run.expectExit(0)
}
