//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"bgisnake/internal/reference"
)

// Each release has a folder in testdata/released, named after its commit. What a release wrote there is never edited.
//
//	api.txt    its exported names, as publicAPI spells them
//	flags.txt  a line for each command, with its flags
//	data/      a data folder, after some games in its window
//	programs/  NAME.keys from run --record, and the NAME.frames and NAME.png that run --keys made of it

const firstRelease = "04137cf"

// releases says what each release's folder holds.
var releases = map[string]struct {
	scores    []string          // each row of scores: the kind, place, score and moves
	lastSteps map[string]string // the step at which replay ends, by its arguments
	sources   map[string]string // the C program of each recording in programs/
}{
	firstRelease: {
		scores: []string{"board 1. 140 60", "board 2. 120 40", "console 1. 2 20", "console 2. 2 30"},
		lastSteps: map[string]string{
			"last": "40", "best": "60", "1": "60", "2 board": "40", "best console": "20", "2 console": "30",
		},
	},
	"0c2d086": {
		scores: []string{"board 1. 140 70", "board 2. 120 60", "console 1. 2 22", "console with fair food 1. 2 32"},
		lastSteps: map[string]string{
			"last": "32", "best": "70", "2": "60", "best console": "22", "best console --fair-food": "32",
		},
		sources: map[string]string{
			"paint": releasedPath("0c2d086", "programs/paint.c"), // version 2, with the mouse
			"snake": reference.Snake(),                           // names no game, and counts delays, not moves
		},
	},
}

// releasedPath is absolute, since a user's commands run in their home.
func releasedPath(release, name string) string {
	return filepath.Join(reference.Root(), "internal", "e2e", "testdata", "released", release, name)
}

func TestNoReleasedDataIsLeftUntested(t *testing.T) {
	folders, _ := filepath.Glob(releasedPath("*", ""))
	if len(folders) != len(releases) {
		t.Errorf("the table has %d releases, but the folders are %v", len(releases), folders)
	}
	for release, holds := range releases {
		recordings, _ := filepath.Glob(releasedPath(release, "programs/*.keys"))
		if len(recordings) != len(holds.sources) {
			t.Errorf("%s has %d sources, but its recordings are %v", release, len(holds.sources), recordings)
		}
	}
}

func TestTheReleasedFlagsStay(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	isFlag := func(word string) bool { return strings.HasPrefix(word, "-") }
	for _, line := range releasedLines(t, "flags.txt") {
		words := strings.Fields(line)
		firstFlag := slices.IndexFunc(words, isFlag)
		command := strings.Join(words[:firstFlag], " ")
		help := u.run(words[0], slices.Concat(words[1:firstFlag], []string{"--help"})...)

		// A command that is gone gets the help of its parent, which has many of the same flags.
		if !strings.Contains(help, "Usage:\n  "+command) {
			t.Errorf("%s is gone", command)
			continue
		}
		_, flags, _ := strings.Cut(help, "\nFlags:")
		for _, flag := range words[firstFlag:] {
			listed := regexp.MustCompile(`(?m)^ +(-\w, )?` + flag + `,? `)
			if !listed.MatchString(flags) {
				t.Errorf("%s has lost %s", command, flag)
			}
		}
	}
}

// withDataOf gives the user a data folder that a release wrote.
func (u *user) withDataOf(release string) {
	if err := os.CopyFS(u.path(".local/share/bgisnake"), os.DirFS(releasedPath(release, "data"))); err != nil {
		u.Fatal(err)
	}
}

// withReleasedData gives the user a data folder that the first release wrote.
func (u *user) withReleasedData() { u.withDataOf(firstRelease) }

// scoreRows returns the kind, place, score and moves of each row in the output of scores.
func scoreRows(output string) (rows []string) {
	isRow := regexp.MustCompile(`^ *\d+\. `).MatchString
	for table := range strings.SplitSeq(output, "\n\n") {
		kind, rest, _ := strings.Cut(table, "\n")
		for line := range strings.Lines(rest) {
			if isRow(line) {
				rows = append(rows, kind+" "+strings.Join(strings.Fields(line)[:3], " "))
			}
		}
	}
	return rows
}

// lastStepOfReplay returns the step of the last frame that replay shows with these arguments.
func (u *user) lastStepOfReplay(args string) string {
	u.Helper()
	trace := u.run("bgisnake", strings.Fields("replay --trace "+args)...)
	lastFrame := trace[strings.LastIndex(trace, "\n")+1:]
	step, _, _ := strings.Cut(lastFrame, " ")
	return step
}

func TestAReleasedDataFolderOpensWhole(t *testing.T) {
	t.Parallel()
	for release, want := range releases {
		t.Run(release, func(t *testing.T) {
			u := newUser(t)
			u.withDataOf(release)
			scores := u.run("bgisnake", "scores")
			if !slices.Equal(scoreRows(scores), want.scores) {
				t.Errorf("the scores are\n%s\nwant the rows %q", scores, want.scores)
			}
			if !strings.Contains(scores, "last.keys") {
				t.Errorf("the scores do not name the last game:\n%s", scores)
			}
			for args, lastStep := range want.lastSteps {
				if got := u.lastStepOfReplay(args); got != lastStep {
					t.Errorf("replay %s ends at step %s, want %s", args, got, lastStep)
				}
			}
		})
	}
}

func TestAFileGoesBeforeTheRowOfItsName(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.withReleasedData()
	u.write("2", "game board\n5 end\n")
	if got := u.lastStepOfReplay("2"); got != "5" {
		t.Errorf("replay 2 ends at step %s, want the file's 5", got)
	}
}

func TestAReleasedRecordingOfAProgramPlaysBackTheSame(t *testing.T) {
	t.Parallel()
	for release, holds := range releases {
		for name, source := range holds.sources {
			t.Run(release+"/"+name, func(t *testing.T) {
				u := newUser(t)
				pinned := releasedPath(release, "programs/"+name)
				trace := u.run("bgisnake", "run", source, "--keys", pinned+".keys", "--trace", "--png", "last.png")

				frames, err := os.ReadFile(pinned + ".frames")
				if err != nil {
					t.Fatal(err)
				}
				if trace != strings.TrimSpace(string(frames)) {
					t.Errorf("the frames are\n%s\nwant\n%s", trace, frames)
				}

				got := reference.ReadPNG(t, u.path("last.png"))
				want := reference.ReadPNG(t, pinned+".png")
				if count := reference.DifferingPixels(got, want); count > 0 {
					t.Errorf("the last picture differs in %d pixels", count)
				}
			})
		}
	}
}
