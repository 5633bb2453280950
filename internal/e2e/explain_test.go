//go:build linux

package e2e

import (
	"testing"

	"bgisnake/internal/reference"
)

func TestVExplainsAReplayButNoScreenshot(t *testing.T) {
	t.Parallel()
	d, keys := newDesktop(t, "640x480"), reference.Path("board/five-meals.keys")
	viewer := d.launch("replay", keys, "--at", "40")
	d.awaitTitle("Step 40 of")
	d.press("v")
	d.awaitCaptionedReplay("replay", keys, "--at", "40", "--explain")
	d.press("Left")
	d.awaitCaptionedReplay("replay", keys, "--at", "39", "--explain")
	d.press("F12", "v")
	d.awaitCaptionedReplay("replay", keys, "--at", "39")
	d.press("Escape")
	viewer.expectExit(0)
	d.expectScreenshot(d.path("expected.png"))
}

func TestVNumbersTheDequeInATerminal(t *testing.T) {
	t.Parallel()
	c := newConsole(t, 24)
	c.play()
	c.awaitText("Press an arrow")
	c.keyboard.WriteString("v")
	c.awaitText("-   -   0   -")
	c.awaitText("head, place 0")
	c.keyboard.WriteString("v")
	c.awaitText("\n--------x-------\n")
}
