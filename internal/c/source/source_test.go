package source

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bgisnake/internal/platform"
	"bgisnake/internal/textfile"
)

func prepare(t *testing.T, name, text string, revised bool) Program {
	t.Helper()
	file, err := Parse(name, textfile.Decode([]byte(text)))
	if err != nil {
		t.Fatal(err)
	}
	programs, err := file.Readings(revised)
	if err != nil {
		t.Fatal(err)
	}
	return programs[len(programs)-1]
}

func TestProseGoesAndLinesKeepTheirNumbers(t *testing.T) {
	const listing = "#define N 2\nint table[] = {\n1,\n2\n};\n#include<stdio.h>\nint main()\n{\nreturn 0;\n}\nunsigned long\nhelper(int a,\nint b)\n{\n}\nold(x)\nint x;\n{\n}\n"
	for _, post := range []struct{ before, after string }{
		{"", ""},
		{"Hi all,\nI wrote this (in TC)\n", "Thanks for reading\nint stray;\n"},
		{"Don't call main() twice; it's \"bad.\n```c\n", "```\n"},
		{"核心是：\nif (a) {\nb();\n}\n完整代码：\n", "源代码和可执行文件：\n(41.81 KB)\n"},
		{"[code]\n", "[/code]\nSee http://example.com/snake (mine)\n"},
	} {
		want := strings.Repeat("\n", strings.Count(post.before, "\n")) + listing
		if got := prepare(t, "post.txt", post.before+listing+post.after, true).Code; strings.TrimRight(got, "\n") != strings.TrimRight(want, "\n") {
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
		if got := prepare(t, "a.c", text, true).Code; !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q in it", text, got, want)
		}
	}
}

func TestARevisionReplacesItsFunction(t *testing.T) {
	const post = "#include <dos.h>\nint f(void)\n{\nreturn 1;\n}\nmain() {}\nBetter:\nint  f( void ) {\nreturn 2;\n}\n"
	if got := prepare(t, "a.txt", post, true).Code; !strings.Contains(got, "#line 8 \"part0.src\"\nint  f( void ) {\nreturn 2;\n}\n#line 6 \"part0.src\"\nmain") || strings.Contains(got, "return 1") {
		t.Errorf("got\n%s", got)
	}
	if got := prepare(t, "a.txt", post, false).Code; !strings.Contains(got, "return 1") || strings.Contains(got, "return 2") {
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
		if got := prepare(t, test.name, test.text, true); got.Language != test.language || got.Platform != test.platform {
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
		"a page":               "<!DOCTYPE html><title>main()</title><script>a = 1;</script><p>Look</p><pre>" + escaped + "</pre><p>Bye</p>",
		"a page with breaks":   "<html><body><div>" + strings.NewReplacer("\n", "<br>\n", " ", "&nbsp;").Replace(escaped) + "</div>",
		"a page with a list":   "<html><ol><li><span>" + strings.ReplaceAll(escaped, "\n", "</span></li><li><span>") + "</span></li></ol>",
		"entities":             escaped,
		"line numbers":         "My game\n" + numbered("%3d. %s\n"),
		"numbers with no gap":  numbered("%02d%s\n"),
		"numbers on own lines": numbered("%d\n%s\n"),
		"curly quotes":         strings.NewReplacer(`"it's"`, "“it's”", "'x'", "‘x’").Replace(clean),
	} {
		want := strings.Fields(prepare(t, "a.c", clean, true).Code)
		if got := prepare(t, "a.txt", text, true).Code; !slices.Equal(strings.Fields(got), want) {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func FuzzSource(f *testing.F) {
	f.Add("看：/*\n*/\n#include\nchar TextScore[10];\nchar TextCache[9];\nvoid f()\n{ initgraph(); }\nvoid main(){'\\''}\nOr:\nvoid f()\n{}")
	f.Fuzz(func(t *testing.T, text string) {
		decoded := textfile.Decode([]byte(text))
		file, err := Parse("a.cpp", decoded)
		if err != nil {
			return
		}
		programs, _ := file.Readings(true)
		for _, p := range programs {
			for _, flaw := range p.Flaws() {
				p.PlacesOf(flaw)
			}
			for _, text := range []string{p.Text, p.Encode(p.TextWithout(p.Flaws()...))} {
				if strings.Count(text, "\n") != strings.Count(p.Code, "\n") {
					t.Errorf("the lines of %q do not match those of %q", text, p.Code)
				}
			}
		}
		code := joinCode(file.post.program(false))
		if got := strings.Count(code, "\n"); got != file.post.end {
			t.Errorf("a listing that ends on line %d has %d lines", file.post.end, got)
		}
	})
}
