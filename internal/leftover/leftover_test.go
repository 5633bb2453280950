package leftover

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestOnlyWhatADeadProcessLeftIsSwept(t *testing.T) {
	const otherScope, longAgo = "0123456789abcdef-", 2 * longestUse
	unknownProcess := "999999999-" + strings.Repeat("A", 26) + ".tmp"
	for _, test := range []struct {
		what, name string
		age        time.Duration
		stays      bool
	}{
		{"a live process's", Name(), longAgo, true},
		{"a user's", "bgisnake-999999999-notes.tmp", longAgo, true},
		{"a dead process's", "bgisnake-" + ownScope() + "-" + unknownProcess, 0, false},
		{"a dead process's hidden one", ".bgisnake-" + ownScope() + "-" + unknownProcess, 0, false},
		{"another container's", "bgisnake-" + otherScope + unknownProcess, time.Hour, true},
		{"another container's old one", "bgisnake-" + otherScope + unknownProcess, longAgo, false},
		{"an earlier version's", "bgisnake-" + unknownProcess, time.Hour, true},
		{"an earlier version's old one", "bgisnake-" + unknownProcess, longAgo, false},
	} {
		path := filepath.Join(t.TempDir(), test.name)
		os.MkdirAll(filepath.Join(path, "inside"), 0o700)
		os.Chtimes(path, time.Time{}, time.Now().Add(-test.age))
		Sweep(filepath.Dir(path))
		_, err := os.Stat(path)
		if stays := err == nil; stays != test.stays {
			t.Errorf("%s: stays is %v", test.what, stays)
		}
	}
}
