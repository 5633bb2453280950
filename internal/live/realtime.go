package live

import (
	"time"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/machine"
)

// RealTime is the Player of a program that sets its own pace: its delays are
// true, and keys go to its buffer as they are typed.
type RealTime struct {
	device Device
	clock  time.Time // where the program's delays have brought it
	shown  time.Time
	held   held
	keys   []bios.Key // for GetAsyncKeyState, after a Sleep
}

// NewRealTime returns a Player on the given device.
func NewRealTime(device Device) *RealTime {
	return &RealTime{device: device, held: held{keepTaps: true}}
}

// Run runs the program. If it ends on a picture that nobody has had time to
// see, that stays until a key is pressed.
func (r *RealTime) Run(program machine.Program) error {
	m, err := machine.Run(program, r, machine.Observers{})
	if err == nil && m.Look() {
		r.device.SetStatus("The program has ended: any key closes")
		for key := bios.NoKey; key == bios.NoKey && err == nil; {
			key, err = r.Wait(m, machine.Blocked)
		}
	}
	return quitIsFine(err)
}

// Poll never sleeps.
func (r *RealTime) Poll(m *machine.Machine) (bios.Key, error) {
	if len(r.keys) > 0 {
		key := r.keys[0]
		r.keys = r.keys[1:]
		return key, nil
	}
	return bios.NoKey, r.sleepUntil(m, time.Now())
}

// Wait sleeps until a key comes. A spinning program gets to go round now and
// then, since it may be counting.
func (r *RealTime) Wait(m *machine.Machine, how machine.Waiting) (bios.Key, error) {
	r.device.Show(m)
	deadline := never
	if how == machine.Spinning {
		deadline = time.Now().Add(50 * time.Millisecond)
	}
	return r.take(m, r.device.Next(deadline))
}

// Delay sleeps. Delays add up without drift, so a thousand of 1 ms take a second.
func (r *RealTime) Delay(m *machine.Machine, d time.Duration) error {
	if time.Since(r.clock) > min(maxLag, max(d/2, refreshTime)) {
		r.clock = time.Now()
	}
	r.clock = r.clock.Add(d)
	err := r.sleepUntil(m, r.clock)
	if keys := r.held.forMove(); m.TextFrames {
		r.keys = keys
	}
	return err
}

func (r *RealTime) sleepUntil(m *machine.Machine, deadline time.Time) error {
	if deadline.Sub(r.shown) >= refreshTime {
		r.shown = time.Now()
		m.Look()
		r.device.Show(m)
	}
	for event := r.device.Next(deadline); event.Kind != window.Timeout; event = r.device.Next(deadline) {
		key, err := r.take(m, event)
		if err != nil {
			return err
		}
		m.BIOS.Press(key)
	}
	return nil
}

func (r *RealTime) take(m *machine.Machine, event window.Event) (bios.Key, error) {
	switch event.Kind {
	case window.Closed:
		return bios.NoKey, errQuit
	case window.KeyUp:
		m.BIOS.SetShiftState(event.Shift)
		r.held.release(event.Scan)
	case window.KeyDown:
		m.BIOS.SetShiftState(event.Shift)
		if event.Key != bios.NoKey {
			r.held.press(event)
		}
		return event.Key, nil
	}
	return bios.NoKey, nil
}
