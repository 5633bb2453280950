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

const checkHeader = `#ifdef __cplusplus
extern "C"
#endif
void verify(int line, int holds);
#define check(x) verify(__LINE__, (x) != 0)
`

// cppMark is the first line of a text in C++.
const cppMark = "// C++"

// tinyLibrary has one routine, which a program tells the result of each of its checks.
var tinyLibrary = cc.Library{
	Header: func(name string) (string, bool) {
		return checkHeader, name == "check.h"
	},
	Source: `int shared = 7;
		char heap[400], *top = heap;
		void *malloc(unsigned size) { return (top += size) - size; }
		void free() {}`,
	Has: func(name string) bool { return name == "verify" },
}

func compile(p platform.Platform, large bool, texts ...string) (cc.Result, error) {
	var units []cc.Unit
	for i, text := range texts {
		name, isCPP := fmt.Sprintf("%c.c", 'a'+i), strings.HasPrefix(text, cppMark)
		units = append(units, cc.Unit{Name: name, Text: text, IsCPP: isCPP})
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

// The checks in these hold under g++ too, and so are what the standard says.
func TestProgramsInCPP(t *testing.T) {
	for name, text := range readAll(t, "testdata/run/*.cpp") {
		t.Run(name, func(t *testing.T) {
			expectChecks(t, platform.WindowsConsole, false, text)
			if !strings.HasPrefix(name, "windows") {
				expectChecks(t, platform.TurboCPP3, false, text)
				expectChecks(t, platform.TurboCPP3, true, text)
			}
		})
	}
}

func TestUnitsOfCPPShareTheirClassesAndCallC(t *testing.T) {
	const header = cppMark + `
		struct Tally { static int count; int n; Tally(int given) : n(given) { count++; } virtual int get(); };
		inline int twice(int x) { return 2 * x; }
		int scaled(int), scaled(Tally &);
		const int own = 3;
		`
	const first = header + `#include <check.h>
		extern "C" int plain(int);
		Tally one(1);
		main() { check(Tally::count == 2 && scaled(twice(own)) == 12 && scaled(one) == 2 && plain(1) == 5); }`
	const second = header + `Tally other(2);
		int Tally::count;
		int Tally::get() { return n; }
		int scaled(int x) { return twice(x); }
		int scaled(Tally &t) { return twice(t.get()); }`
	expectChecks(t, platform.TurboCPP3, false, first, second, "plain(x) { return x + 4; }")
}

func TestUnitsShareTheStaticsOfAHeader(t *testing.T) {
	const header = cppMark + `
		extern int made;
		struct Game { Game() { made++; } int level; };
		inline Game &theGame() { static Game game; return game; }
		struct Ticket { static int next() { static int last = 1; return ++last; } };
		static inline int ownNext() { static int last; return ++last; }
		template <class T> struct Pool { static Game game; static int size; };
		template <class T> Game Pool<T>::game;
		template <class T> int Pool<T>::size = 5;
		`
	const first = header + `#include <check.h>
		int made, play();
		int main() {
			theGame().level = 3; Ticket::next(); ownNext(); Pool<int>::size++;
			check(play() == 3 && Ticket::next() == 4 && ownNext() == 2);
			check(Pool<int>::size == 7 && made == 2);
		}`
	const second = header + "int play() { Ticket::next(); ownNext(); Pool<int>::size++; return theGame().level; }"
	expectChecks(t, platform.TurboCPP3, false, first, second)
	expectChecks(t, platform.WindowsConsole, false, first, second)
}

func TestExtensionsOfCPPAreTold(t *testing.T) {
	program, err := compile(platform.TurboCPP3, false, cppMark+`
		void f(void *any) { char *text = any; for (int i = 0;;); for (int i = 0;;); }
		main() {}`)
	var got []string
	for _, e := range program.Extensions {
		got = append(got, e.What)
	}
	want := []string{"a conversion of a pointer without a cast", "a second declaration of a for's variable"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q; %v", got, err)
	}
}

func TestWhatOnlyTodaysCPPHasIsRefusedForWindows(t *testing.T) {
	for _, statement := range []string{
		"auto x = 1.5;", `char *s = "\u25A0";`, "int a[2]; for (int x : a);", "int *p = nullptr;",
	} {
		if _, err := compile(platform.WindowsConsole, false, cppMark+"\nint main() { "+statement+" }"); err == nil {
			t.Errorf("%s is taken", statement)
		}
	}
}

func TestHostileSourcesAreRefusedAtALimit(t *testing.T) {
	chain := strings.Repeat("+a", 9000) + ")"
	for name, text := range map[string]string{
		"chains in chains":  "int a; main() { a = " + strings.Repeat("(", 50) + "a" + strings.Repeat(chain, 50) + "; }",
		"a class of itself": cppMark + "\ntemplate <class T> struct A { A<A<T> > *p; }; A<int> a;",
		"a function of itself": cppMark + "\ntemplate <class T> struct A {};" +
			"template <class T> void f(T t) { f(A<T>()); } main() { f(1); }",
		"a default of itself": cppMark + "\nint f(int); int f(int = f()); main() { f(); }",
		"many returns": cppMark + "\nstruct A { ~A(); }; void f(int a) { " +
			strings.Repeat("{ A b, c, d, e, f, g, h, i; ", 150) +
			strings.Repeat("if (a) return;", 500) + strings.Repeat("}", 151),
	} {
		_, err := compile(platform.TurboCPP3, false, text)
		if err == nil || !strings.Contains(err.Error(), "the limit of") {
			t.Errorf("%s: got %.200v", name, err)
		}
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
	for name, text := range readAll(t, "testdata/errors/*.c*") {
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
	for _, text := range readAll(f, "testdata/*/*.c*") {
		for program := range strings.SplitSeq(text, "---\n") {
			f.Add(program, uint8(len(program)))
			f.Add(cppMark+"\n"+program, uint8(len(program)))
		}
	}
	f.Fuzz(func(t *testing.T, text string, target uint8) {
		p := platform.Platform(target % 3)
		program, err := compile(p, target&4 != 0 && p != platform.WindowsConsole, text)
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
