package builtin_test

import (
	"cmp"
	"context"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bgisnake/bios"
	"bgisnake/internal/c/builtin"
	"bgisnake/internal/c/library"
	"bgisnake/internal/c/source"
	"bgisnake/internal/crand"
	"bgisnake/internal/export"
	"bgisnake/internal/machine"
	"bgisnake/internal/platform"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

const (
	tc2 = platform.TurboC2
	tc3 = platform.TurboCPP3
)

// prelude is one line, so that a program's own begin at line 2.
const prelude = "#include \"all.h\"\n"

const startGraphics = `int d = DETECT, m; initgraph(&d, &m, "");`

// write returns the place of a source that has the usual headers.
func write(t testing.TB, code string) string {
	path := reference.Write(t, "a.c", prelude+code)
	var all string
	for _, header := range []string{"stdio", "stdlib", "time", "graphics", "conio", "bios", "dos"} {
		all += "#include <" + header + ".h>\n"
	}
	if err := os.WriteFile(filepath.Join(filepath.Dir(path), "all.h"), []byte(all), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t testing.TB, path string, p platform.Platform) *source.Program {
	t.Helper()
	file, err := source.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	readings, err := file.Readings()
	if err != nil {
		t.Fatal(err)
	}
	readings[0].Platform = p
	return &readings[0]
}

// A program is one that is built.
type program struct {
	*builtin.Executable
	platform platform.Platform
}

func build(t testing.TB, path string, p platform.Platform) program {
	t.Helper()
	executable, err := builtin.Build(read(t, path, p))
	if err != nil {
		t.Fatal(err)
	}
	return program{executable, p}
}

// A run is what a program is given.
type run struct {
	library.Options
	events     []recording.Event
	end        recording.Step
	newRule    func() machine.StepRule
	noPromises bool
	onMistake  func(machine.Mistake)
}

func keysBeside(t testing.TB, path string) run {
	path = strings.TrimSuffix(path, ".c") + ".keys"
	if _, err := os.Stat(path); err != nil {
		return run{}
	}
	rec, err := recording.LoadForProgram(path)
	if err != nil {
		t.Fatal(err)
	}
	return run{Options: library.Options{Seed: rec.Seed}, events: rec.Events, end: rec.End}
}

func at(step recording.Step, keys ...bios.Key) (presses []recording.Event) {
	for _, key := range keys {
		presses = append(presses, recording.Press(step, key))
	}
	return presses
}

func mouseAt(step recording.Step, x, y int16, buttons recording.Buttons) recording.Event {
	return recording.Event{Step: step, Input: recording.Input{IsMouse: true, X: x, Y: y, Buttons: buttons}}
}

// shown is what a run has shown.
type shown struct {
	*machine.Machine
	frames   string
	pictures []machine.Picture
	last     *image.Paletted
}

// text returns the rows of the text screen, without the blank ones at the end.
func (s shown) text() (text string) {
	for row := range s.Screen.Size().Y {
		text += s.Screen.Line(row) + "\n"
	}
	return strings.TrimRight(text, "\n")
}

func (p program) onMachine(r run) machine.Program {
	r.Seed = cmp.Or(r.Seed, crand.Unseeded)
	main := func(m *machine.Machine) error { return p.Run(m, r.Options) }
	return machine.Program{
		Main: main, Platform: p.platform, NewRule: r.newRule, NoPromises: r.noPromises, OnMistake: r.onMistake,
	}
}

func (p program) play(ctx context.Context, r run) (s shown, err error) {
	var frames strings.Builder
	var last export.LastPicture
	script := machine.NewScript(recording.Recording{Events: r.events, End: cmp.Or(r.end, recording.NoEnd)})
	s.Machine, err = machine.Run(ctx, p.onMachine(r), script, machine.Observers{
		OnFrame: func(_ *machine.Machine, frame machine.Frame) error {
			_, err := frames.WriteString(frame.String() + "\n")
			return err
		},
		OnPicture: func(m *machine.Machine, picture machine.Picture) error {
			s.pictures = append(s.pictures, picture)
			return last.Observe(m, picture)
		},
	})
	s.frames, s.last = frames.String(), last.Picture(s.Machine)
	return s, err
}
