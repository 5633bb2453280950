package compare

import (
	"context"
	"image"
	"slices"
	"strings"
	"testing"

	"bgisnake/bgi"
	"bgisnake/internal/autopilot"
	"bgisnake/internal/c"
	"bgisnake/internal/c/ctest"
	"bgisnake/internal/c/listing"
	"bgisnake/internal/calllog"
	"bgisnake/internal/machine"
	"bgisnake/internal/port"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

// sourceSide builds a source as a side.
func sourceSide(t testing.TB, path string, options c.Options) Side {
	built := ctest.Build(t, path, options)
	countsMoves := map[recording.Game]bool{}
	for _, game := range []recording.Game{recording.Board, recording.Console, recording.ConsoleFirst} {
		countsMoves[game] = listing.CountsMoves(built.Program, game)
	}
	program := func(ctx context.Context, setup recording.Setup, log calllog.Logger) (machine.Program, error) {
		run := c.RunOptions{Scratch: true, Game: setup.Game, CountMoves: countsMoves[setup.Game]}
		run.Seed, run.Log = setup.Seed, log
		return built.OnMachine(ctx, run), nil
	}
	return Side{Label: "C", Program: program, LogsCalls: true, Quick: true}
}

func againstPort(t testing.TB, path string, options c.Options) Pair {
	return Pair{Sides: [2]Side{sourceSide(t, path, options), Port}}
}

func play(t testing.TB, pair Pair, rec recording.Recording) Result {
	t.Helper()
	result, err := pair.Game(t.Context(), rec)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func expectAgreement(t *testing.T, pair Pair, game recording.Game) {
	for _, name := range append(reference.Names(t, "board", 17), reference.Names(t, "console", 8)...) {
		if rec := reference.Keys(t, name); rec.Game == game {
			if result := play(t, pair, rec); result.Difference != nil || result.Frames == 0 {
				t.Errorf("%s: got %+v", name, result)
			}
		}
	}
	for index := 10; index < 30; index++ { // a full board is among the recordings
		if d := play(t, pair, autopilot.Generate(game, 1, index)).Difference; d != nil {
			t.Errorf("generated game %d differs at step %d", index, d.Step)
		}
	}
}

func TestThePostsAgreeWithThePorts(t *testing.T) {
	for game, post := range map[recording.Game]string{
		recording.Board: "board-post.txt", recording.Console: "console-post.txt",
		recording.ConsoleFirst: "console-post.txt",
	} {
		t.Run(string(game), func(t *testing.T) {
			t.Parallel()
			expectAgreement(t,
				againstPort(t, reference.Original(t, post), c.Options{Unrevised: game == recording.ConsoleFirst}), game)
		})
	}
}

func TestOurSnakeAgreesWithThePort(t *testing.T) {
	t.Parallel()
	expectAgreement(t, againstPort(t, reference.Snake(), c.Options{}), recording.Board)
}

func TestEditsAreCaughtAtTheRightStep(t *testing.T) {
	const meal = 13 // in five-meals
	for name, test := range map[string]struct {
		post, keys string // no post is our snake
		edits      []string
		options    c.Options
		step       recording.Step
		call       string
	}{
		"points per meal": {"", "board/five-meals", []string{"+= 10", "+= 20"}, c.Options{}, meal,
			`line 35: outtextxy(260, 30, "Score: 120")`},
		"a colour": {"", "board/five-meals", []string{"ring[1], YELLOW", "ring[1], RED"}, c.Options{}, 0,
			"line 28: setcolor(RED)"},
		"the background": {"", "board/five-meals", []string{"    Tally();\n    Ann",
			"    setbkcolor(RED); Tally();\n    Ann"}, c.Options{}, 0, "setbkcolor(RED)"},
		"a passing picture": {"", "board/five-meals",
			[]string{"        Tally();", "        Tally(); putpixel(0, 0, 1); sleep(1); putpixel(0, 0, 0);"},
			c.Options{}, meal, "putpixel(0, 0, BLUE)"},
		"the 180-degree rule": {"", "board/reverse-ignored", []string{"headDirection) != 2", "headDirection) != 9"},
			c.Options{}, 3, "line 29: rectangle(51, 41, 60, 50)"},
		"the random numbers": {"", "board/five-meals", []string{"        NextFood();",
			"        rand(), NextFood();"}, c.Options{}, meal + 1, "line 29: rectangle("},
		"no overrun": {"", "board/five-meals", []string{"TextScore[10]", "TextScore[20]"}, c.Options{}, meal,
			`outtextxy(260, 30, "Score: 100")`},
		"no stale direction": {"", "board/first-key-down", nil, c.Options{Host: true}, 1, "line 29: rectangle("},
		"another layout": {"board.c", "board/pause-at-1000", slices.Repeat([]string{"TextCache", "buffer"}, 9),
			c.Options{}, 3045, "outtextxy("},
		"walls that never kill": {"board.c", "board/right-wall", []string{"if(!IsAvailable(&head))", "if(0)"},
			c.Options{}, 18, "line 148: setcolor(YELLOW)"},
		"the console's food": {"console.cpp", "console/bottom-wall", []string{"= '@'", "= '$'"}, c.Options{}, 1,
			`line 99: print("---------$------\n")`},
		"the console's place": {"console.cpp", "console/bottom-wall",
			[]string{`system("cls");`, `system("cls"); gotoxy(40, 9);`}, c.Options{}, 1, "gotoxy(40, 9)"},
		"the first listing": {"console-post.txt", "console/reverse-ignored", nil, c.Options{Unrevised: true}, 2,
			"print("},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := reference.Snake()
			if test.post != "" {
				path = reference.Original(t, test.post)
			}
			pair := againstPort(t, reference.Edited(t, path, test.edits...), test.options)
			d := play(t, pair, reference.Keys(t, test.keys)).Difference
			if d == nil || d.Views[0].Call == nil || d.Pixels == 0 {
				t.Fatalf("got %+v", d)
			}
			call := d.Views[0].Call.Location + ": " + d.Views[0].Call.Format(strings.Clone)
			if d.Step != test.step || !strings.Contains(call, test.call) {
				t.Errorf("caught at step %d, %s; want step %d, %s", d.Step, call, test.step, test.call)
			}
			if again := play(t, pair, d.Keys).Difference; again == nil || again.Step != d.Step {
				t.Errorf("the short game %+v gives %+v", d.Keys, again)
			}
		})
	}
}

