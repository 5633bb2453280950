package builtin_test

import (
	"strings"
	"testing"

	"bgisnake/internal/c/builtin"
	"bgisnake/internal/recording"
)

func TestWhatTheVideoCardLacksIsNamedWithItsLine(t *testing.T) {
	const initGraph, video = "\ninitgraph(&d, &m, \"\");", "\nint86(0x10, &r, &r);"
	tests := []struct{ code, want string }{
		{"int d = CGA, m = CGAC1;" + initGraph, "lacks the video mode that initgraph asks for (CGA, mode 1)"},
		{"int d = MCGA, m = MCGAHI;" + initGraph, "lacks the video mode that initgraph asks for (MCGA, mode 5)"},
		{"int d = EGA, m = 3;" + initGraph, "lacks the video mode that initgraph asks for (EGA, mode 3)"},
		{"union REGS r; r.x.ax = 0x13;" + video, "lacks video mode 13h (320x200 in 256 colours)"},
		{"union REGS r; r.x.ax = 0x84;" + video, "lacks video mode 04h (CGA at 320x200)"},
		{"union REGS r; r.x.ax = 0x1103; r.x.bx = 1;" + video, "interrupt 10h with AX = 1103h"},
		{"\ntextmode(MONO);", "lacks video mode 07h (monochrome text), which textmode asks for"},
		{startGraphics + "\n*(char far *)0xa0000002L = 1;", "video memory, which the program reaches for at A000"},
		{"\npokeb(0xb000, 0, 1);", "video memory, which the program reaches for at B000"},
		{"\noutport(0x3d4, 0x0709);", "lacks register 09h of the video card's port 3D5h"},
		{"outportb(0x3c0, 0x33);\noutportb(0x3c0, 3);", "lacks the value 03h of register 13h at port 3C0h"},
		{"\noutportb(0x3c6, 0);", "lacks the mask 00h at port 3C6h"},
		{startGraphics + " restorecrtmode();\nbar(0, 0, 1, 1);", "bar is called while the screen is not in graphics"},
		{startGraphics + " closegraph();\nsetgraphmode(m);", "setgraphmode is called while graphics are closed"},
	}
	for _, test := range tests {
		t.Run(test.want, func(t *testing.T) {
			_, err := build(t, write(t, "main() { "+test.code+"\n}"), tc2).play(t.Context(), run{})
			if err == nil || !strings.Contains(err.Error(), "a.c:3: ") || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestTheCallsOfWinBGImAreNamedWithTheirLine(t *testing.T) {
	for _, name := range []string{"initwindow", "swapbuffers", "ismouseclick"} {
		_, err := builtin.Build(read(t, write(t, "main() {\n"+name+"(); }"), tc2))
		if err == nil || !strings.Contains(err.Error(), "a.c:3:1: bgisnake lacks "+name) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestTheMouseFollowsTheVideoMode(t *testing.T) {
	const report = `r.x.ax = 0; int86(0x33, &r, &r);
		r.x.ax = 3; int86(0x33, &r, &r); printf("%d,%d ", r.x.cx, r.x.dx);
		delay(1);
		r.x.ax = 3; int86(0x33, &r, &r); printf("%d,%d", r.x.cx, r.x.dx);`
	for setMode, want := range map[string]string{
		"textmode(C80);":                         "320,96 632,192",
		"textmode(C40);":                         "320,96 624,192",
		"textmode(C4350);":                       "320,200 632,392",
		`d = EGA; m = 0; initgraph(&d, &m, "");`: "320,100 639,199",
		`d = EGA; m = 1; initgraph(&d, &m, "");`: "320,175 639,349",
	} {
		program := build(t, write(t, "main() { union REGS r; int d, m; "+setMode+report+"}"), tc3)
		s, err := program.play(t.Context(), run{events: []recording.Event{mouseAt(1, 639, 479, 0)}})
		if err != nil || s.text() != want {
			t.Errorf("%s: got %q and %v, want %q", setMode, s.text(), err, want)
		}
	}
}

func TestAModeThatMayBeUnsetIsPointedOut(t *testing.T) {
	for mode, want := range map[string]struct{ notice, lastRow string }{
		"58":    {"no mode that the driver has", "479"},
		"0":     {"mode 0, which is 640x200", "199"},
		"VGALO": {"", "199"},
	} {
		var r run
		var notices string
		r.OnNotice = func(notice string) { notices += notice }
		code := "main() { int d = VGA, m = " + mode + `; initgraph(&d, &m, ""); printf("%d", getmaxy()); }`
		s, err := build(t, write(t, code), tc2).play(t.Context(), r)
		isNoticedRightly := strings.Contains(notices, want.notice) && (notices == "") == (want.notice == "")
		if err != nil || s.text() != want.lastRow || !isNoticedRightly {
			t.Errorf("mode %s: got %q, %q and %v", mode, s.text(), notices, err)
		}
	}
}

// Programs pass registers that they have not set, so no value may bring the screen down.
func TestTheVideoBIOSTakesAnyRegisters(t *testing.T) {
	const code = `union REGS r;
		int modes[] = {0, 3, 0x0e, 0x10, 0x12}, services[] = {1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0x13};
		int any(void) { return rand() % 3 ? rand() & 0x1f3f : rand() * 2 + rand() % 2; }
		void video(int ax, int bx) { r.x.ax = ax; r.x.bx = bx; int86(0x10, &r, &r); }
		main() {
			int i, service;
			for (i = 0; i < 6000; i++) {
				if (i % 200 == 0) {
					video(0x1200 + i / 1000 % 3, 0x30);
					video(modes[i / 200 % 5], 0);
					if (i % 400 == 0) video(i / 200 % 5 < 2 ? 0x1112 : 0x1123, any());
				}
				service = services[rand() % 14];
				r.x.cx = service == 9 || service == 10 || service == 0x13 ? rand() % 300 : any();
				r.x.dx = any();
				video(service << 8 | any() & 0xff, any());
				directvideo = i & 1;
				switch (rand() % 12) {
				case 0: cputs("conio\r\n"); break;
				case 1: insline(); break;
				case 2: clreol(); break;
				case 3: printf("\t\033[%dM\033[K\n", any()); break;
				case 4: outport(0x3d4, any() << 8 | 0x0a + rand() % 6); break;
				case 5: if (i % 8 == 0) kbhit();
				}
			}
			video(0x1202, 0x30);
			video(3, 0);
			printf("done");
		}`
	s, err := build(t, write(t, code), tc2).play(t.Context(), run{})
	if err != nil || !strings.HasPrefix(s.text(), "done") {
		t.Errorf("got %v and\n%s", err, s.text())
	}
}

func TestInitgraphThatUsesUpTheHeapIsPointedOut(t *testing.T) {
	for between, wantsNotice := range map[string]bool{"": true, "closegraph();": false} {
		var r run
		var notices string
		r.OnNotice = func(notice string) { notices += notice }
		code := `main() { int d = 0, m, i; for (i = 0; i < 20; i++) { initgraph(&d, &m, ""); ` + between + " } }"
		_, err := build(t, write(t, code), tc2).play(t.Context(), r)
		if err != nil || strings.Contains(notices, "no memory left for initgraph") != wantsNotice {
			t.Errorf("with %q: got %q and %v", between, notices, err)
		}
	}
}
