package builtin_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"bgisnake/internal/calllog"
	"bgisnake/internal/move"
	"bgisnake/internal/platform"
	"bgisnake/internal/reference"
)

func TestTheReferenceDrawingsGiveTheirFrames(t *testing.T) {
	for folder, count := range map[string]int{"bgi": 37, "drawings": 17, "rules": 5} {
		for _, name := range reference.Names(t, folder, count) {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				compiler := tc2
				if strings.HasSuffix(name, "tc3") {
					compiler = tc3
				}
				path := reference.Path(name + ".c")
				r := keysBeside(t, path)
				r.Fonts.None = strings.Contains(name, "font-missing")
				s, err := build(t, path, compiler).play(t.Context(), r)
				if want := reference.Text(t, name+".frames"); err != nil || s.frames != want {
					t.Errorf("got frames\n%sand error %v, want\n%s", s.frames, err, want)
				}
			})
		}
	}
}

func ourSnake(t testing.TB) program { return build(t, reference.Snake(), tc2) }

func TestOurSnakeGivesTheBoardGamesFrames(t *testing.T) {
	snake := ourSnake(t)
	for _, name := range []string{"board/five-meals", "board/pause-resume", "board/busy-hands", "board/esc"} {
		rec := reference.Keys(t, name)
		r := run{events: rec.Events, end: rec.End, newRule: move.Pace{}.NewRule}
		r.Seed = rec.Seed
		if s, err := snake.play(t.Context(), r); err != nil || s.frames != reference.Text(t, name+".frames") {
			t.Errorf("%s: got %v and\n%s", name, err, s.frames)
		}
	}
}

// The output beside each program is what it has printed in DOSBox, built with each compiler.
func TestProgramsPrintWhatTheyDidInDOS(t *testing.T) {
	sources, _ := filepath.Glob("testdata/*.c")
	if len(sources) == 0 {
		t.Fatal("found no programs")
	}
	for _, path := range sources {
		for suffix, compiler := range map[string]platform.Platform{".tc2.out": tc2, ".tc3.out": tc3} {
			recorded := strings.TrimSuffix(path, ".c") + suffix
			t.Run(filepath.Base(recorded), func(t *testing.T) {
				want, err := os.ReadFile(recorded)
				if err != nil {
					t.Fatal(err)
				}
				var got []byte
				var r run
				r.Log = func(call calllog.Call) {
					if call.Name == calllog.Print {
						got = append(got, call.Text...)
					}
				}
				if _, err := build(t, path, compiler).play(t.Context(), r); err != nil {
					t.Error(err)
				}
				if changes := diff.Diff("DOS", want, "ours", got); changes != nil {
					t.Errorf("%s", changes)
				}
			})
		}
	}
}
