package builtin_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"bgisnake/bios"
	"bgisnake/internal/c/library"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
	"bgisnake/internal/screen"
)

// A paced run is what a player has had of the time that a program's work took.
type paced struct {
	*machine.Machine
	pictures []screen.Fingerprint // the different ones, in order
	blanks   int
}

func playPaced(t *testing.T, p program, r run) (seen paced, err error) {
	t.Helper()
	onBusy := func(m *machine.Machine, _ time.Duration) error {
		seen.pictures = slices.Compact(append(seen.pictures, m.Screen.Fingerprint()))
		if m.Screen.IsBlank() {
			seen.blanks++
		}
		return nil
	}
	script := machine.NewScript(recording.Recording{Events: r.events, End: recording.NoEnd})
	seen.Machine, err = machine.Run(t.Context(), p.onMachine(r), script, machine.Observers{OnBusy: onBusy})
	return seen, err
}

// pace plays some statements, which have graphics and a few things to work with.
func pace(t *testing.T, statements string) paced {
	t.Helper()
	const tools = `int i, j, points[] = {0, 0, 300, 9, 200, 300, 9, 200}; long n; char image[22000];
		spin(long rounds) { while (rounds--); }
		scene() { for (j = 0; j < 20; j++) bar(i, 0, i + 9, 420); } /* 40 ms */
	`
	seen, err := playPaced(t, build(t, write(t, tools+"main() { "+startGraphics+statements+" }"), tc3), run{})
	if err != nil {
		t.Fatal(err)
	}
	return seen
}

// The times are of Turbo C++ 3.0 in DOSBox 0.74-3 at 50,000 cycles.
func TestWorkTakesAboutAsLongAsInDOSBox(t *testing.T) {
	const box, bitmap = "rectangle(100, 100, 300, 300);", "getimage(0, 0, 199, 199, image);"
	for _, test := range []struct {
		setup, call  string
		microseconds float64
	}{
		{"", "{ int k; for (k = 0; k < 10000; k++); }", 600},
		{"", "for (n = 0; n < 10000; n++);", 1400},
		{"", "putpixel(5, 5, 3);", 8.5},
		{"", "getpixel(5, 5);", 11},
		{"", "clearviewport();", 5600},
		{"", "line(0, 0, 9, 9);", 24},
		{"", "line(0, 0, 400, 400);", 411},
		{"", "line(0, 0, 400, 0);", 134},
		{"setlinestyle(0, 0, 3);", "line(0, 0, 400, 400);", 1234},
		{"", "rectangle(0, 0, 400, 400);", 439},
		{"", "bar(0, 0, 16, 18);", 99},
		{"", "bar(0, 0, 600, 400);", 1894},
		{"setfillstyle(HATCH_FILL, 2);", "bar(0, 0, 600, 400);", 3923},
		{"", "bar3d(10, 30, 110, 130, 9, 1);", 760},
		{"", "circle(300, 200, 10);", 215},
		{"", "circle(300, 200, 100);", 1800},
		{"setlinestyle(0, 0, 3);", "circle(300, 200, 100);", 15700},
		{"", "arc(300, 200, 0, 90, 100);", 768},
		{"", "ellipse(300, 200, 0, 360, 100, 50);", 1436},
		{"", "fillellipse(300, 200, 100, 100);", 5600},
		{"", "pieslice(300, 200, 0, 90, 100);", 7600},
		{"", "pieslice(300, 200, 0, 360, 100);", 27000},
		{"", "fillpoly(4, points);", 5600},
		{box, "setfillstyle(SOLID_FILL, 1 + i % 2); floodfill(200, 200, WHITE);", 10000},
		{"", bitmap, 4900},
		{bitmap, "putimage(9, 9, image, COPY_PUT);", 22000},
		{"", `outtextxy(9, 9, "0123456789");`, 730},
		{"settextstyle(TRIPLEX_FONT, 0, 4);", `outtextxy(9, 9, "0123456789");`, 6460},
		{"", `gotoxy(5, 5); printf("0123456789");`, 700},
		{"closegraph();", `gotoxy(5, 5); printf("0123456789012345678901234567890123456789");`, 138},
	} {
		t.Run(test.setup+test.call, func(t *testing.T) {
			t.Parallel()
			const enough = 250_000 // microseconds, beside which what is left owing does not count
			rounds := int(enough/test.microseconds) + 1
			loop := fmt.Sprintf("for (i = 0; i < %d; i++) { %s delay(0); }", rounds, test.call)
			got := float64(pace(t, test.setup+loop).Busy.Microseconds()) / float64(rounds)
			if ratio := got / test.microseconds; ratio < 0.7 || ratio > 1.4 {
				t.Errorf("takes %.1f µs, and in DOSBox %.1f", got, test.microseconds)
			}
		})
	}
}

func TestAGameThatOnlyItsDrawingPacesTakesAsLongAsInDOSBox(t *testing.T) {
	t.Parallel()
	seen, err := playPaced(t, build(t, reference.Path("pc/zero-delay-speed/main.c"), tc2), run{})
	move := seen.Busy / time.Duration(seen.Step)
	if err != nil || move < 70*time.Millisecond || move > 120*time.Millisecond || len(seen.pictures) != 200 {
		t.Errorf("%d pictures, %v each; %v", len(seen.pictures), move, err)
	}
}

