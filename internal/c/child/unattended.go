package child

import (
	"fmt"
	"time"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// Unattended is a Script for a program that, unlike a port, may go on for ever
// once the keys have run out. It gives up after Patience. The caller must call [Unattended.Stop].
type Unattended struct {
	*machine.Script
	Path     string
	Patience time.Duration
	watchdog *Watchdog
}

// Delay asks the script.
func (u *Unattended) Delay(m *machine.Machine, d time.Duration) error {
	switch {
	case u.QuietUntil() != recording.NoEnd:
	case u.watchdog == nil:
		u.watchdog = Watch(u.Patience, func() {})
	case u.watchdog.Barked():
		return fmt.Errorf("%s: endless loop: after %v and %d steps the program has neither ended nor waited for a key; "+
			"to stop it at a step, give --keys a file with a line such as \"100 end\"", u.Path, u.Patience, m.Step)
	}
	return u.Script.Delay(m, d)
}

// Stop ends the watch on the time.
func (u *Unattended) Stop() {
	if u.watchdog != nil {
		u.watchdog.Stop()
	}
}
