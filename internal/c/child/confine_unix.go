//go:build unix

package child

import (
	"os/exec"
	"syscall"
	"time"
)

// Start starts a command so that cancelling it also ends all that it has started.
func Start(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd)
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	cmd.WaitDelay = time.Second
	if err := cmd.Start(); err != nil {
		return err
	}
	limitResources(cmd.Process.Pid)
	return nil
}
