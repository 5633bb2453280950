//go:build linux

package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	_ "bgisnake/internal/cli" // so that go test does not reuse a result after the program has changed
	"bgisnake/internal/reference"
)

// binDir holds the programs that TestMain builds.
var binDir string

func TestMain(m *testing.M) {
	var err error
	binDir, err = os.MkdirTemp("", "bgisnake-e2e-")
	if err == nil {
		defer os.RemoveAll(binDir)
		err = errors.Join(build(".", "bgisnake"), build(".", "bgisnake-nocgo", "CGO_ENABLED=0"),
			build("docs/examples/bounce", "bounce"))
	}
	if err != nil {
		panic(err)
	}
	m.Run()
}

func build(dir, name string, env ...string) error {
	cmd := exec.Command("go", "build", "-o", filepath.Join(binDir, name))
	cmd.Dir, cmd.Env = filepath.Join(reference.Root(), dir), append(os.Environ(), env...)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("building %s: %w\n%s", name, err, output)
	}
	return nil
}

// A user has a home of their own, which is also where they run commands.
type user struct {
	testing.TB
	home string
	env  []string
	// watched is the program launched last. A wait for what it should do ends when it does.
	watched *process
}

func newUser(t testing.TB) *user {
	home := t.TempDir()
	os.Mkdir(filepath.Join(home, "tmp"), 0o700)
	env := []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "TMPDIR=" + filepath.Join(home, "tmp"), "SDL_AUDIODRIVER=none",
	}
	return &user{TB: t, home: home, env: env}
}

func (u *user) path(name string) string { return filepath.Join(u.home, name) }

const lastGame = ".local/share/bgisnake/last.keys"

func (u *user) read(name string) string {
	data, _ := os.ReadFile(u.path(name))
	return string(data)
}

func (u *user) write(name, content string) {
	err := errors.Join(os.MkdirAll(filepath.Dir(u.path(name)), 0o700),
		os.WriteFile(u.path(name), []byte(content), 0o600))
	if err != nil {
		u.Fatal(err)
	}
}

// command prepares one of the built programs, or else one on the PATH.
func (u *user) command(name string, args ...string) *exec.Cmd {
	if built, err := exec.LookPath(filepath.Join(binDir, name)); err == nil {
		name = built
	} else if _, err := exec.LookPath(name); err != nil {
		reference.Missing(u, name+" is not installed; make test installs it")
	}
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = u.home, u.env
	return cmd
}

// run runs a command that must succeed, and returns its standard output.
func (u *user) run(name string, args ...string) string {
	u.Helper()
	var stderr bytes.Buffer
	cmd := u.command(name, args...)
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		u.Fatalf("%s %q: %v\n%s%s", name, args, err, output, &stderr)
	}
	return strings.TrimSpace(string(output))
}

// A process runs in the background, at most until the test ends.
type process struct {
	*exec.Cmd
	user   *user
	stderr bytes.Buffer
	done   chan struct{}
}

func (u *user) start(cmd *exec.Cmd) *process {
	u.Helper()
	p := &process{Cmd: cmd, user: u, done: make(chan struct{})}
	if cmd.Stderr == nil {
		cmd.Stderr = &p.stderr
	}
	if err := cmd.Start(); err != nil {
		u.Fatal(err)
	}
	go func() {
		cmd.Wait()
		close(p.done)
	}()
	u.Cleanup(func() {
		cmd.Process.Signal(syscall.SIGTERM)
		select {
		case <-p.done:
		case <-time.After(5 * time.Second):
			cmd.Process.Kill()
			<-p.done
			u.Logf("%v had to be killed", cmd.Args)
		}
		if u.Failed() {
			u.Logf("%v: %v\n%s", cmd.Args, cmd.ProcessState, &p.stderr)
		}
	})
	return p
}

// hangTimeout only keeps a broken test from hanging; nothing here asserts a time.
const hangTimeout = time.Minute

func (p *process) hasExited() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// launch starts a program that the following waits depend on.
func (u *user) launch(cmd *exec.Cmd) *process {
	u.Helper()
	u.watched = u.start(cmd)
	return u.watched
}

func (p *process) expectExit(status int) {
	p.user.Helper()
	if p.user.watched == p {
		p.user.watched = nil
	}
	select {
	case <-p.done:
	case <-time.After(hangTimeout):
		p.user.Fatalf("%v does not exit", p.Args)
	}
	if got := p.ProcessState.ExitCode(); got != status {
		p.user.Fatalf("%v: %v, want status %d\n%s", p.Args, p.ProcessState, status, &p.stderr)
	}
}

func (u *user) await(what string, happened func() bool) {
	u.Helper()
	for deadline := time.Now().Add(hangTimeout); !happened(); time.Sleep(10 * time.Millisecond) {
		if p := u.watched; p != nil && p.hasExited() && !happened() {
			u.Fatalf("%v ended before %s: %v\n%s", p.Args, what, p.ProcessState, &p.stderr)
		}
		if time.Now().After(deadline) {
			u.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (u *user) expectNoTemporaryFiles() {
	u.Helper()
	if files, _ := os.ReadDir(u.path("tmp")); len(files) > 0 {
		u.Errorf("left behind: %v", files)
	}
}

func (u *user) awaitFile(name string) {
	u.Helper()
	u.await("the file "+name, func() bool {
		_, err := os.Stat(u.path(name))
		return err == nil
	})
}
