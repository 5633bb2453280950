package dos

import (
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"

	"bgisnake/internal/c/source"
	"bgisnake/internal/textfile"
)

func parse(t *testing.T, text string) *source.Program {
	t.Helper()
	file, err := source.Parse("a.c", textfile.Text{Content: text})
	if err != nil {
		t.Fatal(err)
	}
	programs, err := file.Readings()
	if err != nil {
		t.Fatal(err)
	}
	return &programs[0]
}

// A fakeCompiler refuses the first line that matches a pattern.
type fakeCompiler struct {
	program *source.Program
	refuses *regexp.Regexp
	built   string // the text of the last call, if it was taken
}

func (c *fakeCompiler) build(units []source.Unit) error {
	text := units[0].Bytes
	c.built = ""
	at := c.refuses.FindStringIndex(text)
	if at == nil {
		c.built = text
		return nil
	}
	refusal := &source.BuildError{}
	refusal.Add(c.program, source.Location{Line: 1 + strings.Count(text[:at[0]], "\n")}, compileError+"Bad")
	return refusal
}

func TestOnlyWhatTheCompilerRefusesIsChanged(t *testing.T) {
	const text = "#include <dos.h> // a\n/* b */ main() {\nf(“c”); // d\n}"
	for _, test := range []struct {
		refuses, built string
		changes        []string
	}{
		{"nothing", "/* b */ main() {\nf(\xfec\xfe); // d", nil},
		{"// d", "/* b */ main() {\nf(\xfec\xfe); \n", []string{"a.c:3: TC refuses the // comment"}},
		{`[^ -~]c`, `f("c"); // d`, []string{"a.c:3: TC refuses the curly quotes"}},
		{`[^ -~]c|//`, "/* b */ main() {\nf(\"c\"); \n", []string{"a.c:1: TC refuses the //", "a.c:3: TC refuses"}},
		{`/\*`, "\n  main() {", []string{"a.c:2: TC refuses the text as it is (Bad); the program was built without"}},
	} {
		compiler := fakeCompiler{program: parse(t, text), refuses: regexp.MustCompile(test.refuses)}
		changes, err := buildWithFewestChanges(compiler.program, "TC", compiler.build)
		if err != nil || !strings.Contains(compiler.built, test.built) || len(changes) != len(test.changes) {
			t.Fatalf("%s: built %q, with %q and %v", test.refuses, compiler.built, changes, err)
		}
		for i, change := range changes {
			if !strings.HasPrefix(change, test.changes[i]) {
				t.Errorf("%s: got %q", test.refuses, change)
			}
		}
	}
}

func TestAnErrorThatNoChangeMendsIsTheOneReported(t *testing.T) {
	compiler := fakeCompiler{program: parse(t, "// a\nmain() {\nwrong\n}"), refuses: regexp.MustCompile("//|wrong")}
	_, err := buildWithFewestChanges(compiler.program, "TC", compiler.build)
	refusal, refused := errors.AsType[*source.BuildError](err)
	if !refused || refusal.Location.Line != 3 {
		t.Errorf("got %v", err)
	}
}

func TestATextThatBringsTheCompilerDownIsBuiltWithoutItsComments(t *testing.T) {
	changes, err := buildWithFewestChanges(parse(t, "main() {} /* a */"), "TC", func(units []source.Unit) error {
		if strings.Contains(units[0].Bytes, "/*") {
			return errGone
		}
		return nil
	})
	if err != nil || len(changes) != 1 || !strings.HasPrefix(changes[0], "a.c: TC refuses the text as it is") {
		t.Errorf("got %q and %v", changes, err)
	}
}

func TestAHeaderFromTheAuthorsDriveIsAChange(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("mine.h", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	program := parse(t, "#include \"mine.h\"\n#include \"d:\\snake\\mine.h\"\nmain() {}")
	changes, err := buildWithFewestChanges(program, "TC", func([]source.Unit) error { return nil })
	if err != nil || len(changes) != 1 || !strings.HasPrefix(changes[0], "a.c:2: DOSBox lacks the folder") {
		t.Errorf("got %q and %v", changes, err)
	}
}

func TestOnlyTheMacrosOfTheClockAreRenamed(t *testing.T) {
	program := parse(t, `main() { /* " */ f(__TIME__, "__TIME__", '"', __DATE__, MY__DATE__); }`)
	const want = `f(__BGI__TIME__, "__TIME__", '"', __BGI__DATE__, MY__DATE__);`
	if got := compilerInput(program.Units()[0]); !strings.Contains(got, want) {
		t.Errorf("got\n%s", got)
	}
}
