package cprog

import (
	"fmt"
	"time"

	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// Unattended is a Script for a program that, unlike a port, may go on for ever
// once the keys have run out. It gives up after Patience.
type Unattended struct {
	*machine.Script
	Path     string
	Patience time.Duration
	ranOut   time.Time
}

// Poll asks the script.
func (u *Unattended) Poll(m *machine.Machine) (bios.Key, error) {
	if err := u.check(m); err != nil {
		return bios.NoKey, err
	}
	return u.Script.Poll(m)
}

// Delay asks the script.
func (u *Unattended) Delay(m *machine.Machine, d time.Duration) error {
	if err := u.check(m); err != nil {
		return err
	}
	return u.Script.Delay(m, d)
}

func (u *Unattended) check(m *machine.Machine) error {
	switch {
	case u.NextEvent() != recording.NoEnd:
	case u.ranOut.IsZero():
		u.ranOut = time.Now()
	case time.Since(u.ranOut) > u.Patience:
		return fmt.Errorf("%s: endless loop: after %v and %d steps the program has neither ended nor waited for a key; "+
			"to stop it at a step, give --keys a file with a line such as \"100 end\"", u.Path, u.Patience, m.Step)
	}
	return nil
}
