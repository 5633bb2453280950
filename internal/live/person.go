package live

import (
	"errors"
	"slices"
	"time"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
	"bgisnake/internal/ui"
)

// Comforts change how a person's keys and time reach a port, never the port.
type Comforts struct {
	// Strict takes away the comforts that are on by default.
	Strict     bool
	QueueTurns bool
	WASD       bool
	// InTerminal is for a device that shows only text, and cannot tell how long a key is held.
	InTerminal bool
}

// errOtherGame stops a game because the person wants the other one.
var errOtherGame = errors.New("other game")

// A hold is a reason outside the port for its clock to stand still.
type hold int

const (
	running hold = iota
	beforeFirstKey
	pausedOutside
)

// A person is the Player who plays a port.
type person struct {
	Comforts
	device   ui.PortDevice
	setup    recording.Setup
	steering steering
	// onRest is told when the game comes to a stand. For one that is over it returns how it has done.
	onRest func(*machine.Machine) string
	onMove func(*machine.Machine)

	shown      *screen.Screen
	clock      metronome
	hold       hold
	unfocused  bool
	portPaused bool // the board game is in its own pause
	moveIsDue  bool
	keysOfMove []bios.Key
}

func (p *person) isBoard() bool { return p.setup.Game == recording.Board }

func (p *person) show(m *machine.Machine) {
	p.shown = m.Screen
	p.device.Show(m.Screen)
}

func (p *person) resetSteering() {
	switch {
	case p.QueueTurns:
		p.steering = &queued{}
	case p.isBoard():
		p.steering = typed{}
	default:
		p.steering = &held{keepTaps: !p.Strict || p.InTerminal}
	}
}

// Poll sleeps until a key or the move comes.
func (p *person) Poll(m *machine.Machine) (recording.Input, error) {
	for !p.moveIsDue {
		p.show(m)
		status, deadline := p.statusAndDeadline(m)
		if deadline == never {
			p.clock.reset()
			p.onRest(m)
		}
		event, err := p.next(status, deadline)
		switch {
		case err != nil:
			return recording.Input{}, err
		case event.Kind == window.Timeout:
			p.moveIsDue, p.keysOfMove = true, p.steering.forMove()
		case event.Kind != window.KeyDown || event.Key == bios.NoKey:
		case event.Key == keyTab && p.hold == beforeFirstKey && p.canSwitch():
			if !event.Repeat {
				return recording.Input{}, errOtherGame
			}
		default:
			if key := p.steer(event); key != bios.NoKey {
				return recording.Keystroke(key), nil
			}
		}
	}
	if len(p.keysOfMove) == 0 {
		return recording.Input{}, nil
	}
	key := p.keysOfMove[0]
	p.keysOfMove = p.keysOfMove[1:]
	return recording.Keystroke(key), nil
}

func (p *person) canSwitch() bool { return !p.Strict && !p.InTerminal }

const pausedStatus = "Paused: P resumes"

func (p *person) statusAndDeadline(m *machine.Machine) (string, time.Time) {
	// The console game draws nothing before its first move, so it waits after that one.
	hasPicture := p.isBoard() || m.Step > 0
	switch {
	case p.portPaused:
		return pausedStatus, p.clock.beat(p.setup.MoveTime())
	case p.hold == beforeFirstKey && hasPicture && p.canSwitch():
		return "Press an arrow key to start (Tab: the other game, F1: keys)", never
	case p.hold == beforeFirstKey && hasPicture:
		return "Press an arrow key to start", never
	case p.hold == pausedOutside:
		return "Paused: P or an arrow key resumes", never
	case p.unfocused && !p.Strict:
		return "Stopped until this window has the focus", never
	case p.isBoard():
		return "Arrows steer, P pauses, Esc ends the game", p.clock.beat(p.setup.MoveTime())
	case p.Strict:
		return "Arrows steer, Esc quits", p.clock.beat(p.setup.MoveTime())
	}
	return "Arrows steer, P pauses, Esc quits", p.clock.beat(p.setup.MoveTime())
}

