package c_test

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"bgisnake/bgi"
	"bgisnake/bios"
	"bgisnake/internal/c"
	"bgisnake/internal/c/ctest"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

// A trial is a small program of ours for the host's compiler, with what it is given.
type trial struct {
	name, code string
	presses    []recording.Event
	end        recording.Step
	options    c.RunOptions
}

func (tr trial) run(t *testing.T) (ctest.Shown, error) {
	t.Helper()
	program, err := ctest.TryBuild(t, reference.Write(t, cmp.Or(tr.name, "my snake.c"), tr.code), c.Options{Host: true})
	if err != nil {
		return ctest.Shown{}, err
	}
	return ctest.Run{RunOptions: tr.options, Keys: &recording.Recording{Events: tr.presses, End: cmp.Or(tr.end, recording.NoEnd)}}.Play(t, program)
}

func at(step recording.Step, keys ...bios.Key) (presses []recording.Event) {
	for _, key := range keys {
		presses = append(presses, recording.Press(step, key))
	}
	return presses
}

func mouseAt(step recording.Step, x, y int16, buttons recording.Buttons) recording.Event {
	return recording.Event{Step: step, Input: recording.Input{IsMouse: true, X: x, Y: y, Buttons: buttons}}
}

const startGraphics = "int d = DETECT, m; initgraph(&d, &m, \"\");"

