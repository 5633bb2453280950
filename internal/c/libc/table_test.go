package libc

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"bgisnake/internal/c/cc"
)

// goTypes returns those that may stand for a C type, as they are read from the stack.
func goTypes(c string, v variant) []reflect.Type {
	of := func(values ...any) (types []reflect.Type) {
		for _, value := range values {
			types = append(types, reflect.TypeOf(value))
		}
		return types
	}
	switch {
	case c == "...":
		return of(rest{})
	case c == "FILE *":
		return of(stream{}, pointer(0))
	case strings.Contains(c, "far *") && v != farPointers:
		return of(farPointer(0))
	case strings.Contains(c, "*"), slices.Contains([]string{"jmp_buf", "__compare_t", "__handler_t"}, c):
		return of(pointer(0), text{})
	case strings.HasSuffix(c, "double"):
		return of(double{})
	case strings.HasSuffix(c, "long"), c == "time_t", c == "__core_t":
		return of(int32(0), uint32(0))
	}
	return of(0, uint(0), uint16(0), handle(0), false)
}

// A Go function may leave out the last parameters, if it has no use for them.
func TestGoFunctionsFitTheirSignatures(t *testing.T) {
	checkSignatures(t, table()...)
	checkSignatures(t, section{plain, windowsTable()})
}

func checkSignatures(t *testing.T, sections ...section) {
	seen := map[string]bool{}
	for _, s := range sections {
		for _, c := range s.calls {
			if seen[c.name()] {
				t.Errorf("%s is in the table twice", c.name())
			}
			seen[c.name()] = true
			if c.binding.function == nil {
				continue
			}
			result, list, _ := strings.Cut(strings.TrimSuffix(c.signature, ")"), c.name()+"(")
			parameters := strings.Split(list, ", ")
			f := reflect.TypeOf(c.binding.function)
			for i := range f.NumIn() - 1 {
				if i >= len(parameters) || !slices.Contains(goTypes(parameters[i], s.variant), f.In(i+1)) {
					t.Errorf("%s: parameter %d is %v", c.signature, i+1, f.In(i+1))
				}
			}
			result = strings.TrimSpace(result)
			if result != "void" && (f.NumOut() == 0 || !slices.Contains(goTypes(result, s.variant), f.Out(0))) {
				t.Errorf("%s is %v", c.signature, f)
			}
		}
	}
}

func headerNames() (names []string) {
	_ = fs.WalkDir(include, "include", func(path string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() && !strings.HasPrefix(entry.Name(), "_") {
			names = append(names, strings.TrimPrefix(path, "include/"))
		}
		return nil
	})
	return names
}

func TestHeadersCompileAloneAndTogether(t *testing.T) {
	for _, b := range builds {
		var all string
		for _, name := range headerNames() {
			line := fmt.Sprintf("#include <%s>\n", name)
			b.compile(t, line+line+"main() {}")
			if name != "varargs.h" { // which excludes stdarg.h
				all += line
			}
		}
		b.compile(t, all+Prototypes("conio.h")+"struct find_t;\n"+Prototypes("dos.h")+"main() {}")
	}
}

func TestEachCallIsInHeadersThatExist(t *testing.T) {
	known := append(headerNames(), "conio.h", "dos.h")
	for _, s := range table() {
		for _, c := range s.calls {
			for name := range strings.FieldsSeq(c.headers) {
				if !slices.Contains(known, strings.TrimSuffix(name, "+")+".h") {
					t.Errorf("%s is in %s", c.name(), name)
				}
			}
		}
	}
}

func TestALaterCompilersNamesAreFreeInTurboC2(t *testing.T) {
	const source = "#include <time.h>\n#include <math.h>\nint mktime, sinl; main() {}"
	turboC2.compile(t, source)
	if _, err := cc.Compile([]cc.Unit{{Name: "main.c", Text: source}}, turboC3.options()); err == nil {
		t.Error("Turbo C++ 3.0's headers leave them free too")
	}
}

func TestRefusedCallsAreNamed(t *testing.T) {
	_, err := turboC2.load(t, turboC2.compile(t, "#include <process.h>\nmain() { spawnl(P_WAIT, 0, 0); }")).run()
	if err == nil || err.Error() != "bgisnake lacks spawnl" {
		t.Errorf("got %v", err)
	}
}

// wildCalls makes a program of random calls with random words for arguments, many of them pointers to what matters.
func wildCalls(random *rand.Rand, names []string) string {
	var source strings.Builder
	source.WriteString("extern char _streams[]; char b[999], *p, *malloc();\n")
	source.WriteString("int order() { return rand() % 3 - 1; } int f() { return order(); }\n")
	source.WriteString("main() { p = malloc(40); malloc(9);\n")
	values := []string{
		"0", "1", "2", "5", "-1", "32767", "b", "p", "p - 3", "f", "_streams", "_streams + 80", "_streams + 100",
		`"a.b"`, `"w+b"`, `"%s%n%99d"`, `"..\\*.*"`, `""`, "1e300", "0xffffffffL",
	}
	for range 60 {
		var arguments []string
		for range 6 {
			arguments = append(arguments, values[random.IntN(len(values))])
		}
		fmt.Fprintf(&source, "%s(%s);\n", names[random.IntN(len(names))], strings.Join(arguments, ", "))
	}
	return source.String() + "}"
}

func FuzzWildArgumentsCauseNoPanic(f *testing.F) {
	ends := regexp.MustCompile(`exit|abort|assert|longjmp|^(exec|spawn|ioctl|stime|cgets|cscanf|getpass|_control87)`)
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(dosRoutines())), ends.MatchString)
	for seed := range uint64(40) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		b := builds[seed%uint64(len(builds))]
		s := b.load(t, b.compile(t, wildCalls(rand.New(rand.NewPCG(seed, 0)), names)))
		s.keys = bytes.Repeat([]byte("12 ab\r"), 100)
		_, _ = s.run() // any end will do
	})
}

func BenchmarkHeader(b *testing.B) {
	for b.Loop() {
		Header("stdio.h")
	}
}

func BenchmarkCalls(b *testing.B) {
	program := turboC2.compile(b, `char s[40]; main() { int i; for (i = 0; i < 1000; i++) {
		strcpy(s, "Score: "); strlen(s); rand(); free(malloc(9)); printf("%s%d", s, i); } }`)
	for b.Loop() {
		if _, err := turboC2.load(b, program).run(); err != nil {
			b.Fatal(err)
		}
	}
}