// This one needs no compiler: the other side is the port with a pixel more.
func TestADifferenceIsExplained(t *testing.T) {
	other := Port
	other.Program = func(_ context.Context, setup recording.Setup, _ calllog.Logger) (machine.Program, error) {
		game := port.New(setup)
		program := game.Program
		program.Main = func(m *machine.Machine) error {
			game.Log = func(calllog.Call) {
				if m.Step == 4 {
					m.Screen.BGI.PutPixel(600, 400, bgi.Red)
				}
			}
			return game.Main(m)
		}
		return program, nil
	}
	d := play(t, Pair{Sides: [2]Side{other, Port}}, reference.Keys(t, "board/pause-resume")).Difference
	if d == nil || d.Step != 5 || d.Region != image.Rect(600, 400, 601, 401) || d.Pixels != 1 {
		t.Fatalf("got %+v", d)
	}
	if len(d.Keys.Events) != 2 || d.Keys.End != 5 {
		t.Errorf("the short game is %+v; it needs only the pause", d.Keys)
	}
	picture := d.Picture()
	if size := picture.Bounds().Size(); picture.At(size.X-40, size.Y-80) != d.Views[0].Screen.Palette[bgi.LightRed] {
		t.Error("the picture does not mark the pixel")
	}
}

func BenchmarkGeneratedGames(b *testing.B) {
	for game, post := range map[recording.Game]string{
		recording.Board: "board-post.txt", recording.Console: "console-post.txt",
	} {
		b.Run(string(game), func(b *testing.B) {
			pair := againstPort(b, reference.Original(b, post), c.Options{})
			var moves recording.Step
			for b.Loop() {
				for index := range 100 {
					moves += play(b, pair, autopilot.Generate(game, 1, index)).Outcomes[1].Steps
				}
			}
			b.ReportMetric(float64(moves)/b.Elapsed().Seconds(), "moves/s")
		})
	}
}
