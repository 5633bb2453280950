//go:build unix && !linux

package child

import "os/exec"

// Only Linux can do these to another process.

func dieWithParent(*exec.Cmd) {}
func limitResources(int)      {}
