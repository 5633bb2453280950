//go:build !linux

package dos

import "time"

// pause passes a moment between two looks at a file.
func pause() { time.Sleep(50 * time.Microsecond) }
