package live

import (
	"errors"
	"slices"
	"time"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/keyboard"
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

// hasWindowKeys reports whether Tab and F1 are offered.
func (p *person) hasWindowKeys() bool { return !p.Strict && !p.InTerminal }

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
	if m.Step == 0 && key == bios.KeyDown && p.isBoard() && !p.state.isPortsPause() {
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
	case isOpening && event.Key == keyTab && p.hasWindowKeys():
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

// keyInPause returns what a keystroke gives the board game in its own pause.
func (p *person) keyInPause(event window.Event) bios.Key {
	key := event.Key
	if p.state == resumedInPause && arrowAt(event.Scan) != bios.NoKey {
		p.postponed = &event
		key = bios.KeyP
	}
	if key == bios.KeyEsc {
		p.notify(escResumesMessage)
	}
	if endsPause(key) {
		p.state = running
	}
	return key
}

func endsPause(key bios.Key) bool { return key == bios.KeyP || key == bios.KeyEsc }

// endsInPause reports whether these keys leave the board game in its own pause.
func endsInPause(events []recording.Event) (paused bool) {
	for _, event := range events {
		if paused {
			paused = !endsPause(event.Key)
		} else {
			paused = event.Key == bios.KeyP
		}
	}
	return paused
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
		case event.Key == keyTab && p.hasWindowKeys():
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

func (p *person) nextKeystroke(status ui.Status) (window.Event, error) {
	for {
		event, isForGame, err := p.next(status, stopped)
		if err != nil {
			return window.Event{}, err
		}
		if isForGame && isKeystroke(event) {
			return event, nil
		}
	}
}

var playKeys = []string{
	"Arrows  steer", "P       pause", "Esc     end or quit", "Enter   play again", "Tab     other game",
}

// next waits for an event, and does for it what is the same in every state of the game.
// It reports whether anything is left to do.
func (p *person) next(status ui.Status, moveTime time.Duration) (_ window.Event, isForGame bool, _ error) {
	if p.postponed != nil {
		event := *p.postponed
		p.postponed = nil
		return event, true, nil
	}
	p.device.SetStatus(status)
	event := p.withWASD(p.clock.next(p.device, moveTime))
	p.follow(event)
	switch {
	case event.Kind == window.Closed:
		return event, false, errQuit
	case event.Kind != window.KeyDown:
		return event, true, nil
	case event.Key == bios.KeyEsc && !p.isBoard():
		return event, false, errQuit // the console game has no way out of its own
	case event.Key == keyF1 && p.hasWindowKeys():
		p.clock.reset()
		p.game.saveProgress(p.m)
		return event, false, listKeys(p.device, withViewKeys(p.device, playKeys), p.follow)
	}
	isViewKey := obeyViewKey(p.device, event, p.m.Screen)
	return event, !isViewKey, nil
}

// withWASD turns W, A, S and D into arrows, if that is asked for.
func (p *person) withWASD(event window.Event) window.Event {
	index := slices.Index(wasd, event.Place)
	if p.WASD && index >= 0 {
		event.Key = keyboard.Arrows[index]
		event.Scan = event.Key.ScanCode()
	}
	return event
}

// follow keeps track of the focus, and of the keys that are let go.
func (p *person) follow(event window.Event) {
	switch event.Kind {
	case window.FocusLost:
		p.unfocused = true
	case window.FocusGained:
		p.unfocused = false
	case window.KeyUp:
		p.steering.release(p.withWASD(event).Scan)
	}
}
