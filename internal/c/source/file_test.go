package source

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bgisnake/internal/platform"
)

type files map[string]string

// load writes the files into a new current folder, and reads some as a program.
func (all files) load(t *testing.T, paths ...string) (*Program, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range all {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	file, err := Load(paths...)
	if err != nil {
		return nil, err
	}
	programs, err := file.Readings()
	if err != nil {
		return nil, err
	}
	return &programs[0], nil
}

func (all files) mustLoad(t *testing.T, paths ...string) *Program {
	t.Helper()
	p, err := all.load(t, paths...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func guarded(macro, body string) string {
	return fmt.Sprintf("#ifndef %s\n#define %[1]s\n%s\n#endif\n", macro, body)
}

func TestEachSourceIsAUnit(t *testing.T) {
	p := files{
		"area.c": "#include \"a.h\"\narea() { main(); }\n#ifdef TEST\nmain() {}\n#endif\n/* open",
		"main.c": "#include \"a.h\"\nmain() { initgraph(\"é\"); }",
		"A.H":    "#pragma once\nint area();",
	}.mustLoad(t, "area.c", "main.c")
	const header = "#line 1 \"part2.src\"\n#pragma once\nint area();\n"
	want := []Unit{
		{0, header + "#line 2 \"part0.src\"\narea() { main(); }\n#ifdef TEST\nmain() {}\n#endif\n/* open\n"},
		{1, "#line 1 \"part1.src\"\n" + header + "#line 2 \"part1.src\"\nmain() { initgraph(\"\x82\"); }\n"},
	}
	if got := p.Units(); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	if got := p.Name(p.FirstUse("initgraph", "line")); got != "main.c:2" || p.Path != "area.c" {
		t.Errorf("initgraph is at %s, in the program %s", got, p.Path)
	}
}

func TestACSourceStaysCBesideCPP(t *testing.T) {
	p := files{"a.c": "f() {}", "B.CPP": "main() {}"}.mustLoad(t, "a.c", "B.CPP")
	units := p.Units()
	if p.Platform != platform.TurboCPP3 || p.LanguageOf(units[0]) != C || p.LanguageOf(units[1]) != TurboCPP {
		t.Errorf("got %v, with languages %d and %d", p.Platform, p.LanguageOf(units[0]), p.LanguageOf(units[1]))
	}
}

func TestAProject(t *testing.T) {
	p := files{
		"game/GAME.PRJ": "MAIN (a.h,\r\n b.h)\r\n\r\n C:\\TC\\WORK\\Area.c\r\nsub\\draw\r\n\xc9\xdf\r\n" +
			"c:\\tc\\lib\\GRAPHICS.LIB\r\negavga.obj\r\nmouse.obj\r\n\x1a",
		"game/main.c": "main() {}", "game/AREA.C": "", "game/蛇.c": "",
		"game/SUB/draw.c": `#include "a.h"`, "game/a.h": "",
	}.mustLoad(t, "game/GAME.PRJ")
	var paths []string
	for _, part := range p.Parts {
		paths = append(paths, filepath.ToSlash(part.Path))
	}
	const want = "game/main.c game/AREA.C game/SUB/draw.c game/蛇.c game/a.h game/GAME.PRJ"
	if strings.Join(paths, " ") != want || len(p.Units()) != 4 || p.Path != "game/GAME.PRJ" {
		t.Errorf("%s has %v", p.Path, paths)
	}
	if len(p.Notices) != 1 || !strings.HasPrefix(p.Notices[0], "game/GAME.PRJ:9: mouse.obj is left out") {
		t.Errorf("got %q", p.Notices)
	}
}

func TestWhatIsNoProgramIsExplained(t *testing.T) {
	all := files{
		"a.c": "main() {}", "b.c": "\nint main(argc, argv)\nchar **argv;\n{}", "c.c": "f() {}", "d.c": "",
		"lost.prj": "a\nlost", "empty.prj": "graphics.lib", "binary.prj": "Turbo C Project File \x1a\x00\x01",
	}
	for paths, want := range map[string]string{
		"":              "no source is given",
		"a.c b.c":       "b.c:2: main is defined here and at a.c:1",
		"c.c d.c":       "c.c: none of the 2 sources has a main function",
		"c.c a.c ./c.c": "./c.c is given twice",
		"a.c lost.prj":  "lost.prj is a project",
		"lost.prj":      "lost.prj:2: lost.c is not in the project's folder",
		"empty.prj":     "empty.prj: the project lists no C or C++ source",
		"binary.prj":    "give its sources instead",
	} {
		if _, err := all.load(t, strings.Fields(paths)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", paths, err)
		}
	}
}

// mutualHeaders returns a program whose headers all include each other.
func mutualHeaders(count int, include string, wrap func(macro, body string) string) files {
	var includes string
	for i := range count {
		includes += fmt.Sprintf(include, i)
	}
	all := files{"a.c": includes + "main() {}"}
	for i := range count {
		all[fmt.Sprintf("h%d.h", i)] = wrap(fmt.Sprint("H", i), includes+"int declared;")
	}
	return all
}

func TestGuardedHeadersMayIncludeEachOther(t *testing.T) {
	const count = 30
	for _, include := range []string{"#include \"h%d.h\"\n", "#if !defined( H%d )\n#include \"h%[1]d.h\"\n#endif\n"} {
		p := mutualHeaders(count, include, guarded).mustLoad(t, "a.c")
		if got := strings.Count(p.Code, "declared"); got != count || len(p.Parts) != count+1 {
			t.Errorf("%q: %d copies of %d parts", include, got, len(p.Parts))
		}
	}
}

func TestUnguardedHeadersMeetTheLimit(t *testing.T) {
	unguarded := func(_, body string) string { return body }
	_, err := mutualHeaders(9, "#include \"h%d.h\"\n", unguarded).load(t, "a.c")
	if err == nil || !strings.Contains(err.Error(), "past the limit of 10000 times") {
		t.Errorf("got %v", err)
	}
}

func TestAHeaderIsPutInAgainWhereItMayCount(t *testing.T) {
	const include = "#include \"a.h\"\n"
	header := guarded("A", "int declared;")
	for name, all := range map[string]files{
		"no guard":           {"a.h": "int declared;", "a.c": include},
		"half a guard":       {"a.h": guarded("A", "") + "int declared;", "a.c": include},
		"a condition":        {"a.h": header, "a.c": "#ifdef DEBUG\n" + include + "#endif\n"},
		"the other branch":   {"a.h": header, "a.c": "#ifdef DEBUG\n" + include + "#else\n"},
		"an undefined guard": {"a.h": header, "a.c": include + "#undef A\n"},
		"another's guard": {"a.h": header, "b.h": guarded("B", ""), "c.h": guarded("B", include),
			"a.c": "#include \"b.h\"\n#include \"c.h\"\n"},
	} {
		all["a.c"] += include + "main() {}"
		if got := strings.Count(all.mustLoad(t, "a.c").Code, "declared"); got != 2 {
			t.Errorf("%s: %d copies", name, got)
		}
	}
}

func TestEachFileHasItsOwnEncoding(t *testing.T) {
	p := files{"a.c": "#include \"蛇.h\"\nmain() { f(\"█\"); }", "蛇.h": "char *s = \"\xdb\xff\";"}.mustLoad(t, "a.c")
	if got, _ := p.Literals(); !slices.Equal(got[1:2], []string{"\xdb\xff"}) || got[3] != "\xdb" {
		t.Errorf("got %q", got)
	}
}

func TestSourceNames(t *testing.T) {
	for name, want := range map[string]bool{"A.C": true, "a.Cxx": true, "a.PRJ": true, "a.keys": false, "c": false} {
		if IsSourceName(name) != want {
			t.Errorf("%s: got %v", name, !want)
		}
	}
}

func FuzzProjectAndHeaders(f *testing.F) {
	f.Add("a (a.h)\nb.obj\nc:\\x\\a.c", guarded("A", "#include \"a.h\"\n#else\n#undef A"))
	f.Fuzz(func(t *testing.T, project, header string) {
		all := files{"a.prj": project, "a.c": "#include \"a.h\"\n#include \"a.h\"\nmain() {}", "a.h": header}
		p, err := all.load(t, "a.prj")
		if err == nil && strings.Count(p.Units()[0].Bytes, "\n") != strings.Count(p.CodeUnits()[0].Bytes, "\n") {
			t.Errorf("the lines of %+v do not match those of %+v", p.Units(), p.CodeUnits())
		}
	})
}
