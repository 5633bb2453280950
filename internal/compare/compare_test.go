package compare

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bgisnake/bgi"
	"bgisnake/internal/autopilot"
	"bgisnake/internal/cprog"
	"bgisnake/internal/csource"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

// build builds a post after making edits, which are pairs of old and new text.
func build(t testing.TB, post string, options csource.Options, edits ...string) *cprog.Executable {
	t.Helper()
	data, _ := os.ReadFile(reference.Original(t, post))
	text := string(data)
	for ; len(edits) > 0; edits = edits[2:] {
		if !strings.Contains(text, edits[0]) {
			t.Fatalf("%s does not have %q", post, edits[0])
		}
		text = strings.Replace(text, edits[0], edits[1], 1)
	}
	path := filepath.Join(t.TempDir(), post)
	os.WriteFile(path, []byte(text), 0o600)
	file, err := csource.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	executable, err := cprog.Build(t.Context(), file.Source(options))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(executable.Remove)
	return executable
}

func play(t testing.TB, executable *cprog.Executable, rec recording.Recording) Result {
	t.Helper()
	result, err := Game(executable.ByMoves(t.Context(), cprog.Options{Seed: rec.Seed}), rec)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestThePostsAgreeWithThePorts(t *testing.T) {
	for game, post := range map[recording.Game]string{
		recording.Board: "board-post.txt", recording.Console: "console-post.txt", recording.ConsoleFirst: "console-post.txt",
	} {
		t.Run(string(game), func(t *testing.T) {
			t.Parallel()
			executable := build(t, post, csource.Options{Unrevised: game == recording.ConsoleFirst})
			for _, name := range append(reference.Names(t, "board", 17), reference.Names(t, "console", 8)...) {
				if rec := reference.Keys(t, name); rec.Game == game {
					result := play(t, executable, rec)
					if frames := strings.Count(reference.Text(t, name+".frames"), "\n"); result.Difference != nil || result.Frames != frames {
						t.Errorf("%s: got %+v, want %d frames", name, result, frames)
					}
				}
			}
			for index := 10; index < 30; index++ { // a full board is among the recordings
				if d := play(t, executable, autopilot.Generate(game, 1, index)).Difference; d != nil {
					t.Errorf("generated game %d differs at step %d", index, d.Step)
				}
			}
		})
	}
}

// firstMeal returns the step at which a game's score first changes.
func firstMeal(rec recording.Recording) recording.Step {
	start := -1
	m, _ := machine.Replay(rec, machine.Observers{OnFrame: func(m *machine.Machine, _ machine.Frame) error {
		if start < 0 {
			start = m.Score()
		}
		if m.Score() != start {
			return machine.ErrStop
		}
		return nil
	}})
	return m.Step
}

func TestEditsAreCaughtAtTheRightStep(t *testing.T) {
	meal := firstMeal(reference.Keys(t, "board/five-meals"))
	for name, test := range map[string]struct {
		post, keys string
		edits      []string
		options    csource.Options
		step       recording.Step
		call       string
	}{
		"points per meal": {"board.c", "board/five-meals", []string{"+=10", "+=20"}, csource.Options{}, meal, `line 134: outtextxy(260, 30, "Score: 120")`},
		"a colour":        {"board.c", "board/five-meals", []string{"SnakeColor=YELLOW", "SnakeColor=RED"}, csource.Options{}, 0, "line 148: setcolor(4)"},
		"the 180-degree rule": {"board.c", "board/reverse-ignored", []string{"if(headDirection!=dr_right)", ""}, csource.Options{},
			3, "line 149: rectangle(51, 41, 60, 50)"},
		"the order of erase and move": {"board.c", "board/first-key-left",
			[]string{"PutCell(&tail,BkGndColor);", "old=tail;", "CELL head,", "CELL old,head,", "PutCell(&head,SnakeColor);\n}", "PutCell(&head,SnakeColor);PutCell(&old,0);\n}"},
			csource.Options{}, 1, "line 148: setcolor(14)"},
		"the random numbers":          {"board.c", "board/five-meals", []string{"if(FoodEaten)\n{", "if(FoodEaten)\n{rand();"}, csource.Options{}, meal + 1, "line 149: rectangle("},
		"walls that do not kill":      {"board.c", "board/right-wall", []string{"if(!IsAvailable(&head))", "if(0)"}, csource.Options{}, 18, "line 148: setcolor(14)"},
		"a naive rebuild":             {"board.c", "board/five-meals", nil, csource.Options{AsIs: true}, meal, `line 131: outtextxy(260, 30, "Score: 100")`},
		"the console's food":          {"console.cpp", "console/bottom-wall", []string{"= '@'", "= '$'"}, csource.Options{}, 1, `line 99: print("---------$------\n")`},
		"the console's first listing": {"console-post.txt", "console/reverse-ignored", nil, csource.Options{Unrevised: true}, 2, "print("},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			executable := build(t, test.post, test.options, test.edits...)
			d := play(t, executable, reference.Keys(t, test.keys)).Difference
			if d == nil || d.C.Call == nil {
				t.Fatalf("got %+v", d)
			}
			if call := fmt.Sprintf("%s: %v", d.C.Call.Place, d.C.Call); d.Step != test.step || !strings.Contains(call, test.call) {
				t.Errorf("caught at step %d, %s; want step %d, %s", d.Step, call, test.step, test.call)
			}
			if again := play(t, executable, d.Keys).Difference; again == nil || again.Step != d.Step {
				t.Errorf("the short game %+v gives %+v", d.Keys, again)
			}
		})
	}
}

