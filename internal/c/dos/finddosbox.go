package dos

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
)

const installAdvice = "install DOSBox 0.74 from dosbox.com or your package manager, " +
	"and name it in $DOSBOX if it is not found"

// findDOSBoxes returns the one that $DOSBOX names, or else those on the PATH and in the usual folders.
func findDOSBoxes() (paths []string, err error) {
	names := append([]string{"dosbox"}, installedDOSBoxes(runtime.GOOS, os.Getenv)...)
	chosen := os.Getenv("DOSBOX")
	if chosen != "" {
		names = []string{chosen}
	}
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err == nil {
			path, err = filepath.Abs(path)
		}
		if err == nil && !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("--dos needs DOSBox, and %q is not a program here; %s", names[0], installAdvice)
	}
	return paths, nil
}

// installedDOSBoxes returns where the installers of Windows and macOS may have put DOSBox. They leave the PATH alone.
func installedDOSBoxes(system string, getenv func(string) string) (paths []string) {
	switch system {
	case "windows":
		for _, variable := range []string{"ProgramFiles(x86)", "ProgramFiles"} {
			paths = append(paths, matchesIn(getenv(variable), "DOSBox-0.74*", "DOSBox.exe")...)
		}
	case "darwin":
		for _, folder := range []string{filepath.Join(getenv("HOME"), "Applications"), "/Applications"} {
			paths = append(paths, matchesIn(folder, "[Dd][Oo][Ss][Bb]ox.app", "Contents/MacOS/DOSBox")...)
		}
	}
	return paths
}

// matchesIn returns the path of a file in each subfolder that matches a pattern, the highest version first.
func matchesIn(folder, pattern, file string) (paths []string) {
	entries, _ := os.ReadDir(folder) // a folder that is not there has none
	for _, entry := range slices.Backward(entries) {
		matches, _ := filepath.Match(pattern, entry.Name()) // the patterns are ours
		if matches {
			paths = append(paths, filepath.Join(folder, entry.Name(), file))
		}
	}
	return paths
}
