package machine

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"bgisnake/bgi"
	"bgisnake/bios"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// drawing returns a program that runs main in graphics mode.
func drawing(main func(*Machine)) Program {
	return Program{Main: func(m *Machine) error {
		m.Screen.SetMode(screen.Graphics)
		main(m)
		return nil
	}}
}

// endless draws a pixel more in each step.
var endless = drawing(func(m *Machine) {
	for x := 0; ; x++ {
		m.Screen.BGI.PutPixel(x, 0, bgi.Red)
		m.BIOS.Kbhit()
		m.BIOS.Delay(10)
	}
})

func run(t *testing.T, program Program, rec recording.Recording, observers Observers) *Machine {
	t.Helper()
	m, err := Run(t.Context(), program, NewScript(rec), observers)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// A stopwatch is a Script that adds up the time that it is told of.
type stopwatch struct {
	*Script
	total time.Duration
}

func (s *stopwatch) Delay(m *Machine, d time.Duration) error {
	s.total += d
	return s.Script.Delay(m, d)
}

func TestDelaysAreScaledAndSleepsAreNot(t *testing.T) {
	program := drawing(func(m *Machine) {
		m.Delay(time.Second)
		m.Sleep(time.Second)
		m.Screen.BGI.PutPixel(0, 0, bgi.Red)
	})
	program.DelayScale = 0.25
	var last Picture
	player := &stopwatch{Script: NewScript(recording.Recording{End: recording.NoEnd})}
	m, err := Run(t.Context(), program, player, Observers{OnPicture: func(_ *Machine, picture Picture) error {
		last = picture
		return nil
	}})
	const scaled = 1250 * time.Millisecond
	if err != nil || m.Clock != 2*time.Second || m.Elapsed != scaled || player.total != scaled || last.At != scaled {
		t.Errorf("the clock has %v, Elapsed %v, the player %v and the last picture %v; %v",
			m.Clock, m.Elapsed, player.total, last.At, err)
	}
}

func TestKeysComeAtTheirStepsOrToAProgramThatWaits(t *testing.T) {
	var steps []recording.Step
	program := drawing(func(m *Machine) {
		for !m.BIOS.Kbhit() {
			m.BIOS.Delay(1)
		}
		for {
			m.BIOS.Getch()
			steps = append(steps, m.Step)
		}
	})
	events := []recording.Event{recording.Press(3, bios.KeyP), recording.Press(50, bios.KeyP)}
	m := run(t, program, recording.Recording{Events: events, End: 60}, Observers{})
	if !slices.Equal(steps, []recording.Step{3, 3}) || !m.Over || m.Exited {
		t.Errorf("the keys came at %v; over %v, exited %v", steps, m.Over, m.Exited)
	}
}

func TestEachNewScreenAtAPollIsAFrame(t *testing.T) {
	var steps []recording.Step
	run(t, endless, recording.Recording{End: 3}, Observers{OnFrame: func(_ *Machine, frame Frame) error {
		steps = append(steps, frame.Step)
		return nil
	}})
	if !slices.Equal(steps, []recording.Step{0, 1, 2, 3}) {
		t.Errorf("the frames are at steps %v", steps)
	}
}

func TestAnObserversErrorComesOutOfRun(t *testing.T) {
	failure := errors.New("failure")
	fail := Observers{OnFrame: func(*Machine, Frame) error { return failure }}
	if _, err := Run(t.Context(), endless, NewScript(recording.Recording{End: 9}), fail); err != failure {
		t.Errorf("got %v", err)
	}
}

func TestARunEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	m, err := Run(ctx, endless, NewScript(recording.Recording{End: recording.NoEnd}), Observers{})
	if !errors.Is(err, context.Canceled) || m.Step != 1 {
		t.Errorf("got %v at step %d", err, m.Step)
	}
}
