package c

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"bgisnake/bgi"
	"bgisnake/bios"
	"bgisnake/internal/csource"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/tty"
)

// A trial is a small program of ours, with what it is given.
type trial struct {
	name, code string
	presses    []recording.Press
	options    Options
	frames     []recording.Step
}

func (c *trial) run(t *testing.T) (*machine.Machine, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), cmp.Or(c.name, "my snake.c"))
	if err := os.WriteFile(path, []byte(c.code), 0o600); err != nil {
		t.Fatal(err)
	}
	file, err := csource.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	executable, err := Build(t.Context(), file.Source(csource.Options{}))
	if err != nil {
		return nil, err
	}
	defer executable.Remove()
	c.options.Seed = cmp.Or(c.options.Seed, 1)
	script := machine.NewScript(recording.Recording{Presses: c.presses, End: recording.NoEnd})
	player := &Unattended{Script: script, Path: path, Patience: cmp.Or(c.options.Patience, time.Minute)}
	return machine.Run(executable.Program(t.Context(), c.options), player, machine.Observers{OnFrame: func(_ *machine.Machine, frame machine.Frame) error {
		c.frames = append(c.frames, frame.Step)
		return nil
	}})
}

func printed(m *machine.Machine) string {
	var text string
	for row := range tty.GraphicsRows {
		text += strings.ReplaceAll(string(m.Console.Line(row)), "\x00", " ") + "\n"
	}
	return strings.TrimRight(text, "\n")
}

func at(step recording.Step, keys ...bios.Key) (presses []recording.Press) {
	for _, key := range keys {
		presses = append(presses, recording.Press{Step: step, Key: key})
	}
	return presses
}

const startGraphics = "int d = DETECT, m; initgraph(&d, &m, \"\");"

