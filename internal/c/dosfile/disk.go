package dosfile

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// A Disk is where a running program's files are.
type Disk struct {
	// Folder is the program's current folder.
	Folder string
	// Beside is the folder of its source, where a file that it only reads may also be.
	Beside string
	// Scratch says that Folder is a copy, which no path may leave.
	Scratch bool
}

// Locate returns the host's path for a file that the program opens.
func (d Disk) Locate(name string, onlyReads bool) string { return d.locateBy(Entry, name, onlyReads) }

func (d Disk) locateBy(entry entryFinder, name string, onlyReads bool) string {
	if d.Scratch && strings.Contains(name, "..") {
		name = `\` + name
	}
	if !d.Scratch && isHostPath(name) {
		return name
	}
	path, exists := findBy(entry, d.Folder, name)
	if !exists && onlyReads && !d.Scratch {
		if beside, exists := findBy(entry, d.Beside, name); exists {
			return beside
		}
	}
	return path
}

// isHostPath reports whether a path is no DOS program's, but one written for this host.
func isHostPath(name string) bool {
	if !strings.HasPrefix(name, "/") || filepath.Dir(name) == "/" {
		return false
	}
	_, missing := os.Stat(filepath.Dir(name))
	return missing == nil
}

// maxCopy bounds what is copied for one run.
const maxCopy = 64 << 20

var conversion = regexp.MustCompile(`%[-+ #0-9.l]*[a-zA-Z]`)

// Copy fills a scratch folder with the files of the disk that a program with
// these strings could open, and returns it as a disk. It takes a string for a
// name, for a format that makes names, for a pattern such as "*.SAV", or, if it has an extension, for the end of one.
func (d Disk) Copy(scratch string, literals []string) (Disk, error) {
	left := int64(maxCopy)
	for _, literal := range literals {
		parts, rooted := split(literal)
		if len(parts) == 0 || strings.ContainsAny(literal, "\n\x00") || strings.Contains(literal, "..") {
			continue
		}
		last := len(parts) - 1
		pattern := namePattern(parts[last])
		isSearchPattern := strings.ContainsAny(parts[last], "*?") && strings.Contains(parts[last], ".")
		for _, from := range []string{d.Beside, d.Folder} {
			folder, found := descend(Entry, from, parts[:last])
			if found < last && !rooted {
				continue
			}
			to, _ := descend(Entry, scratch, parts[:last])
			if found < last {
				folder = from
			}
			if last > 0 && (found == last || strings.Contains(parts[last], ".")) {
				_ = os.MkdirAll(to, 0o700) // if the string was no path after all, nothing is lost
			}
			entries, _ := os.ReadDir(folder)
			for _, entry := range entries {
				isSearched := isSearchPattern && matches(parts[last], shorten(entry.Name()))
				if !isSearched && !pattern.MatchString(entry.Name()) {
					continue
				}
				name, _ := Entry(to, entry.Name())
				size, err := CopyFile(filepath.Join(to, name), filepath.Join(folder, entry.Name()), left)
				left -= size
				if err != nil {
					return d, err
				}
			}
		}
	}
	return Disk{Folder: scratch, Scratch: true}, nil
}

func namePattern(name string) *regexp.Regexp {
	pieces := conversion.Split(name, -1)
	if len(pieces) > 1 && !strings.Contains(name, ".") {
		pieces = []string{name} // a format for the screen, not for a name
	}
	if strings.HasPrefix(name, ".") && len(name) > 1 {
		pieces = append([]string{""}, pieces...)
	}
	for i, piece := range pieces {
		pieces[i] = regexp.QuoteMeta(strings.ToValidUTF8(piece, "?"))
	}
	return regexp.MustCompile(`(?i)^` + strings.Join(pieces, `[^.]{1,8}`) + `$`)
}

// CopyFile copies a regular file of up to limit bytes, and skips anything else.
func CopyFile(to, from string, limit int64) (size int64, err error) {
	info, err := os.Stat(from)
	if err != nil || !info.Mode().IsRegular() {
		return 0, nil
	}
	if info.Size() > limit {
		return 0, fmt.Errorf("%s: the files that the program names are larger than the limit of %d MiB",
			from, maxCopy>>20)
	}
	in, err := os.Open(from)
	if err != nil {
		return 0, err
	}
	defer in.Close()
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return 0, err
	}
	out, err := os.Create(to)
	if err != nil {
		return 0, err
	}
	defer out.Close()
	return io.Copy(out, in)
}
