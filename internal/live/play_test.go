package live

import (
	"fmt"
	"strings"
	"testing"

	"bgisnake/internal/crand"
	"bgisnake/internal/recording"
	"bgisnake/internal/store"
)

// brief returns a recording's presses and end on one line.
func brief(rec recording.Recording) string {
	var text strings.Builder
	rec.Write(&text)
	return strings.Join(strings.Split(strings.TrimSpace(text.String()), "\n")[2:], ", ")
}

// A fakeSaver notes each finished game, after the number of its run.
type fakeSaver struct {
	runs     int
	kept     string
	savedEnd recording.Step
	ranking  store.Ranking
}

func (s *fakeSaver) Begin(recording.Start)                   { s.runs++ }
func (s *fakeSaver) Progress(rec recording.Recording, _ int) { s.savedEnd = rec.End }

func (s *fakeSaver) Finish(rec recording.Recording, _ int) store.Ranking {
	s.kept += fmt.Sprintf("[%d: %s]", s.runs-1, brief(rec))
	return s.ranking
}

func (s *fakeSaver) SaveGIF(rec recording.Recording) string { return "Saved " + brief(rec) }

func newGame(game recording.Game) recording.Start {
	return recording.Start{Recording: recording.Recording{Setup: recording.Setup{Game: game, Seed: 1}}}
}

func play(t *testing.T, device *fakeDevice, options Options, start recording.Start) (kept string) {
	t.Helper()
	return playSession(t, Session{Options: options, Device: device}, &fakeSaver{}, start)
}

func playSession(t *testing.T, s Session, saver *fakeSaver, start recording.Start) (kept string) {
	t.Helper()
	s.Saver = saver
	s.NextSeed = func() crand.Seed { return 1 }
	if err := s.Play(start); err != nil {
		t.Fatal(err)
	}
	return saver.kept
}

func TestPlay(t *testing.T) {
	const board, console, first = recording.Board, recording.Console, recording.ConsoleFirst
	strict, queue := Options{Strict: true}, Options{QueueTurns: true}
	for _, test := range []struct {
		name        string
		game        recording.Game
		options     Options
		story, want string
	}{
		{"the clock waits for the first key", board, Options{}, "~ right . . down .", "[0: 0 right, 2 down, 3 end]"},
		{"and for the focus", board, Options{}, "right . blur ~ focus .", "[0: 0 right, 2 end]"},
		{"strict waits for neither", board, strict, ". blur . .", "[0: 3 end]"},
		{"a pause takes no time", board, Options{}, "right . p . ~ down . ~ p .",
			"[0: 0 right, 1 p, 1 down, 1 p, 2 end]"},
		{"Enter plays again", board, Options{}, "up . . . ~ space enter ~ right .",
			"[0: 0 up, 3 end][1: 0 right, 1 end]"},
		{"F1 stops the clock, and is no key of the game", board, Options{}, "right . f1 ~ down . .",
			"[0: 0 right, 3 end]"},
		{"but for a strict one", board, strict, "f1 .", "[0: 0 0x3b00, 1 end]"},
		{"Tab switches to the console game and back", board, Options{}, "tab . ~ tab ~ right .",
			"[0: 0 end][1: 1 end][2: 0 right, 1 end]"},
		{"but not after the first move", board, Options{}, "right . tab .", "[0: 0 right, 1 0x0f09, 2 end]"},
		{"P pauses the console game from outside", console, Options{}, ". left . p ~ space ~ p .",
			"[0: 1 left, 3 end]"},
		{"a held Esc does not quit", board, Options{}, "right . +esc *esc -esc enter right .",
			"[0: 0 right, 1 esc, 1 end][1: 0 right, 1 end]"},
		{"Esc quits", board, Options{}, "up . . . esc enter right .", "[0: 0 up, 3 end]"},
		{"strict exits at any key", board, strict, "up . . . enter . .", "[0: 0 up, 3 end]"},
		{"W is a stray key", board, Options{}, "w .", "[0: 0 0x1177, 1 end]"},
		{"or an arrow", board, Options{WASD: true}, "w .", "[0: 0 up, 1 end]"},
		{"quick turns are queued", board, queue, "right . down left up . . .", "[0: 0 right, 1 down, 2 left, 4 end]"},
		{"but not those that are none", board, queue, "right . right *right down . .", "[0: 0 right, 1 down, 3 end]"},
		{"a queued reversal still kills", first, queue, ". down . up . ~", "[0: 1 down, 2 up, 3 end]"},
		{"the console shows its map, then waits", console, Options{}, ". ~ left . .", "[0: 1 left, 3 end]"},
		{"a held key counts at each move", console, Options{}, ". +left . *left . -left .",
			"[0: 1 left, 2 left, 4 end]"},
		{"strict loses a tap", console, strict, "left . +right .", "[0: 1 right, 2 end]"},
		{"unless there are only taps", console, Options{Strict: true, InTerminal: true}, "left .",
			"[0: 0 left, 1 end]"},
		{"console games share a recording", first, strict, "+up . -up ~ enter . esc .",
			"[0: 0 up, 1 end][0: 0 up, 1 enter, 2 end]"},
	} {
		t.Run(test.name, func(t *testing.T) {
			got := play(t, newDevice(t, test.story), test.options, newGame(test.game))
			if got != test.want {
				t.Errorf("kept %s, want %s", got, test.want)
			}
		})
	}
}