func TestWhatProgramsPrint(t *testing.T) {
	for name, test := range map[string]struct {
		trial
		want string
	}{
		"Borland's rand": {trial{code: `main() { printf("%d ", rand()); printf("%d ", random(20)); srand(65537); printf("%d", rand()); }`}, "346 10 346"},
		"randomize follows the seed": {trial{options: Options{Seed: 1}, code: `#include <time.h>
			main() { rand(); randomize(); printf("%d ", rand()); srand(time(0)); printf("%d", rand()); }`}, "346 346"},
		"a program's own names": {trial{code: `#include <stdio.h>
			#include <stdlib.h>
			#include <string.h>
			#include <math.h>
			#include <time.h>
			#include <alloc.h>
			#include <process.h>
			int y1 = 1, index = 2, linux; // free in DOS
			int select(void) { return 3; }
			int random(int n) { return n; }
			void write(char far *text) { puts(text); }
			void delay() { write("mine"); }
			void main() { char huge *p = farmalloc(9); sprintf(p, "%d%d%d%d%g", y1, index, select(), random(4), sqrt(25)); write(p); delay(); }`}, "12345\nmine"},
		"conversions": {trial{code: `#include <stdlib.h>
			main() { char s[40]; puts(itoa(-12, s, 10)); puts(itoa(-1, s, 16)); puts(ltoa(100000L, s, 10)); puts(ltoa(5, s, 2)); }`}, "-12\nffff\n100000\n101"},
		"keys come at their steps": {trial{presses: slices.Concat(at(0, bios.KeyP), at(3, bios.KeyUp, bios.KeyEsc), at(2000, bios.KeySpace)),
			code: `main() { int i; for (i = 0; i < 2001; i++, delay(5)) while (bioskey(1)) printf("%d:%04x ", i, bioskey(0)); }`}, "0:1970 3:4800 3:011b 2000:3920 "},
		"also when not every step polls": {trial{presses: at(7, bios.KeyP),
			code: `main() { int i; for (i = 0; !kbhit(); i++) { delay(1); delay(2); sleep(1); } printf("%d", i); }`}, "3"},
		"getch splits an arrow": {trial{presses: at(0, bios.KeyLeft, bios.KeyP),
			code: `main() { printf("%d ", getch()); printf("%d ", kbhit() != 0); printf("%d ", getch()); getche(); }`}, "0 1 75 p"},
		"spinning is waiting": {trial{presses: at(50, bios.KeyP),
			code: `main() { while (!kbhit()); putch(getch()); while (!kbhit()); puts("never"); }`}, "p"},
		"a line is edited": {trial{presses: at(0, 0x0231, 0x0332, 0x0e08, 0x0433, bios.KeyEnter),
			code: `main() { int n; scanf("%d", &n); printf("%d", n + 1); }`}, "13\n14"},
		"the standard streams": {trial{presses: at(0, bios.KeyP, bios.KeyEnter), code: `#include <stdio.h>
			main() { putc(getc(stdin), stdout); fputs("!", stderr); fflush(stdout); }`}, "p\np!"},
		"the cursor": {trial{code: `main() { puts("gone"); clrscr(); gotoxy(3, 2); gotoxy(99, 1); printf("%d,%d", wherex(), wherey()); }`}, "\n  3,2"},
		"the clock moves when watched": {trial{code: `#include <time.h>
			main() { clock_t start = clock(); while (clock() - start < 2 * CLK_TCK); printf("%ld", biostime(0, 0L)); }`}, "37"},
		"questions to BGI": {trial{code: `#include <GRAPHICS.H>
			main() { struct textsettingstype s; ` + startGraphics + `
			setcolor(RED); setbkcolor(BLUE); moveto(1, 2); moverel(2, 2); lineto(getx() + 4, gety()); arc(50, 50, 0, 90, 10); settextjustify(2, 1); gettextsettings(&s);
			printf("%d %d %d %d %d %d %u %s", getcolor(), getbkcolor(), getx(), getpixel(60, 50), s.horiz, s.vert, imagesize(0, 0, 639, 479), grapherrormsg(-8)); }`},
			"4 1 7 4 2 1 65535 Font file not found"},
		"Turbo C++": {trial{name: "SNAKE.CPP", code: `#include <stdlib.h>
			#include <stdio.h>
			class Dice { public: int select() { return random(100); } };
			void main() { Dice y1; printf("%d", y1.select()); return; }`}, "46"},
		"the Windows console": {trial{name: "a.cpp", presses: slices.Concat(at(1, bios.KeyLeft, 0x1177), at(3, bios.KeyEnter)), code: `#include <iostream>
			#include <Windows.h>
			using std::cout;
			int main() { cout << "gone"; system("CLS"); cout << rand() << ' ';
				for (int i = 0; i < 3; i++) { Sleep(9); cout << (GetAsyncKeyState(VK_LEFT) < 0) << (GetAsyncKeyState('W') < 0) << ' '; }
				getchar(); std::cout << "end" << std::endl; }`}, "41 00 11 00 end"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m, err := test.run(t)
			if err != nil {
				t.Fatal(err)
			}
			if got := printed(m); got != test.want {
				t.Errorf("printed %q, want %q", got, test.want)
			}
		})
	}
}

func TestFramesAcrossVideoModes(t *testing.T) {
	t.Parallel()
	c := trial{presses: at(0, bios.KeyP), code: `#include <graphics.h>
		main() { int i; puts("menu"); getch(); delay(1); ` + startGraphics + `
			for (i = 0; i < 6; i++) { putpixel(i / 2, 99, RED); kbhit(); delay(1); }
			printf("\xdb"); closegraph(); }`}
	m, err := c.run(t)
	if want := []recording.Step{0, 1, 3, 5}; err != nil || !slices.Equal(c.frames, want) {
		t.Fatalf("frames at steps %v, want %v; %v", c.frames, want, err)
	}
	if m.Screen.GetPixel(2, 99) != bgi.Red || m.Screen.GetPixel(0, 0) != bgi.LightGray || m.Screen.GetPixel(9, 8) != bgi.Black {
		t.Error("the last screen should have the drawing and the text over it, but no menu")
	}
}

