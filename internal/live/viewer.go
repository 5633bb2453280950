package live

import (
	"time"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/recording"
	"bgisnake/internal/ui"
)

const (
	keyHome     bios.Key = 0x4700
	keyPageUp   bios.Key = 0x4900
	keyEnd      bios.Key = 0x4f00
	keyPageDown bios.Key = 0x5100

	pageSteps = 100
	// Faster than this, moves are made without showing each.
	refreshTime    = 8 * time.Millisecond
	shortestPeriod = 250 * time.Microsecond
)

var viewerKeys = []string{
	"Space   pause, play", "\x1b \x1a     a step", "PgUp/Dn 100 steps", "Home    the start", "End     the end",
	"\x18 \x19     speed", "Esc     quit",
}

// A position is a place in what a viewer shows, from 0.
type position int

// A viewer has the clock and the keys with which a person goes through a replay or a comparison.
type viewer struct {
	controls ui.Controls
	keys     []string // that F1 lists
	last     position
	target   position // the one to show next
	paused   bool
	period   time.Duration
	clock    moveClock
}

// A subject is what a viewer shows.
type subject interface {
	status() ui.Status
	// obeyOwn gets the mouse, and the keys that the viewer has no use for.
	obeyOwn(window.Event) error
}

// stayAt stays at a position until another is wanted, which is then the target.
func (v *viewer) stayAt(at position, s subject) error {
	v.target = at
	for v.target == at {
		v.controls.SetStatus(s.status())
		stride := max(1, refreshTime/v.period)
		moveTime := stride * v.period
		if v.paused {
			moveTime = stopped
		}
		event := v.clock.next(v.controls, moveTime)
		var err error
		switch event.Kind {
		case window.Closed:
			err = errQuit
		case window.Timeout:
			v.seek(at + position(stride))
		case window.KeyDown:
			v.clock.reset()
			err = v.obey(s, event)
		case window.MouseChanged:
			err = s.obeyOwn(event)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (v *viewer) roundedPeriod() time.Duration { return v.period.Round(10 * time.Microsecond) }

func (v *viewer) seek(to position) { v.target = min(max(to, 0), v.last) }

func (v *viewer) obey(s subject, event window.Event) error {
	jumps := map[bios.Key]position{
		bios.KeyLeft: -1, bios.KeyRight: 1,
		keyPageUp: -pageSteps, keyPageDown: pageSteps,
		keyHome: -v.last, keyEnd: v.last,
	}
	key := event.Key
	jump, isJump := jumps[key]
	switch {
	case isJump:
		v.paused = true
		v.seek(v.target + jump)
	case key == bios.KeyEsc:
		return errQuit
	case key == keyF1:
		return listKeys(v.controls, v.keys, func(window.Event) {})
	case key == bios.KeySpace || key == bios.KeyP:
		v.paused = !v.paused
		if !v.paused && v.target == v.last {
			v.seek(0)
		}
	case key == bios.KeyUp || key.Char() == '+' || key.Char() == '=':
		v.period = max(v.period/2, shortestPeriod)
	case key == bios.KeyDown || key.Char() == '-':
		v.period = min(v.period*2, recording.MaxSpeed)
	default:
		return s.obeyOwn(event)
	}
	return nil
}
