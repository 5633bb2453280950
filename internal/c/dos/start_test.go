//go:build unix

package dos

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// fakeDOSBox writes a shell script that stands in for DOSBox. It is started in the scratch folder.
func fakeDOSBox(t *testing.T, path, script string) string {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+script+"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTroubleWithDOSBoxIsNamedAtOnceAndLeavesNothing(t *testing.T) {
	const staging = "echo '2025-06-17 10:00:00.000 | dosbox-staging version 0.82.2 (f8c24)' >&2; "
	tc, _ := Find(fakeTurboC(t, "Turbo C  Version 2.0", flat))
	dosbox, scratch := filepath.Join(t.TempDir(), "dosbox"), t.TempDir()
	t.Setenv("TMPDIR", scratch)
	t.Setenv("DOSBOX", dosbox)
	defer func(usual time.Duration) { startTime = usual }(startTime)
	startTime = time.Second
	for script, want := range map[string]string{
		"echo no video driver; exit 1": "it has ended at once",
		"echo no video driver":         "\nno video driver",
		staging + "exit 1":             "it is DOSBox Staging",
		staging + "sleep 50":           "it is DOSBox Staging",
		": >tools/NODRIVE; sleep 50":   "it has not mounted drive C:",
		"sleep 50":                     "it has not run our batch file within 1s",
	} {
		fakeDOSBox(t, dosbox, script)
		_, err := Open(t.Context(), tc)
		if err == nil {
			t.Fatalf("%s: it serves", script)
		}
		for _, part := range []string{want, dosbox, "install DOSBox 0.74"} {
			if !strings.Contains(err.Error(), part) || strings.Contains(err.Error(), "TCC") {
				t.Errorf("%s: got %v, want %q in it and no TCC", script, err, part)
			}
		}
		left, _ := os.ReadDir(scratch)
		if len(left) > 0 {
			t.Errorf("%s: left %v", script, left)
		}
	}
}

func TestTurboCIsBlamedOnlyOnceTheDrivesAreThere(t *testing.T) {
	tc, _ := Find(fakeTurboC(t, "Turbo C  Version 2.0", flat))
	const script = ": >tools/MOUNTED; echo Out of memory >tools/BUILD.LOG"
	t.Setenv("DOSBOX", fakeDOSBox(t, filepath.Join(t.TempDir(), "dosbox"), script))
	_, err := Open(t.Context(), tc)
	const want = "TCC.EXE does not work in DOSBox: DOSBox has ended\nOut of memory"
	if err == nil || !strings.HasSuffix(err.Error(), want) {
		t.Errorf("got %v", err)
	}
}

func TestAMissingDOSBoxIsNamed(t *testing.T) {
	t.Setenv("DOSBOX", "no-such-dosbox")
	_, err := findDOSBoxes()
	if err == nil || !strings.Contains(err.Error(), `--dos needs DOSBox, and "no-such-dosbox" is not a program`) {
		t.Errorf("got %v", err)
	}
}

func TestTheUsualFoldersAreSearched(t *testing.T) {
	root := filepath.Join(t.TempDir(), "[mine]")
	install := func(path string) string { return fakeDOSBox(t, filepath.Join(root, path), "") }
	install("DOSBox Staging/dosbox.exe")
	install("Applications/DOSBox Staging.app/Contents/MacOS/dosbox")
	getenv := func(name string) string { return map[string]string{"ProgramFiles(x86)": root, "HOME": root}[name] }
	for system, want := range map[string][]string{
		"windows": {install("DOSBox-0.74-3/DOSBox.exe"), install("DOSBox-0.74/DOSBox.exe")},
		"darwin":  {install("Applications/dosbox.app/Contents/MacOS/DOSBox")},
		"linux":   nil,
	} {
		isThisMachines := func(path string) bool { return !strings.HasPrefix(path, root) }
		got := slices.DeleteFunc(installedDOSBoxes(system, getenv), isThisMachines)
		if !slices.Equal(got, want) {
			t.Errorf("%s: found %q", system, got)
		}
	}
}
