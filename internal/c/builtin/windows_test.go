package builtin_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bgisnake/bios"
	"bgisnake/internal/c/builtin"
	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/calllog"
	"bgisnake/internal/platform"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

const windows = platform.WindowsConsole

// writeForWindows returns the place of a source that has the usual headers, and whose own first line is line 9.
func writeForWindows(t testing.TB, code string) string {
	var all string
	for header := range strings.FieldsSeq("stdio stdarg time math setjmp windows") {
		all += "#include <" + header + ".h>\n"
	}
	const shorthands = "#define out GetStdHandle(STD_OUTPUT_HANDLE)\n" +
		"COORD cell(int x, int y) { COORD c; c.X = x; c.Y = y; return c; }\n"
	return reference.Write(t, "a.c", all+shorthands+code)
}

func typed(text string) (presses []recording.Event) {
	for _, char := range []byte(text) {
		presses = append(presses, recording.Press(0, bios.Key(char)))
	}
	return presses
}

// A consoleCase is the body of main, with what stands before it, and the screen that it leaves.
type consoleCase struct {
	before, body, want string
	events             []recording.Event
}

func (c consoleCase) play(t *testing.T) (shown, error) {
	r := run{events: c.events}
	r.Disk = dosfile.Disk{Folder: t.TempDir(), Scratch: true}
	return build(t, writeForWindows(t, c.before+" int main() { "+c.body+" }"), windows).play(t.Context(), r)
}

func checkScreens(t *testing.T, cases map[string]consoleCase) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			if s, err := c.play(t); err != nil || s.text() != c.want {
				t.Errorf("got %q, want %q; %v", s.text(), c.want, err)
			}
		})
	}
}

func TestWindowsCodeHas32Bits(t *testing.T) {
	checkScreens(t, map[string]consoleCase{
		"an int wraps": {
			body: `int n = 2147483647; unsigned u = 0; short s = 32767; s++;
				printf("%d %u %d %d", n + 1, u - 1, s, 70000 * 3 / 7);`,
			want: "-2147483648 4294967295 -32768 30000",
		},
		"a shift looks at five bits": {
			body: `int n = 33, m = -8; printf("%d %d %u", 1 << n, m >> n, (unsigned)m >> n);`,
			want: "2 -4 2147483644",
		},
		"arguments go from right to left": {
			body: `int i = 0; printf("%d %d", i++, i++);`, want: "1 0",
		},
		"operands go from left to right": {
			before: `int say(int n) { printf("%d", n); return n; }`,
			body:   `int a[3]; long n = say(1) / (say(2) + say(3)); a[say(1)] += say(2); n = say(4) < say(5) + say(6);`,
			want:   "12321456",
		},
		"each argument takes whole slots": {
			before: `struct three { char c[3]; };
				struct three last(char a, struct three b, short c, double d, struct three e) {
				printf("%d %d %d %g ", a, b.c[2], c, d); return e; }`,
			body: `struct three x = {1, 2, 3}, y = {4, 5, 6}; printf("%d", last(-1, x, -2, 0.5, y).c[2]);`,
			want: "-1 3 -2 0.5 6",
		},
		"variable arguments": {
			before: `void say(char first, ...) { va_list list; va_start(list, first);
				printf("%d ", va_arg(list, int)); printf("%g ", va_arg(list, double)); vprintf("%s", list); }`,
			body: `say(0, 70000, 1.5, "x");`, want: "70000 1.5 x",
		},
		"a float is rounded at each step": {
			body: `float f = 0.1f; double d = 0.1; int n = 16777217;
				printf("%d %d %d", f * 10 == 1, (float)d == f, (int)(float)n);`,
			want: "1 1 16777216",
		},
		"large variables": {
			before: "int map[1000][1000], *corner = &map[999][999];",
			body:   `int local[100000]; local[99999] = 5; map[999][999] = 7; printf("%d", *corner + local[99999]);`,
			want:   "12",
		},
		"more locals than registers": {
			body: strings.Repeat("{ int n = 1; ", 99) + "int sum = 0;" +
				strings.Repeat("{ int m = n; sum += m; }", 300) +
				`printf("%d", sum);` + strings.Repeat("}", 99),
			want: "300",
		},
		"deep recursion": {
			before: "int depth(int n) { return n ? 1 + depth(n - 1) : 0; }",
			body:   `printf("%d", depth(50000));`, want: "50000",
		},
		"a local that is never set is zero": {
			before: "void set(void) { int n = 5, a[1] = {6}; } int get(void) { int n, a[1]; return n + *a; }",
			body:   `set(); printf("%d", get());`, want: "0",
		},
		"a small overrun of a local does no harm": {
			body: `volatile int n = 1; char s[4]; strcpy(s, "1234567"); printf("%d", n);`, want: "1",
		},
		"calls through pointers, and longjmp": {
			before: "jmp_buf b; void leave(int n) { longjmp(b, n); }",
			body: `void (*f)(int) = leave; int (*p)(const char *) = puts, n = setjmp(b);
				if (!n) f(70000); p("x"); printf("%d", n);`,
			want: "x\n70000",
		},
	})
}