func TestVSwitchesTheDiagramAndIsNoKeyOfTheGame(t *testing.T) {
	start := newGame(recording.Board)
	for offered, want := range map[bool]string{true: "[0: 0 right, 1 end]", false: "[0: 0 right, 0 0x2f76, 1 end]"} {
		device := newDevice(t, "right v .")
		device.overlay.Offered = offered
		got := play(t, device, Options{}, start)
		if got != want || device.overlay.On != offered {
			t.Errorf("offered %v: kept %s, and the diagram's showing is %v", offered, got, device.overlay.On)
		}
	}
}

func TestZSwitchesTheZoomUnlessItSteers(t *testing.T) {
	for _, test := range []struct {
		options  Options
		story    string
		isZoomed bool
		kept     string
	}{
		{Options{}, "+z *z ~ right .", true, "[0: 0 right, 1 end]"},
		{Options{}, "azerty-z ~ right z .", false, "[0: 0 right, 1 end]"},
		{Options{WASD: true}, "azerty-z .", false, "[0: 0 up, 1 end]"},
	} {
		device := newDevice(t, test.story)
		device.overlay.Offered = true
		kept := play(t, device, test.options, newGame(recording.Board))
		if kept != test.kept || device.isZoomed != test.isZoomed {
			t.Errorf("%q: kept %s, and the zoom is %v", test.story, kept, device.isZoomed)
		}
	}
}

func TestTheUnfinishedGameIsOfferedUntilAnotherIsPlayed(t *testing.T) {
	unfinished := UnfinishedGame{Start: newGame(recording.Console), Score: 7}
	unfinished.End = 2
	for story, want := range map[string]string{
		"r ~ left .":           "[0: 0 end][1: 2 left, 3 end]",
		"tab . tab r ~ left .": "[0: 0 end][1: 1 end][2: 0 end][3: 2 left, 3 end]",
		"esc enter r ~ left .": "[0: 0 esc, 0 end][1: 0 end][2: 2 left, 3 end]",
		"space p ~ r ~ left .": "[0: 0 end][1: 2 left, 3 end]",
		"right r .":            "[0: 0 right, 0 0x1372, 1 end]",
		"up . . . enter r .":   "[0: 0 up, 3 end][1: 0 0x1372, 1 end]",
	} {
		session := Session{Device: newDevice(t, story), Unfinished: &unfinished}
		kept := playSession(t, session, &fakeSaver{}, newGame(recording.Board))
		if kept != want {
			t.Errorf("%q: kept %s, want %s", story, kept, want)
		}
	}
}

// Otherwise closing the window later would count as a move, and replace the game of another.
func TestAGameIsSavedWheneverItsClockStops(t *testing.T) {
	for _, stop := range []string{"f1", "blur", "p ."} {
		var saver fakeSaver
		playSession(t, Session{Device: newDevice(t, "right . . "+stop)}, &saver, newGame(recording.Board))
		if saver.savedEnd != 2 {
			t.Errorf("after %q the game is saved up to step %d", stop, saver.savedEnd)
		}
	}
}
