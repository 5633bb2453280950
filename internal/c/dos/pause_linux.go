package dos

import "golang.org/x/sys/unix"

// pause passes a moment between two looks at a file. Go's own sleep would take a millisecond, which is most of a move.
func pause() { _ = unix.Nanosleep(&unix.Timespec{Nsec: 20_000}, nil) } // an early end does no harm
