// Package dosfile finds the files that a DOS program names, gives a run a scratch copy of them,
// and has DOS's calls on files, folders and devices.
package dosfile

import (
	"os"
	"path/filepath"
	"strings"
)

// Find returns the file in a folder that DOS would take a name for: in any letter case,
// and with either kind of slash. For one that does not exist, it returns where to make it.
//
// A path with a drive letter, or from the root, stays inside the folder.
// If its own folders are not there, only its last part counts.
func Find(folder, name string) (path string, exists bool) { return findBy(Entry, folder, name) }

// An entryFinder is [Entry], or a quicker way to its answer.
type entryFinder func(folder, name string) (spelling string, ok bool)

func findBy(entry entryFinder, folder, name string) (path string, exists bool) {
	parts, rooted := split(name)
	path, found := descend(entry, folder, parts)
	if rooted && found < len(parts)-1 {
		parts = parts[len(parts)-1:]
		path, found = descend(entry, folder, parts)
	}
	return path, found == len(parts) && len(parts) > 0
}

// split returns the parts of a path. One that is rooted has no "..".
func split(name string) (parts []string, rooted bool) {
	if len(name) >= 2 && name[1] == ':' {
		name, rooted = name[2:], true
	}
	name = strings.ReplaceAll(name, `\`, "/")
	rooted = rooted || strings.HasPrefix(name, "/")
	for part := range strings.SplitSeq(name, "/") {
		if part != "" && part != "." && (part != ".." || !rooted) {
			parts = append(parts, part)
		}
	}
	return parts, rooted
}

// descend follows parts from a folder, and counts those that exist.
func descend(entry entryFinder, path string, parts []string) (_ string, found int) {
	for i, part := range parts {
		name, ok := entry(path, part)
		if ok && found == i {
			part, found = name, found+1
		}
		path = filepath.Join(path, part)
	}
	return path, found
}

// Entry returns the spelling that a name has in a folder. The given spelling wins.
func Entry(folder, name string) (spelling string, ok bool) {
	if _, err := os.Lstat(filepath.Join(folder, name)); err == nil {
		return name, true
	}
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name) {
			return entry.Name(), true
		}
	}
	return name, false
}
