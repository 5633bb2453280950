//go:build windows

package terminal

import (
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
