package builtin_test

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"bgisnake/bios"
	"bgisnake/internal/calllog"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// shortTimeout is ten million instructions.
const shortTimeout = 20 * time.Millisecond

func TestEndlessProgramsNameTheirLineAndStep(t *testing.T) {
	for loop, want := range map[string]string{
		"for (;;);":                 "endless loop",
		"while (kbhit());":          "endless loop",
		"for (;;) getmaxx();":       "endless loop",
		"for (;;) putchar('x');":    "endless output",
		"for (;;) bar(0, 0, 9, 9);": "endless output",
	} {
		t.Run(loop, func(t *testing.T) {
			p := build(t, write(t, "main() { "+startGraphics+" delay(1); delay(1);\n"+loop+"\n}"), tc2)
			r := run{events: at(0, bios.KeyP)}
			r.Timeout = shortTimeout
			_, err := p.play(t.Context(), r)
			if err == nil || !strings.Contains(err.Error(), "a.c:3: "+want+" after step 2") {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestProgressStartsTheCountAfresh(t *testing.T) {
	for _, progress := range []string{"delay(1)", "kbhit()", "bioskey(1)", "getch()"} {
		p := build(t, write(t, `main() { int i; long j;
			for (i = 0; i < 30; i++) { for (j = 0; j < 200000; j++); `+progress+`; } puts("done"); }`), tc2)
		var r run
		if progress == "getch()" {
			r.events = slices.Repeat(at(0, bios.KeyP), 30)
		}
		r.Timeout = shortTimeout
		if s, err := p.play(t.Context(), r); err != nil || s.text() != "done" {
			t.Errorf("with %s: got %q and %v", progress, s.text(), err)
		}
	}
}

func TestALargeDrawingCountsForMoreThanASmallOne(t *testing.T) {
	for size, isEndless := range map[string]bool{"9": false, "479": true} {
		loop := "for (i = 0; i < 5000; i++) bar(0, 0, 639, " + size + ");"
		p := build(t, write(t, "main() { int i; "+startGraphics+loop+" }"), tc2)
		var r run
		r.Timeout = shortTimeout
		if _, err := p.play(t.Context(), r); (err != nil) != isEndless {
			t.Errorf("with bars of %s rows: %v", size, err)
		}
	}
}

func TestEveryPixelMayBeDrawnManyTimesOver(t *testing.T) {
	t.Parallel()
	p := build(t, write(t, `main() { int i, x, y; `+startGraphics+`
		for (i = 0; i < 3; i++) for (y = 0; y < 480; y++) for (x = 0; x < 640; x++)
			putpixel(x, y, getpixel(x, y) + 1); }`), tc2)
	var r run
	r.Timeout = 3 * time.Second / 20 // so the usual limit allows 60 times
	if s, err := p.play(t.Context(), r); err != nil || s.last.ColorIndexAt(639, 479) != 3 {
		t.Errorf("got colour %d and %v", s.last.ColorIndexAt(639, 479), err)
	}
}

func TestARunEndsWithItsContext(t *testing.T) {
	cause := errors.New("enough")
	ctx, cancel := context.WithCancelCause(t.Context())
	defer cancel(nil)
	var r run
	r.Timeout = time.Hour
	r.Log = func(calllog.Call) { cancel(cause) }
	if _, err := build(t, write(t, `main() { puts(""); for (;;); }`), tc2).play(ctx, r); !errors.Is(err, cause) {
		t.Errorf("got %v", err)
	}
}

func TestAProgramThatRunsOnUnattendedIsStoppedAtTheSameStepEachTime(t *testing.T) {
	p := build(t, write(t, "main() { delay(1);\nfor (;;) { putchar('x'); kbhit(); delay(1); } }"), tc2)
	var messages []string
	for range 2 {
		var r run
		r.Timeout = shortTimeout
		r.Script = machine.NewScript(recording.Recording{End: recording.NoEnd})
		_, err := p.play(t.Context(), r)
		messages = append(messages, fmt.Sprint(err))
	}
	const want = `a.c:3: endless loop after step \d+: for 10 million instructions the program has neither ended`
	if !regexp.MustCompile(want).MatchString(messages[0]) || messages[0] != messages[1] {
		t.Errorf("got %q", messages)
	}
}
