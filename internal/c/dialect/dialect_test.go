package dialect

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"bgisnake/internal/c/source"
	"bgisnake/internal/platform"
	"bgisnake/internal/textfile"
)

// What the rewrites achieve is tested by running programs, in package c.

func FuzzTranslateKeepsEveryLine(f *testing.F) {
	f.Add("enum e {a} x; main() { char *p, s[2]; if (1) for (int i = 0;;) g(rand(),\nrandom(2)); i = i++; end: }\ng(a) char *a; { exit(); }")
	f.Add("class A { A::f(int[][]); }; enum bool {false}; const n = rand() * 4; x() { delete[3] p; do for (int j;;); while (j); }")
	for _, cutShort := range []string{
		"enum", "main() {} enum e", "{ else for (int i;;); i; }", "{ (for (int i;;); i) }", "enum \"\\\n\"",
	} {
		f.Add(cutShort)
	}
	f.Fuzz(func(t *testing.T, code string) {
		for _, language := range []source.Language{source.C, source.TurboCPP} {
			u, balanced := scan(code)
			if balanced {
				u.rewrite(language, platform.TurboC2, u.functions())
			}
			if got := u.edited(); strings.Count(got, "\n") != strings.Count(code, "\n") {
				t.Errorf("%q has become %q", code, got)
			}
		}
	})
}

// BenchmarkTranslate shows that ten times the lines take about ten times as long.
func BenchmarkTranslate(b *testing.B) {
	// In a line, @ stands for its number.
	for _, shape := range []struct{ name, path, before, line, after string }{
		{"functions", "a.c", "", "f@(a) char *a; { char s[2]; return g@(a); } g@() { exit(); }", "main() {}"},
		{"pointers", "a.c", "", "char *p@;", "main() {}"},
		{"enums", "a.cpp", "", "enum e@ { a@, b@ };", "main() {}"},
		{"loops", "a.cpp", "main() {", "for (int i@ = 0; i@ < 2; i@++) f(); g(i@);", "}"},
		{"choices", "a.cpp", "main() {", "if (a) for (int i@ = 0;;) f(); else g(i@); else", "; }"},
	} {
		for _, lines := range []int{2_000, 20_000} {
			var text strings.Builder
			for i := range lines {
				text.WriteString(strings.ReplaceAll(shape.line, "@", strconv.Itoa(i)) + "\n")
			}
			b.Run(fmt.Sprint(shape.name, "/", lines), func(b *testing.B) {
				p := read(b, shape.path, shape.before+text.String()+shape.after)
				for b.Loop() {
					Translate(p, p.CodeUnits()[0])
				}
			})
		}
	}
}

func read(t testing.TB, path, text string) *source.Program {
	t.Helper()
	file, err := source.Parse(path, textfile.Text{Content: text})
	if err != nil {
		t.Fatal(err)
	}
	programs, err := file.Readings()
	if err != nil {
		t.Fatal(err)
	}
	return &programs[0]
}
