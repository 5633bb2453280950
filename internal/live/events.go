package live

import (
	"slices"
	"time"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/keyboard"
	"bgisnake/internal/ui"
)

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
	"R       last game", "G       save a GIF",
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
	case event.Key == keyF1 && p.InTerminal: // which has no room for the list
		return event, false, nil
	case event.Key == keyF1 && !p.Strict:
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
