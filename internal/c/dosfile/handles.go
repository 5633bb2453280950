package dosfile

import (
	"os"
	"slices"
)

// A Handle is the number of an open file or device.
type Handle int

// MaxHandles is how many a program can have open, the five standard ones among them.
const MaxHandles = 20

// Access is what a handle may do.
type Access int

// The kinds of access, by DOS's numbers.
const (
	ReadOnly Access = iota
	WriteOnly
	ReadWrite
)

// A file is open under one or more handles, which share its position.
type file struct {
	device   device
	host     *os.File
	access   Access
	position int64
	handles  int
}

func (f *file) size() int64 {
	info, err := f.host.Stat()
	if err != nil {
		return 0 // a device
	}
	return info.Size()
}

func (s *System) file(h Handle) (*file, error) {
	if h < 0 || h >= MaxHandles || s.handles[h] == nil {
		return nil, ErrBadHandle
	}
	return s.handles[h], nil
}

func (s *System) freeHandle() (Handle, error) {
	h := slices.Index(s.handles[:], nil)
	if h < 0 {
		return 0, ErrTooManyFiles
	}
	return Handle(h), nil
}

func (s *System) isOpen(info os.FileInfo) bool {
	return slices.ContainsFunc(s.handles[:], func(f *file) bool {
		if f == nil {
			return false
		}
		open, err := f.host.Stat()
		return err == nil && os.SameFile(open, info)
	})
}

// Open opens a device, or a file that exists.
func (s *System) Open(name string, access Access) (Handle, error) {
	return s.open(name, access, false)
}

// Create opens a device, or makes a file or empties it, for reading and writing.
func (s *System) Create(name string) (Handle, error) { return s.open(name, ReadWrite, true) }

func (s *System) open(name string, access Access, creates bool) (Handle, error) {
	h, err := s.freeHandle()
	if err != nil {
		return 0, err
	}
	f := &file{device: deviceNamed(name), access: access, handles: 1}
	if f.device == noDevice {
		f.host, err = s.openOnHost(name, access, creates)
		if err != nil {
			return 0, err
		}
	}
	s.handles[h] = f
	return h, nil
}

func (s *System) openOnHost(name string, access Access, creates bool) (*os.File, error) {
	use := toChange
	if access == ReadOnly {
		use = toRead
	}
	host, info, err := s.locate(name, use)
	flags := os.O_RDWR
	switch {
	case err != nil:
		return nil, err
	case info == nil && !creates:
		return nil, ErrFileNotFound
	case info == nil:
		flags |= os.O_CREATE | os.O_EXCL
		s.made[host] = true
		s.forgetListings()
		err = s.grow(entrySize)
	case !info.Mode().IsRegular(): // a folder, or a pipe, which could block
		return nil, ErrAccessDenied
	case creates:
		flags |= os.O_TRUNC
		err = s.grow(-info.Size())
	case access == ReadOnly:
		opened, err := os.Open(host)
		return opened, denied(err)
	}
	if err != nil {
		return nil, err
	}
	var opened *os.File
	err = s.change(func(root *os.Root) (err error) {
		opened, err = root.OpenFile(s.relative(host), flags, 0o666)
		return err
	})
	return opened, err
}

// Close gives up a handle.
func (s *System) Close(h Handle) error {
	f, err := s.file(h)
	if err != nil {
		return err
	}
	s.handles[h] = nil
	f.handles--
	if f.handles > 0 || f.device != noDevice {
		return nil
	}
	return denied(f.host.Close())
}

// CloseAll gives up all handles, as DOS does when a program ends.
func (s *System) CloseAll() {
	for h := range Handle(MaxHandles) {
		_ = s.Close(h) // most are not open
	}
}

// Duplicate returns another handle for the same file.
func (s *System) Duplicate(h Handle) (Handle, error) {
	to, err := s.freeHandle()
	if err != nil {
		return 0, err
	}
	return to, s.Redirect(h, to)
}

// Redirect makes a second handle stand for the file of the first.
func (s *System) Redirect(h, second Handle) error {
	f, err := s.file(h)
	if err != nil || second < 0 || second >= MaxHandles {
		return ErrBadHandle
	}
	f.handles++
	_ = s.Close(second) // it need not be open
	s.handles[second] = f
	return nil
}

// IsDevice reports whether a handle is open, and on a device.
func (s *System) IsDevice(h Handle) bool {
	f, err := s.file(h)
	return err == nil && f.device != noDevice
}

// Describe is like [System.Stat] for a handle. It gives no name, and nothing for a device.
func (s *System) Describe(h Handle) (Info, error) {
	f, err := s.file(h)
	if err != nil || f.device != noDevice {
		return Info{}, err
	}
	info, err := f.host.Stat()
	if err != nil {
		return Info{}, ErrAccessDenied
	}
	return describe("", info), nil
}
