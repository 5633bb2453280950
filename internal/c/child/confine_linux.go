package child

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// dieWithParent covers the one way out that runs no clean-up, SIGKILL.
func dieWithParent(cmd *exec.Cmd) { cmd.SysProcAttr.Pdeathsig = syscall.SIGKILL }

// limitResources keeps a runaway child from filling memory or the disk. It is no sandbox.
func limitResources(pid int) {
	limits := map[int]uint64{unix.RLIMIT_DATA: 1 << 30, unix.RLIMIT_FSIZE: 256 << 20, unix.RLIMIT_CORE: 0}
	for resource, limit := range limits {
		// It may have exited, or have lower limits.
		_ = unix.Prlimit(pid, resource, &unix.Rlimit{Cur: limit, Max: limit}, nil)
	}
}
