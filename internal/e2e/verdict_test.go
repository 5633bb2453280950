//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bgisnake/internal/reference"
)

// expectVerdict runs compare, which must end with a status.
func (u *user) expectVerdict(status int, args ...string) {
	u.Helper()
	cmd := u.command("bgisnake-nocgo", append([]string{"compare"}, args...)...)
	output, _ := cmd.CombinedOutput()
	if got := cmd.ProcessState.ExitCode(); got != status || strings.Contains(string(output), " 0 pixels") {
		u.Errorf("compare %q has status %d, want %d:\n%s", args, got, status, output)
	}
}

func TestTheReferenceVerdicts(t *testing.T) {
	for kind, status := range map[string]int{"agree": 0, "differ": 1} {
		folders, _ := filepath.Glob(reference.Path("verdicts/" + kind + "/*"))
		if len(folders) == 0 {
			t.Fatal("there is no pair in", kind)
		}
		for _, folder := range folders {
			t.Run(filepath.Base(folder), func(t *testing.T) {
				t.Parallel()
				first, second := filepath.Join(folder, "first.c"), filepath.Join(folder, "second.c")
				games, keys := "--games=3", filepath.Join(folder, "main.keys")
				if _, err := os.Stat(keys); err == nil {
					games = keys
				}
				newUser(t).expectVerdict(status, first, games, "--with", second)
				newUser(t).expectVerdict(status, second, games, "--with", first)
			})
		}
	}
}

func TestGeneratedGamesPlayFarEnough(t *testing.T) {
	const (
		keyTest  = "        if (key == PAUSE) {"
		title    = "while (getch() != '7'); Start();"
		wallTest = "    if (head.x < 0 ||"
		wrap     = "    head.x = (head.x + 20) % 20, head.y = (head.y + 20) % 20;\n" + wallTest
	)
	for name, edits := range map[string][2][]string{
		"W steers up":    {nil, {keyTest, "if (key == 0x1177 && headDirection != 4) heading = 2;\n" + keyTest}},
		"Q quits":        {nil, {keyTest, "if ((key & 0xff) == 'q') return;\n" + keyTest}},
		"behind a title": {{"    Start();", title}, {"    Start();", title, "+= 10", "+= TotalScore < 900 ? 10 : 20"}},
		"beyond a wall":  {{wallTest, wrap}, {wallTest, "if (head.x < 0) TotalScore = 0;\n" + wrap}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			first := reference.Edited(t, reference.Snake(), edits[0]...)
			second := reference.Edited(t, reference.Snake(), edits[1]...)
			u := newUser(t)
			u.expectVerdict(1, first, "--with", second)
			u.expectVerdict(1, second, "--with", first)
		})
	}
}

func TestATailThatForgetsToWrapIsFound(t *testing.T) {
	t.Parallel()
	wrap := func(cell string) []string {
		call := map[string]string{"head": "NextCell(&head,Direction);", "tail": "NextCell(&tail,tailDirection);"}[cell]
		return []string{call, call + strings.ReplaceAll("C.x=(C.x+20)%20; C.y=(C.y+20)%20;", "C", cell)}
	}
	forgets := reference.Edited(t, reference.Original(t, "board.c"), wrap("head")...)
	wraps := reference.Edited(t, forgets, wrap("tail")...)
	u := newUser(t)
	u.expectVerdict(1, wraps, "--with", forgets, "--games=4")
	u.expectVerdict(0, wraps, "--with", wraps, "--games=4")
}

func TestTheGamesReachEveryLineOfBothPosts(t *testing.T) {
	t.Parallel()
	for _, post := range []string{"board-post.txt", "console-post.txt"} {
		output := newUser(t).run("bgisnake-nocgo", "compare", reference.Original(t, post), "--games", "30")
		if !strings.Contains(output, "reached: 100% of") {
			t.Error(output)
		}
	}
}
