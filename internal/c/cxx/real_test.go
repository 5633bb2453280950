//go:build dos

package cxx_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "record what the programs print")

// The programs for Windows keep to what the standard fixes, so GNU's library can stand in for Microsoft's.
// Package dos records those for Turbo C++.
func TestTheProgramsForWindowsPrintTheSameWithGNU(t *testing.T) {
	paths, _ := filepath.Glob("testdata/windows/*.cpp")
	for _, path := range paths {
		folder := t.TempDir()
		program := exec.CommandContext(t.Context(), filepath.Join(folder, "program"))
		program.Dir = folder
		build := exec.CommandContext(t.Context(), "g++", "-std=c++98", "-w", "-o", program.Path, path)
		if complaints, err := build.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, complaints)
		}

		got, err := program.Output()
		recording := strings.TrimSuffix(path, ".cpp") + ".out"
		if err == nil && *update {
			err = os.WriteFile(recording, got, 0o666)
		}
		if want, _ := os.ReadFile(recording); err != nil || string(got) != string(want) {
			t.Errorf("%s: got %v and\n%s", recording, err, got)
		}
	}
}
