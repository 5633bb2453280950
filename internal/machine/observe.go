package machine

import (
	"fmt"
	"time"

	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// Observers are told what a program does. Any may be nil.
type Observers struct {
	// OnFrame gets the lines of the .frames format.
	OnFrame func(*Machine, Frame) error
	// OnPicture is called when the screen has a new picture that a player could see.
	// It is called again if a picture that did not stand at first then does.
	OnPicture func(*Machine, Picture) error
	// OnCall gets each call that draws or prints.
	OnCall func(*Machine, Call)
}

// A Frame is a new checksum of the screen, taken when the program turned to the keyboard.
type Frame struct {
	Step recording.Step
	CRC  uint32
}

// String returns the frame as a line of the .frames format.
func (f Frame) String() string { return fmt.Sprintf("%d %08x", f.Step, f.CRC) }

// A Picture is a moment at which the screen could be seen.
type Picture struct {
	Step        recording.Step
	At          time.Duration // as [Machine.Elapsed]
	Fingerprint screen.Fingerprint
	Showing     Showing
}

// Showing is how surely a player has seen a picture.
type Showing int

// The ways in which a picture shows.
const (
	AtPoll   Showing = iota // the program turned to the keyboard, and may draw on at once
	Standing                // time passes, or the program waits
	Leaving                 // the program exits or leaves graphics mode
)

// watchState is what the observers have not been told yet.
type watchState struct {
	sincePoll, sincePicture bool // the screen may have changed

	frame    Frame
	anyFrame bool
	picture  Picture
	anyShown bool
}

func (m *Machine) collectChanges() {
	if m.Screen.TakeChanged() {
		m.watch.sincePoll, m.watch.sincePicture = true, true
	}
}

func (m *Machine) drawnSincePoll() bool {
	m.collectChanges()
	return m.watch.sincePoll
}

// changedSincePicture reports whether the screen may have changed since the program last polled, waited or let time pass.
func (m *Machine) changedSincePicture() bool {
	m.collectChanges()
	return m.watch.sincePicture
}

// look is called when the program turns to the keyboard.
func (m *Machine) look() {
	if !m.drawnSincePoll() {
		return
	}
	m.watch.sincePoll = false
	m.takeFrame()
	m.showPicture(AtPoll)
}

func (m *Machine) takeFrame() {
	if m.OnFrame == nil {
		return
	}
	if crc, ok := m.Screen.FrameCRC(); ok && (!m.watch.anyFrame || crc != m.watch.frame.CRC) {
		m.watch.frame, m.watch.anyFrame = Frame{m.Step, crc}, true
		haltOn(m.OnFrame(m, m.watch.frame))
	}
}

func (m *Machine) showPicture(showing Showing) {
	m.announce(showing)
	m.watch.sincePicture = false
}

// Glimpse is called when the picture is about to go for good. One that nobody has seen yet then counts as seen.
func (m *Machine) Glimpse() {
	if m.OnPicture != nil && (m.changedSincePicture() || m.watch.picture.Showing == AtPoll) && !m.Screen.IsBlank() {
		m.announce(Leaving)
	}
}

func (m *Machine) announce(showing Showing) {
	if m.OnPicture == nil {
		return
	}
	last := m.watch.picture
	picture := Picture{m.Step, m.Elapsed, last.Fingerprint, showing}
	if m.changedSincePicture() {
		picture.Fingerprint = m.Screen.Fingerprint()
	}
	if !m.watch.anyShown || picture.Fingerprint != last.Fingerprint || showing != AtPoll && last.Showing == AtPoll {
		m.watch.picture, m.watch.anyShown = picture, true
		haltOn(m.OnPicture(m, picture))
	}
}
