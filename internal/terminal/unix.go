//go:build unix

package terminal

import (
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/sys/unix"

	"bgisnake/bgi/window"
)

func notifyOfTerminalSignals(signals chan<- os.Signal) {
	signal.Notify(signals, syscall.SIGWINCH, syscall.SIGTSTP, syscall.SIGCONT, syscall.SIGQUIT)
}

func (t *Terminal) handleSignal(received os.Signal) {
	switch received {
	case syscall.SIGWINCH:
		t.redraw()
	case syscall.SIGTSTP:
		t.stop()
	case syscall.SIGCONT:
		if t.enter() != nil {
			t.pending = append(t.pending, window.Event{Kind: window.Closed})
		}
	case syscall.SIGQUIT:
		t.pending = append(t.pending, window.Event{Kind: window.Closed})
	}
}

// suspend does what Ctrl-Z would outside raw mode.
func (t *Terminal) suspend() {
	session, _ := unix.Getsid(0)
	if session != syscall.Getpgrp() {
		t.stop()
		return
	}
	// No shell stands above this job, as under "ssh -t host bgisnake", so nobody could continue it.
	t.leave()
	os.Stdout.WriteString("Suspended: Enter resumes.\n")
	for resumed := false; !resumed; {
		select {
		case <-t.ctx.Done():
			return
		case <-t.input:
			resumed = true
		case received := <-t.signals:
			resumed = received == syscall.SIGCONT
		}
	}
	t.handleSignal(syscall.SIGCONT)
}

// stop stops the whole job, so that the shell comes back under make or go run too.
func (t *Terminal) stop() {
	t.leave()
	signal.Ignore(syscall.SIGTSTP)
	group, _ := unix.IoctlGetInt(int(os.Stdin.Fd()), unix.TIOCGPGRP)
	if group == syscall.Getpgrp() {
		_ = syscall.Kill(0, syscall.SIGTSTP)
	}
	// Go keeps its own handler for SIGTSTP once it has been asked for it, so this process needs SIGSTOP.
	_ = syscall.Kill(os.Getpid(), syscall.SIGSTOP)
	for <-t.signals != syscall.SIGCONT {
	}
	notifyOfTerminalSignals(t.signals)
	t.handleSignal(syscall.SIGCONT)
}

func enableEscapes() (restore func()) { return func() {} }

func readKeys(buffer []byte) (int, error) { return os.Stdin.Read(buffer) }
