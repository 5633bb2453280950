//go:build linux

package e2e

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bgisnake/internal/reference"
)

func TestRunTheCExample(t *testing.T) {
	t.Parallel()
	d, source := newDesktop(t, "640x480"), filepath.Join(reference.Root(), "docs/examples/catch.c")
	d.env = append(d.env, "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=sound.raw")
	game := d.launch("run", source, "--seed", "4", "--delay-scale", "0.3")
	d.awaitText("run", source)
	d.press("space")
	d.write("start.keys", "0 space\n")
	d.awaitReplay("run", source, "--seed", "4", "--keys", "start.keys")
	d.press("space")
	game.expectExit(0)
	if !strings.Contains(d.read("sound.raw"), "\x10\x10\xf0\xf0") {
		t.Error("no square wave was played")
	}
	d.expectNoTemporaryFiles()
}

func TestRunTheBoardPostWithNoFlag(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "640x480")
	game := d.launch("run", reference.Original(t, "board-post.txt"))
	d.awaitPicture(reference.Path("board/right-wall.png"), image.Point{}, 1)
	d.press("x")
	game.expectExit(0)
}

func TestRunRecordsAListingInMoves(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "640x480")
	game := d.launch("run", reference.Snake(), "--record", "game.keys")
	d.awaitPicture(reference.Path("board/right-wall.png"), image.Point{}, 1)
	d.press("space")
	game.expectExit(0)
	if got := d.read("game.keys"); got != "version 1\ngame board\n18 space\n18 end\n" {
		t.Errorf("it has recorded\n%s", got)
	}
}

func TestRunNamesTheFlagForLongDelays(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "640x480")
	d.write("slow.c", "main() { sound(440); for (;;) delay(50000); }") // and there is no audio device
	game := d.launch("run", "slow.c")
	d.awaitTitle("delay-scale 0.003")
	game.Process.Signal(os.Interrupt)
	game.expectExit(0)
	d.expectNoTemporaryFiles()
}

func TestRunRecordsKeysAndTheMouse(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "640x480")
	d.env = append(d.env, "SDL_MOUSE_FOCUS_CLICKTHROUGH=1") // or SDL drops a click that comes just after the focus
	d.write("click.c", `#include <dos.h>
#include <graphics.h>
main() {
    union REGS r; int driver = DETECT, mode;
    initgraph(&driver, &mode, ""); setcolor(YELLOW); line(0, 0, 9, 0);
    do r.x.ax = 3, int86(0x33, &r, &r); while (!r.x.bx);
    circle(r.x.cx, r.x.dx, 20);
    putpixel(getch(), 9, RED); getch();
}`)
	program := d.launch("run", "click.c", "--record", "click.keys")
	d.awaitColor(yellow, image.Rect(0, 0, 9, 1))
	d.run("xdotool", "mousemove", "300", "200", "click", "1")
	d.awaitColor(yellow, image.Rect(320, 200, 321, 201))
	d.press("a")
	d.awaitColor(color.RGBA{170, 0, 0, 255}, image.Rect('a', 9, 'b', 10))
	shown := d.screenshot()
	d.press("b")
	program.expectExit(0)
	d.run("bgisnake", "run", "click.c", "--keys", "click.keys", "--png", "again.png")
	keys := d.read("click.keys")
	if !strings.Contains(keys, "version 2") ||
		reference.DifferingPixels(shown, reference.ReadPNG(t, d.path("again.png"))) > 0 {
		t.Errorf("this plays back to another picture:\n%s", keys)
	}
}

func TestRunRecordsShiftAndACountOfPolls(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, "640x480")
	d.write("count.c", `#include <bios.h>
#include <graphics.h>
main() {
    unsigned polls = 0; int driver = DETECT, mode;
    initgraph(&driver, &mode, ""); setcolor(YELLOW); line(0, 0, 9, 0);
    while (!(bioskey(2) & 3)) polls++;
    circle(polls % 601, 99, 20); putpixel(9, 9, RED);
    while (kbhit()) getch();
    putpixel(getch(), 9, RED); getch();
}`)
	red := color.RGBA{170, 0, 0, 255}
	program := d.launch("run", "count.c", "--record", "count.keys")
	d.awaitColor(yellow, image.Rect(0, 0, 9, 1))
	d.run("xdotool", "keydown", "Shift_L")
	d.awaitColor(red, image.Rect(9, 9, 10, 10))
	d.run("xdotool", "keyup", "Shift_L")
	d.press("a")
	d.awaitColor(red, image.Rect('a', 9, 'b', 10))
	shown := d.screenshot()
	d.press("b")
	program.expectExit(0)
	d.run("bgisnake", "run", "count.c", "--keys", "count.keys", "--png", "again.png")
	if reference.DifferingPixels(shown, reference.ReadPNG(t, d.path("again.png"))) > 0 {
		t.Errorf("this plays back to another picture:\n%s", d.read("count.keys"))
	}
}
