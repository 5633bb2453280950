package c_test

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"bgisnake/bgi"
	"bgisnake/bios"
)

// alike are programs that print the same whoever builds them.
var alike = map[string]trial{
	"Borland's rand": {
		code: `#include <stdlib.h>
			main() { printf("%d ", rand()); printf("%d ", random(20)); srand(65537); printf("%d", rand()); }`,
		want: "346 10 346",
	},
	"randomize follows the seed": {
		code: `#include <stdlib.h>
			#include <time.h>
			main() { rand(); randomize(); printf("%d ", rand()); srand(time(0)); printf("%d", rand()); }`,
		want: "346 346",
	},
	"a loop that waits on randomize ends": {
		code: `#include <stdlib.h>
			#include <time.h>
			main() { do randomize(); while (rand() == 346); puts("later"); }`,
		want: "later",
	},
	"a program's own names": {
		code: `#include <stdio.h>
			#include <string.h>
			#include <math.h>
			int y1 = 1, index = 2, linux, time, max;
			int select(void) { return 3; }
			int random(int n) { return n; }
			void getline(char *text) { puts(text); }
			void delay() { getline("mine"); }
			void main() { printf("%d%d%d%d%g", y1, index, select(), random(4), sqrt(25)); delay(); }`,
		want: "12345mine",
	},
	"keys come at their steps when not every step polls": {
		code:    `main() { int i; for (i = 0; !kbhit(); i++) { delay(1); delay(2); sleep(1); } printf("%d", i); }`,
		presses: at(7, bios.KeyP),
		want:    "3",
	},
	"the standard streams": {
		code: `#include <stdio.h>
			main() { putc(getc(stdin), stdout); fputs("!", stderr); fflush(stdout); }`,
		presses: typing("p\r"),
		want:    "p\np!",
	},
	"the cursor": {
		code: `main() { puts("gone"); clrscr(); gotoxy(3, 2); gotoxy(99, 1); printf("%d,%d", wherex(), wherey()); }`,
		want: "\n  3,2",
	},
	"questions to BGI": {
		code: `#include <GRAPHICS.H>
			main() { struct textsettingstype s; ` + startGraphics + `
				setcolor(RED); setbkcolor(BLUE); moveto(1, 2); moverel(2, 2); lineto(getx() + 4, gety());
				arc(50, 50, 0, 90, 10); settextjustify(2, 1); gettextsettings(&s);
				printf("%d %d %d %d %d %d ", getcolor(), getbkcolor(), getx(), getpixel(60, 50), s.horiz, s.vert);
				printf("%u %s", imagesize(0, 0, 639, 479), grapherrormsg(-8)); }`,
		want: "4 1 7 4 2 1 65535 Font file not found",
	},
	"getpixel sees every way of drawing": {
		code: `#include <graphics.h>
			main() { int i, sum = 0; ` + startGraphics + ` setviewport(5, 5, 20, 20, 1);
				for (i = 0; i < 99; i++) putpixel(i, 0, 2), sum += getpixel(i, 0);
				bar(0, 0, 9, 9); printf("%d %d", sum, getpixel(1, 0)); }`,
		want: "32 15",
	},
	"a class": {
		name: "SNAKE.CPP",
		code: `#include <stdlib.h>
			#include <stdio.h>
			class Dice { public: int select() { return random(100); } };
			void main() { Dice y1; printf("%d", y1.select()); return; }`,
		want: "1",
	},
	"a source named .c that is C++": {
		code: `#include <stdio.h>
			const int n = 2;
			int a[n][n];
			int main() { printf("%d", (int)(sizeof a / sizeof(int))); }`,
		want: "4",
	},
	"the Windows console": {
		name: "a.cpp",
		code: `#include <iostream>
			#include <Windows.h>
			using std::cout;
			int main() { cout << "gone"; system("CLS"); cout << rand() << ' ';
				for (int i = 0; i < 3; i++) {
					Sleep(9); cout << (GetAsyncKeyState(VK_LEFT) < 0) << (GetAsyncKeyState('W') < 0) << ' ';
				}
				getchar(); std::cout << "end" << std::endl; }`,
		presses: slices.Concat(at(1, bios.KeyLeft, 0x1177), at(3, bios.KeyEnter)),
		want:    "41 00 11 00 w\nend",
	},
	"Sleep leaves its keys for getch": {
		code: `#include <windows.h>
			#include <time.h>
			int main() { Sleep(5); Sleep(20);
				printf("%d ", _kbhit()); printf("%d ", _getch()); printf("%d %ld ", _getch(), clock());
				printf("%d ", GetAsyncKeyState(VK_LEFT) & 1);
				printf("%d %d", GetAsyncKeyState(VK_LEFT) & 1, RAND_MAX); }`,
		presses: at(1, bios.KeyLeft),
		want:    "1 224 75 25 1 0 32767",
	},
	"the Windows cursor, and Chinese": {
		code: `#include <windows.h>
			void gotoxy(short x, short y) {
				COORD at = {x, y}; SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), at);
			}
			int main() { system("title 蛇 & color 0A"); system("mode con cols=100 lines=30");
				printf("得分■■!"); gotoxy(6, 0); printf("x"); gotoxy(90, 1); puts("y"); }`,
		want: "得分■x !\n" + strings.Repeat(" ", 90) + "y",
	},
	"universal names on a Chinese console": {
		code: `#include <windows.h>
			int main() { printf("\u86c7\u25A0"); }`,
		want: "蛇■",
	},
}

