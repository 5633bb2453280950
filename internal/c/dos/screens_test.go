package dos_test

import (
	"fmt"
	"hash/crc32"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/diff"

	"bgisnake/bios"
	"bgisnake/internal/c"
	"bgisnake/internal/c/ctest"
	"bgisnake/internal/crand"
	"bgisnake/internal/machine"
	"bgisnake/internal/platform"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
	"bgisnake/internal/screen"
)

// A screensFile has a line for each picture that a program has shown in DOSBox, built with one of the compilers.
// It is made with: make test-dos TESTFLAGS='-run ShowsTheRecordedScreens -update'
type screensFile struct{ source, path string }

// screensFiles returns those of a version of Turbo C, "2" or "3".
func screensFiles(t *testing.T, version string) (files []screensFile) {
	add := func(source, name string) {
		files = append(files, screensFile{source, "testdata/screens/" + name + ".tc" + version})
	}
	sources, _ := filepath.Glob("testdata/screens/*.c")
	if len(sources) == 0 {
		t.Fatal("found no programs")
	}
	for _, source := range sources {
		add(source, strings.TrimSuffix(filepath.Base(source), ".c"))
	}
	for _, name := range []string{"ega-pages", "text-40-columns", "text-50-lines"} {
		add(reference.Path("pc/"+name+"/main.c"), name)
	}
	if version == "3" {
		add(reference.Path("pc/cls-shows-cursor/main.cpp"), "cls-shows-cursor")
	}
	return files
}

// colorChecksum is of how the pixels look.
func colorChecksum(picture *image.Paletted) uint32 {
	var levels [16][3]byte
	for i := range levels {
		r, g, b, _ := picture.Palette[i].RGBA()
		levels[i] = [3]byte{byte(r), byte(g), byte(b)}
	}
	colors := make([]byte, 0, 3*len(picture.Pix))
	for _, pixel := range picture.Pix {
		colors = append(colors, levels[pixel][:]...)
	}
	return crc32.ChecksumIEEE(colors)
}

// screensOf gives a program a key whenever it waits. For each picture it returns the mode's lines,
// and checksums of the indexes, of the colours, and of the colours in the other half of a blink.
func screensOf(t *testing.T, source string, options c.Options) []byte {
	const mostKeys = 100
	rec := recording.Recording{End: recording.NoEnd}
	for step := range recording.Step(mostKeys) {
		rec.Events = append(rec.Events, recording.Press(step+1, bios.KeyEnter))
	}
	var run c.RunOptions
	run.Seed, run.Scratch, run.Timeout, run.Script = crand.Unseeded, true, time.Minute, machine.NewScript(rec)
	var lines []byte
	var last screen.Fingerprint
	note := func(m *machine.Machine, shown machine.Picture) error {
		if shown.Fingerprint == last {
			return nil
		}
		last = shown.Fingerprint
		picture := screen.CopyPicture(nil, m.Screen.Picture())
		indexes, colors := crc32.ChecksumIEEE(picture.Pix), colorChecksum(picture)
		m.Screen.Blink(picture)
		lines = fmt.Appendf(lines, "%d %08x %08x %08x\n", m.Screen.Lines(), indexes, colors, colorChecksum(picture))
		return nil
	}
	program := ctest.Build(t, source, options).OnMachine(t.Context(), run)
	if _, err := machine.Run(t.Context(), program, run.Script, machine.Observers{OnPicture: note}); err != nil {
		t.Error(err)
	}
	return lines
}

func (f screensFile) expect(t *testing.T, got []byte) {
	want, err := os.ReadFile(f.path)
	if err != nil {
		t.Fatal(err)
	}
	if changes := diff.Diff("recorded", want, "shown", got); changes != nil {
		t.Errorf("%s", changes)
	}
}

func TestTheBuiltInCompilerShowsTheRecordedScreens(t *testing.T) {
	for version, compiler := range map[string]platform.Platform{"2": platform.TurboC2, "3": platform.TurboCPP3} {
		for _, file := range screensFiles(t, version) {
			t.Run(filepath.Base(file.path), func(t *testing.T) {
				t.Parallel()
				file.expect(t, screensOf(t, file.source, c.Options{Compiler: &compiler}))
			})
		}
	}
}
