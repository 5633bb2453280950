package export

import (
	"image"

	"bgisnake/internal/machine"
	"bgisnake/internal/screen"
)

// A LastPicture follows a run, to tell which picture a player was left with.
//
// That is not always the screen as the run leaves it: a loop that draws, delays,
// erases and then polls is stopped with nothing on the screen.
type LastPicture struct {
	seen *image.Paletted
	// polled says that the newest picture has only been there at a poll.
	// fleeting says that the last such picture was gone before time passed.
	polled, fleeting bool
	newest           machine.Picture
}

// Observe is an observer of pictures. It never fails.
func (l *LastPicture) Observe(m *machine.Machine, p machine.Picture) error {
	if l.polled {
		l.fleeting = p.Fingerprint != l.newest.Fingerprint && p.At == l.newest.At
	}
	l.polled, l.newest = p.Showing == machine.AtPoll, p
	if !l.polled {
		l.seen = screen.CopyPicture(l.seen, m.Screen.Picture())
	}
	return nil
}

// Picture returns the picture, once the run is over.
func (l *LastPicture) Picture(m *machine.Machine) *image.Paletted {
	if l.seen == nil || l.polled && !l.fleeting && !m.Screen.IsBlank() {
		return m.Screen.Picture()
	}
	return l.seen
}
