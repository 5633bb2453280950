//go:build linux

package e2e

import (
	"image"
	"image/color"
	"regexp"
	"strings"
	"testing"

	"bgisnake/internal/reference"
)

var (
	startPicture = reference.Path("board/start.png")
	panelBlue    = color.RGBA{16, 24, 64, 255}
	panelBorder  = color.RGBA{80, 100, 190, 255}
	yellow       = color.RGBA{255, 255, 85, 255}
)

// No test races the game's clock: a key is pressed only while the game waits, or while a move takes a minute.

func TestPlayTurnPauseAndDie(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "640x480")
	slow := d.launch("--speed", "60000")
	d.awaitTitle("Press an arrow")
	d.awaitCaptioned(startPicture, 1)
	d.press("Right", "p")
	d.awaitTitle("Paused")
	paused := reference.ReadPNG(t, reference.Path("board/paused.png")).SubImage(image.Rect(240, 0, 640, 240))
	d.await("the pause's text", func() bool { return reference.DifferingPixels(d.screenshot(), paused) == 0 })
	d.press("ctrl+c")
	slow.expectExit(0)

	d.write("begun.keys", "game board\n0 right\n3 end\n")
	game := d.launch("replay", "begun.keys", "--at", "3", "--record", "my game.keys", "--speed", "20")
	d.awaitTitle("Step 3 of 3")
	d.press("Return")
	d.awaitTitle("Paused")
	d.press("Down")
	d.awaitTitle("Game over")
	d.awaitColor(color.RGBA{170, 0, 0, 255}, image.Rect(60, 100, 180, 140))

	keys := d.read("my game.keys")
	if !regexp.MustCompile(`0 right\n3 down\n21 end\n$`).MatchString(keys) || d.read(lastGame) != keys {
		t.Errorf("recorded\n%sand kept\n%s", keys, d.read(lastGame))
	}
	d.awaitCaptionedReplay("replay", "my game.keys")

	d.press("Return")
	d.awaitCaptioned(startPicture, 1)
	d.press("Up")
	d.awaitCaptioned(reference.Path("board/top-wall.png"), 1)
	d.press("F12", "Escape")
	game.expectExit(0)
	if d.read("my game-1.keys") != keys || !strings.HasSuffix(d.read("my game.keys"), "0 up\n3 end\n") {
		t.Error("the two games should both be recorded, the later under the name given")
	}
	d.expectScreenshot(reference.Path("board/top-wall.png"))

	t.Run("compare accepts it", func(t *testing.T) {
		output := d.run("bgisnake", "compare", reference.Original(t, "board-post.txt"), "my game-1.keys")
		if !strings.Contains(output, "agrees") {
			t.Error(output)
		}
	})
}

func TestTroubleWithSavingDoesNotStopPlay(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "640x480")
	d.write(".local", "a file where the data folder should be")
	game := d.launch("--strict", "--speed", "1", "--record", "/dev/full")
	d.awaitPicture(reference.Path("board/right-wall.png"), image.Point{}, 1)
	d.press("x")
	game.expectExit(2)
	for _, want := range []string{"a game could not be kept", "cannot write /dev/full: no space left"} {
		if !strings.Contains(game.stderr.String(), want) {
			t.Errorf("it said %q, want %q", &game.stderr, want)
		}
	}
}

func TestUnderAWindowManager(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "1400x1050")
	// Openbox can overlook a window that appears while it is starting.
	d.start(d.command("openbox", "--startup", "touch ready"))
	d.awaitFile("ready")
	game := d.launch("--scale", "1", "--speed", "60000")
	window := d.awaitTitle("Press an arrow")
	d.run("xdotool", "windowactivate", "--sync", window)
	d.press("F11")
	d.awaitColor(panelBlue, image.Rect(600, 980, 800, 1005)) // the caption
	d.press("alt+Return")
	d.awaitSize(window, "640x480")
	d.run("xdotool", "windowsize", window, "900", "700")
	d.awaitSize(window, "900x700")

	d.press("Right", "F11")
	d.awaitTitle("Arrows steer")
	d.awaitPicture(startPicture, image.Pt(60, 45), 2)
	d.press("F11")
	d.awaitSize(window, "900x700")
	if properties := d.run("xprop", "-id", window); strings.Contains(properties, "_NET_WM_BYPASS_COMPOSITOR") {
		t.Error("the window turns the desktop's effects off")
	}
	other := d.start(d.command("bounce"))
	d.run("xdotool", "windowactivate", "--sync", d.awaitTitle("bounce"))
	d.awaitTitle("Stopped until")
	d.press("alt+F4")
	other.expectExit(0)
	d.awaitTitle("Arrows steer")
	d.press("alt+F4")
	game.expectExit(0)
}

func TestF1ListsTheKeysAndTabSwitchesGames(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "640x480")
	game := d.launch()
	d.awaitTitle("Press an arrow")
	d.press("F1")
	d.awaitColor(panelBlue, image.Rect(300, 230, 340, 250))
	d.press("F12", "F1")
	d.awaitCaptioned(startPicture, 1)
	d.expectScreenshot(startPicture)
	d.press("Tab")
	d.write("first.keys", "game console\n1 end\n")
	d.awaitCaptionedReplay("replay", "first.keys")
	d.press("ctrl+c")
	game.expectExit(0)
}

