//go:build windows

package terminal

import (
	"errors"
	"io"
	"os"

	"golang.org/x/sys/windows"
)

// Windows has no signals for resizing and no job control.

func notifyOfTerminalSignals(chan<- os.Signal) {}
func (t *Terminal) handleSignal(os.Signal)     {}
func (t *Terminal) suspend()                   {}

// enableEscapes makes the console obey escape sequences, which it does from Windows 10 on.
func enableEscapes() (restore func()) {
	output := windows.Handle(os.Stdout.Fd())
	var mode uint32
	_ = windows.GetConsoleMode(output, &mode)
	_ = windows.SetConsoleMode(output, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	return func() { _ = windows.SetConsoleMode(output, mode) }
}

// readKeys makes up for package os, which takes a console's Ctrl-Z for the end of input.
func readKeys(buffer []byte) (int, error) {
	n, err := os.Stdin.Read(buffer)
	if n == 0 && errors.Is(err, io.EOF) {
		return copy(buffer, []byte{ctrlZ}), nil
	}
	return n, err
}