func TestWhatWindowsProgramsUseOfC99(t *testing.T) {
	checkScreens(t, map[string]consoleCase{
		"bool": {
			before: "\n#include <stdbool.h>\nbool global = 256;",
			body:   `int n = 256; bool b = n; b++; printf("%d %d %d %d", global, b, (bool)0.5, sizeof b);`,
			want:   "1 1 1 1",
		},
		"inline": {
			before: "static inline int one() { return 1; } __inline int __cdecl two() { return 2; }",
			body:   `printf("%d", one() + two());`, want: "3",
		},
		"compound literals": {
			body: `for (short x = 1; x < 3; x++) {
					int *p = (int[]){0, x};
					SetConsoleCursorPosition(out, (COORD){3 * x});
					printf("%d%d", p[0]++, p[1]);
				}`,
			want: "   01 02",
		},
	})
}

func TestInCPPASecureCallKnowsTheSizeOfAnArray(t *testing.T) {
	path := reference.Write(t, "a.cpp", `#include <stdio.h>
		#include <windows.h>
		int main() { char s[5]; strcpy_s(s, "a"); strcat_s(s, "b"); puts(s); _itoa_s(12, s, 10); puts(s);
			sprintf_s(s, "%d%s", 3, "c"); puts(s); sprintf_s(s, 5, "d"); puts(s); sprintf_s(s, "%d", 12345); }`)
	s, err := build(t, path, windows).play(t.Context(), run{})
	if s.text() != "ab\n12\n3c\nd" || !strings.Contains(fmt.Sprint(err), "a.cpp:4: the program crashed") {
		t.Errorf("got %q; %v", s.text(), err)
	}
}

func TestInCPPAProgramsOwnNamesHideBorlands(t *testing.T) {
	path := reference.Write(t, "a.cpp", `#include <stdio.h>
		#include <windows.h>
		int gotoxy(short x, short y) { return printf("%d", x + y); }
		int wherex(void) { return 7; }
		int window = 4;
		int main() { puts("gone"); clrscr(); gotoxy(1, 2); printf("%d%d%d", wherex(), wherey(), window); }`)
	if s, err := build(t, path, windows).play(t.Context(), run{}); err != nil || s.text() != "3714" {
		t.Errorf("got %q; %v", s.text(), err)
	}
}

func TestAContainerEndsTheRunWithItsMessage(t *testing.T) {
	path := reference.Write(t, "a.cpp", "#include <deque>\nint main() { std::deque<int> d; d.pop_back(); }")
	_, err := build(t, path, windows).play(t.Context(), run{})
	if !strings.Contains(fmt.Sprint(err), "a.cpp:2: pop_back on an empty deque") {
		t.Errorf("got %v", err)
	}
}