func TestDelaysPayForWork(t *testing.T) {
	for _, move := range []string{
		"scene(); delay(50);",
		"scene(); for (n = 0; n < 5; n++) delay(10);",
		"cleardevice(); kbhit(); scene(); spin(9000); delay(50);",
		"scene(); scene(); scene(); scene(); scene(); delay(250);",
		"delay(250); delay(250); scene(); scene(); scene(); scene(); kbhit(); cleardevice(); spin(200000);",
	} {
		if seen := pace(t, "delay(50); for (i = 0; i < 50; i++) { "+move+" }"); seen.Busy > 0 {
			t.Errorf("50 moves of %q take %v more than their delays", move, seen.Busy)
		}
	}
}

func TestALoopIsShownWhenItsPictureIsWhole(t *testing.T) {
	const erase = "setfillstyle(SOLID_FILL, BLACK); bar(0, 0, 639, 479); setfillstyle(SOLID_FILL, WHITE);"
	for name, move := range map[string]string{
		"an empty loop":                 erase + "bar(i, 0, i + 9, 9); spin(100000);",
		"a short delay":                 "cleardevice(); kbhit(); scene(); delay(1);",
		"a poll after the clear":        "clearviewport(); kbhit(); scene();",
		"a clear":                       "clearviewport(); scene();",
		"a poll":                        erase + "scene(); kbhit();",
		"a calculation after the clear": "cleardevice(); spin(5000); bar(i, 0, i + 9, 9); scene(); kbhit();",
		"a quick move":                  "cleardevice(); spin(100000); bar(i, 0, i + 9, 9); kbhit();",
		"a calculation":                 erase + erase + erase + erase + "spin(5000); scene(); delay(0);",
		"polls within the move":         erase + erase + erase + erase + "kbhit(); scene(); delay(0);",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const moves = 50
			seen := pace(t, "delay(0); bar(0, 0, 9, 9); kbhit(); for (i = 0; i < 50; i++) { "+move+" }")
			if len(seen.pictures) < moves-5 || len(seen.pictures) > moves || seen.blanks > 0 {
				t.Errorf("%d pictures of %d moves, and %d are blank", len(seen.pictures), moves, seen.blanks)
			}
		})
	}
}

func TestAnAnimationInTextMemoryIsSeen(t *testing.T) {
	t.Parallel()
	seen := pace(t, "closegraph(); for (i = 0; i < 50; i++) { *(char far *)0xb8000000L = 'A' + i; spin(100000); }")
	if len(seen.pictures) < 49 {
		t.Errorf("it shows %d pictures", len(seen.pictures))
	}
}

func TestALongDrawingIsSeenToGrow(t *testing.T) {
	t.Parallel()
	if seen := pace(t, "for (i = 0; i < 10; i++) scene();"); seen.Busy > 0 {
		t.Errorf("a short one takes %v", seen.Busy)
	}
	if seen := pace(t, "for (i = 0; i < 50; i++) scene();"); len(seen.pictures) < 30 {
		t.Errorf("a long one shows %d pictures", len(seen.pictures))
	}
}

func TestALongCalculationIsNotSlowedForLong(t *testing.T) {
	t.Parallel()
	if seen := pace(t, "bar(0, 0, 9, 9); spin(30000000);"); seen.Busy.Round(time.Second/10) != 2*time.Second {
		t.Errorf("it takes %v", seen.Busy)
	}
}

func TestWorkBeforeAWaitIsForgotten(t *testing.T) {
	t.Parallel()
	const statements = "delay(0); pieslice(300, 200, 0, 360, 200); getch(); delay(0);"
	p := build(t, write(t, "main() { "+startGraphics+statements+" }"), tc2)
	if seen, err := playPaced(t, p, run{events: at(9, bios.KeyP)}); err != nil || seen.Step != 2 || seen.Busy > 0 {
		t.Errorf("busy for %v in %d steps; %v", seen.Busy, seen.Step, err)
	}
}

func TestWorkMakesNoStepAndMovesNoClock(t *testing.T) {
	t.Parallel()
	seen := pace(t, "for (i = 0; i < 9; i++) { scene(); spin(500000); }")
	if seen.Busy == 0 || seen.Step != 0 || seen.Clock != 0 {
		t.Errorf("busy for %v, at step %d and time %v", seen.Busy, seen.Step, seen.Clock)
	}
}

func TestAnAnimationWithNoDelayAndNoPollRunsOn(t *testing.T) {
	for loop, runsOn := range map[string]bool{
		"for (;;) { putchar('x'); for (i = 0; i < 30000; i++); }": true,
		"for (;;) putchar('x');":                                  false,
		"putchar('x'); for (;;);":                                 false,
	} {
		var r run
		r.Timeout = shortTimeout
		r.Script = machine.NewScript(recording.Recording{End: recording.NoEnd})
		_, err := playPaced(t, build(t, write(t, "main() { int i; "+loop+" }"), tc2), r)
		if err == nil || errors.Is(err, library.ErrRunsOn) != runsOn {
			t.Errorf("%s: got %v", loop, err)
		}
	}
}

func TestAPersonMayWatchAProgramThatOnlyDraws(t *testing.T) {
	t.Parallel()
	var r run
	r.Timeout = shortTimeout
	p := build(t, write(t, "main() { long i; for (i = 0; i < 200000; i++) putchar('x'); }"), tc2)
	if _, err := playPaced(t, p, r); err != nil {
		t.Error(err)
	}
	if _, err := p.play(t.Context(), r); err == nil {
		t.Error("it is not too long for a run that nobody watches")
	}
}
