package dosfile

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A Terminal is the device CON.
type Terminal interface {
	Print([]byte)
	// ReadLine returns a line that ends in a bare LF, or nothing if no more can be typed.
	ReadLine() []byte
}

// A System is DOS's file calls, as one program sees them. Its drive C: is the folder of a [Disk].
// It may read files outside that folder, but changes none.
// Names are in UTF-8. Each error is an [Error], or [ErrQuota].
type System struct {
	// HasLongNames makes all of a name count, as on Windows, and not only its first 8.3 characters.
	HasLongNames bool

	disk     Disk
	terminal Terminal
	typed    []byte // the rest of a line from the terminal
	handles  [MaxHandles]*file
	current  string          // the current folder: "" for the root, else each name and a slash
	made     map[string]bool // the host's paths of what the program has made
	used     int64           // of the quota
	moved    map[string]bool // in capitals, the paths outside the disk that the program has meant to change
	listings map[string]*listing
	walked   int // see [System.TakeWalked]
}

// NewSystem returns one with the five standard handles open.
func NewSystem(disk Disk, terminal Terminal) *System {
	s := &System{disk: disk, terminal: terminal, made: map[string]bool{}, moved: map[string]bool{}}
	s.listings = map[string]*listing{}
	for handle, device := range []device{console, console, console, null, null} {
		s.handles[handle] = &file{device: device, access: ReadWrite, handles: 1}
	}
	return s
}

// fromRoot returns a name as it is spelled from the disk's folder, with forward slashes.
func (s *System) fromRoot(name string) string {
	isFromRoot := strings.HasPrefix(name, `\`) // only a path with a forward slash may be the host's
	name = strings.ReplaceAll(name, `\`, "/")
	hasDrive := len(name) >= 2 && name[1] == ':'
	if hasDrive {
		name = name[2:]
	}
	if !strings.HasPrefix(name, "/") {
		name = s.current + name
	}
	if hasDrive || isFromRoot {
		return "C:" + path.Clean("/"+name)
	}
	return path.Clean(name)
}

// A purpose is what a file is looked for.
type purpose int

const (
	toRead   purpose = iota // it may also be beside the source, or outside the disk
	toList                  // it may also be outside the disk
	toChange                // it is on the disk
)

// locate returns the host's path for a name, and what is there, or nil. The folder that it lies in exists.
func (s *System) locate(name string, use purpose) (host string, info os.FileInfo, err error) {
	full := s.fromRoot(name)
	parts, _ := split(full)
	isDotsOrBlank := func(part string) bool { return part != ".." && strings.Trim(part, ". ") == "" }
	isIllegal := strings.ContainsFunc(strings.Join(parts, ""), isForbidden) || slices.ContainsFunc(parts, isDotsOrBlank)
	if name == "" || isIllegal || deviceNamed(name) != noDevice {
		return "", nil, ErrFileNotFound
	}
	if len(parts) > 0 && parts[len(parts)-1] != ".." {
		full = strings.TrimRight(full, ". ")
	}
	inside := s.confine(full)
	if inside != full {
		return s.locateOutside(full, inside, use)
	}
	return s.lookUp(full, use)
}

// lookUp is locate for a legal path from the disk's folder.
func (s *System) lookUp(full string, use purpose) (host string, info os.FileInfo, err error) {
	host = s.disk.locateBy(s.entry, full, use == toRead)
	if _, err := os.Lstat(host); err != nil && !s.HasLongNames {
		host = s.byShortName(host)
	}
	if folder, err := os.Stat(filepath.Dir(host)); err != nil || !folder.IsDir() {
		return "", nil, ErrPathNotFound
	}
	info, _ = os.Stat(host)
	return host, info, nil
}

// byShortName returns the file that DOS would take a path for, or else the path itself.
func (s *System) byShortName(host string) string {
	folder, short := filepath.Dir(host), shorten(filepath.Base(host))
	if name, ok := s.list(folder).byShortName[short]; ok {
		return filepath.Join(folder, name)
	}
	return host
}

// find is locate for something that must exist.
func (s *System) find(name string, use purpose) (host string, info os.FileInfo, err error) {
	host, info, err = s.locate(name, use)
	if err == nil && info == nil {
		err = ErrFileNotFound
	}
	return host, info, err
}

// grow accounts for bytes that are about to be written, or if negative, that are gone.
func (s *System) grow(bytes int64) error {
	if s.used+bytes > Quota {
		return ErrQuota
	}
	s.used = max(0, s.used+bytes)
	return nil
}

// denied turns any failure of the host into DOS's most general one.
func denied(err error) error {
	if err != nil {
		return ErrAccessDenied
	}
	return nil
}

// Remove deletes a file.
func (s *System) Remove(name string) error {
	host, info, err := s.find(name, toChange)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return ErrFileNotFound
	}
	if err := s.remove(host); err != nil {
		return ErrAccessDenied
	}
	if s.isOpen(info) {
		return nil // it keeps its room
	}
	return s.grow(-info.Size() - entrySize)
}

// Rename moves a file or a folder to a name that nothing has.
func (s *System) Rename(from, to string) error {
	source, info, err := s.find(from, toChange)
	if err != nil {
		return err
	}
	target, existing, err := s.locate(to, toChange)
	if err != nil {
		return ErrFileNotFound
	}
	if existing != nil || s.isInUse(info) {
		return ErrAccessDenied
	}
	s.made[target] = true
	return s.changeEntries(func(root *os.Root) error { return root.Rename(s.relative(source), s.relative(target)) })
}
