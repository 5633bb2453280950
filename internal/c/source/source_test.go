package source

import (
	"slices"
	"strings"
	"testing"

	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
	"bgisnake/internal/textfile"
)

func prepare(t *testing.T, name, text string, options Options) Source {
	t.Helper()
	file, err := parse(name, textfile.Decode([]byte(text)))
	if err != nil {
		t.Fatal(err)
	}
	return file.Source(options)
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
		if got := prepare(t, "post.txt", post.before+listing+post.after, Options{}).Code; strings.TrimRight(got, "\n") != strings.TrimRight(want, "\n") {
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
		if got := prepare(t, "a.c", text, Options{}).Code; !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q in it", text, got, want)
		}
	}
}

func TestARevisionReplacesItsFunction(t *testing.T) {
	const post = "#include <dos.h>\nint f(void)\n{\nreturn 1;\n}\nmain() {}\nBetter:\nint  f( void ) {\nreturn 2;\n}\n"
	if got := prepare(t, "a.txt", post, Options{}).Code; !strings.Contains(got, "#line 8\nint  f( void ) {\nreturn 2;\n}\n#line 6\nmain") || strings.Contains(got, "return 1") {
		t.Errorf("got\n%s", got)
	}
	if got := prepare(t, "a.txt", post, Options{Unrevised: true}).Code; !strings.Contains(got, "return 1") || strings.Contains(got, "return 2") {
		t.Errorf("unrevised, got\n%s", got)
	}
}

func TestLanguage(t *testing.T) {
	for _, test := range []struct {
		name, text string
		want       Language
	}{
		{"SNAKE.C", "int class; main(){}", C},
		{"SNAKE.CPP", "main(){}", TurboCPP},
		{"post.txt", "class A {};\nmain(){}", TurboCPP},
		{"post.txt", "#include <deque>\nint main(){}", StandardCPP},
	} {
		if got := prepare(t, test.name, test.text, Options{}).Language; got != test.want {
			t.Errorf("%s with %q is language %d, want %d", test.name, test.text, got, test.want)
		}
	}
}

func TestThePosts(t *testing.T) {
	for _, test := range []struct {
		name     string
		options  Options
		game     recording.Game
		repaired []int
	}{
		{"board-post.txt", Options{}, recording.Board, []int{27, 28, 29, 30, 144, 71, 218}},
		{"board-post.txt", Options{AsIs: true}, recording.Board, []int{27, 28, 29, 30, 144}},
		{"board.c", Options{}, recording.Board, []int{50, 197}},
		{"console-post.txt", Options{}, recording.Console, nil},
		{"console-post.txt", Options{Unrevised: true}, recording.ConsoleFirst, nil},
		{"console-first.cpp", Options{}, recording.ConsoleFirst, nil},
	} {
		file, err := Load(reference.Original(t, test.name))
		if err != nil {
			t.Fatal(err)
		}
		source := file.Source(test.options)
		var repaired []int
		for _, repair := range source.Repairs {
			repaired = append(repaired, repair.Line)
		}
		if game, err := source.Game(); game != test.game || !slices.Equal(repaired, test.repaired) {
			t.Errorf("%s, %+v: game %q (%v), repaired lines %v", test.name, test.options, game, err, repaired)
		}
	}
}

func FuzzSource(f *testing.F) {
	f.Add("看：/*\n*/\n#include\nchar TextScore[10];\nchar TextCache[9];\nvoid f()\n{ initgraph(); }\nvoid main(){'\\''}\nOr:\nvoid f()\n{}")
	f.Fuzz(func(t *testing.T, text string) {
		decoded := textfile.Decode([]byte(text))
		file, err := parse("a.cpp", decoded)
		if err != nil {
			return
		}
		file.Source(Options{})
		code := file.Source(Options{Unrevised: true}).Code
		if got := strings.Count(code, "\n"); got != file.post.end {
			t.Errorf("a listing that ends on line %d has %d lines", file.post.end, got)
		}
	})
}
