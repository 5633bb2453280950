package dosfile

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A listing is what a folder has. It is kept until the folder changes, so that a missing file is cheap to look for.
type listing struct {
	modified    time.Time
	entries     []listed
	byShortName map[string]string // the host's name of the first entry that has it
	byFolded    map[string]string // the same, by the name in no letter case
}

func fold(name string) string { return strings.ToLower(strings.ToUpper(name)) }

func (s *System) list(folder string) *listing {
	info, err := os.Stat(folder)
	if err != nil || !info.IsDir() {
		return &listing{}
	}
	kept := s.listings[folder]
	if kept != nil && kept.modified.Equal(info.ModTime()) {
		return kept
	}
	l := &listing{info.ModTime(), s.readFolder(folder), map[string]string{}, map[string]string{}}
	for _, entry := range slices.Backward(l.entries) {
		l.byShortName[entry.short] = entry.Name()
		l.byFolded[fold(entry.Name())] = entry.Name()
	}
	s.listings[folder] = l
	return l
}

// forgetListings is for the program's own changes, which may come too fast to show in a folder's time.
func (s *System) forgetListings() {
	for _, l := range s.listings {
		s.walked += len(l.entries)
	}
	clear(s.listings)
}

// entry is [Entry] by way of the listings.
func (s *System) entry(folder, name string) (spelling string, ok bool) {
	if _, err := os.Lstat(filepath.Join(folder, name)); err == nil {
		return name, true
	}
	if spelling, ok := s.list(folder).byFolded[fold(name)]; ok {
		return spelling, true
	}
	return name, false
}

// freeEntries are not counted, so that an ordinary run is the same whatever else is in its folder.
const freeEntries = 100_000

// TakeWalked returns how many entries of folders the program's searches and changes have cost since it was last asked.
func (s *System) TakeWalked() int {
	taken := max(0, s.walked-freeEntries)
	s.walked -= taken
	return taken
}
