package c_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"bgisnake/bios"
	"bgisnake/internal/recording"
)

// today returns C++ with the standard library, for DOS.
func today(code, want string) trial {
	return trial{name: "a.cpp", code: "#include <iostream>\nusing namespace std;\n" + code, want: want}
}

func TestHostCodeMeansWhatTheStandardSays(t *testing.T) {
	expectPrinted(t, host, map[string]trial{
		"a for variable hides a global": today(`int i = 7;
			int main() { for (int i = 0; i < 3; i++) cout << i; cout << i; }`, "0127"),
		"a member named main": today(`struct Game { void main() { cout << 1; } };
			int main() { Game g; g.main(); }`, "1"),
		"a range for": today(`
			int main() { int x = 9, all[] = {1, 2}; for (int x : all) cout << x; cout << x; }`, "129"),
		"const override": today(`struct A { virtual int f() const { return 1; } };
			struct B : A { int f() const override { return 2; } };
			int main() { const A &a = B(); cout << a.f(); }`, "2"),
		"a universal name": today(`
			int main() { cout << "\u25A0■" << (L"\u25A0■"[1] == 0x25a0); }`, "■■1"),
		"a universal name in C": {code: `int main(void) { puts("\u25A0"); }`, want: "■"},
		"a raw string": today(
			"int main() { cout << R\"(// █\\n\n\"/*)\" << 1'000; }", "// █\\n\n\"/*1000"),
		"a name that C++17 takes": today(`#include <vector>
			int size = 3; typedef unsigned char byte;
			int main() { byte b = 1; cout << size + b; }`, "4"),
		"C++17": today(`#include <optional>
			int main() { optional o = pair(1, 2); auto [a, b] = *o; cout << a << b; }`, "12"),
		"headers that are taken for granted": today(`
			int main() { srand(time(0)); cout << strlen("ab"); }`, "2"),
		"names that only POSIX takes": today(`#include <math.h>
			int random = 1, select = 2, index = 3, y1 = 4;
			int main() { cout << random << select << index << y1; }`, "1234"),
		"a header in quotes": {name: "a.cpp", code: "#include \"iostream\"\nint main() { std::cout << 1; }", want: "1"},
		"NDEBUG":             today("#define NDEBUG\n#include <cassert>\nint main() { assert(0); cout << 1; }", "1"),
		"all of the library beside ours": today(`#include <bits/stdc++.h>
			#include <unistd.h>
			#include <bios.h>
			#include <dos.h>
			#include "graphics.h"
			int main() { string s = "aba"; s.erase(remove(s.begin(), s.end(), 'a'), s.end());
				try { s.at(5); } catch (const out_of_range &) { std::printf("%s", s.c_str()); } }`, "b"),
		"the destructor of a global prints": today(`struct A { ~A() { cerr << 2; } } a;
			int main() { ios::sync_with_stdio(false); cout << 1; }`, "12"),
		"C's types and free names": {
			code: `int main(void) { int near = 1, far = 2, huge[far]; long long big = 1LL << 40;
				printf("%d %zu %lld", near + far, sizeof huge, big); }`,
			want: "3 8 1099511627776",
		},
	})
}

func TestHostCodeRunsOnOurMachine(t *testing.T) {
	expectPrinted(t, host, map[string]trial{
		"graphics.h with the standard library": today(`#include <graphics.h>
			int main() { `+startGraphics+` putpixel(9, 99, RED);
				delay(1); cout << getpixel(9, 99) << kbhit(); }`, "40"),
		"C++11 with windows.h": {
			name: "a.cpp",
			code: `#include <conio.h>
				#include <iomanip>
				#include <iostream>
				#include <windows.h>
				int gotoxy(short x) { return SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), {x, 0}); }
				void main() { int x = 2; auto key = [] { return char(_getch()); }; char cells[2];
					gotoxy(x); std::cout << key(); gettext(3, 1, 3, 1, cells); putch(cells[0]); return; }`,
			presses: at(0, bios.KeyP),
			want:    "  pp",
		},
		"keys come at their steps": {
			code: `main() {
				for (int i = 0; i < 2001; i++, delay(5)) while (bioskey(1)) printf("%d:%04x ", i, bioskey(0)); }`,
			presses: slices.Concat(at(0, bios.KeyP), at(3, bios.KeyUp, bios.KeyEsc), at(2000, bios.KeySpace)),
			want:    "0:1970 3:4800 3:011b 2000:3920",
		},
		"spinning is waiting": {
			code:    `main() { while (!kbhit()); getche(); while (!kbhit()); puts("never"); }`,
			presses: at(50, bios.KeyP),
			want:    "p",
		},
		"scanf": {
			code: `main() { int a, read; long long b; char c, word[9], rest[9];
				int count = scanf("%d ,%lld%*s %2s%c%[^]\n]%n%d", &a, &b, word, &c, rest, &read, &a);
				printf("%d: %d %lld %s %c %s %d %c", count, a, b, word, c, rest, read, getchar()); }`,
			presses: typing("1\r,2x abcd e]\r"),
			want:    "1\n,2x abcd e]\n5: 1 2 ab c d e 12 ]",
		},
		"cin and stdin are one": {
			name: "a.cpp",
			code: `#include <iostream>
				int main() { int n; char rest[9]; std::cin >> n; fgets(rest, 9, stdin); std::cout << rest << n; }`,
			presses: typing("12ab\r"),
			want:    "12ab\nab\n12",
		},
		"the clock": {
			code: `#include <dos.h>
				#include <time.h>
				main() { struct time t; struct date d; char text[9]; clock_t start = clock();
					while (clock() - start < 2 * CLK_TCK);
					gettime(&t); getdate(&d);
					printf("%ld %d-%d %d %s", (long)clock(), d.da_year, d.da_day, t.ti_sec, _strtime(text)); }`,
			want: "37 2008-18 43 17:46:43",
		},
		"the mouse": {
			code: `#include <dos.h>
				#include <graphics.h>
				main() { union REGS r; ` + startGraphics + ` r.x.ax = 0; int86(0x33, &r, &r);
					do r.x.ax = 3, int86(0x33, &r, &r); while (!r.h.bl);
					printf("%d,%d", r.x.cx, r.h.dl); }`,
			presses: []recording.Event{mouseAt(2, 10, 20, recording.LeftButton)},
			want:    "10,20",
		},
		"Borland's and Microsoft's additions": {
			code: `#include <string.h>
				main() { char s[40]; puts(strupr(strrev(itoa(-2, s, 16)))); puts(ltoa(-100000L, s, 10));
					printf("%d %d", stricmp("a", "A"), max(1, 2)); }`,
			want: "EFFFFFFF\n-100000\n0 2",
		},
	})
}

