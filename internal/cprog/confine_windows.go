package cprog

import (
	"os/exec"
	"time"
)

// startConfined starts a command so that cancelling it ends it.
func startConfined(cmd *exec.Cmd) error {
	cmd.WaitDelay = time.Second
	return cmd.Start()
}
