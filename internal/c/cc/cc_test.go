package cc_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"bgisnake/internal/c/cc"
	"bgisnake/internal/c/token"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/platform"
)

var compilers = []platform.Platform{platform.TurboC2, platform.TurboCPP3}

// tinyLibrary has one routine, which a program tells the result of each of its checks.
var tinyLibrary = cc.Library{
	Header: func(name string) (string, bool) {
		return "void verify(int line, int holds);\n#define check(x) verify(__LINE__, (x) != 0)\n", name == "check.h"
	},
	Source: "int shared = 7;",
	Has:    func(name string) bool { return name == "verify" },
}

func compile(p platform.Platform, large bool, texts ...string) (cc.Result, error) {
	var units []cc.Unit
	for i, text := range texts {
		units = append(units, cc.Unit{Name: fmt.Sprintf("%c.c", 'a'+i), Text: text})
	}
	return cc.Compile(units, cc.Options{Platform: p, Library: tinyLibrary, Large: large})
}

// expectChecks runs a program, whose checks must all be made and hold.
func expectChecks(t *testing.T, p platform.Platform, large bool, texts ...string) {
	t.Helper()
	program, err := compile(p, large, texts...)
	if err != nil {
		t.Fatal(err)
	}
	checked := map[int]bool{}
	verify := func(m *vm.Machine) {
		args := m.Args()
		line := int(args.Int())
		checked[line] = true
		if args.Int() == 0 {
			t.Errorf("%v, large %v: the check on line %d fails", p, large, line)
		}
	}
	m := vm.New(program.Program, []vm.Routine{verify})
	for _, function := range append(program.Startup, program.Globals["main"]) {
		m.Call(function)
	}
	if m.Err() != nil || len(checked) == 0 {
		t.Errorf("%v, large %v: after %d checks: %v at %v", p, large, len(checked), m.Err(), m.Backtrace())
	}
}

func readAll(t testing.TB, pattern string) map[string]string {
	paths, _ := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatal("there is no", pattern)
	}
	texts := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[filepath.Base(path)] = string(text)
	}
	return texts
}

// The checks in these programs hold under both real compilers, in both memory models.
func TestPrograms(t *testing.T) {
	for name, text := range readAll(t, "testdata/run/*.c") {
		t.Run(name, func(t *testing.T) {
			for _, p := range compilers {
				expectChecks(t, p, false, text)
				expectChecks(t, p, true, text)
			}
		})
	}
}

func TestUnitsShareWhatIsNotStatic(t *testing.T) {
	const first = `#include <check.h>
		static int own = 1; int both; extern int shared, theirs[];
		static int which(void) { return 1; }
		main() { set(); check(own == 1 && which() == 1 && both == 3 && theirs[1] == 5 && shared == 8); }`
	const second = `static int own; int both, theirs[] = {4, 5}, shared = 8;
		static int which(void) { return 2; }
		set() { own = which(); both = 3; }`
	expectChecks(t, platform.TurboC2, false, first, second)

	_, err := compile(platform.TurboC2, false, "main() {}", "\nmain() {}")
	if err == nil || err.Error() != "b.c:2:1: 'main' is defined in another file too" {
		t.Errorf("got %v", err)
	}
}

func TestStartupPragmasRunByPriority(t *testing.T) {
	expectChecks(t, platform.TurboCPP3, false, `#include <check.h>
		int order;
		static void late(void) { order = 10 * order + 2; }
		void early(void) { order = 10 * order + 1; }
		#pragma startup late
		#pragma startup early 64
		main() { check(order == 12); }`)
}

func TestAProgramThatDoesNotFitGetsTheLargeModel(t *testing.T) {
	for text, want := range map[string]bool{
		"char a[50000]; main() {}":                                      false,
		"char a[62000]; main() {}":                                      true,
		"int a; main() {" + strings.Repeat("a += a * 3;", 10_000) + "}": true,
	} {
		if program, err := compile(platform.TurboC2, false, text); err != nil || program.Large != want {
			t.Errorf("%.30s: the large model should be %v; %v", text, want, err)
		}
	}
}

func TestExtensionsAreTold(t *testing.T) {
	const text = `main() { char *p = NULL; // one
		later();
		int a[2] = {*p};
		for (int i = 0;;); }
		void later() {}`
	program, err := compile(platform.TurboC2, false, text)
	var got []string
	for _, e := range program.Extensions {
		got = append(got, fmt.Sprint(e.Pos.Line, " ", e.What))
	}
	slices.Sort(got)
	want := []string{
		"1 NULL without a header that defines it", "1 a // comment",
		"2 a call of a void function before its declaration",
		"3 a declaration after a statement", "3 a value in braces that is no constant", "4 a declaration in a for",
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q; %v", got, err)
	}
}

var expectedError = regexp.MustCompile(`/\* (\d+): (.*) \*/$`)

// Each file has many programs, with "---" between them. A line that causes an error ends with /* COLUMN: MESSAGE */.
func TestErrors(t *testing.T) {
	for name, text := range readAll(t, "testdata/errors/*.c") {
		for program := range strings.SplitSeq(text, "---\n") {
			var want []string
			for i, line := range strings.Split(program, "\n") {
				if match := expectedError.FindStringSubmatch(line); match != nil {
					want = append(want, fmt.Sprintf("a.c:%d:%s: %s", i+1, match[1], match[2]))
				}
			}
			_, err := compile(platform.TurboCPP3, false, program)
			if err == nil || err.Error() != strings.Join(want, "\n") {
				t.Errorf("%s:\n%sgives %v", name, program, err)
			}
		}
	}
}

func FuzzCompile(f *testing.F) {
	for _, text := range readAll(f, "testdata/*/*.c") {
		for program := range strings.SplitSeq(text, "---\n") {
			f.Add(program, false)
		}
	}
	f.Fuzz(func(t *testing.T, text string, large bool) {
		program, err := compile(platform.TurboC2, large, text)
		if err != nil {
			_, isLinkError := errors.AsType[*cc.LinkError](err)
			if list, _ := errors.AsType[token.ErrorList](err); len(list) == 0 && !isLinkError {
				t.Fatalf("%v has no place", err)
			}
			return
		}
		m := vm.New(program.Program, []vm.Routine{func(*vm.Machine) {}})
		m.OnSlice = func() { m.Stop(errors.New("enough")) }
		m.Call(program.Globals["main"])
	})
}

// BenchmarkCompile shows that the time grows as the source does.
func BenchmarkCompile(b *testing.B) {
	const function = `int g%[1]d;
		int f%[1]d(int a, char *s)
		{
			int i, sum = 0;
			for (i = 0; i < a; i++)
				if (s[i] == 'x' && i %% 2)
					sum += s[i] * g%[1]d;
			return sum;
		}

	`
	for _, lines := range []int{2_000, 20_000} {
		var text strings.Builder
		for i := range lines / strings.Count(function, "\n") {
			fmt.Fprintf(&text, function, i)
		}
		b.Run(fmt.Sprint(lines, " lines"), func(b *testing.B) {
			for b.Loop() {
				if _, err := compile(platform.TurboC2, true, text.String()+"main() {}"); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
