package dos_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"bgisnake/internal/c"
	"bgisnake/internal/c/ctest"
	"bgisnake/internal/platform"
)

// The programs in testdata/hardware use interrupts, ports and the BIOS's data. Beside each is what it has
// shown in DOSBox. The real compilers are held to that in real_test.go, and the built-in compiler here.

// eachHardwareProgram runs those that a compiler can build, and checks them against their files.
func eachHardwareProgram(t *testing.T, compiler platform.Platform, options c.Options, rewrite bool) {
	pattern := map[platform.Platform]string{platform.TurboC2: "*.c", platform.TurboCPP3: "*.c*"}[compiler]
	sources, _ := filepath.Glob(filepath.Join("testdata", "hardware", pattern))
	if len(sources) == 0 {
		t.Fatal("found no programs")
	}
	for _, path := range sources {
		t.Run(filepath.Base(path), func(t *testing.T) {
			got := showOf(t, path, options)
			stored := strings.TrimSuffix(path, filepath.Ext(path)) + ".txt"
			if rewrite {
				if err := os.WriteFile(stored, got, 0o666); err != nil {
					t.Fatal(err)
				}
			}
			want, _ := os.ReadFile(stored)
			if changes := diff.Diff("stored", want, compiler.String(), got); changes != nil {
				t.Errorf("%s", changes)
			}
		})
	}
}

// showOf returns the last screen of a program, and when it has shown what.
func showOf(t *testing.T, path string, options c.Options) []byte {
	run := ctest.Run{Keys: ctest.KeysBeside(t, path)}
	run.AgainstDOS = true
	shown, err := run.Play(t, ctest.Build(t, path, options))
	if err != nil {
		t.Error(err)
	}
	const layout = "%s\n--\n%d steps in %v, with the sounds %v\n%s"
	return fmt.Appendf(nil, layout, shown.Text(), shown.Step, shown.Clock, shown.Sounds, shown.Frames)
}

func TestTheBuiltInCompilerHasTheHardwareOfDOS(t *testing.T) {
	for _, compiler := range []platform.Platform{platform.TurboC2, platform.TurboCPP3} {
		eachHardwareProgram(t, compiler, c.Options{Compiler: &compiler}, false)
	}
}
