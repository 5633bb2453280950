package builtin_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/platform"
	"bgisnake/internal/reference"
)

// A target is a platform, and some code that makes a program too large for the small model.
type target struct {
	platform platform.Platform
	filler   string
}

var targets = map[string]target{
	"tc2":     {platform: tc2},
	"tc3":     {platform: tc3},
	"large":   {tc3, "char filler[62000];\n"},
	"windows": {platform: platform.WindowsConsole},
}

var (
	targetsComment = regexp.MustCompile(`targets: ([\w ]+\w)`)
	warningComment = regexp.MustCompile(`/\* warning: (.*) \*/`)
)

// mistakesOf plays a program, and returns what it has shown and the mistakes that it has made.
func mistakesOf(t *testing.T, p program, r run) (s shown, mistakes []machine.Mistake) {
	t.Helper()
	r.onMistake = func(m machine.Mistake) { mistakes = append(mistakes, m) }
	s, err := p.play(t.Context(), r)
	if err != nil {
		t.Fatal(err, mistakes)
	}
	return s, mistakes
}

// Each program in testdata/mistakes names its targets, and has each report on the line that causes it.
// There "..." stands for what differs between targets.
func TestMistakes(t *testing.T) {
	paths, _ := filepath.Glob("testdata/mistakes/*.c*")
	if len(paths) == 0 {
		t.Fatal("there are no programs")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		code := string(data)
		for name := range strings.FieldsSeq(targetsComment.FindStringSubmatch(code)[1]) {
			t.Run(filepath.Base(path)+"/"+name, func(t *testing.T) {
				t.Parallel()
				checkMistakes(t, filepath.Base(path), code, targets[name])
			})
		}
	}
}

func checkMistakes(t *testing.T, name, code string, on target) {
	path := reference.Write(t, name, code+on.filler)
	p := build(t, path, on.platform)
	if p.IsLarge() != (on.filler != "") {
		t.Fatal("it has got the wrong memory model")
	}
	var r run
	r.Disk.Folder = t.TempDir()
	checked, mistakes := mistakesOf(t, p, r)
	if !checked.Exited {
		t.Error("it has not run to its end")
	}
	for i, line := range strings.Split(code, "\n") {
		comment := warningComment.FindStringSubmatch(line)
		if comment == nil {
			continue
		}
		location := fmt.Sprint(path, ":", i+1)
		pattern := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(comment[1]), `\.\.\.`, ".+") + "$")
		at := slices.IndexFunc(mistakes, func(m machine.Mistake) bool {
			return m.Location == location && pattern.MatchString(m.What)
		})
		if at < 0 {
			t.Errorf("line %d lacks: %s", i+1, comment[1])
		} else {
			mistakes = slices.Delete(mistakes, at, at+1)
		}
	}
	for _, m := range mistakes {
		t.Errorf("unexpected: %s", strings.TrimPrefix(m.String(), path))
	}

	// The work is the count of instructions, by which the timer interrupts.
	plain, err := p.play(t.Context(), r)
	if err != nil || plain.frames != checked.frames || plain.text() != checked.text() || plain.Busy != checked.Busy {
		t.Errorf("without checks the run is another: %v, %v against %v\n%s\nagainst\n%s",
			err, plain.Busy, checked.Busy, plain.text(), checked.text())
	}
}

func TestOurSnakeHasTheListingsTwoMistakes(t *testing.T) {
	_, mistakes := mistakesOf(t, build(t, reference.Snake(), tc2), run{events: at(0, bios.KeyDown), end: 5})
	want := []string{
		"sprintf puts 11 bytes into 'TextScore', which has room for 10; the rest lands in 'TextCache'",
		"'headDirection' is read, but was never set; it holds 2",
	}
	var got []string
	for _, m := range mistakes {
		got = append(got, m.What)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