func TestWindowsFaultsHaveTheirLine(t *testing.T) {
	for body, want := range map[string]string{
		"int *p = 0; *p = 1;":                     "null pointer",
		"COORD *p = 0; return p->Y;":              "null pointer",
		"double *p = 0; return *p;":               "null pointer",
		"COORD *p = 0, c; c = *p;":                "null pointer",
		`strcpy(0, "a");`:                         "null pointer",
		"system(1);":                              "null pointer",
		"GetConsoleCursorInfo(out, 0);":           "null pointer",
		"return *(char *)0xcccccccc;":             "not the program's",
		"static int a[9]; a[9000000] = 1;":        "not the program's",
		"char s[9]; memset(s, 0, -1);":            "not the program's",
		`printf("%s", 1000000);`:                  "not the program's",
		"main();":                                 "stack overflow",
		"int a[1000][1000]; a[0][0] = 1;":         "stack overflow",
		"int a[1]; memset(a, 1, 40);":             "return address",
		"int n = -2147483647 - 1; return n / -1;": "division overflow",
		"((void (*)(void))0x200)();":              "no function",
		`char s[3]; strcpy_s(s, 3, "abc");`:       "too small",
	} {
		_, err := consoleCase{body: body}.play(t)
		message := fmt.Sprint(err)
		if !strings.Contains(message, "a.c:9: the program crashed") || !strings.Contains(message, want) {
			t.Errorf("%s ends with %v", body, err)
		}
	}
}

