package libc

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestWindowsHeadersCompileAloneAndDeclareEachCall(t *testing.T) {
	var all string
	_ = fs.WalkDir(windowsInclude, "windows", func(path string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			line := fmt.Sprintf("#include <%s>\n", strings.TrimPrefix(path, "windows/"))
			windows.compile(t, line+line+"main() {}")
			all += line
		}
		return nil
	})
	for _, c := range windowsTable() {
		if c.headers != "" {
			all += fmt.Sprintf("int size_of_%s = sizeof &%[1]s;\n", c.name())
		}
	}
	windows.compile(t, all+"main() {}")
}

// Most of these calls crash, which ends a run, and so a run has calls of only one function.
func FuzzWildArgumentsCauseNoPanicOnWindows(f *testing.F) {
	ends := regexp.MustCompile(`cgets|cscanf`)
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(windowsRoutines())), ends.MatchString)
	for seed := range uint64(len(names)) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		name := names[seed%uint64(len(names))]
		s := windows.load(t, windows.compile(t, wildCalls(rand.New(rand.NewPCG(seed, 0)), []string{name})))
		s.keys = bytes.Repeat([]byte("12 ab\r"), 100)
		_, _ = s.run() // any end will do
	})
}
