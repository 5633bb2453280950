package cc_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bgisnake/internal/c/programs"
	"bgisnake/internal/platform"
)

// Beside each NAME.c are NAME.tc2 and NAME.tc3, which the real compilers' builds have printed, and beside
// each NAME.cpp the latter. Package dos has the test that records them.
func TestProgramsPrintWhatWasRecorded(t *testing.T) {
	for name, text := range readAll(t, "testdata/recorded/*.c*") {
		isCPP := filepath.Ext(name) == ".cpp"
		for extension, p := range map[string]platform.Platform{".tc2": platform.TurboC2, ".tc3": platform.TurboCPP3} {
			if isCPP && p == platform.TurboC2 {
				continue
			}
			recording := strings.TrimSuffix(name, filepath.Ext(name)) + extension
			t.Run(recording, func(t *testing.T) {
				want, err := os.ReadFile(filepath.Join("testdata/recorded", recording))
				if err != nil {
					t.Fatal(err)
				}
				got, err := programs.Run(text, programs.Target{Platform: p, IsCPP: isCPP})
				if err != nil || got != string(want) {
					t.Errorf("got %v and\n%swant\n%s", err, got, want)
				}
			})
		}
	}
}
