package live

import (
	"slices"
	"time"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// Comforts change how a person's keys and time reach a port, never the port.
type Comforts struct {
	// Strict takes away the comforts that are on by default.
	Strict     bool
	QueueTurns bool
	WASD       bool
	// OnlyTaps is for a device that cannot tell how long a key is held.
	OnlyTaps bool
}

// A person is the Player who plays a port.
type person struct {
	Comforts
	device     Device
	setup      recording.Setup
	steering   steering
	onGameOver func(*machine.Machine)

	clock      metronome
	started    bool
	unfocused  bool
	paused     bool
	moveIsDue  bool
	keysOfMove []bios.Key
}

func newPerson(device Device, setup recording.Setup, comforts Comforts) *person {
	p := &person{Comforts: comforts, device: device, setup: setup, started: comforts.Strict}
	p.resetSteering()
	return p
}

func (p *person) resetSteering() {
	switch {
	case p.QueueTurns:
		p.steering = &queued{}
	case p.setup.Game == recording.Board:
		p.steering = typed{}
	default:
		p.steering = &held{keepTaps: !p.Strict || p.OnlyTaps}
	}
}

// Poll sleeps until a key or the move comes.
func (p *person) Poll(m *machine.Machine) (bios.Key, error) {
	for !p.moveIsDue {
		p.device.Show(m)
		status, deadline := p.statusAndDeadline(m)
		p.device.SetStatus(status)
		event, err := p.next(deadline)
		if err != nil {
			return bios.NoKey, err
		}
		if event.Kind == window.Timeout {
			p.moveIsDue, p.keysOfMove = true, p.steering.forMove()
		} else if key := p.steer(event); key != bios.NoKey {
			return key, nil
		}
	}
	if len(p.keysOfMove) == 0 {
		return bios.NoKey, nil
	}
	key := p.keysOfMove[0]
	p.keysOfMove = p.keysOfMove[1:]
	return key, nil
}

func (p *person) statusAndDeadline(m *machine.Machine) (string, time.Time) {
	// The console game draws nothing before its first move, so it waits after that one.
	hasPicture := p.setup.Game == recording.Board || m.Step > 0
	switch {
	case !p.started && hasPicture:
		p.clock.reset()
		return "Press an arrow key to start", never
	case p.unfocused && !p.Strict:
		p.clock.reset()
		return "Stopped until this window has the focus", never
	case p.paused:
		return pausedStatus, p.clock.beat(p.setup.MoveTime())
	case p.setup.Game == recording.Board:
		return "Arrows steer, P pauses, Esc ends the game", p.clock.beat(p.setup.MoveTime())
	}
	return "Arrows steer, Esc quits", p.clock.beat(p.setup.MoveTime())
}

const pausedStatus = "Paused: P resumes"

// steer returns the key that an event gives the program at once, if any.
func (p *person) steer(event window.Event) bios.Key {
	if event.Kind != window.KeyDown || event.Key == bios.NoKey {
		return bios.NoKey
	}
	p.started = true
	if p.setup.Game != recording.Board {
		if event.Key = arrowAt(event.Scan); event.Key == bios.NoKey {
			return bios.NoKey
		}
	}
	return p.steering.press(event)
}

// Wait sleeps through a pause or a game over.
func (p *person) Wait(m *machine.Machine, how machine.Waiting) (bios.Key, error) {
	p.device.Show(m)
	p.resetSteering()
	p.clock.reset()
	p.moveIsDue, p.started = false, true
	if how == machine.Spinning {
		p.device.SetStatus(pausedStatus)
		event, err := p.nextKeystroke()
		p.paused = event.Key != bios.KeyP && event.Key != bios.KeyEsc
		return event.Key, err
	}
	p.onGameOver(m)
	if p.Strict && how == machine.Blocked {
		p.device.SetStatus("Game over: any key exits")
		event, err := p.nextKeystroke()
		return event.Key, err
	}
	p.device.SetStatus("Game over: Enter plays again, Esc quits")
	for {
		// A repeat would let the Esc that ended the game close the window too.
		switch event, err := p.nextKeystroke(); {
		case err != nil || event.Key == bios.KeyEnter:
			return event.Key, err
		case event.Key == bios.KeyEsc && !event.Repeat:
			return bios.NoKey, errQuit
		}
	}
}

// Delay ends a move.
func (p *person) Delay(*machine.Machine, time.Duration) error {
	if p.moveIsDue {
		p.clock.advance(p.setup.MoveTime())
	}
	p.moveIsDue, p.paused = false, false
	return nil
}

func (p *person) nextKeystroke() (window.Event, error) {
	for {
		if event, err := p.next(never); err != nil || event.Kind == window.KeyDown && event.Key != bios.NoKey {
			return event, err
		}
	}
}

// next does for an event what is the same in every state of the game.
func (p *person) next(deadline time.Time) (window.Event, error) {
	event := p.device.Next(deadline)
	if i := slices.Index(wasd, event.Scan); p.WASD && i >= 0 {
		event.Key, event.Scan = arrows[i], arrows[i].ScanCode()
	}
	switch event.Kind {
	case window.Closed:
		return window.Event{}, errQuit
	case window.FocusLost:
		p.unfocused = true
	case window.FocusGained:
		p.unfocused = false
	case window.KeyUp:
		p.steering.release(event.Scan)
	case window.KeyDown:
		if event.Key == bios.KeyEsc && p.setup.Game != recording.Board {
			return window.Event{}, errQuit // the console game has no way out of its own
		}
	}
	return event, nil
}
