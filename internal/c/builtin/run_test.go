package builtin_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"bgisnake/bios"
	"bgisnake/internal/calllog"
	"bgisnake/internal/platform"
	"bgisnake/internal/recording"
)

func TestWhatProgramsShow(t *testing.T) {
	for name, test := range map[string]struct {
		compiler platform.Platform
		events   []recording.Event
		code     string
		want     string
	}{
		"keys come at their steps": {
			events: slices.Concat(at(0, bios.KeyP), at(3, bios.KeyUp, bios.KeyEsc), at(2000, bios.KeySpace)),
			code:   `int i; for (i = 0; i < 2001; i++, delay(5)) while (bioskey(1)) printf("%d:%04x ", i, bioskey(0));`,
			want:   "0:1970 3:4800 3:011b 2000:3920",
		},
		"getch splits an arrow, whose second half only kbhit sees": {
			events: at(0, bios.KeyLeft),
			code: `int first = getch(), bios = bioskey(1), hit = kbhit();
				printf("%d %d %d %d", first, bios, hit, getch());`,
			want: "0 0 -1 75",
		},
		"spinning is waiting": {
			events: at(50, bios.KeyP),
			code:   `while (!kbhit()); getche(); while (!kbhit()); puts("never");`,
			want:   "p",
		},
		"a line is edited": {
			events: at(0, 0x0231, 0x0332, 0x0e08, 0x0433, bios.KeyEnter),
			code:   `int n; scanf("%d", &n); printf("%d", n + 1);`,
			want:   "13\n14",
		},
		"system clears and pauses": {
			events: at(0, bios.KeyP),
			code:   `puts("gone"); system("CLS"); printf("%d", system("pause"));`,
			want:   "Press any key to continue . . .\n0",
		},
		"DOS has no clear": {
			code: `printf("a"); printf("%d", system("clear"));`,
			want: "aIllegal command: clear.\n0",
		},
		"_wscroll keeps the row": {
			compiler: tc3,
			code:     `window(1, 1, 3, 1); _wscroll = 0; cputs("abcd");`,
			want:     "dbc",
		},
		"text moves": {
			code: `char cells[4]; cputs("ab"); gettext(1, 1, 2, 1, cells); puttext(4, 1, 5, 1, cells);
				movetext(1, 1, 5, 1, 2, 2);`,
			want: "ab ab\n ab ab",
		},
		"the clock moves when watched": {
			code: `clock_t start = clock(); while (clock() - start < 2 * CLK_TCK); printf("%ld", clock());`,
			want: "37",
		},
		"the time of day": {
			code: `struct time t; struct date d; delay(1250); gettime(&t); getdate(&d);
				printf("%d-%d-%d ", d.da_year, d.da_mon, d.da_day);
				printf("%d:%d:%d.%d ", t.ti_hour, t.ti_min, t.ti_sec, t.ti_hund);
				printf("%ld", biostime(0, 0L) * 60 / 65543);`,
			want: "2008-3-18 17:46:42.25 1066",
		},
		"the clock can be set": {
			compiler: tc3,
			code: `struct time t = {59, 23, 0, 59}; struct date d = {1999, 31, 12};
				struct dostime_t u; struct dosdate_t e;
				settime(&t); setdate(&d); sleep(3); _dos_gettime(&u); _dos_getdate(&e);
				printf("%d-%d-%d %d %d:%d:%d ", e.year, e.month, e.day, e.dayofweek, u.hour, u.minute, u.second);
				e.month = 2, e.day = 30, u.hour = 24; printf("%d %d ", _dos_setdate(&e) != 0, _dos_settime(&u) != 0);
				e.day = 29, u.hour = 5; _dos_setdate(&e); _dos_settime(&u); gettime(&t); getdate(&d);
				printf("%d %d", d.da_day, t.ti_hour);`,
			want: "2000-1-1 6 0:0:2 1 1 29 5",
		},
		"the drivers and fonts are there": {
			code: `printf("%d", registerbgidriver(EGAVGA_driver) | registerbgifont(triplex_font) |
				registerfarbgidriver(EGAVGA_driver_far) | registerfarbgifont(gothic_font_far));`,
			want: "0",
		},
		"a click within one step": {
			events: []recording.Event{mouseAt(2, 8, 32, recording.LeftButton), mouseAt(2, 24, 48, 0)},
			code: `union REGS r; struct REGPACK p;
				do r.x.ax = 3, int86(0x33, &r, &r); while (!r.x.bx);
				printf("%d,%d ", r.x.cx, r.x.dx);
				do p.r_ax = 3, intr(0x33, &p); while (p.r_bx);
				printf("%d,%d", p.r_cx, p.r_dx);`,
			want: "8,16 24,24",
		},
		"geninterrupt takes the pseudo-registers": {
			code: `static char text[] = "here$"; _AH = 2; _BH = 0; _DH = 1; _DL = 2; geninterrupt(0x10);
				_AH = 9; _DX = FP_OFF(text); geninterrupt(0x21);
				_AH = 3; geninterrupt(0x10); printf(" %x", _DX);`,
			want: "\n  here 106",
		},
		"DOS reads keys": {
			events: at(0, bios.KeyP, bios.KeySpace),
			code:   `int echoed = bdos(1, 0, 0), direct = bdos(6, 0xff, 0); printf(" %x %x", echoed, direct);`,
			want:   "p 170 620",
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := build(t, write(t, "main() { "+test.code+" }"), test.compiler)
			s, err := p.play(t.Context(), run{events: test.events})
			if err != nil || s.text() != test.want {
				t.Errorf("got %q and %v, want %q", s.text(), err, test.want)
			}
		})
	}
}

