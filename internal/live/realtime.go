package live

import (
	"context"
	"fmt"
	"slices"
	"time"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/ui"
)

// RealTime is the Player of a program that sets its own pace. Its delays and
// its work take their true time, unless the person changes the speed.
type RealTime struct {
	// TrueClock lets the program's clock run on while it waits for a key or works. No recording could repeat that.
	TrueClock bool
	// TimeScale multiplies the time of all delays and work.
	TimeScale float64
	// OnTime, if not nil, is called before time passes, and with no time before the program blocks.
	OnTime func(*machine.Machine, time.Duration)
	// Speaker, if not nil, gets the program's sound: a frequency, or 0 for silence.
	Speaker func(hertz int)

	inputs
	device ui.Device
	title  string
	m      *machine.Machine
	pacer  window.Pacer
	speed  int  // an index of speeds
	unseen bool // the device has a picture that the program has left without a pause
	idle   idleness
	busy   time.Duration // the machine's, at the last spin
}

// speeds are the factors that Ctrl with + and - steps through.
var speeds = []float64{0.01, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.7, 1, 1.5, 2, 3, 5, 10, 20, 50, 100, 200, 400, 1000}

// NewRealTime returns a Player on the given device.
func NewRealTime(device ui.Device, title string) *RealTime {
	r := &RealTime{TimeScale: 1, device: device, speed: slices.Index(speeds, 1)}
	r.pacer = window.Pacer{Show: func() { device.Show(r.m.Screen) }, Next: device.Next, Handle: r.handle}
	r.SetTitle(title)
	return r
}

// SetTitle changes what the person is told, beside the speed.
func (r *RealTime) SetTitle(title string) {
	r.title = title
	factor := speeds[r.speed]
	if factor != 1 {
		title += fmt.Sprintf(" - speed x%g (Ctrl with +, - or 0)", factor)
	}
	r.device.SetStatus(ui.Status{Text: title, Waiting: speeds[r.speed] != 1})
}

// Run runs a program for a player that is r, or stands in front of it. If the program
// ends on a picture that nobody has had time to see, that stays until a key is pressed.
func (r *RealTime) Run(ctx context.Context, program machine.Program, player machine.Player) (*machine.Machine, error) {
	observers := machine.Observers{OnPicture: r.observe, OnSound: r.hear, OnBusy: r.work}
	m, err := machine.Run(ctx, program, player, observers)
	if err == nil && r.unseen {
		r.device.SetStatus(ui.Status{Text: "The program has ended: any key closes", Waiting: true})
		r.queue, r.pacer.Show = nil, func() {}
		for input := (recording.Input{}); input.Key == bios.NoKey && err == nil; {
			input, err = r.Wait(m, machine.Blocked)
		}
	}
	return m, quitIsFine(err)
}

func (r *RealTime) observe(m *machine.Machine, picture machine.Picture) error {
	r.unseen = picture.Showing == machine.Leaving
	if r.unseen {
		r.device.Show(m.Screen)
	}
	return nil
}

func (r *RealTime) hear(_ *machine.Machine, hertz int) {
	if r.Speaker != nil {
		r.Speaker(hertz)
	}
}

// Wait sleeps until there is input, or for a moment if the program is spinning.
func (r *RealTime) Wait(m *machine.Machine, how machine.Waiting) (recording.Input, error) {
	r.m = m
	if len(r.queue) > 0 {
		return r.dequeue(), nil
	}
	since := time.Now()
	err := r.await(how)
	if r.TrueClock {
		m.Clock += time.Since(since)
	}
	return r.dequeue(), err
}

func (r *RealTime) await(how machine.Waiting) error {
	if how == machine.Spinning {
		return r.spin()
	}
	if r.OnTime != nil {
		r.OnTime(r.m, 0)
	}
	return r.pacer.Wait(false)
}

// spinTime is how long [machine.SpinningPolls] take.
const spinTime = 50 * time.Millisecond

// spin lets the time of many polls pass, as far as that has not passed in the work between them.
func (r *RealTime) spin() error {
	worked := r.m.Busy - r.busy
	r.busy = r.m.Busy
	if r.idle.afterSpin(r.m) {
		return r.awaitEvent(idleRest)
	}
	if worked == 0 { // or else the picture has been shown, and may be half drawn now
		r.pacer.Show()
	}
	return r.awaitEvent(r.scale(spinTime - worked))
}

func (r *RealTime) awaitEvent(timeout time.Duration) error {
	return r.handle(r.device.Next(time.Now().Add(timeout)))
}

// scale returns the real time that some of the program's takes.
func (r *RealTime) scale(d time.Duration) time.Duration {
	return time.Duration(float64(d) * r.TimeScale / speeds[r.speed])
}

// Delay sleeps.
func (r *RealTime) Delay(m *machine.Machine, d time.Duration) error {
	r.m = m
	if r.OnTime != nil && d > 0 {
		r.OnTime(m, d)
	}
	err := r.sleep(d)
	r.repeatHeldKeys()
	return err
}

// work sleeps for the time that the program's computing and drawing have taken.
func (r *RealTime) work(m *machine.Machine, d time.Duration) error {
	r.m = m
	if m.Rule.CountsDelays() { // the program may poll far less often now than when its round began
		m.AskAgainAt(m.EmptyPolls() + 1)
	}
	if r.TrueClock {
		m.Clock += d
	}
	err := r.sleep(d)
	if err != nil || !r.idle.afterWork(m, d) || len(r.queue) > 0 {
		return err
	}
	return r.awaitEvent(min(idleFactor*d, idleRest))
}

// sleep goes in parts, so that a change of speed counts at once.
func (r *RealTime) sleep(d time.Duration) error {
	const longestPart = 100 * time.Millisecond
	for {
		left := r.scale(d)
		if left <= longestPart {
			return r.pacer.Delay(left)
		}
		d -= time.Duration(float64(d) * longestPart.Seconds() / left.Seconds())
		if err := r.pacer.Delay(longestPart); err != nil {
			return err
		}
	}
}

func (r *RealTime) changeSpeed(event window.Event) (changed bool) {
	const zero, minus, plus, padMinus, padPlus bios.ScanCode = 0x0b, 0x0c, 0x0d, 0x4a, 0x4e
	scan := event.Scan
	switch {
	case event.Shift&bios.Ctrl == 0:
		return false
	case scan == plus || scan == padPlus:
		r.speed = min(r.speed+1, len(speeds)-1)
	case scan == minus || scan == padMinus:
		r.speed = max(r.speed-1, 0)
	case scan == zero:
		r.speed = slices.Index(speeds, 1)
	default:
		return false
	}
	r.SetTitle(r.title)
	return true
}
