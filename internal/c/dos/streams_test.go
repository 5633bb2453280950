//go:build dos

package dos_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// With -update, this records what a new program in the folder prints with Borland's streams.
func TestTheStreamProgramsPrintTheSameAgain(t *testing.T) {
	box := openBox(t, turboC(t, "3"))
	paths, _ := filepath.Glob("../cxx/testdata/turbo/*.cpp")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		got, err := box.CPPOutput(t.Context(), string(text), false)
		recording := strings.TrimSuffix(path, ".cpp") + ".out"
		if err == nil && *update {
			err = os.WriteFile(recording, []byte(got), 0o666)
		}
		if want, _ := os.ReadFile(recording); err != nil || got != string(want) {
			t.Errorf("%s: got %v and\n%s", recording, err, got)
		}
	}
}
