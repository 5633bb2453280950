package source

import (
	"strings"
	"testing"
)

func TestTheCaretIsUnderTheColumn(t *testing.T) {
	long := strings.Repeat("a+", 100)
	for _, test := range []struct{ line, column, shown, indent string }{
		{"  f(@);", "5", "f(@);", "  "},
		{"\tf(\t@);", "17", "f(      @);", "        "},
		{`f("蛇♥", @);`, "10", `f("蛇♥", @);`, "         "},
		{"f(\"\xc9\xdf\", @);", "9", `f("蛇", @);`, "        "},
		{"f(\"\xdb\", @);", "8", `f("█", @);`, "       "},
		{"\u3000/*蛇*/“a”@", "12", "\u3000/*蛇*/“a”@", "           "},
		{"f(\"\x1b\"@", "9", `f("\x1b"@`, "        "},
		{long + "@" + long, "201", "..." + long[:50] + "@" + long[:49] + "...", strings.Repeat(" ", 53)},
	} {
		p := prepare(t, "a.c", "main() {\n"+test.line+"\n}")
		byteColumn := strings.Index(strings.Split(p.Units()[0].Bytes, "\n")[1], "@") + 1
		var failure BuildError
		failure.AddAt(&p, p.LocationIn("part0.src", 2), byteColumn, "stray @")
		want := "a.c:2:" + test.column + ": stray @\n\t" + test.shown + "\n\t" + test.indent + "^"
		if failure.Error() != want {
			t.Errorf("got\n%s\nwant\n%s", failure.Error(), want)
		}
	}
}

func TestAComplaintOutsideTheText(t *testing.T) {
	p := prepare(t, "a.c", "main() {")
	for want, got := range map[string]string{
		"a.c:1:9: x\n\tmain() {\n\t        ^": p.ComplaintAt(Location{0, 1}, 50, "x"),
		"a.c:7: x":                            p.ComplaintAt(Location{0, 7}, 1, "x"),
		"a.c: header":                         p.ComplaintAt(p.LocationIn("stdio.h", 1), 1, "header"),
		"a.c: no such part":                   p.ComplaintAt(p.LocationIn("part1.src", 1), 1, "no such part"),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
