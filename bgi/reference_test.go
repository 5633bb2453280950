package bgi_test

import (
	"testing"

	"bgisnake/internal/cprog"
	"bgisnake/internal/csource"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

// TestDrawsWhatTurboCDrew builds each of the C programs that were run under DOS, and runs it on this package.
func TestDrawsWhatTurboCDrew(t *testing.T) {
	for _, name := range reference.Names(t, "bgi", 37) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file, err := csource.Load(reference.Path(name + ".c"))
			if err != nil {
				t.Fatal(err)
			}
			executable, err := cprog.Build(t.Context(), file.Source(csource.Options{}))
			if err != nil {
				t.Fatal(err)
			}
			defer executable.Remove()

			var frames string
			m, err := machine.Run(executable.Program(t.Context(), cprog.Options{}), machine.NewScript(recording.Recording{End: recording.NoEnd}),
				machine.Observers{OnFrame: func(_ *machine.Machine, frame machine.Frame) error {
					frames += frame.String() + "\n"
					return nil
				}})
			if want := reference.Text(t, name+".frames"); err != nil || frames != want {
				t.Errorf("got frames %q and error %v, want %q; %d pixels differ", frames, err, want,
					reference.DifferingPixels(m.Screen.Image(), reference.ReadPNG(t, reference.Path(name+".png"))))
			}
		})
	}
}
