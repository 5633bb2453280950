package live

import (
	"slices"
	"strings"
	"testing"
	"time"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/screen"
	"bgisnake/internal/ui"
)

// An instantDevice has no events, and lets any time pass at once.
type instantDevice struct{ latest time.Time }

func (d *instantDevice) Show(*screen.Screen) {}
func (d *instantDevice) SetStatus(ui.Status) {}

func (d *instantDevice) Next(deadline time.Time) window.Event {
	if deadline.After(d.latest) {
		d.latest = deadline
	}
	return window.Event{Kind: window.Timeout}
}

func TestTheSpeedKeysAndTheScaleApplyToAllTime(t *testing.T) {
	for name, test := range map[string]struct {
		main func(*machine.Machine)
		want time.Duration
	}{
		"a delay": {func(m *machine.Machine) { m.Delay(time.Second) }, time.Second},
		"work":    {func(m *machine.Machine) { m.Compute(time.Second, machine.ToDraw) }, time.Second},
		"polls":   {func(m *machine.Machine) { m.CountPolls(machine.SpinningPolls) }, spinTime},
	} {
		// So slow that the time that the test itself takes does not count.
		device := &instantDevice{}
		person := NewRealTime(device, "test")
		person.TimeScale, person.speed = 100, slices.Index(speeds, 0.01)
		program := machine.Program{Main: func(m *machine.Machine) error {
			test.main(m)
			return nil
		}}
		if _, err := person.Run(t.Context(), program, person); err != nil {
			t.Fatal(err)
		}
		got := time.Until(device.latest) / 10_000
		if got.Round(test.want/5) != test.want {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

// worksUntilIdle returns after how many rounds of 100 ms a program is idle, or 0.
func worksUntilIdle(t *testing.T, round func(*machine.Machine)) (rounds int) {
	var idle idleness
	person := NewRealTime(&instantDevice{}, "test")
	program := machine.Program{Main: func(m *machine.Machine) error {
		for i := 1; i < 200 && rounds == 0; i++ {
			round(m)
			if idle.afterWork(m, 100*time.Millisecond) {
				rounds = i
			}
		}
		return nil
	}}
	if _, err := machine.Run(t.Context(), program, person, machine.Observers{}); err != nil {
		t.Fatal(err)
	}
	return rounds
}

func TestOnlyAProgramThatPollsOnOnePictureIsIdle(t *testing.T) {
	poll := func(m *machine.Machine) { m.BIOS.Bioskey(bios.Peek) }
	for name, test := range map[string]struct {
		round func(*machine.Machine)
		want  int
	}{
		"polling":   {poll, 101},
		"computing": {func(*machine.Machine) {}, 0},
		"printing": {func(m *machine.Machine) {
			m.Screen.Print([]byte("x"))
			poll(m)
		}, 0},
	} {
		if got := worksUntilIdle(t, test.round); got != test.want {
			t.Errorf("%s: idle after %d rounds, want %d", name, got, test.want)
		}
	}
}

func TestRealTimeFillsTheBufferDuringADelay(t *testing.T) {
	device := newDevice(t, strings.Repeat("up ", 20)+". . ~")
	buffered := 0
	person := NewRealTime(device, "test")
	_, err := person.Run(t.Context(), machine.Program{Main: func(m *machine.Machine) error {
		for m.BIOS.Delay(100); m.BIOS.Kbhit(); buffered++ {
			m.BIOS.Bioskey(bios.Read)
		}
		m.Screen.Print([]byte("bye"))
		return nil
	}}, person)
	if err != nil || buffered != 15 || !strings.Contains(device.status, "ended") {
		t.Errorf("%d keys were buffered, the status is %q; %v", buffered, device.status, err)
	}
}
