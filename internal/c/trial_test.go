package c_test

import (
	"cmp"
	"testing"

	"bgisnake/bios"
	"bgisnake/internal/c"
	"bgisnake/internal/c/ctest"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

// A trial is a small program of ours, with what it is given and what it is to print.
type trial struct {
	name, code string
	presses    []recording.Event
	end        recording.Step
	options    c.RunOptions
	want       string
}

// The builders.
var (
	builtIn = c.Options{}
	host    = c.Options{Host: true}
)

func (tr trial) run(t *testing.T, builder c.Options) (ctest.Shown, error) {
	t.Helper()
	program, err := ctest.TryBuild(t, reference.Write(t, cmp.Or(tr.name, "my snake.c"), tr.code), builder)
	if err != nil {
		return ctest.Shown{}, err
	}
	if program.Refusal != nil {
		t.Fatal(program.BuildNotices)
	}
	keys := &recording.Recording{Events: tr.presses, End: cmp.Or(tr.end, recording.NoEnd)}
	return ctest.Run{RunOptions: tr.options, Keys: keys}.Play(t, program)
}

func expectPrinted(t *testing.T, builder c.Options, trials map[string]trial) {
	for name, tr := range trials {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			shown, err := tr.run(t, builder)
			if err != nil {
				t.Fatal(err)
			}
			if got := shown.Text(); got != tr.want {
				t.Errorf("printed %q, want %q", got, tr.want)
			}
		})
	}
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

// typing returns the presses that type a text at step 0.
func typing(text string) (presses []recording.Event) {
	for _, char := range []byte(text) {
		presses = append(presses, at(0, bios.Key(char))...)
	}
	return presses
}

const startGraphics = `int d = DETECT, m; initgraph(&d, &m, "");`
