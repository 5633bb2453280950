package bgi_test

import (
	"strings"
	"testing"

	"bgisnake/internal/c"
	"bgisnake/internal/c/ctest"
	"bgisnake/internal/platform"
	"bgisnake/internal/reference"
)

// TestDrawsWhatTurboCDrew builds each of the C programs that were run under DOS, and runs it on this package.
func TestDrawsWhatTurboCDrew(t *testing.T) {
	for folder, count := range map[string]int{"bgi": 37, "drawings": 17, "rules": 5} {
		for _, name := range reference.Names(t, folder, count) {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				var options c.Options
				if strings.HasSuffix(name, "tc3") {
					options.Compiler = new(platform.TurboCPP3)
				}
				run := ctest.Run{Keys: ctest.KeysBeside(t, reference.Path(name+".c"))}
				run.Fonts.None = strings.Contains(name, "font-missing")
				shown, err := run.Play(t, ctest.Build(t, reference.Path(name+".c"), options))
				if want := reference.Text(t, name+".frames"); err != nil || shown.Frames != want {
					t.Errorf("got frames\n%sand error %v, want\n%s", shown.Frames, err, want)
				}
			})
		}
	}
}