func TestWhatProgramsPrint(t *testing.T) {
	for name, test := range map[string]struct {
		trial
		want string
	}{
		"Borland's rand": {trial{code: `main() { printf("%d ", rand()); printf("%d ", random(20)); srand(65537); printf("%d", rand()); }`}, "346 10 346"},
		"randomize follows the seed": {trial{code: `#include <time.h>
			main() { rand(); randomize(); printf("%d ", rand()); srand(time(0)); printf("%d", rand()); }`}, "346 346"},
		"a program's own names": {trial{code: `#include <stdio.h>
			#include <stdlib.h>
			#include <string.h>
			#include <math.h>
			#include <time.h>
			#include <alloc.h>
			#include <process.h>
			int y1 = 1, index = 2, linux; /* free in DOS */
			int select(void) { return 3; }
			int random(int n) { return n; }
			void write(char far *text) { puts(text); }
			void delay() { write("mine"); }
			void main() { char huge *p = farmalloc(9); sprintf(p, "%d%d%d%d%g", y1, index, select(), random(4), sqrt(25)); write(p); delay(); }`}, "12345\nmine"},
		"conversions": {trial{code: `#include <stdlib.h>
			main() { char s[40]; puts(itoa(-12, s, 10)); puts(itoa(-1, s, 16)); puts(ltoa(100000L, s, 10)); puts(ltoa(5, s, 2)); }`}, "-12\nffff\n100000\n101"},
		"keys come at their steps": {trial{presses: slices.Concat(at(0, bios.KeyP), at(3, bios.KeyUp, bios.KeyEsc), at(2000, bios.KeySpace)),
			code: `main() { int i; for (i = 0; i < 2001; i++, delay(5)) while (bioskey(1)) printf("%d:%04x ", i, bioskey(0)); }`}, "0:1970 3:4800 3:011b 2000:3920"},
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
			main() { clock_t start = clock(); while (clock() - start < 2 * CLK_TCK); printf("%ld", clock()); }`}, "37"},
		"biostime counts from midnight": {trial{code: `#include <dos.h>
			main() { struct time t; gettime(&t); printf("%d:%d %ld", t.ti_hour, t.ti_min, biostime(0, 0L) * 60 / 65543); }`}, "17:46 1066"},
		"a loop that waits on randomize ends": {trial{code: `main() { do randomize(); while (rand() == 346); puts("later"); }`}, "later"},
		"questions to BGI": {trial{code: `#include <GRAPHICS.H>
			main() { struct textsettingstype s; ` + startGraphics + `
			setcolor(RED); setbkcolor(BLUE); moveto(1, 2); moverel(2, 2); lineto(getx() + 4, gety()); arc(50, 50, 0, 90, 10); settextjustify(2, 1); gettextsettings(&s);
			printf("%d %d %d %d %d %d %u %s", getcolor(), getbkcolor(), getx(), getpixel(60, 50), s.horiz, s.vert, imagesize(0, 0, 639, 479), grapherrormsg(-8)); }`},
			"4 1 7 4 2 1 65535 Font file not found"},
		"Turbo C++": {trial{name: "SNAKE.CPP", code: `#include <stdlib.h>
			#include <stdio.h>
			class Dice { public: int select() { return random(100); } };
			void main() { Dice y1; printf("%d", y1.select()); return; }`}, "1"},
		"the Windows console": {trial{name: "a.cpp", presses: slices.Concat(at(1, bios.KeyLeft, 0x1177), at(3, bios.KeyEnter)), code: `#include <iostream>
			#include <Windows.h>
			using std::cout;
			int main() { cout << "gone"; system("CLS"); cout << rand() << ' ';
				for (int i = 0; i < 3; i++) { Sleep(9); cout << (GetAsyncKeyState(VK_LEFT) < 0) << (GetAsyncKeyState('W') < 0) << ' '; }
				getchar(); std::cout << "end" << std::endl; }`}, "41 00 11 00 w\nend"},
		"Sleep leaves its keys for getch": {trial{presses: at(1, bios.KeyLeft), code: `#include <windows.h>
			#include <time.h>
			int main() { Sleep(5); Sleep(20); printf("%d ", _kbhit()); printf("%d ", _getch()); printf("%d %ld ", _getch(), clock());
				printf("%d ", GetAsyncKeyState(VK_LEFT) & 1); printf("%d %d", GetAsyncKeyState(VK_LEFT) & 1, RAND_MAX); }`}, "1 224 75 25 1 0 32767"},
		"the Windows cursor, and Chinese": {trial{code: `#include <windows.h>
			void gotoxy(short x, short y) { COORD at = {x, y}; SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), at); }
			int main() { system("title 蛇 & color 0A"); system("mode con cols=100 lines=30"); printf("得分■■!"); gotoxy(6, 0); printf("x"); gotoxy(90, 1); puts("y"); }`},
			"得分■x !\n" + strings.Repeat(" ", 90) + "y"},
		"a click within one step": {trial{presses: []recording.Event{mouseAt(2, 10, 20, recording.LeftButton), mouseAt(2, 30, 40, 0)}, code: `#include <dos.h>
			#include <graphics.h>
			main() { union REGS r; ` + startGraphics + ` r.x.ax = 0; int86(0x33, &r, &r);
				do r.x.ax = 3, int86(0x33, &r, &r); while (!r.x.bx);
				printf("%d,%d ", r.x.cx, r.x.dx);
				do r.x.ax = 1, int86(0x33, &r, &r), r.x.ax = 3, int86(0x33, &r, &r); while (r.x.bx);
				printf("%d,%d", r.x.cx, r.x.dx); }`}, "10,20 30,40"},
		"getpixel sees every way of drawing": {trial{code: `#include <graphics.h>
			main() { int i, sum = 0; ` + startGraphics + ` setviewport(5, 5, 20, 20, 1);
				for (i = 0; i < 99; i++) putpixel(i, 0, 2), sum += getpixel(i, 0);
				bar(0, 0, 9, 9); printf("%d %d", sum, getpixel(1, 0)); }`}, "32 15"},
		"what old C++ let pass": {trial{name: "a.cpp", code: `#include <iostream.h>
			#include <string.h>
			enum bool { false, true };
			enum way { N, E } w;
			const size = 3;
			class A { public: A::twice(int n) { return 2 * n; } void nothing() { goto end; end: } };
			silent() { }
			main() { char *p, s[] = "ab"; bool b = 1 < 2; int k = 1;
				if (b) for (int i = 0; i < size; i++) for (int j = 0; j < 2; j++) w++;
				strcpy(p, strupr(strrev(s))); k = k++ % 2; silent();
				cout << i << j << w << p << k << A().twice(4); }`}, "326BA28"},
		"what old C let pass": {trial{code: `main() { char small[2], *a = "  ", *b = "  "; int i;
				sprintf(small, "%d", 123456789); a[0] = 'a'; b[0] = 'b'; later(1.5 > 1, "x");
				printf("%s %s%s%d", small, a, b, rand() * 400 < 0); exit(); }
			void later(char c, char *s) { puts(s); }`}, "x\n123456789 a b 0"},
		"a source named .c that is C++": {trial{code: "const int n = 2;\nint a[n][n];\nmain() { printf(\"%d\", (int)sizeof a / 4); }"}, "4"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m, err := test.run(t)
			if err != nil {
				t.Fatal(err)
			}
			if got := m.Text(); got != test.want {
				t.Errorf("printed %q, want %q", got, test.want)
			}
		})
	}
}

func TestFramesAcrossVideoModes(t *testing.T) {
	t.Parallel()
	shown, err := trial{presses: at(0, bios.KeyP), code: `#include <graphics.h>
		main() { int i; puts("menu"); getch(); delay(1); ` + startGraphics + `
			for (i = 0; i < 6; i++) { putpixel(i / 2, 99, RED); kbhit(); delay(1); }
			printf("\xdb"); closegraph(); }`}.run(t)
	if steps := regexp.MustCompile(` .*\n`).ReplaceAllString(shown.Frames, " "); err != nil || steps != "0 1 3 5 " {
		t.Fatalf("frames at steps %v; %v", steps, err)
	}
	if at := func(x, y int) bgi.Color { return bgi.Color(shown.Last.ColorIndexAt(x, y)) }; at(2, 99) != bgi.Red || at(0, 0) != bgi.White || at(9, 8) != bgi.Black {
		t.Error("the last screen should have the drawing and the text over it, but no menu")
	}
}

func TestTheLastPictureIsOneThatWasSeen(t *testing.T) {
	for loop, want := range map[string]int{
		"while (!kbhit()) { putpixel(i++, 0, RED); delay(9); cleardevice(); }":                            1,
		"while (!kbhit()) { putpixel(i++, 0, RED); putpixel(99, 9, RED); delay(9); putpixel(99, 9, 0); }": 6,
		"for (; i < 3; i++) { putpixel(i, 0, RED); delay(9); cleardevice(); kbhit(); }":                   1,
		"while (!kbhit()) { delay(9); putpixel(i++, 0, RED); }":                                           5,
		"putpixel(0, 0, RED); kbhit(); closegraph();":                                                     1,
		"putpixel(0, 0, RED); delay(9); cleardevice(); getch();":                                          0,
	} {
		t.Run(loop, func(t *testing.T) {
			t.Parallel()
			shown, err := trial{end: 5, code: "main() { int i = 0; " + startGraphics + loop + "}"}.run(t)
			if got := bytes.Count(shown.Last.Pix, []byte{byte(bgi.Red)}); err != nil || got != want {
				t.Errorf("it has %d pixels, want %d; %v", got, want, err)
			}
		})
	}
}

func TestPrintfKeepsTheColoursOfItsCell(t *testing.T) {
	t.Parallel()
	shown, err := trial{code: `#include <conio.h>
		main() { textbackground(GREEN); clrscr(); printf("a"); }`}.run(t)
	if err != nil || shown.Text() != "a" || shown.Last.ColorIndexAt(0, 0) != uint8(bgi.Green) {
		t.Errorf("got %q on colour %d; %v", shown.Text(), shown.Last.ColorIndexAt(0, 0), err)
	}
}

func TestSoundsAndNotices(t *testing.T) {
	t.Parallel()
	var heard []string
	noisy := trial{code: `#include <graphics.h>
		main() { ` + startGraphics + `settextstyle(2, 0, 2); settextstyle(2, 0, 3); outtext("蛇"); outtext("蛇"); sound(440); nosound(); }`}
	noisy.options.OnNotice = func(text string) { heard = append(heard, regexp.MustCompile("stand-in|Chinese").FindString(text)) }
	shown, err := noisy.run(t)
	if err != nil || !slices.Equal(heard, []string{"stand-in", "Chinese"}) || !slices.Equal(shown.Sounds, []int{440, 0}) {
		t.Errorf("heard %v and %v; %v", heard, shown.Sounds, err)
	}
}

func TestFilesAreFlushedHoweverARunEnds(t *testing.T) {
	for _, ending := range []string{"", "getch();", "for (;;) delay(1);", "*(int *)0 = 1;"} {
		t.Run(ending, func(t *testing.T) {
			t.Parallel()
			writer := trial{end: 3, code: `#include <stdio.h>
				main() { fprintf(fopen("C:\\TC\\..\\..\\Best.txt", "w"), "90\n"); ` + ending + "}"}
			writer.options.Disk.Folder = t.TempDir()
			writer.run(t)
			if content, err := os.ReadFile(filepath.Join(writer.options.Disk.Folder, "Best.txt")); string(content) != "90\r\n" {
				t.Errorf("the file has %q; %v", content, err)
			}
		})
	}
}

func TestTroubleIsNamed(t *testing.T) {
	const graphics = "#include <graphics.h>\n"
	for _, test := range []struct{ code, want string }{
		{"Look:\n#include <dos.h>\nmain() {\nint a = ;\n}", "my snake.c:4: compile error: expected expression"},
		{graphics + "main() {\nbar(1, 2);\n}", "my snake.c:3: compile error"},
		{graphics + "main() {\ninstalluserdriver(1, 2);\n}", "my snake.c:3: bgisnake lacks installuserdriver"},
		{"#include <dos.h>\nmain() { union REGS r; r.x.ax = 0x13;\nint86(0x10, &r, &r); }", "my snake.c:3: bgisnake lacks this service of int86: interrupt 10h with AX = 0013h"},
		{"#include <dos.h>\nvoid interrupt far f() { outportb(32, 32); }\nmain() { setvect(9, f); }", "my snake.c:3: bgisnake lacks setvect"},
		{"\n#include <EGRAPHIC.H>\nmain() {}", "my snake.c:2: bgisnake lacks the header egraphic.h"},
		{"main() {\nasm mov ax, 1\n}", "my snake.c:2: compile error: bgisnake lacks asm"},
		{graphics + "main() { int d = VGA, m = VGAMED;\ninitgraph(&d, &m, \"\"); }", "my snake.c:3: bgisnake lacks the video mode that initgraph asks for (VGA, VGAMED)"},
		{graphics + "main() {\nbar(0, 0, 1, 1); }", "my snake.c:3: bar is called while the screen is not in graphics mode"},
		{graphics + "main() { char b[9]; " + startGraphics + "\ngetimage(0, 0, 639, 479, b); }", "my snake.c:3: getimage asks for 153606 bytes"},
		{`main() { system("touch x"); }`, `bgisnake lacks system("touch x")`},
		{graphics + "main() { " + startGraphics + "\nbar(0, 0, 1, 1);\n*(int *)0 = 1; }", "my snake.c:4: the program crashed after step 0: segmentation fault"},
		{"#include <string.h>\nmain() { char *p = 0;\nreturn strlen(p); }", "my snake.c:3: the program crashed"},
		{"class A {};\nmain() {\noutportb(1, 2); }", "my snake.c:3: bgisnake lacks outportb"},
		{graphics + "main() { " + startGraphics + "\nsetactivepage(1); }", "my snake.c:3: bgisnake lacks setactivepage(1)"},
		{"f() { f(); }\nmain() { f(); }", "crashed"},
	} {
		t.Run(test.want, func(t *testing.T) {
			t.Parallel()
			if _, err := (trial{code: test.code}).run(t); err == nil || !strings.Contains(err.Error(), test.want) {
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
			endless := trial{code: code}
			endless.options.Patience = time.Second
			if _, err := endless.run(t); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v", err)
			}
		})
	}
}
