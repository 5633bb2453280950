package child

import (
	"os/exec"
	"time"
)

// Start starts a command so that cancelling it ends it.
func Start(cmd *exec.Cmd) error {
	cmd.WaitDelay = time.Second
	return cmd.Start()
}
