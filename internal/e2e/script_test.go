//go:build linux

package e2e

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"bgisnake/internal/reference"
)

func TestCommands(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", binDir+string(os.PathListSeparator)+os.Getenv("PATH"))
			env.Setenv("HOME", env.WorkDir)
			env.Setenv("REF", reference.Path("."))
			env.Setenv("SNAKE", reference.Snake())
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// status N COMMAND... runs a command that must exit with N, and leave nothing in TMPDIR.
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				status := 0
				err := ts.Exec(args[1], args[2:]...)
				if exit, ok := errors.AsType[*exec.ExitError](err); ok {
					status, err = exit.ExitCode(), nil
				}
				ts.Check(err)
				if strconv.Itoa(status) != args[0] {
					ts.Fatalf("the exit status is %d", status)
				}
				if left, _ := filepath.Glob(filepath.Join(ts.Getenv("TMPDIR"), "*")); len(left) > 0 {
					ts.Fatalf("left behind: %v", left)
				}
			},
		},
	})
}

func TestRunTracesTheConsolePostAsItsPort(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"console/busy-hands", "console/reverse-fatal"} {
		got := newUser(t).run("bgisnake", "run", reference.Original(t, "console-post.txt"), "--trace", "--keys",
			reference.Path(name+".keys"))
		if got+"\n" != reference.Text(t, name+".frames") {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func TestTheBoardPostNeedsNoCompiler(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.env = append(u.env, "PATH=")
	output := u.run("bgisnake-nocgo", "compare", reference.Original(t, "board-post.txt"))
	if !strings.Contains(output, "agrees with the port of the board game: 100 games") {
		t.Error(output)
	}
}

func TestTheForumsRepairsAreOneLine(t *testing.T) {
	t.Parallel()
	output, err := newUser(t).command("bgisnake-nocgo", "run", reference.Original(t, "board-post.txt"),
		"--trace").CombinedOutput()
	text := string(output)
	if err != nil || strings.Count(text, "forum") != 1 || !strings.Contains(text, "<bios.h> (line 29)") {
		t.Errorf("got %v and\n%s", err, text)
	}
}

func TestAPostAsPeopleSaveIt(t *testing.T) {
	for name, saved := range map[string]func(string) (string, error){
		"SNAKE.C":         simplifiedchinese.GB18030.NewEncoder().String,
		"my post (1).txt": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String,
	} {
		for post, keys := range map[string]string{
			"board-post.txt": "board/five-meals.keys", "console-post.txt": "console/reverse-ignored.keys",
		} {
			t.Run(name+" of "+post, func(t *testing.T) {
				t.Parallel()
				u := newUser(t)
				original, _ := os.ReadFile(reference.Original(t, post))
				text, err := saved(strings.ReplaceAll(string(original), "\n", "\r\n") + "\x1a")
				if err != nil {
					t.Fatal(err)
				}
				u.write(name, text)
				output := u.run("bgisnake-nocgo", "compare", name, reference.Path(keys))
				if !strings.Contains(output, "agrees") || u.read(name) != text {
					t.Errorf("it said %q, or changed the file", output)
				}
			})
		}
	}
}

func TestThePongExampleMatchesItsOriginal(t *testing.T) {
	t.Parallel()
	test := exec.Command("go", "test", "-count=1", ".")
	test.Dir = filepath.Join(reference.Root(), "docs/examples/pong")
	test.Env = append(os.Environ(), "PATH="+binDir+string(os.PathListSeparator)+os.Getenv("PATH"))
	if output, err := test.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestTheLastPictureOfEachBoardGame(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	for _, name := range reference.Names(t, "board", 17) {
		u.run("bgisnake", "replay", reference.Path(name+".keys"), "--png", "last.png")
		n := reference.DifferingPixels(reference.ReadPNG(t, u.path("last.png")),
			reference.ReadPNG(t, reference.Path(name+".png")))
		if n > 0 {
			t.Errorf("%s: %d pixels differ", name, n)
		}
	}
}
