package builtin_test

import (
	"strings"
	"testing"
	"time"

	"bgisnake/internal/c/builtin"
	"bgisnake/internal/machine"
	"bgisnake/internal/move"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

func BenchmarkBuild(b *testing.B) {
	snake := read(b, reference.Snake(), tc2)
	for b.Loop() {
		if _, err := builtin.Build(snake); err != nil {
			b.Fatal(err)
		}
	}
}

// playUnseen has no observers, whose work is not the program's.
func playUnseen(b *testing.B, p program, r run) (*machine.Machine, error) {
	script := machine.NewScript(recording.Recording{Events: r.events, End: recording.NoEnd})
	return machine.Run(b.Context(), p.onMachine(r), script, machine.Observers{})
}

// BenchmarkStart includes making the screen and the memory.
func BenchmarkStart(b *testing.B) {
	p := build(b, write(b, "main() {}"), tc2)
	for b.Loop() {
		if _, err := playUnseen(b, p, run{}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkMoves(b *testing.B) {
	snake, rec := ourSnake(b), reference.Keys(b, "board/pause-at-1000")
	r := run{events: rec.Events, newRule: move.Pace{}.NewRule}
	r.Seed = rec.Seed
	var moves recording.Step
	for b.Loop() {
		m, err := playUnseen(b, snake, r)
		if err != nil {
			b.Fatal(err)
		}
		moves += m.Step
	}
	b.ReportMetric(float64(b.Elapsed())/float64(moves), "ns/move")
}

// BenchmarkEndless shows how well calls are charged. Each loop should be stopped after about 30 ms.
func BenchmarkEndless(b *testing.B) {
	const graphics = startGraphics + "for (;;) "
	for _, loop := range []string{
		"for (;;);", "for (;;) i = i * 3 / 7 + 1;", "for (;;) wherex();", "for (;;) clrscr();",
		"for (;;) putch('x');", `for (;;) puts("x");`, `for (;;) printf("%d", i);`, `for (;;) cputs("x\r\n");`,
		graphics + `puts("x");`, graphics + "putchar('x');", graphics + "clrscr();", graphics + "cleardevice();",
		graphics + "putpixel(1, 1, i++);", graphics + "setcolor(1);", graphics + "setgraphmode(VGAHI);",
		graphics + "line(0, 0, 9, 9);", graphics + "line(0, 0, 600, 400);", graphics + "rectangle(0, 0, 600, 400);",
		graphics + "line(-30000, -30000, 30000, 30000);", graphics + "circle(300, 200, 20000);",
		graphics + "bar(0, 0, 9, 9);", graphics + "bar(0, 0, 600, 400);", graphics + "fillpoly(4, points);",
		graphics + "setfillstyle(HATCH_FILL, 2), bar(0, 0, 600, 400);",
		graphics + "circle(300, 200, 9);", graphics + "circle(300, 200, 199);",
		graphics + "fillellipse(300, 200, 9, 9);", graphics + "pieslice(300, 200, 0, 270, 199);",
		graphics + "setfillstyle(SOLID_FILL, i++ % 2), floodfill(9, 9, WHITE);",
		graphics + `outtextxy(9, 9, "GAME OVER");`, graphics + `settextstyle(1, 0, 5), outtextxy(9, 9, "GAME OVER");`,
		graphics + "getimage(0, 0, 99, 99, image), putimage(9, 9, image, XOR_PUT);",
	} {
		b.Run(strings.Replace(loop, graphics, "graphics ", 1), func(b *testing.B) {
			const variables = "int i, points[] = {0, 0, 300, 9, 200, 300, 9, 200}; char image[6000];"
			p := build(b, write(b, variables+"main() { "+loop+" }"), tc2)
			var r run
			r.Timeout = 30 * time.Millisecond
			for b.Loop() {
				if _, err := playUnseen(b, p, r); err == nil || !strings.Contains(err.Error(), "endless") {
					b.Fatal(err)
				}
			}
		})
	}
}