func TestAFasterCopyStillAgrees(t *testing.T) {
	t.Parallel()
	executable := build(t, "board.c", csource.Options{}, "FrameTime=600", "FrameTime=1", "delay(100)", "delay(150)")
	for _, name := range []string{"board/busy-hands", "board/bites-itself", "board/esc"} {
		if d := play(t, executable, reference.Keys(t, name)).Difference; d != nil {
			t.Errorf("%s differs at step %d", name, d.Step)
		}
	}
}

// This one needs no post: the other side is the port with a pixel more.
func TestADifferenceIsExplained(t *testing.T) {
	rec := reference.Keys(t, "board/pause-resume")
	other := machine.Port(rec.Setup)
	port := other.Main
	other.Main = func(m *machine.Machine) error {
		observer := m.OnCall
		m.OnCall = func(m *machine.Machine, call machine.Call) {
			if m.Step == 4 {
				m.Screen.PutPixel(600, 400, bgi.Red)
			}
			if observer != nil {
				observer(m, call)
			}
		}
		return port(m)
	}
	result, err := Game(other, rec)
	d := result.Difference
	if err != nil || d == nil || d.Step != 5 || d.Region != image.Rect(600, 400, 601, 401) || d.Pixels != 1 {
		t.Fatalf("got %+v, %v", d, err)
	}
	if len(d.Keys.Presses) != 2 || d.Keys.End != 5 {
		t.Errorf("the short game is %+v; it needs only the pause", d.Keys)
	}
	picture := d.Picture()
	if size := picture.Bounds().Size(); picture.At(size.X-40, size.Y-80) != d.C.Screen.Palette[bgi.LightRed] {
		t.Error("the picture does not mark the pixel")
	}
}

func BenchmarkGeneratedGames(b *testing.B) {
	for game, post := range map[recording.Game]string{recording.Board: "board-post.txt", recording.Console: "console-post.txt"} {
		b.Run(string(game), func(b *testing.B) {
			executable := build(b, post, csource.Options{})
			var moves recording.Step
			for b.Loop() {
				for index := range 100 {
					moves += play(b, executable, autopilot.Generate(game, 1, index)).Moves
				}
			}
			b.ReportMetric(float64(moves)/b.Elapsed().Seconds(), "moves/s")
		})
	}
}
