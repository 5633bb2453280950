package dosfile

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Attributes are those of a directory entry.
type Attributes uint8

// The attributes that a file can have here.
const (
	Directory Attributes = 0x10
	Archive   Attributes = 0x20
)

// Info is what DOS tells of a file.
type Info struct {
	Name       string
	Attributes Attributes
	Size       int64
	Modified   time.Time
}

func describe(name string, info os.FileInfo) Info {
	if info.IsDir() {
		return Info{name, Directory, 0, info.ModTime()}
	}
	return Info{name, Archive, info.Size(), info.ModTime()}
}

// Stat describes a file or a folder.
func (s *System) Stat(name string) (Info, error) {
	_, info, err := s.find(name, toRead)
	if err != nil {
		return Info{}, err
	}
	return describe(shorten(info.Name()), info), nil
}

// Search returns the files that fit a pattern, in DOSBox's order. Folders count if attributes has [Directory].
func (s *System) Search(pattern string, attributes Attributes) ([]Info, error) {
	cut := strings.LastIndexAny(pattern, `\/:`) + 1
	folder, self, err := s.find(pattern[:cut]+".", toList)
	if err != nil || !self.IsDir() {
		return nil, ErrPathNotFound
	}
	var found []Info
	add := func(file Info) {
		isWanted := file.Attributes != Directory || attributes&Directory != 0
		if isWanted && matches(pattern[cut:], file.Name) {
			found = append(found, file)
		}
	}
	if folder != filepath.Clean(s.disk.Folder) {
		add(describe(".", self))
		add(describe("..", self))
	}
	dots := len(found)
	entries := s.list(folder).entries
	s.walked += len(entries)
	for _, entry := range entries {
		if !matches(pattern[cut:], entry.short) {
			continue // without asking the host about it
		}
		info, err := os.Stat(filepath.Join(folder, entry.Name()))
		if err == nil {
			add(describe(entry.short, info))
		}
	}
	slices.SortFunc(found[dots:], func(a, b Info) int {
		return cmp.Or(cmp.Compare(a.Attributes, b.Attributes), cmp.Compare(a.Name, b.Name)) // folders first
	})
	return found, nil
}

// MakeFolder makes one in a folder that exists.
func (s *System) MakeFolder(name string) error {
	host, existing, err := s.locate(name, toChange)
	switch {
	case err != nil:
		return ErrPathNotFound
	case existing != nil:
		return ErrAccessDenied
	}
	if err := s.grow(entrySize); err != nil {
		return err
	}
	s.made[host] = true
	return s.changeEntries(func(root *os.Root) error { return root.Mkdir(s.relative(host), 0o777) })
}

// RemoveFolder deletes one that is empty.
func (s *System) RemoveFolder(name string) error {
	host, info, err := s.find(name, toChange)
	switch {
	case err != nil || !info.IsDir():
		return ErrPathNotFound
	case s.isInUse(info):
		return ErrCurrentFolder
	case s.remove(host) != nil:
		return ErrAccessDenied
	}
	return s.grow(-entrySize)
}

// isInUse reports whether a folder is the current one, or lies on the way to it from the root.
func (s *System) isInUse(folder os.FileInfo) bool {
	for name := path.Clean(s.current); ; name = path.Dir(name) {
		info, err := os.Stat(filepath.Join(s.disk.Folder, name))
		if err == nil && os.SameFile(info, folder) {
			return true
		}
		if name == "." {
			return false
		}
	}
}

// ChangeFolder sets the current folder. It never leaves the disk's, whose parent is itself.
func (s *System) ChangeFolder(name string) error {
	host, info, err := s.find("C:/"+strings.TrimPrefix(s.fromRoot(name), "C:"), toList)
	if err != nil || !info.IsDir() {
		return ErrPathNotFound
	}
	inside, err := filepath.Rel(s.disk.Folder, host)
	if err != nil || !filepath.IsLocal(inside) {
		return ErrPathNotFound
	}
	s.current = strings.TrimPrefix(filepath.ToSlash(inside)+"/", "./")
	return nil
}

// CurrentFolder returns its path as DOS does: without the drive, and with no backslash at either end.
func (s *System) CurrentFolder() string {
	parts, _ := split(s.current)
	for i, part := range parts {
		parts[i] = shorten(part)
	}
	return strings.Join(parts, `\`)
}
