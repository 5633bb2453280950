package live

import (
	"context"
	"image"
	"testing"

	"bgisnake/internal/calllog"
	"bgisnake/internal/compare"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/sidebyside"
)

func (d *fakeDevice) ShowPicture(*image.Paletted) {}

// withStrayPixel is the port with a pixel that appears in its fifth move.
var withStrayPixel = compare.Side{
	Program: func(ctx context.Context, setup recording.Setup, _ calllog.Logger) (machine.Program, error) {
		program, err := compare.Port.Program(ctx, setup, nil)
		main := program.Main
		program.Main = func(m *machine.Machine) error {
			m.Attach(machine.Peripheral{BeforeNextStep: func() {
				if m.Step == 4 {
					m.Screen.BGI.PutPixel(300, 200, 1)
				}
			}})
			return main(m)
		}
		return program, err
	},
}

func TestWatchSideBySide(t *testing.T) {
	const atDifference = "Step 5 of 21, paused: 1 pixel differs"
	for _, test := range []struct {
		other       compare.Side
		story, want string
	}{
		{compare.Port, ". .", "Step 2 of 21, 150ms a picture: the same"},
		{compare.Port, "end left space . ~", "Step 21 of 21, paused: the same"},
		{compare.Port, "enter .", "Step 1 of 21, 150ms a picture: the same"},
		{withStrayPixel, "~", "Step 4 of 21, paused: the same, until the next picture"},
		{withStrayPixel, "right", atDifference},
		{withStrayPixel, "end enter", atDifference},
		{withStrayPixel, "home space up up up up up up . . ~", atDifference},
		{withStrayPixel, "right space .", "Step 6 of 21, 150ms a picture: 1 pixel differs"},
	} {
		source := sidebyside.Source{Pair: compare.Pair{Sides: [2]compare.Side{compare.Port, test.other}}}
		source.Game.Recording = watched
		game, err := sidebyside.Play(t.Context(), source)
		if err != nil {
			t.Fatal(err)
		}
		device := newDevice(t, test.story)
		err = WatchSideBySide(device, game, NewSideBySideView(game))
		if err != nil || device.status != test.want {
			t.Errorf("%q: the status is %q, want %q; %v", test.story, device.status, test.want, err)
		}
	}
}