func TestMicrosoftsLibrary(t *testing.T) {
	checkScreens(t, map[string]consoleCase{
		"rand": {
			body: `printf("%d ", rand()); srand(65537); printf("%d %d", rand(), RAND_MAX);`, want: "41 17446 32767",
		},
		"the clock": {
			body: `time_t before = time(0); Sleep(2500);
				printf("%ld %ld %d", time(0) - before, clock(), CLOCKS_PER_SEC);`,
			want: "2 2500 1000",
		},
		"the other ways to sleep": {
			before: "\n#include <unistd.h>\n",
			body:   `_sleep(1); usleep(20000); sleep(3); printf("%ld", clock());`,
			want:   "3021",
		},
		"Sleep leaves 0 for a function without a return": {
			before: `int draw(void) { printf("#"); Sleep(1); }`, body: `printf("%d", draw());`, want: "#0",
		},
		"dates": {
			body: `time_t t = 1000000000; struct tm d; char s[40]; localtime_s(&d, &t); strftime(s, 40, "%x %X", &d);
				printf("%d %d %s %ld", d.tm_year, d.tm_yday, s, mktime(&d));`,
			want: "101 251 09/09/01 01:46:40 1000000000",
		},
		"an arrow has 224 before it": {
			body:   `Sleep(1); printf("%d ", _kbhit()); printf("%d ", _getch()); printf("%d", getch());`,
			events: at(0, bios.KeyLeft), want: "1 224 75",
		},
		"toupper keeps what is no letter": {body: `printf("%d", toupper((char)224));`, want: "-32"},
		"comparisons give a sign": {
			body: `printf("%d %d %d", strcmp("a", "z"), memcmp("z", "a", 1), _stricmp("_", "A") < 0);`, want: "-1 1 1",
		},
		"what puts text returns 0": {
			body: `printf("%d", _cputs("a") + fputs("b", stdout) + puts("c"));`, want: "abc\n0",
		},
		"memcpy may overlap": {body: `char s[] = "abcdef"; memcpy(s + 1, s, 5); puts(s);`, want: "aabcde"},
		"sprintf may append": {body: `char s[9] = "ab"; sprintf(s, "%sc", s); puts(s);`, want: "abc"},
		"long strings": {
			body: `char *s = calloc(100001, 1); memset(s, 'a', 100000); printf("%d", strlen(_strdup(s)));`,
			want: "100000",
		},
		"itoa": {
			body: `char s[40]; puts(_itoa(-1, s, 16)); _itoa_s(atoi("70000"), s, 40, 10); puts(s);`,
			want: "ffffffff\n70000",
		},
		"the heap has 64 MB": {
			body: `char *p = malloc(60 << 20); p[(60 << 20) - 1] = 1;
				printf("%d ", !malloc(10 << 20)); free(p); printf("%d %d", !malloc(10 << 20), !malloc(0));`,
			want: "1 0 0",
		},
		"a block can be read when it is free, and overrun a little": {
			body: `int *p = malloc(4), *q = malloc(4); p[0] = 5; q[0] = 6; p[4] = -1; free(p); free(p);
				q = realloc(q, 100000); printf("%d %d", *p, *q);`,
			want: "5 6",
		},
		"qsort": {
			before: "int order(const void *a, const void *b) { return *(int *)a - *(int *)b; }",
			body:   `int a[] = {131072, 0, 65536}; qsort(a, 3, 4, order); printf("%d %d %d", a[0], a[1], a[2]);`,
			want:   "0 65536 131072",
		},
		"math prints no error": {body: `sqrt(-1); printf("%g %g", pow(10, 2), round(2.5));`, want: "100 3"},
		"scanf": {
			body: `int n = -1; short s[2] = {0, 9}; char c;
				scanf("%d %hd", &n, s); fflush(stdin); scanf("%c", &c); printf("%d %d %d %c", n, s[0], s[1], c);`,
			events: typed("70000 5 x\ry\r"), want: "70000 5 x\ny\n70000 5 9 y",
		},
		"scanf_s takes sizes": {
			body: `char s[4], c; int n; sscanf_s("abc x 5", "%s %c %d", s, 4, &c, 1, &n); printf("%s %c %d ", s, c, n);
				n = sscanf_s("abcd", "%s", s, 4); printf("%d [%s]", n, s);`,
			want: "abc x 5 0 []",
		},
		"other secure calls": {
			body: `char s[8]; strcpy_s(s, 8, "ab"); strcat_s(s, 8, "c"); puts(s); sprintf_s(s, 8, "%d", 12); puts(s);
				strncpy_s(s, 3, "wxyz", _TRUNCATE); puts(s); gets_s(s, 8);
				printf_s("%d", snprintf(s + 1, 2, "123")); puts(s);`,
			events: typed("q\r"), want: "abc\n12\nwx\nq\n3q1",
		},
		"files have long names": {
			body: `FILE *f = fopen("highscore1.txt", "w"); int n; fprintf(f, "%d\n", 70000); fclose(f);
				printf("%d ", fopen_s(&f, "highscore2.txt", "r")); fopen_s(&f, "HighScore1.txt", "r");
				fscanf_s(f, "%d", &n); printf("%d %ld", n, ftell(f));`,
			want: "2 70000 5",
		},
		"large transfers": {
			before: "int a[50000], b[50000];",
			body: `FILE *f = fopen("f", "w+b"); a[49999] = 7; printf("%d ", fwrite(a, 4, 50000, f)); rewind(f);
				printf("%d ", fread(b, sizeof b, 1, f)); printf("%d", b[49999]);`,
			want: "50000 1 7",
		},
		"calls on a null file fail": {
			body: `int n; printf("%d %d %d", fscanf(0, "%d", &n), fputc('a', 0), fclose(0));`, want: "-1 -1 -1",
		},
		"a program may have Borland's names for itself": {
			before: "void gotoxy(COORD c) {} int random, delay;", body: `printf("a"); clrscr(); printf("b");`,
			want: "b",
		},
	})
}

