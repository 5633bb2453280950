package source

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"bgisnake/internal/platform"
	"bgisnake/internal/reference"
	"bgisnake/internal/textfile"
)

func prepare(t testing.TB, name, text string, revised ...string) Program {
	t.Helper()
	file, err := Parse(name, textfile.Decode([]byte(text)))
	if err != nil {
		t.Fatal(err)
	}
	programs, err := file.Readings(revised...)
	if err != nil {
		t.Fatal(err)
	}
	return programs[len(programs)-1]
}

func TestProseGoesAndLinesKeepTheirNumbers(t *testing.T) {
	const listing = "#define N 2\nint table[] = {\n1,\n2\n};\n#include<stdio.h>\nint main()\n{\nreturn 0;\n}\n" +
		"unsigned long\nhelper(int a,\nint b)\n{\n}\nold(x)\nint x;\n{\n}\n" +
		"#defin TYPO\nvoid broken(int\nx)\n{\n}\n"
	for _, post := range []struct{ before, after string }{
		{"", ""},
		{"Hi all,\nI wrote this (in TC)\n", "Thanks for reading\nint stray;\n"},
		{"Don't call main() twice; it's \"bad.\n```c\n", "```\n"},
		{"核心是：\nif (a) {\nb();\n}\n完整代码：\n", "源代码和可执行文件：\n(41.81 KB)\n"},
		{"[code]\n", "[/code]\nSee http://example.com/snake (mine)\n"},
	} {
		want := strings.Repeat("\n", strings.Count(post.before, "\n")) + listing
		got := prepare(t, "post.txt", post.before+listing+post.after).Code
		if strings.TrimRight(got, "\n") != strings.TrimRight(want, "\n") {
			t.Errorf("%q: got\n%s", post, got)
		}
	}
}

func TestNormalizing(t *testing.T) {
	for text, want := range map[string]string{
		"#include <GRAPHICS.H>\nmain(){}":            "#include<graphics.h>",
		"#INCLUDE \"Conio.h\"\nmain(){}":             `#include"conio.h"`,
		"#include \"Mine.h\"\nmain(){}":              `#include "Mine.h"`,
		"代码：#include <dos.h>\nmain(){}":              "#include<dos.h>",
		"main(){\u00a0\u3000f(\"a\u00a0b\");}":       `main(){  f("a b");}`,
		"main(){f(\"/* \\\" */\"); /* \" */ g();}":   `f("/* \" */");   g();`,
		"main(){f(\"█1\");}":                         `"\3331"`,
		"main(){f(\"蛇\");}":                          `"\311\337"`,
		"main(){f(\"\xc9\xdf\"); // \x95\x5c\ng();}": "\"\\311\\337\");  \ng();",
	} {
		if got := prepare(t, "a.c", text).Code; !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q in it", text, got, want)
		}
	}
}

func TestARevisionReplacesItsFunction(t *testing.T) {
	const post = "#include <dos.h>\nint f(void)\n{\nreturn 1;\n}\nmain() {}\nBetter:\nint  f( void ) {\nreturn 2;\n}\n"
	const revision = "#line 8 \"part0.src\"\nint  f( void ) {\nreturn 2;\n}\n#line 6 \"part0.src\"\nmain"
	got := prepare(t, "a.txt", post, "f").Code
	if !strings.Contains(got, revision) || strings.Contains(got, "return 1") {
		t.Errorf("got\n%s", got)
	}
	if got := prepare(t, "a.txt", post).Code; !strings.Contains(got, "return 1") || strings.Contains(got, "return 2") {
		t.Errorf("unrevised, got\n%s", got)
	}
}

func TestLanguageAndPlatform(t *testing.T) {
	for _, test := range []struct {
		name, text string
		language   Language
		platform   platform.Platform
	}{
		{"SNAKE.C", "int class; main(){}", C, platform.TurboC2},
		{"SNAKE.C", "main(){} // a comment that Turbo C 2.0 did not know", C, platform.TurboCPP3},
		{"SNAKE.C", "main(){ _setcursortype(0); }", C, platform.TurboCPP3},
		{"SNAKE.C", "#define BOLD_FONT 1\nmain(){ f(BOLD_FONT); }", C, platform.TurboC2},
		{"SNAKE.CPP", "main(){}", TurboCPP, platform.TurboCPP3},
		{"post.txt", "class A {};\nmain(){}", TurboCPP, platform.TurboCPP3},
		{"post.txt", "#include <deque>\n#include <Windows.h>\nint main(){}", StandardCPP, platform.WindowsConsole},
		{"a.c", "#include <conio.h>\nint main(){ _getch(); }", C, platform.WindowsConsole},
	} {
		if got := prepare(t, test.name, test.text); got.Language != test.language || got.Platform != test.platform {
			t.Errorf("%s with %q is language %d for %v", test.name, test.text, got.Language, got.Platform)
		}
	}
}