func TestHostCodeFindsItsFilesAsUnderDOS(t *testing.T) {
	t.Parallel()
	reader := trial{code: `main() { char line[9]; FILE *text = fopen("C:\\GAME\\MAP.TXT", "r");
		while (fgets(line, 9, text)) printf("%d ", (int)strlen(line));
		printf("%d ", rename("Map.txt", "old.txt")); printf("%d", remove("OLD.TXT")); }`}
	reader.options.Disk.Folder = t.TempDir()
	path := filepath.Join(reader.options.Disk.Folder, "map.txt")
	if err := os.WriteFile(path, []byte("a\r\nbc\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if shown, err := reader.run(t, host); err != nil || shown.Text() != "2 3 0 0" {
		t.Errorf("got %q and %v", shown.Text(), err)
	}
}

func TestHostFilesAreFlushedHoweverARunEnds(t *testing.T) {
	for _, ending := range []string{"", "getch();", "for (;;) delay(1);", "*(int *)0 = 1;"} {
		t.Run(ending, func(t *testing.T) {
			t.Parallel()
			writer := trial{end: 3, code: `main() { fprintf(fopen("Best.txt", "w"), "90"); ` + ending + "}"}
			writer.options.Disk.Folder = t.TempDir()
			_, _ = writer.run(t, host)
			content, err := os.ReadFile(filepath.Join(writer.options.Disk.Folder, "Best.txt"))
			if string(content) != "90" {
				t.Errorf("the file has %q; %v", content, err)
			}
		})
	}
}

func TestHostTroubleIsNamed(t *testing.T) {
	const graphics = "#include <graphics.h>\n"
	for _, test := range []struct{ code, want string }{
		{"Look:\n#include <dos.h>\nmain() {\nint a = ;\n}", "my snake.c:4: compile error: expected expression"},
		{graphics + "main() {\nbar(1, 2);\n}", "my snake.c:3: compile error"},
		{"#include <optional>\nstd::optional<int> a;\nint main() {\nint b = ; }", "my snake.c:4: compile error"},
		{"#include <vector>\nusing namespace std; int size;\nint main() { size++;\nint b = ; }", "c:4: compile error"},
		{graphics + "main() {\ninstalluserdriver(1, 2);\n}", "my snake.c:3: bgisnake lacks installuserdriver"},
		{"class A {};\nint main() {\noutportb(1, 2); }", "my snake.c:3: bgisnake lacks outportb"},
		{"\n#include <EGRAPHIC.H>\nmain() {}", "my snake.c:2: bgisnake lacks the header egraphic.h"},
		{graphics + "main() {\nbar(0, 0, 1, 1); }", "my snake.c:3: bar is called while the screen is not in graphics"},
		{`main() { system("touch x"); }`, `bgisnake lacks system("touch x")`},
		{"main() { delay(1);\n*(int *)0 = 1; }", "my snake.c:2: the program crashed after step 1: segmentation fault"},
		{"#include <string.h>\nmain() { char *p = 0;\nreturn strlen(p); }", "my snake.c:3: the program crashed"},
		{"f() { f(); }\nmain() { f(); }", "crashed"},
		{"#include <assert.h>\nmain() {\nassert(1 < 0); }", "my snake.c:3: the program crashed after step 0: abort"},
		{"#include <stdexcept>\nint main() { throw std::runtime_error(\"no \" \"food\"); }", "no food"},
	} {
		t.Run(test.want, func(t *testing.T) {
			t.Parallel()
			_, err := trial{code: test.code}.run(t, host)
			if err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestEndlessHostProgramsAreStopped(t *testing.T) {
	for code, want := range map[string]string{
		"main() { for (;;); }":                       "endless loop after step 0",
		`main() { for (;;) putchar('x'); }`:          "endless output",
		"main() { for (;;) { kbhit(); delay(9); } }": "neither ended nor waited for a key",
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			endless := trial{code: code}
			endless.options.Timeout = time.Second
			if _, err := endless.run(t, host); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v", err)
			}
		})
	}
}
