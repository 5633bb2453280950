package dosfile

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// The lengths of the two parts of a name.
const (
	maxStem      = 8
	maxExtension = 3
)

func prefix(text string, most int) string { return text[:min(len(text), most)] }

func joinName(stem, extension string) string {
	if extension == "" {
		return stem
	}
	return stem + "." + extension
}

// shorten returns as much of a name as DOS looks at, in capitals.
func shorten(name string) string {
	stem, extension, _ := strings.Cut(strings.ToUpper(name), ".")
	return joinName(prefix(stem, maxStem), prefix(extension, maxExtension))
}

// ShortenNames gives each file in a folder the name that DOS looks for when a program asks for the long one.
// Where that name is taken, the file keeps its own.
func ShortenNames(folder string) error {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		name, short := entry.Name(), shorten(entry.Name())
		if entry.IsDir() {
			err = cmp.Or(err, ShortenNames(filepath.Join(folder, name)))
		}
		if _, isTaken := Entry(folder, short); !isTaken {
			err = cmp.Or(err, os.Rename(filepath.Join(folder, name), filepath.Join(folder, short)))
		}
	}
	return err
}

func isForbidden(c rune) bool { return c < ' ' || strings.ContainsRune(`"*:<>?|`, c) }

// isUnusual reports whether a character keeps a host's name from being shown to a program as it is.
func isUnusual(c rune) bool { return isForbidden(c) || c > '~' || strings.ContainsRune(` .\`, c) }

// A listed file is an entry of a host's folder, with the name that a program sees.
type listed struct {
	os.DirEntry
	short string
}

// readFolder returns a folder's entries. A long name that the program has made is cut short, as DOS
// would have cut it. Any other gets an alias such as LONGNA~1.TXT, so that no two files become one.
func (s *System) readFolder(folder string) []listed {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read is empty
	files := make([]listed, len(entries))
	aliases := map[string]int{}
	for i, entry := range entries {
		name := entry.Name()
		stem, extension, _ := strings.Cut(name, ".")
		isPlain := stem != "" && !strings.ContainsFunc(stem+extension, isUnusual)
		fits := len(stem) <= maxStem && len(extension) <= maxExtension
		if isPlain && (fits || s.made[filepath.Join(folder, name)]) {
			files[i] = listed{entry, shorten(name)}
		} else {
			files[i] = listed{entry, alias(name, aliases)}
		}
	}
	return files
}

// alias numbers the names that begin alike, and counts them in used.
func alias(name string, used map[string]int) string {
	const kept = maxStem - len("~1")
	plain := func(text string) string {
		return strings.ToUpper(strings.Join(strings.FieldsFunc(text, isUnusual), ""))
	}
	extension := filepath.Ext(name)
	stem := prefix(plain(strings.TrimSuffix(name, extension)), kept)
	used[stem]++
	number := fmt.Sprintf("~%d", used[stem])
	return joinName(prefix(stem, max(0, maxStem-len(number)))+number, prefix(plain(extension), maxExtension))
}

// matches reports whether a short name fits a pattern with DOS's wildcards.
func matches(pattern, name string) bool {
	patternStem, patternExtension, _ := strings.Cut(shorten(pattern), ".")
	stem, extension, _ := strings.Cut(name, ".")
	if stem == "" {
		stem, extension = name, "" // "." and ".."
	}
	return partMatches(patternStem, stem) && partMatches(patternExtension, extension)
}

// partMatches takes a star for all the rest, and a question mark for one character or none.
func partMatches(pattern, part string) bool {
	for i, c := range []byte(pattern) {
		switch {
		case c == '*':
			return true
		case c != '?' && (i >= len(part) || part[i] != c):
			return false
		}
	}
	return len(part) <= len(pattern)
}

// A device is what a handle has in place of a file.
type device int

const (
	noDevice device = iota
	console
	null // also the printer and the serial port, to which nothing is attached
)

// deviceNamed returns the device that a path stands for, in any folder and with any extension.
func deviceNamed(name string) device {
	parts, _ := split(name)
	if len(parts) == 0 {
		return noDevice
	}
	stem, _, _ := strings.Cut(parts[len(parts)-1], ".")
	switch strings.ToUpper(strings.TrimRight(stem, " :")) {
	case "CON":
		return console
	case "NUL", "PRN", "AUX", "CLOCK$", "LPT1", "LPT2", "LPT3", "COM1", "COM2", "COM3", "COM4":
		return null
	}
	return noDevice
}
