package leftover

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOnlyWhatADeadProcessLeftIsSwept(t *testing.T) {
	dir, dead := t.TempDir(), "bgisnake-999999999-"+strings.Repeat("A", 26)+".tmp"
	stays := map[string]bool{Name(): true, "bgisnake-999999999-notes.tmp": true, dead: false, "." + dead: false}
	for name := range stays {
		os.MkdirAll(filepath.Join(dir, name, "inside"), 0o700)
	}
	Sweep(dir)
	for name, want := range stays {
		if _, err := os.Stat(filepath.Join(dir, name)); (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
}
