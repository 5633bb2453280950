package live

import (
	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/recording"
)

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