func TestTheConsole(t *testing.T) {
	const move = `void move(int x, int y) { printf("%d", SetConsoleCursorPosition(out, cell(x, y))); }`
	checkScreens(t, map[string]consoleCase{
		"the cursor stays in the buffer": {
			before: move, body: "move(2, 0); move(-1, 0); move(0, -1); move(120, 0); move(0, 9001);", want: "  10000",
		},
		"the default buffer is larger than the window": {
			before: move, body: "move(119, 0); move(0, 40); move(1, 9000);",
			want: strings.Repeat(" ", 119) + "1" + strings.Repeat("\n", 40) + "1" + strings.Repeat("\n", 19) + " 1",
		},
		"printed lines keep their rows in the buffer": {
			before: move, body: `for (int i = 0; i < 40; i++) puts("a"); move(1, 0);`,
			want: "a1" + strings.Repeat("\na", 39),
		},
		"a full buffer scrolls": {
			body: `system("mode con lines=36"); puts("gone"); for (int i = 0; i < 35; i++) puts("a");`,
			want: "a" + strings.Repeat("\na", 34),
		},
		"beyond the window, a line wraps at the buffer's edge": {
			before: move, body: `move(90, 0); printf("%30d", 2);`,
			want: strings.Repeat(" ", 90) + "1\n2",
		},
		"mode sets the buffer": {
			before: move, body: `system("mode con cols=20 lines=2"); move(19, 1); move(20, 0); move(0, 2);`,
			want: "\n" + strings.Repeat(" ", 19) + "100",
		},
		"a buffer must hold the window": {
			before: move,
			body: `SMALL_RECT small = {0, 0, 9, 4}, large = {0, 0, 10, 4};
				printf("%d", SetConsoleScreenBufferSize(out, cell(10, 5))); SetConsoleWindowInfo(out, TRUE, &small);
				printf("%d", SetConsoleScreenBufferSize(out, cell(10, 5))); move(10, 0);
				printf("%d", SetConsoleWindowInfo(out, TRUE, &large));`,
			want: "0100",
		},
		"a fill goes by the buffer's rows": {
			body: `CONSOLE_SCREEN_BUFFER_INFO info; DWORD n; GetConsoleScreenBufferInfo(out, &info);
				FillConsoleOutputCharacter(out, 'x', info.dwSize.X - 76, cell(78, 0), &n);`,
			want: strings.Repeat(" ", 78) + "xx\nxx",
		},
		"Chinese takes two cells": {
			body: `printf("得分■■!"); SetConsoleCursorPosition(out, cell(6, 0)); printf("x");`,
			want: "得分■x !",
		},
		"sound does nothing": {
			before: "\n#include <mmsystem.h>\n#pragma comment(lib, \"winmm.lib\")\n",
			body: `printf("%d %d", PlaySound(TEXT("a.wav"), NULL, SND_FILENAME | SND_ASYNC),
				mciSendStringW(L"play a.mp3", NULL, 0, NULL));`,
			want: "1 0",
		},
	})
}

func TestClsIsLogged(t *testing.T) {
	var names []string
	var r run
	r.Log = func(call calllog.Call) { names = append(names, call.Name) }
	_, err := build(t, writeForWindows(t, `main() { system("CLS"); printf("a"); }`), windows).play(t.Context(), r)
	if err != nil || !slices.Equal(names, []string{"cls", calllog.Print}) {
		t.Errorf("got %v; %v", names, err)
	}
}

func TestWhatWindowsLacksIsNamed(t *testing.T) {
	for body, want := range map[string]string{
		`HANDLE back = CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
			NULL, CONSOLE_TEXTMODE_BUFFER, NULL);
			SetConsoleActiveScreenBuffer(back);`: "bgisnake lacks CreateConsoleScreenBuffer",
		`INPUT_RECORD r; DWORD n; ReadConsoleInput(out, &r, 1, &n);
			return r.EventType == KEY_EVENT && r.Event.KeyEvent.bKeyDown;`: "bgisnake lacks ReadConsoleInput",
		"static char a[40 << 20], b[40 << 20]; a[0] = b[0];": "limit of 64 MB",
	} {
		_, err := builtin.Build(read(t, writeForWindows(t, "int main() { "+body+" }"), windows))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v", body, err)
		}
	}
}

// BenchmarkStartWindows includes making the screen and the memory.
func BenchmarkStartWindows(b *testing.B) {
	p := build(b, writeForWindows(b, "main() {}"), windows)
	for b.Loop() {
		if _, err := playUnseen(b, p, run{}); err != nil {
			b.Fatal(err)
		}
	}
}

func TestAProjectOfVisualCPPHasItsOwnMain(t *testing.T) {
	path := reference.Write(t, "a.cpp", `#include <SDKDDKVer.h>
		#include <stdio.h>
		#include <tchar.h>
		#include <mmstream.h>
		int _tmain(int argc, _TCHAR *argv[]) { printf("%d", argc + SND_ASYNC); }`)
	if s, err := build(t, path, windows).play(t.Context(), run{}); err != nil || s.text() != "2" {
		t.Errorf("got %q; %v", s.text(), err)
	}
}
