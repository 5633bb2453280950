//go:build linux

package e2e

import (
	"image"
	"image/color"
	"os"
	"strings"
	"testing"

	"bgisnake/internal/reference"
)

func TestWatchOpensBeforeTheDifferenceAndMarksIt(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "1000x320")
	snake, err := os.ReadFile(reference.Snake())
	if err != nil {
		t.Fatal(err)
	}
	d.write("edited.c", strings.Replace(string(snake), "TotalScore += 10", "TotalScore += 20", 1))
	viewer := d.launch("compare", "edited.c", reference.Path("board/five-meals.keys"), "--watch")
	d.awaitTitle("Step 12 of 71, paused: the same")
	d.press("Right")
	d.awaitTitle("Step 13 of 71, paused: 20 pixels differ")
	pink := color.RGBA{255, 70, 160, 255}
	for _, topHalf := range []image.Rectangle{image.Rect(0, 0, 500, 160), image.Rect(500, 0, 1000, 160)} {
		d.awaitColor(pink, topHalf)
	}

	d.run("xdotool", "mousemove", "500", "267", "click", "1") // the middle of the timeline
	d.awaitTitle("Step 3[56] of 71")
	d.press("Escape")
	viewer.expectExit(1)
}