func TestConioReachesGraphicsOnlyThroughTheBIOS(t *testing.T) {
	p := build(t, write(t, `main() { `+startGraphics+` putch(219); directvideo = 0; putch(219); }`), tc2)
	s, err := p.play(t.Context(), run{})
	if first, second := s.last.ColorIndexAt(0, 0), s.last.ColorIndexAt(8, 0); err != nil || first != 0 || second == 0 {
		t.Errorf("the cells have colours %d and %d; %v", first, second, err)
	}
}

func TestThePointersShapeComesFromESDX(t *testing.T) {
	p := build(t, write(t, `unsigned far masks[32] = {0x1234, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xabcd};
		main() { union REGS r; struct SREGS s; unsigned far *p = masks; segread(&s);
			r.x.ax = 9, r.x.bx = 3, r.x.cx = 4, r.x.dx = FP_OFF(p), s.es = FP_SEG(p);
			int86x(0x33, &r, &r, &s); }`), tc2)
	s, err := p.play(t.Context(), run{})
	shape := s.Screen.Pointer().Shape
	if err != nil || shape.Hotspot != image.Pt(3, 4) || shape.Keep[0] != 0x1234 || shape.Invert[0] != 0xabcd {
		t.Errorf("got %x and %v", shape, err)
	}
}

func TestTheLargeModelPassesFarPointers(t *testing.T) {
	p := build(t, write(t, `char filler[62000u];
		main() { union REGS r; struct text_info info; char far *p;
			gettextinfo(&info); r.h.ah = 0x30; intdos(&r, &r); bdosptr(9, "DOS $", 0);
			printf("%d %d %d %s", sizeof(char *), r.h.al, info.screenwidth, grapherrormsg(grOk)); }`), tc2)
	if s, err := p.play(t.Context(), run{}); err != nil || s.text() != "DOS 4 5 80 No error" {
		t.Errorf("got %q and %v", s.text(), err)
	}
}

