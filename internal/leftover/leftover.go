// Package leftover names temporary files after their process, so that a later
// run can clear away those of one that was killed.
package leftover

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"sync"
	"syscall"
	"time"
)

// Name returns a new name for a temporary file or folder.
func Name() string { return fmt.Sprintf("bgisnake-%s-%d-%s.tmp", ownScope(), os.Getpid(), rand.Text()) }

// pattern matches a name, with its scope and its process. Those of earlier versions have no scope.
var pattern = regexp.MustCompile(`^\.?bgisnake-(?:([0-9a-f]{16})-)?(\d{1,9})-[A-Z2-7]{26}\.tmp$`)

// ownScope tells apart the places in which a process number means different things: machines, boots and containers.
var ownScope = sync.OnceValue(func() string {
	host, _ := os.Hostname()
	boot, _ := os.ReadFile("/proc/sys/kernel/random/boot_id") // only Linux has these two
	namespace, _ := os.Readlink("/proc/self/ns/pid")
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %s %s", host, boot, namespace))
	return hex.EncodeToString(sum[:8])
})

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
		if isAbandoned(entry) {
			os.RemoveAll(filepath.Join(dir, entry.Name()))
		}
	}
}

// longestUse is how long a file is left alone if its process cannot be looked up from here.
const longestUse = 7 * 24 * time.Hour

func isAbandoned(entry os.DirEntry) bool {
	match := pattern.FindStringSubmatch(entry.Name())
	if match == nil {
		return false
	}
	if match[1] == ownScope() {
		pid, _ := strconv.Atoi(match[2])
		return !runs(pid)
	}
	info, err := entry.Info()
	return err == nil && time.Since(info.ModTime()) > longestUse
}

func runs(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil {
		return false
	}
	defer process.Release()
	return runtime.GOOS == "windows" || !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