// steer returns the key that a keystroke gives the program at once, if any.
func (p *person) steer(event window.Event) bios.Key {
	switch isP := event.Scan == bios.KeyP.ScanCode(); {
	case p.portPaused:
		p.portPaused = !endsPause(event.Key)
		return event.Key
	case isP && (p.hold == pausedOutside || !p.isBoard() && !p.Strict):
		if event.Repeat {
			return bios.NoKey
		}
		if p.hold == pausedOutside {
			p.hold = running
		} else {
			p.hold = pausedOutside
		}
		return bios.NoKey
	case p.hold == pausedOutside && arrowAt(event.Scan) == bios.NoKey && event.Key != bios.KeyEsc:
		return bios.NoKey
	}
	p.hold = running
	if !p.isBoard() {
		if event.Key = arrowAt(event.Scan); event.Key == bios.NoKey {
			return bios.NoKey
		}
	}
	key := p.steering.press(event)
	p.portPaused = p.isBoard() && key == bios.KeyP
	return key
}

func endsPause(key bios.Key) bool { return key == bios.KeyP || key == bios.KeyEsc }

// Wait sleeps through a pause or a game over.
func (p *person) Wait(m *machine.Machine, how machine.Waiting) (recording.Input, error) {
	p.show(m)
	p.resetSteering()
	p.clock.reset()
	p.moveIsDue, p.hold = false, running
	result := p.onRest(m)
	if how == machine.Spinning {
		event, err := p.nextKeystroke(pausedStatus)
		p.portPaused = !endsPause(event.Key)
		return recording.Keystroke(event.Key), err
	}
	if p.Strict && how == machine.Blocked {
		event, err := p.nextKeystroke("Game over: " + result + "any key exits")
		return recording.Keystroke(event.Key), err
	}
	for {
		// A repeat would let the Esc that ended the game close the window too.
		switch event, err := p.nextKeystroke("Game over: " + result + "Enter plays again, Esc quits"); {
		case err != nil || event.Key == bios.KeyEnter:
			return recording.Keystroke(event.Key), err
		case event.Key == bios.KeyEsc && !event.Repeat:
			return recording.Input{}, errQuit
		case event.Key == keyTab && p.canSwitch():
			return recording.Input{}, errOtherGame
		}
	}
}

// Delay ends a move.
func (p *person) Delay(m *machine.Machine, _ time.Duration) error {
	if p.moveIsDue {
		p.clock.advance(p.setup.MoveTime())
	}
	p.moveIsDue, p.portPaused = false, false
	p.onMove(m)
	return nil
}

// QuietUntil promises nothing.
func (p *person) QuietUntil() recording.Step { return 0 }

func (p *person) nextKeystroke(status string) (window.Event, error) {
	for {
		if event, err := p.next(status, never); err != nil || event.Kind == window.KeyDown && event.Key != bios.NoKey {
			return event, err
		}
	}
}

var playKeys = []string{"Arrows  steer", "P       pause", "Esc     end or quit", "Enter   play again", "Tab     other game"}

// next does for an event what is the same in every state of the game.
func (p *person) next(status string, deadline time.Time) (window.Event, error) {
	p.device.SetStatus(ui.Status{Text: status, Waiting: deadline == never && !p.Strict})
	event := p.notice(p.device.Next(deadline))
	switch {
	case event.Kind == window.Closed:
		return window.Event{}, errQuit
	case event.Kind != window.KeyDown:
	case event.Key == bios.KeyEsc && !p.isBoard():
		return window.Event{}, errQuit // the console game has no way out of its own
	case isOverlayKey(p.device, event):
		switchOverlay(p.device, event, p.shown)
		return window.Event{Kind: window.KeyUp}, nil
	case event.Key == keyF1 && !p.Strict:
		defer p.clock.reset()
		keys := withOverlayKey(p.device, playKeys)
		return window.Event{Kind: window.KeyUp}, listKeys(p.device, keys, func(event window.Event) { p.notice(event) })
	}
	return event, nil
}

// notice follows the focus and the keys that are let go, and turns W, A, S and D into arrows.
func (p *person) notice(event window.Event) window.Event {
	if i := slices.Index(wasd, event.Place); p.WASD && i >= 0 {
		event.Key, event.Scan = arrows[i], arrows[i].ScanCode()
	}
	switch event.Kind {
	case window.FocusLost:
		p.unfocused = true
	case window.FocusGained:
		p.unfocused = false
	case window.KeyUp:
		p.steering.release(event.Scan)
	}
	return event
}

// endsInPause reports whether these keys leave the board game in its own pause.
func endsInPause(events []recording.Event) (paused bool) {
	for _, event := range events {
		paused = paused && !endsPause(event.Key) || !paused && event.Key == bios.KeyP
	}
	return paused
}
