package game_test

import (
	"strings"
	"testing"

	"bgisnake/internal/machine"
	"bgisnake/internal/port"
	"bgisnake/internal/reference"
)

// replayChecked replays a reference recording and checks every frame.
func replayChecked(t *testing.T, name string) *machine.Machine {
	t.Helper()
	want := strings.Split(strings.TrimSpace(reference.Text(t, name+".frames")), "\n")
	check := func(_ *machine.Machine, frame machine.Frame) error {
		if len(want) == 0 || frame.String() != want[0] {
			t.Fatalf("got frame %v, want %v", frame, want[:min(len(want), 1)])
		}
		want = want[1:]
		return nil
	}
	m, err := port.Replay(t.Context(), reference.Keys(t, name), machine.Observers{OnFrame: check})
	if err != nil || len(want) > 0 {
		t.Fatalf("the replay ended with error %v and %d frames to go", err, len(want))
	}
	return m
}

// The subtests run in parallel, which also shows that games share no state.
func TestBoardMatchesTurboC(t *testing.T) {
	for _, name := range reference.Names(t, "board", 17) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			screen := replayChecked(t, name).Screen.Picture()
			if n := reference.DifferingPixels(screen, reference.ReadPNG(t, reference.Path(name+".png"))); n > 0 {
				t.Errorf("%d pixels of the last screen differ", n)
			}
		})
	}
}

func TestConsoleMatchesTheListing(t *testing.T) {
	for _, name := range reference.Names(t, "console", 8) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got, want := consoleText(replayChecked(t, name)), reference.Text(t, name+".txt")
			if got != want {
				t.Errorf("the last screen is\n%swant\n%s", got, want)
			}
		})
	}
}

func consoleText(m *machine.Machine) string {
	var text string
	for row := range m.Screen.Size().Y {
		text += m.Screen.Line(row) + "\n"
	}
	return strings.TrimSpace(text) + "\n"
}

func TestScores(t *testing.T) {
	for name, want := range map[string]int{
		"board/start": 100, "board/five-meals": 150, "console/bottom-wall": 0, "console/tail-is-solid": 1,
	} {
		if _, score, _ := port.Score(t.Context(), reference.Keys(t, name)); score != want {
			t.Errorf("%s scores %d, want %d", name, score, want)
		}
	}
}