func TestTroubleNamesItsLine(t *testing.T) {
	for code, want := range map[string]string{
		"int z = 0; delay(1);\nreturn 1 / z;": "the program crashed after step 1: division by zero\n\treturn 1 / z;",
		"int (*f)() = 0;\nf();":               "the program crashed after step 0: a call through a pointer",
		"\nbar(0, 0, 1, 1);":                  "bar is called while the screen is not in graphics mode",
		"\noutportb(0x378, 1);":               "bgisnake lacks port 378h, which the program writes\n",
		"\nreturn inport(0x3f8);":             "bgisnake lacks port 3F8h, which the program reads\n",
		"\nsystem(\"del x\");":                `bgisnake lacks system("del x")`,
		"\nreturn (peekb)(0xf000, 0xe000);":   "bgisnake lacks the ROM",

		"union REGS r; r.x.ax = 0x4f00;\nint86(0x10, &r, &r);":      "bgisnake lacks this service of int86",
		startGraphics + "\ngetimage(0, 0, 639, 479, &d);":           "getimage asks for 153606 bytes",
		startGraphics + "\ngetimage(0, 0, 9, 9, MK_FP(0xa000, 0));": "bgisnake lacks video memory",
	} {
		t.Run(want, func(t *testing.T) {
			_, err := build(t, write(t, "main() { "+code+"\n}"), tc2).play(t.Context(), run{})
			if err == nil || !strings.Contains(err.Error(), "a.c:3: "+want) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestAStackOverflowIsACrash(t *testing.T) {
	_, err := build(t, write(t, "f() { f(); }\nmain() { f(); }"), tc2).play(t.Context(), run{})
	if err == nil || !strings.Contains(err.Error(), "a.c:2: the program crashed after step 0: stack overflow") {
		t.Errorf("got %v", err)
	}
}

func TestAbortIsAnOrdinaryEnd(t *testing.T) {
	for ending, want := range map[string]bool{"abort();": true, "exit(3);": false} {
		s, err := build(t, write(t, "main() { "+ending+" }"), tc2).play(t.Context(), run{})
		if err != nil || !s.Exited || s.Aborted != want {
			t.Errorf("after %s: exited %v, aborted %v; %v", ending, s.Exited, s.Aborted, err)
		}
	}
}

func TestFilesAreFlushedHoweverARunEnds(t *testing.T) {
	for _, ending := range []string{"", "getch();", "for (;;) delay(1);", "outportb(1, 2);"} {
		r := run{end: 3}
		r.Disk.Folder = t.TempDir()
		p := build(t, write(t, `main() { fprintf(fopen("best.txt", "w"), "90\n"); `+ending+"}"), tc2)
		_, _ = p.play(t.Context(), r)
		if content, err := os.ReadFile(filepath.Join(r.Disk.Folder, "best.txt")); string(content) != "90\r\n" {
			t.Errorf("after %q the file has %q; %v", ending, content, err)
		}
	}
}

func TestTheLogHasTheUsersLines(t *testing.T) {
	p := build(t, write(t, "void cell(int x) { bar(x, -2, 3, 4); }\nmain() { "+startGraphics+` setcolor(RED);
		cell(1); outtextxy(5, 6, "hi");
		printf("%d\n", getx()); cputs("c"); }`), tc2)
	var calls []calllog.Call
	var r run
	r.Log = func(call calllog.Call) { calls = calllog.Append(calls, call) }
	_, err := p.play(t.Context(), r)
	var log []string
	for _, call := range calls {
		log = append(log, call.Location+": "+call.Format(func(text string) string { return text }))
	}
	want := []string{
		"line 3: setcolor(RED)", "line 2: bar(1, -2, 3, 4)", `line 4: outtextxy(5, 6, "hi")`,
		`line 5: print("0\n")`, `line 5: cprint(1, 1, "c")`,
	}
	if err != nil || !slices.Equal(log, want) {
		t.Errorf("got %q and %v", log, err)
	}
}

func TestRunsAtOnceShareNothing(t *testing.T) {
	p := build(t, write(t, `int count = 1;
		main() { count += getch(); delay(1); printf("%d %d %s", count, rand(), grapherrormsg(0)); }`), tc2)
	var runs sync.WaitGroup
	for range 8 {
		runs.Go(func() {
			if s, err := p.play(t.Context(), run{events: at(0, bios.KeySpace)}); s.text() != "33 346 No error" {
				t.Errorf("got %q and %v", s.text(), err)
			}
		})
	}
	runs.Wait()
}
