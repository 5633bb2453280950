//go:build linux

package e2e

import (
	"strings"
	"testing"

	"bgisnake/bgi"
	"bgisnake/bgi/replay"
	"bgisnake/bios"
)

func TestAPortWithoutItsTitleScreenHasTheSameGraphicsFrames(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write("my.keys", "0 space\n3 esc\n")
	u.write("title.c", `#include <graphics.h>
		main() {
			int driver = DETECT, mode, x = 0;
			clrscr();
			printf("Press a key");
			getch();
			initgraph(&driver, &mode, "");
			for (; !kbhit(); delay(10))
				putpixel(x++, 0, YELLOW);
		}`)
	port, err := replay.Run(u.path("my.keys"), func(g *bgi.Screen, pc *bios.BIOS) {
		pc.Getch()
		g.InitGraph()
		for x := 0; !pc.Kbhit(); x++ {
			g.PutPixel(x, 0, bgi.Yellow)
			pc.Delay(10)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	want := u.run("bgisnake", "run", "title.c", "--keys", "my.keys", "--graphics-only")
	if strings.TrimSpace(port.GraphicsFrames) != want || strings.Count(want, "\n") != 2 {
		t.Errorf("the port has\n%sand the C program\n%s", port.GraphicsFrames, want)
	}
}
