package dosfile

import "fmt"

// An Error is the code with which a call of DOS fails.
type Error uint16

// The errors, by DOS's numbers.
const (
	ErrBadFunction   Error = 1
	ErrFileNotFound  Error = 2
	ErrPathNotFound  Error = 3
	ErrTooManyFiles  Error = 4
	ErrAccessDenied  Error = 5
	ErrBadHandle     Error = 6
	ErrBadDrive      Error = 15
	ErrCurrentFolder Error = 16
	ErrNoMoreFiles   Error = 18
	ErrExists        Error = 80
)

func (e Error) Error() string { return fmt.Sprintf("DOS error %d", uint16(e)) }

// Quota is how many bytes a program's files may grow by in one run.
const Quota = 256 << 20

// entrySize is what a new file or folder takes of the [Quota] while it is empty, as a cluster of a disk does.
const entrySize = 32 << 10

// ErrQuota is the one error of a [System] that is not DOS's.
var ErrQuota = fmt.Errorf("the program's files have grown beyond the limit of %d MiB", Quota>>20)