func TestAPollThatTheChildAnswersAlsoFinishesClosegraph(t *testing.T) {
	t.Parallel()
	c := trial{code: `main() { ` + startGraphics + `bar(0, 0, 9, 9); kbhit(); delay(1); closegraph(); kbhit(); }`}
	if m, err := c.run(t); err != nil || m.Screen.GetPixel(0, 0) != bgi.Black {
		t.Errorf("the picture is still there, or %v", err)
	}
}

func TestHooks(t *testing.T) {
	t.Parallel()
	var heard []string
	c := trial{code: `#include <graphics.h>
		main() { ` + startGraphics + `settextstyle(1, 0, 2); settextstyle(3, 0, 2); sound(440); delay(65536 + 9); nosound(); sleep(60); delay(50000); delay(50000); }`,
		options: Options{
			OnSound:       func(hertz int) { heard = append(heard, fmt.Sprint(hertz)) },
			OnMissingFont: func() { heard = append(heard, "font") },
			OnLongDelay:   func(d time.Duration) { heard = append(heard, d.String()) },
		}}
	if _, err := c.run(t); err != nil || !slices.Equal(heard, []string{"font", "440", "0", "50.009s"}) {
		t.Errorf("heard %v; %v", heard, err)
	}
}

func TestTroubleIsNamed(t *testing.T) {
	const graphics = "#include <graphics.h>\n"
	for _, test := range []struct{ code, want string }{
		{"Look:\n#include <dos.h>\nmain() {\nint a = ;\n}", "my snake.c:4: compile error: expected expression"},
		{graphics + "main() {\nbar(1, 2);\n}", "my snake.c:3: compile error"},
		{graphics + "main() {\npieslice(1, 2, 3, 4, 5);\n}", "my snake.c:3: bgisnake lacks pieslice"},
		{"#include <dos.h>\nmain() { union REGS r; r.x.ax = 0;\nint86(0x33, &r, &r); }", "my snake.c:3: bgisnake lacks int86"},
		{"#include <dos.h>\nvoid interrupt far f() { outportb(32, 32); }\nmain() { setvect(9, f); }", "my snake.c:3: bgisnake lacks setvect"},
		{"\n#include <IOSTREAM.H>\nmain() {}", "my snake.c:2: bgisnake lacks the header iostream.h"},
		{"main() {\nasm mov ax, 1\n}", "my snake.c:2: compile error: bgisnake lacks asm"},
		{graphics + "main() { int d = VGA, m = VGAMED;\ninitgraph(&d, &m, \"\"); }", "my snake.c:3: bgisnake lacks the video mode that initgraph asks for (VGA, VGAMED)"},
		{graphics + "main() {\nbar(0, 0, 1, 1); }", "my snake.c:3: bar is called while the screen is not in graphics mode"},
		{graphics + "main() { char b[9]; " + startGraphics + "\ngetimage(0, 0, 639, 479, b); }", "my snake.c:3: getimage asks for 153606 bytes"},
		{`main() { system("touch x"); }`, `bgisnake lacks system("touch x")`},
		{graphics + "main() { " + startGraphics + "\nbar(0, 0, 1, 1);\n*(int *)0 = 1; }", "crashed after step 0 and line 3: signal: segmentation fault"},
		{"f() { f(); }\nmain() { f(); }", "crashed"},
	} {
		t.Run(test.want, func(t *testing.T) {
			t.Parallel()
			if _, err := (&trial{code: test.code}).run(t); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestEndlessProgramsAreStopped(t *testing.T) {
	for code, want := range map[string]string{
		"main() { for (;;); }":                       "endless loop after step 0",
		`main() { for (;;) putchar('x'); }`:          "endless output",
		"main() { for (;;) { kbhit(); delay(9); } }": "neither ended nor waited for a key",
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			c := trial{code: code, options: Options{Patience: time.Second}}
			if _, err := c.run(t); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v", err)
			}
		})
	}
}
