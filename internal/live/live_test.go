package live

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/machine"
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
	t       *testing.T
	story   []string
	status  string
	overlay ui.Overlay
}

var storyKeys = map[string]bios.Key{
	"up": bios.KeyUp, "down": bios.KeyDown, "left": bios.KeyLeft, "right": bios.KeyRight, "p": bios.KeyP, "esc": bios.KeyEsc,
	"enter": bios.KeyEnter, "space": bios.KeySpace, "w": 0x1177, "tab": keyTab, "f1": keyF1, "home": keyHome, "end": keyEnd,
	"v": 0x2f76,
}

func newDevice(t *testing.T, story string) *fakeDevice {
	d := &fakeDevice{t: t}
	for word := range strings.FieldsSeq(story) {
		if _, tap := storyKeys[word]; tap {
			d.story = append(d.story, "+"+word, "-"+word)
		} else {
			d.story = append(d.story, word)
		}
	}
	return d
}

func (d *fakeDevice) Overlay() *ui.Overlay       { return &d.overlay }
func (d *fakeDevice) Show(*screen.Screen)        {}
func (d *fakeDevice) SetStatus(status ui.Status) { d.status = status.Text }

func (d *fakeDevice) Next(deadline time.Time) window.Event {
	if len(d.story) == 0 {
		return window.Event{Kind: window.Closed}
	}
	word := d.story[0]
	d.story = d.story[1:]
	if (word == "." || word == "~") && deadline.IsZero() != (word == "~") {
		d.t.Errorf("with %d words to go, at %q, the deadline is %v and the status %q", len(d.story), word, deadline, d.status)
	}
	switch key := storyKeys[word[1:]]; {
	case word == "~":
		return d.Next(deadline)
	case word == "blur":
		return window.Event{Kind: window.FocusLost}
	case word == "focus":
		return window.Event{Kind: window.FocusGained}
	case word[0] == '-':
		return window.Event{Kind: window.KeyUp, Scan: key.ScanCode(), Key: key}
	case word != ".":
		return window.Event{Kind: window.KeyDown, Scan: key.ScanCode(), Place: key.ScanCode(), Key: key, Repeat: word[0] == '*'}
	}
	return window.Event{Kind: window.Timeout}
}

// brief returns a recording's presses and end on one line.
func brief(rec recording.Recording) string {
	var text strings.Builder
	rec.Write(&text)
	return strings.Join(strings.Split(strings.TrimSpace(text.String()), "\n")[2:], ", ")
}

// A diary is a Keeper that notes each finished game, after the number of its run.
type diary struct {
	runs int
	kept string
}

func (d *diary) Begin(recording.Start)             { d.runs++ }
func (d *diary) Progress(recording.Recording, int) {}

func (d *diary) Finish(rec recording.Recording, _ int) string {
	d.kept += fmt.Sprintf("[%d: %s]", d.runs-1, brief(rec))
	return ""
}

func play(t *testing.T, device *fakeDevice, comforts Comforts, start recording.Start) (kept string) {
	t.Helper()
	var d diary
	setup, other := start.Setup, recording.Setup{Game: recording.Console, Seed: 1}
	err := Session{Comforts: comforts, Device: device, Keeper: &d, NextSetup: func(switched bool) recording.Setup {
		if switched {
			setup, other = other, setup
		}
		return setup
	}}.Play(start)
	if err != nil {
		t.Fatal(err)
	}
	return d.kept
}

func TestPlay(t *testing.T) {
	const board, console, first = recording.Board, recording.Console, recording.ConsoleFirst
	strict, queue := Comforts{Strict: true}, Comforts{QueueTurns: true}
	for _, test := range []struct {
		name        string
		game        recording.Game
		comforts    Comforts
		story, want string
	}{
		{"the clock waits for the first key", board, Comforts{}, "~ right . . down .", "[0: 0 right, 2 down, 3 end]"},
		{"and for the focus", board, Comforts{}, "right . blur ~ focus .", "[0: 0 right, 2 end]"},
		{"strict waits for neither", board, strict, ". blur . .", "[0: 3 end]"},
		{"a pause takes no time", board, Comforts{}, "right . p . ~ down . ~ p .", "[0: 0 right, 1 p, 1 down, 1 p, 2 end]"},
		{"Enter plays again", board, Comforts{}, "up . . . ~ space enter ~ right .", "[0: 0 up, 3 end][1: 0 right, 1 end]"},
		{"F1 stops the clock, and is no key of the game", board, Comforts{}, "right . f1 ~ down . .", "[0: 0 right, 3 end]"},
		{"but for a strict one", board, strict, "f1 .", "[0: 0 0x3b00, 1 end]"},
		{"Tab switches to the console game and back", board, Comforts{}, "tab . ~ tab ~ right .", "[0: 0 end][1: 1 end][2: 0 right, 1 end]"},
		{"but not after the first move", board, Comforts{}, "right . tab .", "[0: 0 right, 1 0x0f09, 2 end]"},
		{"P pauses the console game from outside", console, Comforts{}, ". left . p ~ space ~ p .", "[0: 1 left, 3 end]"},
		{"a held Esc does not quit", board, Comforts{}, "right . +esc *esc -esc enter right .", "[0: 0 right, 1 esc, 1 end][1: 0 right, 1 end]"},
		{"Esc quits", board, Comforts{}, "up . . . esc enter right .", "[0: 0 up, 3 end]"},
		{"strict exits at any key", board, strict, "up . . . enter . .", "[0: 0 up, 3 end]"},
		{"W is a stray key", board, Comforts{}, "w .", "[0: 0 0x1177, 1 end]"},
		{"or an arrow", board, Comforts{WASD: true}, "w .", "[0: 0 up, 1 end]"},
		{"quick turns are queued", board, queue, "right . down left up . . .", "[0: 0 right, 1 down, 2 left, 4 end]"},
		{"but not those that are none", board, queue, "right . right *right down . .", "[0: 0 right, 1 down, 3 end]"},
		{"a queued reversal still kills", first, queue, ". down . up . ~", "[0: 1 down, 2 up, 3 end]"},
		{"the console shows its map, then waits", console, Comforts{}, ". ~ left . .", "[0: 1 left, 3 end]"},
		{"a held key counts at each move", console, Comforts{}, ". +left . *left . -left .", "[0: 1 left, 2 left, 4 end]"},
		{"strict loses a tap", console, strict, "left . +right .", "[0: 1 right, 2 end]"},
		{"unless there are only taps", console, Comforts{Strict: true, InTerminal: true}, "left .", "[0: 0 left, 1 end]"},
		{"console games share a recording", first, strict, "+up . -up ~ enter . esc .", "[0: 0 up, 1 end][0: 0 up, 1 enter, 2 end]"},
	} {
		t.Run(test.name, func(t *testing.T) {
			start := recording.Start{Recording: recording.Recording{Setup: recording.Setup{Game: test.game, Seed: 1}}}
			if got := play(t, newDevice(t, test.story), test.comforts, start); got != test.want {
				t.Errorf("kept %s, want %s", got, test.want)
			}
		})
	}
}

