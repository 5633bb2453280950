// Package leftover names temporary files after their process, so that a later
// run can clear away those of one that was killed.
package leftover

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"syscall"
)

// Name returns a new name for a temporary file or folder.
func Name() string { return fmt.Sprintf("bgisnake-%d-%s.tmp", os.Getpid(), rand.Text()) }

var pattern = regexp.MustCompile(`^\.?bgisnake-(\d{1,9})-[A-Z2-7]{26}\.tmp$`)

// MakeFolder makes a private folder in the system's temporary one, and returns its absolute path.
func MakeFolder() (string, error) {
	dir, err := filepath.Abs(filepath.Join(os.TempDir(), Name()))
	if err == nil {
		err = os.Mkdir(dir, 0o700)
	}
	if err != nil {
		return "", fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	return dir, nil
}

// Sweep removes from a folder what processes that no longer run have left there, as far as it may.
func Sweep(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if match := pattern.FindStringSubmatch(entry.Name()); match != nil {
			if pid, _ := strconv.Atoi(match[1]); !runs(pid) {
				os.RemoveAll(filepath.Join(dir, entry.Name()))
			}
		}
	}
}

func runs(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil {
		return false
	}
	defer process.Release()
	return runtime.GOOS == "windows" || !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
