package live

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bgisnake/internal/port"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
	"bgisnake/internal/store"
	"bgisnake/internal/ui"
)

func TestKeptBugsAreExplainedWhenTheyHappen(t *testing.T) {
	for _, test := range []struct {
		options Options
		story   string
		want    []string
	}{
		{Options{}, "down . down", []string{firstDownMessage}},
		{Options{QueueTurns: true}, "down .", []string{firstDownMessage}},
		{Options{}, "p down p right . down", nil},
		{Options{}, "right . p esc", []string{escResumesMessage}},
		{Options{}, "right . p . ~ esc esc", []string{escResumesMessage}},
		{Options{Strict: true}, "down p esc", nil},
	} {
		device := newDevice(t, test.story)
		play(t, device, test.options, newGame(recording.Board))
		if !slices.Equal(device.messages, test.want) {
			t.Errorf("%q: said %q", test.story, device.messages)
		}
	}
}

func TestTheConsoleGamesStatusHasItsScore(t *testing.T) {
	rec, err := recording.Load(reference.Path("console/food-on-body.keys"))
	if err != nil {
		t.Fatal(err)
	}
	rec = rec.Until(rec.LastStep())
	_, score, _ := port.Score(t.Context(), rec)
	device := newDevice(t, "")
	play(t, device, Options{}, recording.Start{Recording: rec})
	if score == 0 || !strings.HasPrefix(device.status, fmt.Sprintf("Score %d. ", score)) {
		t.Errorf("with a score of %d the status is %q", score, device.status)
	}
}

func TestGameOverListsTheBestScoresAndItsOwn(t *testing.T) {
	saver := &fakeSaver{ranking: store.Ranking{Rank: 7}}
	for score := 200; score > 120; score -= 10 {
		saver.ranking.Best = append(saver.ranking.Best, store.Entry{Score: score})
	}
	device := newDevice(t, "up . . .")
	playSession(t, Session{Device: device}, saver, newGame(recording.Board))
	want := []ui.Detail{
		{Text: "Best scores:"},
		{Text: " 1.  200  Jan 1"}, {Text: " 2.  190  Jan 1"}, {Text: " 3.  180  Jan 1"}, {Text: " 4.  170  Jan 1"},
		{Text: " 7.  140  Jan 1", IsHighlighted: true},
	}
	if !slices.Equal(device.details, want) {
		t.Errorf("listed %v", device.details)
	}
}

func TestGSavesTheGameThatIsOver(t *testing.T) {
	device := newDevice(t, "up . . . g")
	play(t, device, Options{}, newGame(recording.Board))
	if len(device.details) != 1 || device.details[0].Text != "Saved 0 up, 3 end" {
		t.Errorf("said %v", device.details)
	}
}