func TestBothBuildersPrintAlike(t *testing.T) {
	t.Run("built in", func(t *testing.T) { expectPrinted(t, builtIn, alike) })
	t.Run("host", func(t *testing.T) { expectPrinted(t, host, alike) })
}

func TestWhatTurboCLetPass(t *testing.T) {
	expectPrinted(t, builtIn, map[string]trial{
		"conversions": {
			code: `#include <stdlib.h>
				main() { char s[40]; puts(itoa(-12, s, 10)); puts(itoa(-1, s, 16)); puts(ltoa(100000L, s, 10)); }`,
			want: "-12\nffff\n100000",
		},
		"old C": {
			code: `char small[2] = "", behind[9] = "";
				main() { char *a = "  ", *b = " ";
					sprintf(small, "%ld", 123456789); a[0] = 'a'; b[0] = 'b'; later(1.5 > 1, "x");
					printf("%s %s%s%d", small, a, b, rand() * 100 < 0); exit(); }
				later(char c, char *s) { puts(s); }`,
			want: "x\n123456789 a b1",
		},
		"old C++": {
			name: "a.cpp",
			code: `#include <iostream.h>
				#include <string.h>
				enum bool { false, true };
				enum way { N, E } w;
				const size = 3;
				class A { public: A::twice(int n) { return 2 * n; } void nothing() { goto end; end: } };
				silent() { }
				main() { char s[] = "ab"; bool b = 1 < 2;
					if (b) for (int i = 0; i < size; i++) for (int j = 0; j < 2; j++) w++;
					silent();
					cout << i << j << w << strupr(strrev(s)) << A().twice(4); }`,
			want: "326BA8",
		},
	})
}

func TestFramesAcrossVideoModes(t *testing.T) {
	t.Parallel()
	shown, err := trial{presses: at(0, bios.KeyP), code: `#include <graphics.h>
		main() { int i; puts("menu"); getch(); delay(1); ` + startGraphics + `
			for (i = 0; i < 6; i++) { putpixel(i / 2, 99, RED); kbhit(); delay(1); }
			printf("\xdb"); closegraph(); }`}.run(t, builtIn)
	steps := regexp.MustCompile(` .*\n`).ReplaceAllString(shown.Frames, " ")
	if err != nil || steps != "0 1 3 5 " {
		t.Fatalf("frames at steps %v; %v", steps, err)
	}
	at := func(x, y int) bgi.Color { return bgi.Color(shown.Last.ColorIndexAt(x, y)) }
	if at(2, 99) != bgi.Red || at(0, 0) != bgi.White || at(9, 8) != bgi.Black {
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
			code := "#include <graphics.h>\nmain() { int i = 0; " + startGraphics + loop + "}"
			shown, err := trial{end: 5, code: code}.run(t, builtIn)
			if got := bytes.Count(shown.Last.Pix, []byte{byte(bgi.Red)}); err != nil || got != want {
				t.Errorf("it has %d pixels, want %d; %v", got, want, err)
			}
		})
	}
}

func TestPrintfKeepsTheColoursOfItsCell(t *testing.T) {
	t.Parallel()
	shown, err := trial{code: `#include <conio.h>
		main() { textbackground(GREEN); clrscr(); printf("a"); }`}.run(t, builtIn)
	if err != nil || shown.Text() != "a" || shown.Last.ColorIndexAt(0, 0) != uint8(bgi.Green) {
		t.Errorf("got %q on colour %d; %v", shown.Text(), shown.Last.ColorIndexAt(0, 0), err)
	}
}

func TestSoundsAndNotices(t *testing.T) {
	t.Parallel()
	var heard []string
	noisy := trial{code: `#include <graphics.h>
		main() { ` + startGraphics + `settextstyle(2, 0, 2); settextstyle(2, 0, 3);
			outtext("蛇"); outtext("蛇"); sound(440); nosound(); }`}
	noisy.options.OnNotice = func(text string) {
		heard = append(heard, regexp.MustCompile("stand-in|Chinese").FindString(text))
	}
	shown, err := noisy.run(t, builtIn)
	hasNotices := slices.Equal(heard, []string{"stand-in", "Chinese"})
	if err != nil || !hasNotices || !slices.Equal(shown.Sounds, []int{440, 0}) {
		t.Errorf("heard %v and %v; %v", heard, shown.Sounds, err)
	}
}
