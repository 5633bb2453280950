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
	OnPicture PictureObserver
	// OnSound gets the speaker's frequency whenever the program sets it, or 0 for silence.
	OnSound func(m *Machine, hertz int)
	// OnBusy gets time that computing and drawing take, and during which the screen is to be shown as it is.
	OnBusy func(*Machine, time.Duration) error
	// BeforeDrawing is called before each call that may draw over a picture that OnPicture has not had.
	// It gets the time for which the program has left that picture standing while it computed.
	BeforeDrawing func(*Machine, time.Duration) error
}

// A PictureObserver is told of pictures. An error stops the program.
type PictureObserver func(*Machine, Picture) error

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
	drawings          int // see [Machine.Drawings]
	atPoll, atPicture int // what drawings was then

	frame    Frame
	anyFrame bool
	picture  Picture
	anyShown bool
}

// Drawings returns a count that has gone up if anything was drawn or printed
// since it was last asked for, even if that has changed no pixel.
func (m *Machine) Drawings() int {
	if m.Screen.TakeChanged() {
		m.watch.drawings++
	}
	return m.watch.drawings
}

func (m *Machine) drawnSincePoll() bool { return m.Drawings() != m.watch.atPoll }

func (m *Machine) drawnSincePicture() bool { return m.Drawings() != m.watch.atPicture }

// Look is called when the program turns to the keyboard or the mouse.
func (m *Machine) Look() {
	m.finishStep()
	if !m.drawnSincePoll() {
		return
	}
	m.watch.atPoll = m.watch.drawings
	m.takeFrame()
	m.showPicture(AtPoll)
	m.showAtPoll()
}

func (m *Machine) takeFrame() {
	if m.OnFrame == nil {
		return
	}
	crc, hasFrame := m.Screen.FrameCRC()
	m.ScreenReads++
	isNew := !m.watch.anyFrame || crc != m.watch.frame.CRC
	if hasFrame && isNew {
		m.watch.frame, m.watch.anyFrame = Frame{m.Step, crc}, true
		haltOn(m.OnFrame(m, m.watch.frame))
	}
}

// FlushPicture is called when the picture is about to go for good. One that nobody has seen yet then counts as seen.
func (m *Machine) FlushPicture() {
	m.finishStep()
	unseen := m.drawnSincePicture() || m.watch.picture.Showing == AtPoll
	if m.OnPicture != nil && unseen && !m.Screen.IsBlank() {
		m.showPicture(Leaving)
	}
}

func (m *Machine) showPicture(showing Showing) {
	if m.OnPicture == nil {
		return
	}
	last := m.watch.picture
	picture := Picture{m.Step, m.Elapsed, last.Fingerprint, showing}
	if m.drawnSincePicture() {
		picture.Fingerprint = m.Screen.Fingerprint()
		m.watch.atPicture = m.watch.drawings
		m.ScreenReads++
	}
	isNew := !m.watch.anyShown || picture.Fingerprint != last.Fingerprint
	nowStands := showing != AtPoll && last.Showing == AtPoll
	if isNew || nowStands {
		m.watch.picture, m.watch.anyShown = picture, true
		haltOn(m.OnPicture(m, picture))
	}
}

// Sound sets the speaker's frequency, or with 0 silences it.
func (m *Machine) Sound(hertz int) {
	if m.OnSound != nil {
		m.OnSound(m, hertz)
	}
}