func TestVSwitchesTheDiagramAndIsNoKeyOfTheGame(t *testing.T) {
	start := recording.Start{Recording: recording.Recording{Setup: watched.Setup}}
	for offered, want := range map[bool]string{true: "[0: 0 right, 1 end]", false: "[0: 0 right, 0 0x2f76, 1 end]"} {
		device := newDevice(t, "right v .")
		device.overlay.Offered = offered
		got := play(t, device, Comforts{}, start)
		if got != want || device.overlay.On != offered {
			t.Errorf("offered %v: kept %s, and the diagram's showing is %v", offered, got, device.overlay.On)
		}
	}
}

var watched = recording.Recording{
	Setup:  recording.Setup{Game: recording.Board, Seed: 1},
	Events: []recording.Event{recording.Press(2, bios.KeyDown), recording.Press(5, bios.KeyRight)},
	End:    recording.NoEnd,
}

func TestWatch(t *testing.T) {
	for story, want := range map[string]string{
		". . .":               "Step 3 of 21, 150ms a move",
		". space ~":           "Step 1 of 21, paused",
		"right right left":    "Step 1 of 21, paused",
		"left":                "Step 0 of 21, paused",
		"end right ~":         "Step 21 of 21, paused",
		"end left":            "Step 20 of 21, paused",
		"end space .":         "Step 1 of 21, 150ms a move",
		". . home":            "Step 0 of 21, paused",
		"up up down":          "Step 0 of 21, 75ms a move",
		"up up up up up up .": "Step 3 of 21",
		"esc .":               "Step 0 of 21",
	} {
		device := newDevice(t, story)
		if takenOver, err := Watch(t.Context(), device, watched, 0, false); takenOver != nil || err != nil || !strings.HasPrefix(device.status, want) {
			t.Errorf("%q: the status is %q, want %q; %v", story, device.status, want, err)
		}
	}
}

func TestTakingOverKeepsTheGameSoFar(t *testing.T) {
	device := newDevice(t, "~ right enter ~ left . .")
	start, err := Watch(t.Context(), device, watched, 4, true)
	if err != nil || start == nil {
		t.Fatal(start, err)
	}
	if got, want := play(t, device, Comforts{}, *start), "[0: 2 down, 5 left, 7 end]"; got != want {
		t.Errorf("kept %s, want %s", got, want)
	}
}

func TestAResumedGameWaitsAndKeepsItsLastKeys(t *testing.T) {
	for story, events := range map[string][]recording.Event{
		"~ space ~ p . .": {recording.Press(3, bios.KeyDown)},
		"p . .":           {recording.Press(3, bios.KeyDown), recording.Press(3, bios.KeyP)},
	} {
		start := recording.Start{Recording: recording.Recording{Setup: watched.Setup, Events: events, End: 3}}
		if got := play(t, newDevice(t, story), Comforts{}, start); !strings.HasPrefix(got, "[0: 3 down") || !strings.HasSuffix(got, "5 end]") {
			t.Errorf("%q: kept %s", story, got)
		}
	}
}

func TestRealTimeFillsTheBufferDuringADelay(t *testing.T) {
	device := newDevice(t, strings.Repeat("up ", 20)+". . ~")
	buffered := 0
	person := NewRealTime(device, "test")
	_, err := person.Run(t.Context(), machine.Program{Main: func(m *machine.Machine) error {
		for m.BIOS.Delay(100); m.BIOS.Kbhit(); buffered++ {
			m.BIOS.Bioskey(bios.Read)
		}
		m.Screen.Print([]byte("bye"))
		return nil
	}}, person)
	if err != nil || buffered != 15 || !strings.Contains(device.status, "ended") {
		t.Errorf("%d keys were buffered, the status is %q; %v", buffered, device.status, err)
	}
}

func TestTheMetronomeNeitherDriftsNorRaces(t *testing.T) {
	var clock metronome
	first := clock.beat(time.Hour)
	for range 200 {
		clock.advance(time.Hour)
	}
	if got := clock.beat(time.Hour).Sub(first); got != 200*time.Hour {
		t.Errorf("200 beats take %v", got)
	}
	clock.due = time.Now().Add(-5 * time.Hour)
	if clock.advance(time.Hour); clock.beat(time.Hour).Before(time.Now()) {
		t.Error("after a stall the next beat is already due")
	}
}
