package live

import (
	"errors"
	"time"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/ui"
)

// Options change how a person's keys and time reach a port, never the port.
type Options struct {
	// Strict takes away all the help that is on by default.
	Strict     bool
	QueueTurns bool
	WASD       bool
	// InTerminal is for a device that shows only text, and cannot tell how long a key is held.
	InTerminal bool
}

// These stop a game because the person wants another.
var (
	errOtherGame = errors.New("other game")
	errResume    = errors.New("resume the unfinished game")
)

const (
	scanG bios.ScanCode = 0x22
	scanR bios.ScanCode = 0x13
)

// A playState says whether the clock runs, or why it does not.
type playState int

const (
	running playState = iota
	beforeFirstKey
	// pausedOutside is a pause of which the port knows nothing.
	pausedOutside
	// pausedInPort is the board game's own pause.
	pausedInPort
	// resumedInPause is that pause in a game that was saved in it. An arrow ends it too.
	resumedInPause
)

func (s playState) isPortsPause() bool { return s == pausedInPort || s == resumedInPause }

// A person is the Player who plays a port.
type person struct {
	Options
	device   ui.PortDevice
	game     *savedGame
	steering steering
	// unfinished is the game that R resumes before the first key, or nil.
	unfinished *UnfinishedGame

	m          *machine.Machine
	clock      moveClock
	state      playState
	unfocused  bool
	moveIsDue  bool
	keysOfMove []bios.Key
	postponed  *window.Event // an arrow that has ended a pause, and is still to steer
}

func (p *person) isBoard() bool { return p.game.start.Game == recording.Board }

func (p *person) canSwitch() bool { return !p.Strict && !p.InTerminal }

func (p *person) show(m *machine.Machine) {
	p.m = m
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
	key, err := p.awaitKeyOrMove(m)
	steersFirstMove := p.isBoard() && m.Step == 0 && !p.state.isPortsPause()
	if steersFirstMove && key == bios.KeyDown {
		p.notify(firstDownMessage)
	}
	return recording.Keystroke(key), err
}

func (p *person) awaitKeyOrMove(m *machine.Machine) (bios.Key, error) {
	for !p.moveIsDue {
		p.show(m)
		status, moveTime := p.statusAndMoveTime(m)
		if moveTime == stopped {
			p.game.saveProgress(m)
		}
		event, isForGame, err := p.next(status, moveTime)
		if err != nil {
			return bios.NoKey, err
		}
		if event.Kind == window.Timeout {
			p.moveIsDue = true
			p.keysOfMove = p.steering.forMove()
		}
		if !isForGame || !isKeystroke(event) {
			continue
		}
		key, err := p.obey(event)
		if key != bios.NoKey || err != nil {
			return key, err
		}
	}
	if len(p.keysOfMove) == 0 {
		return bios.NoKey, nil
	}
	key := p.keysOfMove[0]
	p.keysOfMove = p.keysOfMove[1:]
	return key, nil
}

func isKeystroke(event window.Event) bool {
	return event.Kind == window.KeyDown && event.Key != bios.NoKey
}

// obey returns the key that a keystroke gives the program at once, if any.
func (p *person) obey(event window.Event) (bios.Key, error) {
	isOpening := p.state == beforeFirstKey
	isP := event.Scan == bios.KeyP.ScanCode()
	pausesOutside := !p.isBoard() && !p.Strict // the console game has no pause of its own
	// A stray key must neither end a pause nor replace the game that is on offer.
	ignoresStrayKeys := p.state == pausedOutside || isOpening && p.unfinished != nil
	isStray := arrowAt(event.Scan) == bios.NoKey && event.Key != bios.KeyEsc
	switch {
	case isOpening && event.Key == keyTab && p.canSwitch():
		if !event.Repeat {
			return bios.NoKey, errOtherGame
		}
	case isOpening && event.Scan == scanR && p.unfinished != nil:
		return bios.NoKey, errResume
	case p.state.isPortsPause():
		return p.keyInPause(event), nil
	case isP && p.state == pausedOutside:
		if !event.Repeat {
			p.state = running
		}
	case isP && pausesOutside:
		if !event.Repeat {
			p.state = pausedOutside
		}
	case isStray && ignoresStrayKeys:
	default:
		return p.steer(event), nil
	}
	return bios.NoKey, nil
}

func (p *person) steer(event window.Event) bios.Key {
	p.state = running
	if !p.isBoard() {
		event.Key = arrowAt(event.Scan)
	}
	if event.Key == bios.NoKey {
		return bios.NoKey
	}
	key := p.steering.press(event)
	if key == bios.KeyP {
		p.state = pausedInPort
	}
	return key
}

// Wait sleeps through a pause or a game over.
func (p *person) Wait(m *machine.Machine, how machine.Waiting) (recording.Input, error) {
	p.show(m)
	p.resetSteering()
	p.moveIsDue = false
	if how != machine.Spinning {
		p.state = running
		key, err := p.awaitNextGame(m, how)
		return recording.Keystroke(key), err
	}
	p.game.saveProgress(m)
	event, err := p.nextKeystroke(p.pausedStatus())
	return recording.Keystroke(p.keyInPause(event)), err
}

// awaitNextGame shows how a game has done, and returns the key that the program then gets.
func (p *person) awaitNextGame(m *machine.Machine, how machine.Waiting) (bios.Key, error) {
	ranking := p.game.finish(m)
	if p.Strict && how == machine.Blocked {
		event, err := p.nextKeystroke(ui.Status{Text: p.result(ranking) + "any key exits"})
		return event.Key, err
	}
	status := p.gameOverStatus(ranking)
	for {
		event, err := p.nextKeystroke(status)
		switch {
		case err != nil || event.Key == bios.KeyEnter:
			return event.Key, err
		case event.Repeat: // or the Esc that ended the game would close the window too
		case event.Key == bios.KeyEsc:
			return bios.NoKey, errQuit
		case event.Key == keyTab && p.canSwitch():
			return bios.NoKey, errOtherGame
		case event.Scan == scanG && !p.Strict:
			p.device.SetStatus(withMessage(status, "Saving the GIF..."))
			status = withMessage(status, p.game.saveGIF(m))
		}
	}
}

// Delay ends a move.
func (p *person) Delay(m *machine.Machine, _ time.Duration) error {
	p.moveIsDue = false
	if p.state.isPortsPause() {
		p.state = running
	}
	p.game.saveIfDue(m)
	return nil
}

// QuietUntil promises nothing.
func (p *person) QuietUntil() recording.Step { return 0 }
