//go:build cgo

package window

import (
	"github.com/veandco/go-sdl2/sdl"

	"bgisnake/bios"
)

var buttonKeys = map[uint8]bios.Key{
	sdl.CONTROLLER_BUTTON_DPAD_UP: bios.KeyUp, sdl.CONTROLLER_BUTTON_DPAD_DOWN: bios.KeyDown,
	sdl.CONTROLLER_BUTTON_DPAD_LEFT: bios.KeyLeft, sdl.CONTROLLER_BUTTON_DPAD_RIGHT: bios.KeyRight,
	sdl.CONTROLLER_BUTTON_A: bios.KeyEnter, sdl.CONTROLLER_BUTTON_START: bios.KeyP,
	sdl.CONTROLLER_BUTTON_BACK: bios.KeyEsc,
}

func padEvents(kind EventKind, key bios.Key) []Event {
	if key == bios.NoKey {
		return nil
	}
	return []Event{{Kind: kind, Scan: key.ScanCode(), Place: key.ScanCode(), Key: key}}
}

func buttonEvents(button *sdl.ControllerButtonEvent) []Event {
	return padEvents(kindOf(button.State), buttonKeys[button.Button])
}

// A stick is the left stick of a controller. It holds down at most one arrow.
type stick struct {
	x, y  int
	arrow bios.Key
}

func (s *stick) move(motion *sdl.ControllerAxisEvent) []Event {
	switch motion.Axis {
	case sdl.CONTROLLER_AXIS_LEFTX:
		s.x = int(motion.Value)
	case sdl.CONTROLLER_AXIS_LEFTY:
		s.y = int(motion.Value)
	}
	// The arrow that is down gets a head start, so that a trembling thumb does not steer.
	const threshold, headStart = 16000, 4000
	arrow, strongest := bios.NoKey, threshold
	for _, lean := range [...]struct {
		arrow  bios.Key
		amount int
	}{{bios.KeyLeft, -s.x}, {bios.KeyRight, s.x}, {bios.KeyUp, -s.y}, {bios.KeyDown, s.y}} {
		if lean.arrow == s.arrow {
			lean.amount += headStart
		}
		if lean.amount > strongest {
			arrow, strongest = lean.arrow, lean.amount
		}
	}
	if arrow == s.arrow {
		return nil
	}
	events := append(padEvents(KeyUp, s.arrow), padEvents(KeyDown, arrow)...)
	s.arrow = arrow
	return events
}
