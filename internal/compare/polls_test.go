package compare

import (
	"context"
	"fmt"
	"testing"

	"bgisnake/bgi"
	"bgisnake/bios"
	"bgisnake/internal/calllog"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// pollingSide polls some times in each step, and then draws a pixel: in a given colour once it has had a key.
func pollingSide(polls int, afterKey bgi.Color) Side {
	main := func(m *machine.Machine) error {
		m.Screen.SetMode(screen.Graphics)
		color := bgi.White
		for x := 0; ; x++ {
			for range polls {
				if m.BIOS.Kbhit() {
					m.BIOS.Getch()
					color = afterKey
				}
			}
			m.Screen.BGI.PutPixel(x, 0, color)
			m.BIOS.Delay(1)
		}
	}
	program := func(context.Context, recording.Setup, calllog.Logger) (machine.Program, error) {
		return machine.Program{Main: main}, nil
	}
	return Side{Program: program}
}

func TestADifferenceThatRestsOnCountsOfPollsSaysSo(t *testing.T) {
	key := recording.Event{Step: 2, Polls: 50, Input: recording.Keystroke(bios.KeyP)}
	rec := recording.Recording{Events: []recording.Event{key}, End: 9}
	for name, test := range map[string]struct {
		other Side
		want  string
	}{
		"fewer polls":    {pollingSide(10, bgi.Red), "[2+50 p] &{true false 0}"},
		"another colour": {pollingSide(100, bgi.Blue), "[2 p] <nil>"},
	} {
		d := play(t, Pair{Sides: [2]Side{pollingSide(100, bgi.Red), test.other}}, rec).Difference
		if d == nil {
			t.Fatalf("%s: they agree", name)
		}
		if got := fmt.Sprint(d.Keys.Events, d.BySteps); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestTheKeysOfADifferenceKeepASpinThatLeadsToIt(t *testing.T) {
	const polls = 3 * machine.SpinningPolls
	rec := recording.Recording{Events: []recording.Event{recording.Press(0, bios.KeyP), {Polls: polls}}}
	pair := Pair{Sides: [2]Side{pollingSide(polls, bgi.Red), pollingSide(polls, bgi.Blue)}}
	d := play(t, pair, rec).Difference
	if d == nil || play(t, pair, d.Keys).Difference == nil {
		t.Errorf("its keys do not show the difference %+v", d)
	}
}
