// Package ctest builds and runs C programs for tests.
package ctest

import (
	"cmp"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"bgisnake/internal/c"
	"bgisnake/internal/c/source"
	"bgisnake/internal/crand"
	"bgisnake/internal/export"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// TryBuild builds a source file, which lasts until the test ends.
func TryBuild(t testing.TB, path string, options c.Options) (*c.Program, error) {
	file, err := source.Load(path)
	if err != nil {
		return nil, err
	}
	program, err := c.Build(t.Context(), file, options)
	if err == nil {
		t.Cleanup(program.Close)
	}
	return program, err
}

// Build is [TryBuild] for a source that must build, and with the compiler that is meant.
func Build(t testing.TB, path string, options c.Options) *c.Program {
	t.Helper()
	program, err := TryBuild(t, path, options)
	if err != nil {
		t.Fatal(err)
	}
	if program.Refusal != nil {
		t.Fatal(program.BuildNotices)
	}
	return program
}

// KeysBeside returns the recording that has a source's name, or nil if there is none.
func KeysBeside(t testing.TB, path string) *recording.Recording {
	t.Helper()
	path = strings.TrimSuffix(path, filepath.Ext(path)) + ".keys"
	if _, err := os.Stat(path); err != nil {
		return nil
	}
	rec, err := recording.LoadForProgram(path)
	if err != nil {
		t.Fatal(err)
	}
	return &rec
}

// A Run is what a program is given. It always runs on scratch files, unless it has a folder.
type Run struct {
	c.RunOptions
	Keys       *recording.Recording // nil for none
	NoPromises bool
}

// Shown is what a run has shown.
type Shown struct {
	*machine.Machine
	Frames   string // in the .frames format
	Pictures []machine.Picture
	Last     *image.Paletted
	Sounds   []int // in hertz
}

// Text returns the rows of the text screen, without the blank ones at the end.
func (s Shown) Text() (text string) {
	for row := range s.Screen.Size().Y {
		text += s.Screen.Line(row) + "\n"
	}
	return strings.TrimRight(text, "\n")
}

// Play runs a program at full speed.
func (r Run) Play(t testing.TB, program *c.Program) (shown Shown, err error) {
	rec := *cmp.Or(r.Keys, &recording.Recording{End: recording.NoEnd})
	r.Seed = cmp.Or(r.Seed, rec.Seed, crand.Unseeded)
	r.Scratch = r.Disk.Folder == ""
	r.Timeout = cmp.Or(r.Timeout, time.Minute)
	r.Script = machine.NewScript(rec)
	onMachine := program.OnMachine(t.Context(), r.RunOptions)
	onMachine.NoPromises = r.NoPromises
	var frames strings.Builder
	var last export.LastPicture
	shown.Machine, err = machine.Run(t.Context(), onMachine, r.Script, machine.Observers{
		OnSound: func(_ *machine.Machine, hertz int) { shown.Sounds = append(shown.Sounds, hertz) },
		OnFrame: export.Trace{Output: &frames}.Observe,
		OnPicture: func(m *machine.Machine, picture machine.Picture) error {
			shown.Pictures = append(shown.Pictures, picture)
			return last.Observe(m, picture)
		},
	})
	shown.Frames, shown.Last = frames.String(), last.Picture(shown.Machine)
	return shown, err
}
