//go:build dos

package dos_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bgisnake/internal/c"
	"bgisnake/internal/c/ctest"
	"bgisnake/internal/c/dos"
	"bgisnake/internal/c/source"
	"bgisnake/internal/reference"
	"bgisnake/internal/textfile"
)

func TestTurboCLeavesTheScreensOfTheBuiltInCompiler(t *testing.T) {
	for _, version := range []string{"2", "3"} {
		t.Run(version, func(t *testing.T) {
			tc := turboC(t, version)
			checkScreens(t, tc.Platform, c.Options{DOS: tc})
		})
	}
}

func TestAssertNamesTheSameFileInCPP(t *testing.T) {
	path := reference.Write(t, "a.cpp", "#include <assert.h>\n\n\n\nvoid main() { assert(0); }")
	for _, options := range []c.Options{{DOS: turboC(t, "3")}, {}} {
		shown, err := ctest.Run{}.Play(t, ctest.Build(t, path, options))
		if err != nil || shown.Text() != "Assertion failed: 0"+failed {
			t.Errorf("%+v: got %v and\n%s", options, err, shown.Text())
		}
	}
}

func TestTurboCGetsTheComments(t *testing.T) {
	const pastes = "#define JOIN(a, b) a/**/b\nmain() { int xy = 3; printf(\"%d\", JOIN(x,y)); }"
	program := ctest.Build(t, reference.Write(t, "a.c", pastes), c.Options{DOS: turboC(t, "2")})
	shown, err := ctest.Run{}.Play(t, program)
	if err != nil || shown.Text() != "3" {
		t.Errorf("got %v and\n%s", err, shown.Text())
	}
}

func changesFor(t *testing.T, box *dos.Box, text string) string {
	t.Helper()
	file, err := source.Parse("a.c", textfile.Decode([]byte(text)))
	if err != nil {
		t.Fatal(err)
	}
	programs, err := file.Readings()
	if err != nil {
		t.Fatal(err)
	}
	executable, err := box.Build(t.Context(), &programs[0])
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return strings.Join(executable.Changes, "\n")
}

func TestWhatTurboCRefusesIsChangedAndNamed(t *testing.T) {
	tests := []struct{ text, location, change, versions string }{
		{"/* 蛇 */\n#include <DOS.H> // a\n#if 0\nit's\n#endif\nmain() { puts(\"█\"); }", "", "", ""},
		{"#include <dos.h> // a\nmain() {\n// b\n}", "a.c:3: ", "refuses the // comment", "2"},
		{"main() {\nputs(“a”); }", "a.c:2: ", "refuses the curly quotes", "23"},
		{"main() {\n\u00a0}", "a.c:2: ", "refuses the no-break", "23"},
		{"\n#INCLUDE <dos.h>\nmain() {}", "a.c:2: ", "refuses #include in capitals", "23"},
		{"#include \"c:\\tc\\dos.h\" // a\nmain() {}", "a.c:1: ", "cannot find the folder", "23"},
		{"#if 0\n#bogus\n#endif\nmain() {}", "a.c:2: ", "refuses the text as it is (Unknown preprocessor", "2"},
	}
	for _, version := range []string{"2", "3"} {
		t.Run(version, func(t *testing.T) {
			tc := turboC(t, version)
			box, err := dos.Open(t.Context(), tc)
			if err != nil {
				t.Fatal(err)
			}
			defer box.Close()
			for _, test := range tests {
				got := changesFor(t, box, test.text)
				asWanted := got == ""
				if strings.Contains(test.versions, version) {
					want := test.location + tc.Name + " " + test.change
					asWanted = strings.HasPrefix(got, want) && !strings.Contains(got, "\n")
				}
				if !asWanted {
					t.Errorf("%q: got %q", test.text, got)
				}
			}
		})
	}
}

func TestTheHostHearsTheSpeaker(t *testing.T) {
	for _, version := range []string{"2", "3"} {
		for code, want := range map[string][]int{
			"main() { sound(440); delay(9); sound(40000U); nosound(); }": {440, 40000, 0},
			"int sound; main() { sound = 1; nosound(); }":                {0},
			"sound() {} nosound() {} main() { sound(); nosound(); }":     nil,
		} {
			t.Run(version, func(t *testing.T) {
				program := ctest.Build(t, reference.Write(t, "a.c", code), c.Options{DOS: turboC(t, version)})
				shown, err := ctest.Run{}.Play(t, program)
				if err != nil || !slices.Equal(shown.Sounds, want) {
					t.Errorf("%s: heard %v; %v", code, shown.Sounds, err)
				}
			})
		}
	}
}

func TestARealDOSBoxThatLacksADriveIsBlamed(t *testing.T) {
	tc := turboC(t, "2")
	dosbox, err := exec.LookPath("dosbox")
	if err != nil {
		t.Skip(err)
	}
	// The script takes away the folder of one drive, so that its mount fails.
	const script = "#!/bin/sh\nmv \"$FOLDER\" elsewhere\nexec \"$REAL_DOSBOX\" \"$@\"\n"
	wrapper := filepath.Join(t.TempDir(), "dosbox")
	if err := os.WriteFile(wrapper, []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("DOSBOX", wrapper)
	t.Setenv("REAL_DOSBOX", dosbox)
	for folder, want := range map[string]string{"program": "not mounted drive C:", "tools": "not mounted drive T:"} {
		t.Setenv("FOLDER", folder)
		_, err := dos.Open(t.Context(), tc)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("without %s: got %v", folder, err)
		}
	}
}

func TestTurboCHasTheHardwareOfTheBuiltInCompiler(t *testing.T) {
	for _, version := range []string{"3", "2"} {
		t.Run(version, func(t *testing.T) {
			tc := turboC(t, version)
			eachHardwareProgram(t, tc.Platform, c.Options{DOS: tc}, *update && version == "3")
		})
	}
}

func TestTurboCShowsTheRecordedScreens(t *testing.T) {
	for _, version := range []string{"2", "3"} {
		for _, file := range screensFiles(t, version) {
			t.Run(filepath.Base(file.path), func(t *testing.T) {
				got := screensOf(t, file.source, c.Options{DOS: turboC(t, version)})
				if *update {
					if err := os.WriteFile(file.path, got, 0o666); err != nil {
						t.Fatal(err)
					}
				}
				file.expect(t, got)
			})
		}
	}
}
