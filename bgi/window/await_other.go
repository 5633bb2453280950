//go:build cgo && !(linux && static)

package window

import "time"

// awaitDisplay needs Xlib, which only the static build for Linux links.
func (*Window) awaitDisplay(time.Duration) bool { return false }
