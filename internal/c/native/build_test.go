package native_test

import (
	"os"
	"strings"
	"testing"

	"bgisnake/internal/c"
	"bgisnake/internal/c/ctest"
)

// buildProject builds two sources with the host's compiler, which a build as is always uses.
func buildProject(t *testing.T, firstName, first, second string) (*c.Program, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"all.prj": firstName + "\nsecond", firstName: first, "second.c": second} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return ctest.TryBuild(t, "all.prj", c.Options{Host: true})
}

func TestSourcesAreCompiledApart(t *testing.T) {
	const second = "static int own = 2; sum(class) { return own + class; }"
	for name, first := range map[string]string{
		"first.c":   `static int own = 1; main() { printf("%d", sum(own)); }`,
		"first.cpp": `extern "C" int sum(int); static int own = 1; int main() { printf("%d", sum(own)); }`,
	} {
		program, err := buildProject(t, name, first, second)
		if err != nil {
			t.Fatal(err)
		}
		if shown, err := (ctest.Run{}).Play(t, program); err != nil || shown.Text() != "3" {
			t.Errorf("%s: got %q and %v", name, shown.Text(), err)
		}
	}
}

func TestTroubleNamesItsSource(t *testing.T) {
	for second, want := range map[string]string{
		"\nf() { int a = ; }":      "second.c:2: compile error",
		"int score; f() {}":        "first.c:1: score is defined in more than one source",
		"f() {\n*(int *)0 = 1;\n}": "second.c:2: the program crashed",
	} {
		program, err := buildProject(t, "first.c", "int score; int f(); main() { f(); }", second)
		if err == nil {
			_, err = ctest.Run{}.Play(t, program)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", second, err)
		}
	}
}
