//go:build dos

package dos_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bgisnake/internal/c"
	"bgisnake/internal/c/ctest"
	"bgisnake/internal/reference"
)

// project writes sources, which are pairs of a name and a text, and returns a project that lists them in order.
func project(t *testing.T, sources ...string) string {
	t.Helper()
	var names []string
	for i := 0; i < len(sources); i += 2 {
		names = append(names, sources[i])
	}
	path := reference.Write(t, "ALL.PRJ", strings.Join(names, "\r\n"))
	for i, name := range names {
		if err := os.WriteFile(filepath.Join(filepath.Dir(path), name), []byte(sources[2*i+1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return path
}

func expectText(t *testing.T, version, path, want string) {
	t.Helper()
	shown, err := ctest.Run{}.Play(t, ctest.Build(t, path, c.Options{DOS: turboC(t, version)}))
	if err != nil || shown.Text() != want {
		t.Errorf("version %s: got %v and\n%s", version, err, shown.Text())
	}
}

func TestModulesAreLinkedApartAndInOrder(t *testing.T) {
	var sources []string
	for i := range 20 { // more than one command can name
		text := fmt.Sprintf("static int own = %d; int *f%[1]d() { return &own; }", i)
		sources = append(sources, fmt.Sprintf("m%d.c", 19-i), text)
	}
	sources = append(sources, "main.c", `int *f0(), *f19(); main() { printf("%d %d", *f19(), f19() - f0()); }`)
	for _, version := range []string{"2", "3"} {
		expectText(t, version, project(t, sources...), "19 19")
	}
}

func TestCIsLinkedWithCPP(t *testing.T) {
	expectText(t, "3", project(t, "old.c", "twice(class) { return 2 * class; }",
		"main.cpp", "#include <iostream.h>\nextern \"C\" int twice(int);\nvoid main() { cout << twice(4); }"), "8")
}

func TestAComplaintNamesItsModule(t *testing.T) {
	for _, version := range []string{"2", "3"} {
		for text, want := range map[string]string{
			"\nint f( {":        "b.c:2: compile error",
			"int score;":        "a.c:1: score is defined in more than one source",
			"\nf() { lost(); }": "b.c:2: Turbo C lacks lost",
		} {
			path := project(t, "a.c", "int score; main() {}", "b.c", text)
			_, err := ctest.TryBuild(t, path, c.Options{DOS: turboC(t, version)})
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("version %s, %q: got %v", version, text, err)
			}
		}
	}
}

func TestTurboCGetsTheBytesOfEachCharacter(t *testing.T) {
	const show = `main() { unsigned char *s = "%s"; while (*s) printf("%%02x ", *s++); }`
	for _, version := range []string{"2", "3"} {
		for literal, want := range map[string]string{
			"\x82\\n\x80A\xff": "82 0a 80 41 ff",
			"╔♥→1’蛇":           "c9 03 1a 31 27 c9 df",
		} {
			expectText(t, version, reference.Write(t, "a.c", fmt.Sprintf(show, literal)), want)
		}
	}
}
