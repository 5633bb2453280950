package source

import (
	"slices"
	"strings"
	"testing"

	"bgisnake/internal/textfile"
)

func version(speed string) string {
	return "#include <dos.h>\n#define SPEED " + speed +
		"\nvoid move()\n{\ndelay(SPEED);\n}\nint main()\n{\nmove();\n}\n"
}

func TestOneWholeVersionIsRun(t *testing.T) {
	const second = "a.txt has 2 versions of the program; the one at line 12 is run"
	const first = "a.txt has 2 versions of the program; the one at line 1 is run"
	old, faster := version("100"), version("10")
	for name, test := range map[string]struct{ page, run, notice string }{
		"prose":     {old + "Faster:\n" + faster, faster, second},
		"Chinese":   {old + "改进：\n" + faster, faster, second},
		"a heading": {old + "## Version 2\n" + faster, faster, second},
		"a comment": {old + "/* faster */\n" + faster, faster, second},
		"fences": {"```c\n" + old + "```\n```c\n" + faster + "```\nIt calls main() once.", faster,
			"a.txt has 2 versions of the program; the one at line 14 is run"},
		"a small example": {old + "Test it:\n#include <dos.h>\nmain() {}", old, first},
		"an outline": {old + "Then:\n#include <dos.h>\n#define SPEED 1\nint main() { move(); move(); move(); }",
			old, first},
		"dots": {old + "Then:\n" + strings.Replace(faster, "delay(SPEED);", "...", 1), old, first},
		"a stub": {old + "Or:\nint main()\n{\n/* as above */\n}\n", old,
			"a.txt:12: main is given again after the listing; the one at line 7 is run"},
		"a function": {old + "Or:\nvoid move(int by) { delay(by); }\n", old,
			"a.txt:12: move is given again after the listing; the one at line 3 is run"},
		"a stub before":   {"main() {}\nThat is the frame.\n" + old, old, ""},
		"a header before": {"#include <bios.h>\nThat is one header.\n" + old, old, ""},
		"a call after":    {old + "Note:\nif (ok) move();\nmove();\n", old, ""},
	} {
		p := prepare(t, "a.txt", test.page)
		if strings.TrimSpace(p.Code) != strings.TrimSpace(prepare(t, "a.c", test.run).Code) {
			t.Errorf("%s: got\n%s", name, p.Code)
		}
		if got := strings.Join(p.Notices, "\n"); got != test.notice {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestAMainUnderAConditionIsNoVersion(t *testing.T) {
	const text = "#include <dos.h>\n#ifdef A\nmain() {}\n#else\nMACRO\n#include <bios.h>\nmain() {}\n#endif"
	file, err := Parse("a.c", textfile.Text{Content: text})
	if err != nil {
		t.Fatal(err)
	}
	programs, err := file.Readings()
	if err != nil || !slices.Equal(programs[0].Units(), []Unit{{0, text + "\n"}}) || programs[0].Notices != nil {
		t.Errorf("got %+v and %v", programs, err)
	}
}
