package dialect

import (
	"strings"
	"testing"

	"bgisnake/internal/c/source"
)

// What the rewrites achieve is tested by running programs, in package c.

func FuzzTranslateKeepsEveryLine(f *testing.F) {
	f.Add("enum e {a} x; main() { char *p, s[2]; if (1) for (int i = 0;;) g(rand(),\nrandom(2)); i = i++; end: }\ng(a) char *a; { exit(); }")
	f.Add("class A { A::f(int[][]); }; enum bool {false}; const n = rand() * 4; x() { delete[3] p; do for (int j;;); while (j); }")
	f.Fuzz(func(t *testing.T, code string) {
		for _, language := range []source.Language{source.C, source.TurboCPP} {
			u, balanced := scan(code)
			if balanced {
				u.rewrite(&source.Program{Language: language}, u.functions())
			}
			if got := u.edited(); strings.Count(got, "\n") != strings.Count(code, "\n") {
				t.Errorf("%q has become %q", code, got)
			}
		}
	})
}