func TestAListingFromAWebPage(t *testing.T) {
	const clean = "#include <stdio.h>\nmain()\n{\nif (1 < 2 && 3) puts(\"it's\");\nputchar('x');\n}\n"
	escaped := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(clean)
	numbered := func(format string) (text string) {
		for i, l := range strings.Split(strings.TrimSpace(clean), "\n") {
			text += fmt.Sprintf(format, i+1, l)
		}
		return text
	}
	for name, text := range map[string]string{
		"a page": "<!DOCTYPE html><title>main()</title><script>a = 1;</script><p>Look</p><pre>" +
			escaped + "</pre><p>Bye</p>",
		"a page with breaks": "<html><body><div>" +
			strings.NewReplacer("\n", "<br>\n", " ", "&nbsp;").Replace(escaped) + "</div>",
		"a page with a list": "<html><ol><li><span>" + strings.ReplaceAll(escaped, "\n", "</span></li><li><span>") +
			"</span></li></ol>",
		"entities":             escaped,
		"line numbers":         "My game\n" + numbered("%3d. %s\n"),
		"numbers with no gap":  numbered("%02d%s\n"),
		"numbers on own lines": numbered("%d\n%s\n"),
		"curly quotes":         strings.NewReplacer(`"it's"`, "“it's”", "'x'", "‘x’").Replace(clean),
	} {
		want := strings.Fields(prepare(t, "a.c", clean).Code)
		if got := prepare(t, "a.txt", text).Code; !slices.Equal(strings.Fields(got), want) {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func FuzzSource(f *testing.F) {
	f.Add("看：/*\n*/\n#include\nchar TextScore[10];\nvoid f()\n{ initgraph(); }\nvoid main(){'\\''}\nOr:\nvoid f()\n{}")
	f.Add("\xbf\xb4#INCLUDE <windows.h>\nmain() {\xa1\xa1f(\xa1\xb0\x95\\\xa1\xb1); }\n```\n#include <a>\nmain() {}")
	f.Add("<p>1 #if 0<br>2 #endif<br>3 main(){\"\\♥\\\n◙\"}<pre>#line 7 \"part9.src\"")
	path := filepath.Join(f.TempDir(), "a.cpp")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := Parse(path, textfile.Decode([]byte(text)))
		if err != nil {
			return
		}
		programs, _ := file.Readings("f")
		for _, p := range programs {
			for _, units := range [][]Unit{p.UnitsWithout(), p.Units(), p.UnitsWithout(p.Flaws()...)} {
				if bytes := units[0].Bytes; strings.Count(bytes, "\n") != strings.Count(p.Code, "\n") {
					t.Errorf("the lines of %q do not match those of %q", bytes, p.Code)
				}
			}
			if len(p.Shape()) != len(p.Code) {
				t.Errorf("the shape of %q is %q", p.Code, p.Shape())
			}
			p.Literals()
			for column := range 20 {
				p.ComplaintAt(p.FirstUse("main"), column, "here")
			}
		}
	})
}

// BenchmarkRead shows what a listing takes, and that ten times the lines take about ten times as long.
func BenchmarkRead(b *testing.B) {
	const include, main = "#include <dos.h>\n", "main() {}\n"
	// In a line, @ stands for its number.
	for _, shape := range []struct{ name, before, line, after string }{
		{"source", include, `int f@(int a) { return puts("█ @") + a; } /* one */`, main},
		{"GBK", include, "\xa1\xa1char *s@ = \"\xc9\xdf\";", main},
		{"page", "<html><body>", "<div><b>int</b>&nbsp;a@;</div>", main},
		{"numbers", "", "@ int a@; main();", main},
		{"versions", "", "Or so:\n" + include + "f@() {}\nmain() { f@(); }", ""},
		{"repetitions", include + "f() {}\n" + main, "Or so:\nf() { g(@); }", ""},
	} {
		for _, lines := range []int{2_000, 20_000} {
			var text strings.Builder
			for i := range lines {
				text.WriteString(strings.ReplaceAll(shape.line, "@", strconv.Itoa(i)) + "\n")
			}
			b.Run(fmt.Sprint(shape.name, "/", lines), func(b *testing.B) {
				for b.Loop() {
					prepare(b, "a.c", shape.before+text.String()+shape.after)
				}
			})
		}
	}
	b.Run("listing", func(b *testing.B) {
		text, err := os.ReadFile(reference.Snake())
		if err != nil {
			b.Fatal(err)
		}
		for b.Loop() {
			prepare(b, "a.c", string(text))
		}
	})
}
