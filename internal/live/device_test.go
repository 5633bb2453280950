package live

import (
	"strings"
	"testing"
	"time"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
	"bgisnake/internal/ui"
)

// A fakeDevice acts out a story, with no real time. Its words are:
//
//	up      a tap        +up, -up   down, up        *up   a repeat
//	.       the deadline passes; there must be one  ~     nothing may be due
//	blur, focus
//
// After the last the window is closed.
type fakeDevice struct {
	t        *testing.T
	story    []string
	status   string
	details  []ui.Detail
	messages []string
	game     recording.Game
	isZoomed bool
	overlay  ui.Overlay
}

var storyKeys = map[string]bios.Key{
	"up": bios.KeyUp, "down": bios.KeyDown, "left": bios.KeyLeft, "right": bios.KeyRight,
	"esc": bios.KeyEsc, "enter": bios.KeyEnter, "space": bios.KeySpace,
	"tab": keyTab, "f1": keyF1, "home": keyHome, "end": keyEnd,
	"p": bios.KeyP, "w": 0x1177, "v": 0x2f76, "z": 0x2c7a, "g": 0x2267, "r": 0x1372,
}

func newDevice(t *testing.T, story string) *fakeDevice {
	d := &fakeDevice{t: t}
	for word := range strings.FieldsSeq(story) {
		_, isTap := storyKeys[word]
		if isTap {
			d.story = append(d.story, "+"+word, "-"+word)
		} else {
			d.story = append(d.story, word)
		}
	}
	return d
}

func (d *fakeDevice) Overlay() *ui.Overlay        { return &d.overlay }
func (d *fakeDevice) Show(*screen.Screen)         {}
func (d *fakeDevice) SetStatus(status ui.Status)  { d.status, d.details = status.Text, status.Details }
func (d *fakeDevice) SetGame(game recording.Game) { d.game = game }
func (d *fakeDevice) SwitchZoom()                 { d.isZoomed = !d.isZoomed }
func (d *fakeDevice) Notify(message string)       { d.messages = append(d.messages, message) }

func (d *fakeDevice) Next(deadline time.Time) window.Event {
	if len(d.story) == 0 {
		return window.Event{Kind: window.Closed}
	}
	word := d.story[0]
	d.story = d.story[1:]
	if (word == "." || word == "~") && deadline.IsZero() != (word == "~") {
		d.t.Errorf("%d words from the end, at %q, the deadline is %v and the status %q",
			len(d.story), word, deadline, d.status)
	}
	key := storyKeys[word[1:]]
	switch {
	case word == "azerty-z": // lies where a US keyboard has W
		return window.Event{Kind: window.KeyDown, Scan: scanZ, Place: wasd[0], Key: storyKeys["z"]}
	case word == "~":
		return d.Next(deadline)
	case word == "blur":
		return window.Event{Kind: window.FocusLost}
	case word == "focus":
		return window.Event{Kind: window.FocusGained}
	case word[0] == '-':
		return window.Event{Kind: window.KeyUp, Scan: key.ScanCode(), Key: key}
	case word != ".":
		scan := key.ScanCode()
		return window.Event{Kind: window.KeyDown, Scan: scan, Place: scan, Key: key, Repeat: word[0] == '*'}
	}
	return window.Event{Kind: window.Timeout}
}
