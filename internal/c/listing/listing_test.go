package listing

import (
	"fmt"
	"slices"
	"testing"

	"bgisnake/internal/c/source"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

func repaired(t *testing.T, path string, revised bool) (game recording.Game, lines []int) {
	t.Helper()
	file, err := source.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	programs, err := Readings(file, revised)
	if err != nil {
		t.Fatal(err)
	}
	p := &programs[len(programs)-1]
	for _, repair := range Restore(p) {
		lines = append(lines, repair.Location.Line)
	}
	return CopyOf(p), lines
}

func TestThePosts(t *testing.T) {
	for _, test := range []struct {
		name     string
		revised  bool
		game     recording.Game
		repaired []int
	}{
		{"board-post.txt", true, recording.Board, []int{27, 28, 29, 30, 144}},
		{"board.c", true, recording.Board, nil},
		{"console-post.txt", true, recording.Console, nil},
		{"console-post.txt", false, recording.ConsoleFirst, nil},
		{"console-first.cpp", true, recording.ConsoleFirst, nil},
	} {
		game, lines := repaired(t, reference.Original(t, test.name), test.revised)
		if game != test.game || !slices.Equal(lines, test.repaired) {
			t.Errorf("%+v: game %q, repaired lines %v", test, game, lines)
		}
	}
}

func TestOnlyTheConsolePostIsRevised(t *testing.T) {
	const page = "#include <windows.h>\n%s\nvoid SetDirection() { older(); }\nint main() {}\n" +
		"Or better:\nvoid SetDirection() { newer(); }\n"
	const names = "int snack, pt_tar, game_state, InMap, ShowMap;"
	for _, test := range []struct {
		names             string
		revised, replaced bool
		notices           int
	}{{names, true, true, 0}, {names, false, false, 0}, {"", true, false, 1}} {
		file, err := source.Load(reference.Write(t, "a.txt", fmt.Sprintf(page, test.names)))
		if err != nil {
			t.Fatal(err)
		}
		programs, err := Readings(file, test.revised)
		if err != nil {
			t.Fatal(err)
		}
		if p := programs[len(programs)-1]; p.Uses("newer") != test.replaced || len(p.Notices) != test.notices {
			t.Errorf("%+v: got %q and\n%s", test, p.Notices, p.Code)
		}
	}
}
