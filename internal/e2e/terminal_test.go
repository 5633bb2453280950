//go:build linux

package e2e

import (
	"io"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
	"github.com/hinshun/vt10x"
	"golang.org/x/sys/unix"

	"bgisnake/internal/reference"
)

// A console is a user at a pseudo-terminal, whose output goes to a terminal emulator.
type console struct {
	*user
	keyboard, line *os.File
	screen         vt10x.Terminal
	cooked         unix.Termios
}

func newConsole(t testing.TB, rows uint16) *console {
	keyboard, line, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		line.Close()
		keyboard.Close()
	})
	c := &console{user: newUser(t), keyboard: keyboard, line: line, screen: vt10x.New(vt10x.WithSize(200, 24))}
	c.resize(rows)
	c.cooked = c.modes()
	go io.Copy(c.screen, keyboard)
	return c
}

func (c *console) resize(rows uint16) { pty.Setsize(c.keyboard, &pty.Winsize{Rows: rows, Cols: 200}) }

func (c *console) modes() unix.Termios {
	modes, err := unix.IoctlGetTermios(int(c.line.Fd()), unix.TCGETS)
	if err != nil {
		c.Fatal(err)
	}
	return *modes
}

func (c *console) launch(name string, args ...string) *process {
	cmd := c.command(name, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = c.line, c.line, c.line
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	return c.user.launch(cmd)
}

// play uses the build without cgo, which shows that the terminal needs no SDL.
func (c *console) play(args ...string) *process {
	return c.launch("bgisnake-nocgo", append([]string{"play", "console", "--terminal"}, args...)...)
}

func (c *console) awaitText(want string) {
	c.Helper()
	c.await(want, func() bool {
		var text string
		for line := range strings.Lines(c.screen.String()) {
			text += strings.TrimRight(line, " \n") + "\n"
		}
		return strings.Contains(text, want)
	})
}

func (c *console) awaitRestored() {
	c.Helper()
	c.await("the terminal's old state", func() bool {
		c.screen.Lock()
		defer c.screen.Unlock()
		return c.modes() == c.cooked && c.screen.CursorVisible() && c.screen.Mode()&vt10x.ModeAltScreen == 0
	})
}

func TestPlayInATerminal(t *testing.T) {
	t.Parallel()
	c := newConsole(t, 24)
	game := c.play("--speed", "40")
	c.awaitText("--------x-------\n--------x-------\n--------x-------\n")
	c.awaitText("Press an arrow")
	if c.modes().Lflag&(unix.ICANON|unix.ECHO) != 0 {
		t.Error("the terminal is not raw")
	}
	c.keyboard.WriteString("\x1b[B")
	c.awaitText(reference.Text(t, "console/bottom-wall.txt"))
	c.keyboard.WriteString("\r\x1bOD")
	c.awaitText("xxx-------------\n")
	c.awaitText("Game Over!\n")
	c.keyboard.WriteString("q")
	game.expectExit(0)
	c.awaitRestored()
	if kept := c.read(lastGame); !strings.Contains(kept, "1 down\n8 enter\n") {
		t.Errorf("the last game is %q", kept)
	}
}

func TestEveryWayOutRestoresTheTerminal(t *testing.T) {
	for name, way := range map[string]struct {
		keys   string
		signal os.Signal
	}{
		"Esc": {keys: "\x1b"}, "Ctrl-C": {keys: "\x03"},
		"SIGTERM": {signal: syscall.SIGTERM}, "SIGHUP": {signal: syscall.SIGHUP}, "SIGQUIT": {signal: syscall.SIGQUIT},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := newConsole(t, 24)
			game := c.play()
			c.awaitText("Press an arrow")
			c.keyboard.WriteString(way.keys)
			if way.signal != nil {
				game.Process.Signal(way.signal)
			}
			game.expectExit(0)
			c.awaitRestored()
		})
	}
}

func TestSuspendUnderAShell(t *testing.T) {
	t.Parallel()
	c := newConsole(t, 24)
	c.env = append(c.env, "BIN="+binDir)
	shell := c.launch("sh", "-i") // unlike bash, it leaves the terminal's modes as it finds them
	c.keyboard.WriteString("\"$BIN\"/bgisnake-nocgo --terminal\n")
	c.awaitText("Press an arrow")
	c.keyboard.WriteString("\x1a")
	c.awaitText("Stopped")
	c.awaitRestored()
	c.keyboard.WriteString("fg; exit\n")
	c.awaitText("Press an arrow")
	c.keyboard.WriteString("q")
	shell.expectExit(0)
}

func TestSuspendWithoutAShell(t *testing.T) {
	t.Parallel()
	c := newConsole(t, 24)
	c.play()
	c.awaitText("Press an arrow")
	c.keyboard.WriteString("\x1a")
	c.awaitText("Suspended")
	c.awaitRestored()
	c.keyboard.WriteString("\r")
	c.awaitText("Press an arrow")
}

func TestASmallTerminal(t *testing.T) {
	t.Parallel()
	c := newConsole(t, 17)
	c.play().expectExit(2)
	c.awaitText("too small: it has 200 columns and 17 rows")

	c = newConsole(t, 18)
	c.play()
	c.awaitText("Press an arrow")
	c.resize(10)
	c.awaitText("The terminal is too small")
	c.resize(24)
	c.awaitText("--------x-------")
}

func TestCompareShowsProgressAndCleansUpOnCtrlC(t *testing.T) {
	t.Parallel()
	c := newConsole(t, 24)
	compare := c.launch("bgisnake", "compare", reference.Snake(), "--games", "100000")
	c.awaitText("/100000 games")
	c.keyboard.WriteString("\x03")
	compare.expectExit(2)
	c.expectNoTemporaryFiles()
}

func TestRunATextProgramInATerminal(t *testing.T) {
	t.Parallel()
	c := newConsole(t, 25)
	c.screen.Resize(200, 25)
	c.write("ask.c", `main() {
		char name[20];
		clrscr(); gotoxy(3, 2); cprintf("Name? ");
		scanf("%s", name); printf("Hello, %s", name); getch();
	}`)
	program := c.launch("bgisnake-nocgo", "run", "ask.c", "--terminal")
	c.awaitText("\n  Name?")
	c.keyboard.WriteString("Ada\r")
	c.awaitText("Hello, Ada")
	c.keyboard.WriteString("x")
	program.expectExit(0)
	c.awaitRestored()
}

func TestAProgramInATerminalGetsEveryKey(t *testing.T) {
	t.Parallel()
	c := newConsole(t, 25)
	c.screen.Resize(200, 25)
	c.write("keys.c", `main() { printf("Keys:"); for (;;) printf(" %04x", bioskey(0)); }`)
	c.launch("bgisnake-nocgo", "run", "keys.c", "--terminal")
	c.awaitText("Keys:")
	c.keyboard.WriteString("\x1bOP\x1b[5~\x1b[3~\x01")
	c.awaitText("Keys: 3b00 4900 5300 1e01")
}

func TestFiftyRowsNeedATerminalThatHasThem(t *testing.T) {
	t.Parallel()
	c := newConsole(t, 25)
	c.screen.Resize(200, 50)
	c.write("rows.cpp", `#include <conio.h>
		void main() { textmode(C4350); gotoxy(1, 45); cputs("row 45"); getch(); }`)
	program := c.launch("bgisnake-nocgo", "run", "rows.cpp", "--terminal")
	c.awaitText("the game needs 80x50")
	c.resize(50)
	c.awaitText("row 45")
	c.keyboard.WriteString("x")
	program.expectExit(0)
}
