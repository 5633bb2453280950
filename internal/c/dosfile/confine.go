package dosfile

import (
	"os"
	"path/filepath"
	"strings"
)

// confine returns the path on the disk for one that may lead out of it. As in DOSBox, the root is its own parent.
// A path of the host's counts as one from the root, unless it leads into the disk's folder.
func (s *System) confine(full string) string {
	if isHostPath(full) {
		inside := s.relative(full)
		if filepath.IsLocal(inside) {
			return "./" + filepath.ToSlash(inside)
		}
		return "C:" + full
	}
	for full == ".." || strings.HasPrefix(full, "../") {
		full = strings.TrimPrefix(full[len(".."):], "/")
	}
	return full
}

// locateOutside is locate for a path that leads out of the disk, and stands for inside when it is changed.
// A program reads back what it has written. Otherwise it reads what is outside, if anything is.
func (s *System) locateOutside(outside, inside string, use purpose) (host string, info os.FileInfo, err error) {
	key := strings.ToUpper(outside)
	if use == toChange {
		s.moved[key] = true
		return s.lookUp(inside, use)
	}
	if !s.moved[key] {
		host, info, err = s.lookUp(outside, use)
		if info != nil {
			return host, info, err
		}
	}
	host, info, err = s.lookUp(inside, toChange)
	if info != nil {
		return host, info, err
	}
	return s.lookUp(outside, use)
}

// relative returns a path of the host's as it is spelled from the disk's folder, or "" if it cannot be.
func (s *System) relative(host string) string {
	inside, _ := filepath.Rel(s.disk.Folder, host)
	return inside
}

// change makes a change by way of the disk's root, which no path can leave, not even by a symbolic link.
func (s *System) change(do func(*os.Root) error) error {
	root, err := os.OpenRoot(s.disk.Folder)
	if err != nil {
		return ErrAccessDenied
	}
	defer root.Close()
	return denied(do(root))
}

// changeEntries is change for one that adds or removes a name.
func (s *System) changeEntries(do func(*os.Root) error) error {
	s.forgetListings()
	return s.change(do)
}

func (s *System) remove(host string) error {
	return s.changeEntries(func(root *os.Root) error { return root.Remove(s.relative(host)) })
}
