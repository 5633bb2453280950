package machine

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"bgisnake/bgi"
	"bgisnake/bios"
	"bgisnake/internal/recording"
)

// A storyteller answers each question with the next letter of a story: k for a key, a dot for nothing.
// After the last it stops the program.
type storyteller struct{ story string }

func (s *storyteller) Poll(*Machine) (recording.Input, error) {
	if s.story == "" {
		return recording.Input{}, ErrStop
	}
	letter := s.story[0]
	s.story = s.story[1:]
	if letter == 'k' {
		return recording.Keystroke(bios.KeyUp), nil
	}
	return recording.Input{}, nil
}

func (s *storyteller) Wait(m *Machine, _ Waiting) (recording.Input, error) { return s.Poll(m) }
func (s *storyteller) QuietUntil() recording.Step                          { return 0 }

func (s *storyteller) Delay(m *Machine, _ time.Duration) error {
	_, err := s.Poll(m)
	return err
}

func mark(m *Machine, number int) { m.Screen.BGI.PutPixel(number%601, int(m.Step), bgi.Red) }

func spinForKey(m *Machine) (polls int) {
	for !m.BIOS.Kbhit() {
		polls++
	}
	m.BIOS.Bioskey(bios.Read)
	return polls
}

func pollDrawDelay(m *Machine) {
	for {
		for m.BIOS.Kbhit() {
			m.BIOS.Bioskey(bios.Read)
		}
		mark(m, 0)
		m.BIOS.Delay(1)
	}
}

func drawPollDelay(m *Machine) {
	for {
		mark(m, 0)
		m.BIOS.Kbhit()
		m.BIOS.Delay(1)
	}
}

func flushAndRead(m *Machine) {
	for m.BIOS.Kbhit() {
		m.BIOS.Bioskey(bios.Read)
	}
	mark(m, int(m.BIOS.Bioskey(bios.Read)))
}

func TestPollsAreCountedOnlyWhereTheyMatter(t *testing.T) {
	for name, test := range map[string]struct {
		main            func(*Machine)
		story           string
		exact, simplest string // the same, if that is ""
	}{
		"closed at a poll":               {pollDrawDelay, "..k..", "[1 up] 2", ""},
		"closed in a move's delay":       {pollDrawDelay, "..k.", "[1 up] 2", ""},
		"closed before a move is drawn":  {drawPollDelay, "...", "[] 1", ""},
		"a key after the buffer's flush": {flushAndRead, "k.k", "[0 up 1 up] 1", ""},
		"a title that spins": {
			func(m *Machine) { spinForKey(m); mark(m, 1) }, "...k", "[0+19990 up] 0", "[0 up] 0",
		},
		"a title that counts its polls": {
			func(m *Machine) { mark(m, spinForKey(m)) }, "...k", "[0+19990 up] 0", "",
		},
		"closed in a spin": {
			func(m *Machine) { m.BIOS.Kbhit(); mark(m, 1); spinForKey(m) }, "...", "[0+19981 nothing] 0", "[] 1",
		},
	} {
		program, inputLog := drawing(test.main), &InputLog{Player: &storyteller{test.story}}
		m, err := Run(t.Context(), program, inputLog, Observers{})
		exact := inputLog.Exact(m)
		if got := fmt.Sprint(exact.Events, exact.End); err != nil || got != test.exact {
			t.Errorf("%s: got %s, want %s; %v", name, got, test.exact, err)
		}
		simplest := Simplify(t.Context(), program, exact)
		if got, want := fmt.Sprint(simplest.Events, simplest.End), cmp.Or(test.simplest, test.exact); got != want {
			t.Errorf("%s: it is simplified to %s, want %s", name, got, want)
		}
	}
}

func TestNothingIsSimplifiedOnceTheTimeIsUp(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	rec := recording.Recording{Events: []recording.Event{{Step: 5, Polls: 1}}, End: 9}
	if !Simplify(ctx, endless, rec).CountsPolls() {
		t.Error("runs that were cut short are taken for the same game")
	}
}

func TestOnlyVersion3LetsInputPassAKeyThatIsNeverTaken(t *testing.T) {
	keys := []recording.Event{recording.Press(0, bios.KeyUp), recording.Press(0, bios.KeyP)}
	shift := recording.Event{Input: recording.ShiftChange(bios.Alt)}
	for want, events := range map[string][]recording.Event{"1 0": keys, "2 8": append(keys, shift)} {
		var state bios.ShiftState
		program := drawing(func(m *Machine) {
			m.PollShiftState()
			state = m.PollShiftState()
		})
		m := run(t, program, recording.Recording{Events: events, End: 1}, Observers{})
		if got := fmt.Sprint(m.BIOS.Buffered(), state); got != want {
			t.Errorf("%v: the count of keys and the shift state are %s, want %s", events, got, want)
		}
	}
}

func TestKeysThatAWaitForEnterDropsAreNotRecorded(t *testing.T) {
	inputLog := &InputLog{Player: &storyteller{"kk"}}
	m, _ := Run(t.Context(), drawing((*Machine).AwaitEnter), inputLog, Observers{})
	if events := inputLog.Exact(m).Events; len(events) > 0 {
		t.Errorf("got %v", events)
	}
}

func TestAGameInWhichInputHasPassedAKeyIsVersion3(t *testing.T) {
	inputLog := &InputLog{Player: &storyteller{"kk."}}
	program := drawing(func(m *Machine) {
		m.PollShiftState()
		m.PollShiftState()
	})
	m, _ := Run(t.Context(), program, inputLog, Observers{})
	if rec := inputLog.Exact(m); !rec.IsExact() {
		t.Errorf("got %v", rec.Events)
	}
}

func TestEachKeyArrivesAtItsPoll(t *testing.T) {
	want := []recording.Polls{3, 3, 70, 2*SpinningPolls + 5}
	rec := recording.Recording{End: 1}
	for _, polls := range want {
		rec.Events = append(rec.Events, recording.Event{Polls: polls, Input: recording.Keystroke(bios.KeyUp)})
	}
	var got []recording.Polls
	run(t, drawing(func(m *Machine) {
		for total := 0; ; {
			total += spinForKey(m)
			got = append(got, recording.Polls(total))
		}
	}), rec, Observers{})
	if !slices.Equal(got, want) {
		t.Errorf("they arrive after %v polls, want %v", got, want)
	}
}

func TestAGameWithAKeyStillDownPlaysBackWithItDown(t *testing.T) {
	var givesReleases bool
	program := drawing(func(m *Machine) {
		m.ReadsScanCodes = true
		m.BIOS.Getch()
		givesReleases = m.GivesReleases
	})
	inputLog := &InputLog{Player: &storyteller{"k"}}
	m, _ := Run(t.Context(), program, inputLog, Observers{})
	m.GivesReleases = true // as a window does
	run(t, program, inputLog.Exact(m), Observers{})
	if !givesReleases {
		t.Errorf("%v leaves it to the machine when the key goes up", inputLog.Exact(m).Events)
	}
}
