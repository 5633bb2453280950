package c_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"bgisnake/bios"
	"bgisnake/internal/c"
	"bgisnake/internal/c/ctest"
	"bgisnake/internal/crand"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

// In these, mark shows a number, so that whatever a poll finds, and when, changes the picture.
var (
	anywhere = []string{
		"mark(kbhit());", "if (kbhit()) mark(getch());", "while (kbhit()) mark(getch());", "mark(i);", "mark(clock());",
		"for (j = 0; j < 700 && !kbhit(); j++); mark(j);",
		"if (i % 7 == 6) { for (j = 0; !kbhit(); j++); mark(j); mark(getch()); }",
		"if (i % 9 == 8) { for (j = 0; !kbhit(); j++) if (j % 300 == 0) mark(j); getch(); }",
	}
	underDOS = []string{
		"delay(3);", "delay(i);", "sleep(1);",
		"for (j = 0; j < 20; j++) { if (bioskey(1)) mark(bioskey(0) + j); delay(5); }",
		"r.x.ax = 3; int86(0x33, &r, &r); mark(r.x.bx + r.x.cx);", "r.x.ax = 4; r.x.cx = i; int86(0x33, &r, &r);",
		"for (j = 0; j < 30; j++) { r.x.ax = 3; int86(0x33, &r, &r); } mark(r.x.cx);",
	}
	underWindows = []string{
		"Sleep(3);", "Sleep(i);", "mark(GetAsyncKeyState(VK_UP));", "if (GetAsyncKeyState('P')) mark(i);",
	}
)

// randomPrograms returns a source with many loops, of which the seed picks one. Compiling is what takes the time.
func randomPrograms(random *rand.Rand, count int, start string, statements []string) string {
	var code strings.Builder
	fmt.Fprintf(&code, "#include <time.h>\n%s switch (rand() %% %d) {\n", start, count)
	for program := range count {
		fmt.Fprintf(&code, "case %d: for (i = 0; i < 30; i++) {", program)
		for range 2 + random.IntN(6) {
			code.WriteString(statements[random.IntN(len(statements))] + "\n")
		}
		code.WriteString("} break;\n")
	}
	return code.String() + "} }"
}

func TestRandomProgramsShowTheSameWithoutPromises(t *testing.T) {
	for name, kind := range map[string]struct {
		start      string
		statements []string
	}{
		"DOS": {"#include <dos.h>\n#include <graphics.h>\nmark(n) { static at; putpixel(at++ % 640, " +
			"(unsigned)n % 480, WHITE); }\n" +
			"main() { int i, j; union REGS r; " + startGraphics, underDOS},
		"Windows": {"#include <windows.h>\nvoid mark(int n) { printf(\"%d \", n); }\nint main() { int i, j;",
			underWindows},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(2008, 11))
			code := randomPrograms(random, 40, kind.start, slices.Concat(anywhere, kind.statements))
			program := ctest.Build(t, reference.Write(t, "a.c", code), c.Options{Host: true})
			for range 40 {
				rec := recording.Recording{}
				for range random.IntN(12) {
					rec.End += recording.Step(random.IntN(3) * random.IntN(12))
					event := recording.Press(rec.End, []bios.Key{bios.KeyUp, bios.KeyP, bios.KeyEnter}[random.IntN(3)])
					if random.IntN(4) == 0 {
						event = mouseAt(rec.End, int16(random.IntN(99)), 0, recording.Buttons(random.IntN(2)))
					}
					rec.Events = append(rec.Events, event)
				}
				rec.End += recording.Step(random.IntN(30))
				run := ctest.Run{Keys: &rec}
				run.Seed = crand.Seed(1 + random.IntN(9999))
				run.CountMoves = random.IntN(2) == 0
				cheap, cheapErr := run.Play(t, program)
				run.NoPromises = true
				plain, plainErr := run.Play(t, program)
				if cheapErr != nil || plainErr != nil || cheap.Frames != plain.Frames ||
					!slices.Equal(cheap.Pictures, plain.Pictures) {
					t.Errorf("seed %d, moves %v, %+v: errors %v and %v\n%s",
						run.Seed, run.CountMoves, rec, cheapErr, plainErr,
						diff.Diff("with promises", []byte(cheap.Frames), "without", []byte(plain.Frames)))
				}
			}
		})
	}
}
