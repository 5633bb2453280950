//go:build linux

package e2e

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestTheReleasedFlagsStay(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	for _, line := range releasedLines(t, "flags.txt") {
		words := strings.Fields(line)
		firstFlag := slices.IndexFunc(words, func(word string) bool { return strings.HasPrefix(word, "--") })
		_, help, _ := strings.Cut(u.run(words[0], slices.Concat(words[1:firstFlag], []string{"--help"})...), "\nFlags:")
		for _, flag := range words[firstFlag:] {
			if !regexp.MustCompile(`(?m)^ +(-\w, )?` + flag + ` `).MatchString(help) {
				t.Errorf("%v has lost %s", words[:firstFlag], flag)
			}
		}
	}
}

// withReleasedData gives the user a data folder that the first release wrote.
func (u *user) withReleasedData() {
	if err := os.CopyFS(u.path(".local/share/bgisnake"), os.DirFS("testdata/released/04137cf/data")); err != nil {
		u.Fatal(err)
	}
}

func TestAReleasedDataFolderOpensWhole(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.withReleasedData()
	rows := `(?s)board\n.* 1\. +140 +60 .* 2\. +120 +40 .*console\n.* 1\. +2 +20 .* 2\. +2 +30 .*last\.keys`
	if scores := u.run("bgisnake", "scores"); !regexp.MustCompile(rows).MatchString(scores) {
		t.Errorf("the scores are\n%s", scores)
	}
	u.write("2", "game board\n5 end\n")
	for game, lastStep := range map[string]string{"last": "40", "best": "60", "1": "60", "2 board": "40", "best console": "20", "2 console": "30", "2": "5"} {
		trace := strings.Fields(u.run("bgisnake", slices.Concat([]string{"replay", "--trace"}, strings.Fields(game))...))
		if got := trace[len(trace)-2]; got != lastStep {
			t.Errorf("replay %s ends at step %s, want %s", game, got, lastStep)
		}
	}
}
