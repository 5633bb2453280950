package export

import (
	"cmp"
	"image"
	"time"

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

	paused *image.Paletted // the last picture that an empty loop has held
	pauses int             // since the last delay
	// These are the machine's counts at the last pause.
	drawings, delays int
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

// ObservePause is an observer of pauses. It never fails.
func (l *LastPicture) ObservePause(m *machine.Machine, length time.Duration) error {
	if length < machine.ShortestPause || m.Drawings() == l.drawings {
		return nil
	}
	if m.Delays != l.delays {
		l.pauses = 0
	}
	l.pauses++
	l.drawings, l.delays = m.Drawings(), m.Delays
	l.paused = screen.CopyPicture(l.paused, m.Screen.Picture())
	return nil
}

// WholePicture returns the last picture that has stood, for a run that was stopped at no particular moment.
func (l *LastPicture) WholePicture(m *machine.Machine) *image.Paletted {
	const pausesInAMove = 100 // a game with delays makes no more, and its picture is half drawn at them
	hasOnlyPauses := l.pauses > pausesInAMove && m.Delays == l.delays
	hasNothingElse := l.seen == nil && l.paused != nil
	if hasOnlyPauses || hasNothingElse {
		return l.paused
	}
	return cmp.Or(l.seen, m.Screen.Picture())
}

// Picture returns the picture, once the run is over.
func (l *LastPicture) Picture(m *machine.Machine) *image.Paletted {
	endsAtAPoll := l.polled && !l.fleeting && !m.Screen.IsBlank()
	if l.seen == nil || endsAtAPoll {
		return m.Screen.Picture()
	}
	return l.seen
}