func TestZoomShowsOnlyTheGame(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "948x450")
	d.launch("--zoom", "--scale", "2")
	d.run("bgisnake", "replay", reference.Path("board/start.keys"), "--zoom", "--png", "zoomed.png")
	d.awaitCaptioned(d.path("zoomed.png"), 2)
}

func TestZSwitchesTheZoom(t *testing.T) {
	t.Parallel()
	keys := reference.Path("board/start.keys")
	for _, args := range [][]string{{"play"}, {"replay", keys, "--at", "0"}} {
		d := newDesktop(t, "1366x768")
		d.launch(args...)
		window := d.awaitTitle("Press an arrow|paused")
		d.press("z")
		d.awaitSize(window, "948x450")
		d.run("xdotool", "windowmove", window, "0", "0")
		d.run("bgisnake", "replay", keys, "--zoom", "--png", "zoomed.png")
		d.awaitCaptioned(d.path("zoomed.png"), 2)
		d.press("z")
		d.awaitSize(window, "640x480")
		d.awaitCaptioned(startPicture, 1)
	}
}

func TestFullscreenWithoutAWindowManager(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "1280x960")
	d.launch("--fullscreen")
	window := d.awaitTitle("Press an arrow")
	d.awaitCaptioned(startPicture, 2)
	d.press("F11")
	d.awaitSize(window, "640x480")
	d.press("F11")
	d.awaitCaptioned(startPicture, 2)
}

func TestStrictHasNoCaption(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "640x480")
	d.launch("--strict", "--speed", "1")
	d.awaitTitle("Game over")
	d.press("F12")
	d.await("a screenshot", func() bool { return len(d.savedFiles(".png")) == 1 })
	d.press("shift") // so that the program has gone on
	differing := reference.DifferingPixels(d.screenshot(), reference.ReadPNG(t, reference.Path("board/right-wall.png")))
	if differing > 0 {
		t.Errorf("%d pixels are not the game's", differing)
	}
}

func TestTheNextStartOffersTheGameAndGSavesIt(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "640x480")
	d.write(lastGame, "game board\n0 right\n3 down\n3 p\n3 end\n")
	game := d.launch("play", "console", "--speed", "5")
	d.awaitTitle("Press an arrow")
	d.press("r")
	d.awaitTitle("Paused: P or an arrow")
	d.press("Down")
	d.awaitTitle("Game over")
	d.press("g", "Escape")
	game.expectExit(0)
	d.run("bgisnake", "replay", "last", "--gif", "wanted.gif")
	d.expectGIF("wanted.gif")
}

func TestConsoleInTheWindow(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "640x480")
	game := d.launch("play", "console-first", "--speed", "20")
	d.awaitTitle("Press an arrow")
	d.press("Up")
	d.awaitTitle("Game over")
	d.awaitCaptionedReplay("replay", reference.Path("console/reverse-fatal.keys"))
	d.press("Escape")
	game.expectExit(0)
}

func TestReplayStepsBothWays(t *testing.T) {
	t.Parallel()
	d, keys := newDesktop(t, "640x480"), reference.Path("board/full-board.keys")
	viewer := d.launch("replay", keys, "--at", "20000")
	d.awaitTitle("Step 20000 of 21429, paused")
	d.press("Right", "Left", "Left")
	d.awaitCaptionedReplay("replay", keys, "--at", "19999")
	d.press("End")
	d.awaitCaptioned(reference.Path("board/full-board.png"), 1)
	d.press("Escape")
	viewer.expectExit(0)
}

func TestDemoPlaysByItselfAndLeavesNoScore(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "640x480")
	demo := d.launch("demo", "--speed", "1")
	d.awaitTitle("Step [0-9]{3,} of")
	d.press("Return", "Escape")
	d.awaitTitle("Game over")
	d.press("ctrl+c")
	demo.expectExit(0)
	if scores := d.run("bgisnake", "scores"); !strings.Contains(scores, "No scores") {
		t.Error(scores)
	}
}

func TestTheGoExample(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "640x480")
	example := d.user.launch(d.command("bounce"))
	lightRed := color.RGBA{255, 85, 85, 255}
	d.awaitColor(lightRed, image.Rect(0, 220, 640, 260))
	d.press("Up", "Up", "Up")
	d.awaitColor(lightRed, image.Rect(0, 160, 640, 180))
	d.press("Escape")
	example.expectExit(0)
}

func TestWhatKeysSaveOfAZoomedConsoleGame(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "640x480")
	d.write(lastGame, "game console-first\n0 up\n1 enter\n2 end\n")
	game := d.launch("resume", "--zoom", "--speed", "20")
	d.awaitTitle("Paused")
	d.press("Down")
	d.awaitTitle("Game over")
	d.press("g", "F12", "Escape")
	game.expectExit(0)
	d.run("bgisnake", "replay", "last", "--zoom", "--png", "end.png")
	d.expectScreenshot(d.path("end.png"))
	d.run("bgisnake", "replay", "last", "--zoom", "--at", "1", "--gif", "second.gif")
	d.expectGIF("second.gif")
}

func TestACaptionLeavesTheDequesLegendFree(t *testing.T) {
	t.Parallel()
	d, keys := newDesktop(t, "640x480"), reference.Path("console/food-on-body.keys")
	d.launch("replay", keys, "--at", "30", "--explain")
	d.awaitCaptionedReplay("replay", keys, "--at", "30", "--explain")
}

func TestStrictLeavesZToTheGame(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "640x480")
	game := d.launch("--strict", "--speed", "1")
	d.awaitTitle("Game over")
	d.press("z")
	game.expectExit(0)
}
