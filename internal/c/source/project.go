package source

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/textfile"
)

var (
	// dependencies are the headers whose change makes Turbo C compile a source again.
	dependencies = regexp.MustCompile(`\([^()]*\)`)
	// libraryFile matches Turbo C's libraries and start-up code, and the drivers and fonts that BGIOBJ converts.
	libraryFile = regexp.MustCompile(`(?i)(^|[\\/:])((graphics|emu|fp87|(c|math)[smclh])\.lib|c0[tsmclh]\.obj|` +
		`(egavga|cga|herc|att|pc3270|ibm8514|trip|litt|sans|goth|scri|simp|tscr|lcom|euro|bold)f?\.obj)$`)
)

// loadProject reads a project in the format of Turbo C 2.0, which is a file's name on each line.
func loadProject(path string) (*File, error) {
	if isBinaryProject(path) {
		return nil, fmt.Errorf("%s is a project of Turbo C++, whose binary format bgisnake does not read; "+
			"give its sources instead, or list them in a text .PRJ, one on each line", path)
	}
	text, err := textfile.Read(path, MaxSize)
	if err != nil {
		return nil, err
	}
	project := newPart(path, text)
	f := &File{Path: path, project: &project}
	entries := dependencies.ReplaceAllStringFunc(project.Content, func(list string) string {
		return strings.Repeat("\n", strings.Count(list, "\n"))
	})
	for i, entry := range strings.Split(entries, "\n") {
		location := fmt.Sprintf("%s:%d", path, i+1)
		if err := f.addEntry(strings.TrimSpace(entry), location); err != nil {
			return nil, fmt.Errorf("%s: %w", location, err)
		}
	}
	if len(f.sources) == 0 {
		return nil, fmt.Errorf("%s: the project lists no C or C++ source", path)
	}
	return f.parse()
}

func isBinaryProject(path string) bool {
	const signature = "Turbo C Project File "
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, int64(len(signature))))
	return string(start) == signature
}

func (f *File) addEntry(name, location string) error {
	if name == "" || libraryFile.MatchString(name) {
		return nil
	}
	if extension(strings.ReplaceAll(name, `\`, "/")) == "" {
		name += ".c"
	}
	if !IsSourceName(name) || isProjectName(name) {
		const notice = "%s: %s is left out, since it is neither a C or C++ source nor part of Turbo C's library"
		f.notices = append(f.notices, fmt.Sprintf(notice, location, f.project.readable(name)))
		return nil
	}
	path, exists := f.project.find(name)
	if !exists {
		return fmt.Errorf("%s is not in the project's folder", f.project.readable(name))
	}
	return f.addSource(path)
}

// find returns the file that a name in this part stands for, from the part's own folder.
func (part Part) find(name string) (path string, exists bool) {
	folder := filepath.Dir(part.Path)
	path, exists = dosfile.Find(folder, name)
	if !exists && part.isBytes {
		return dosfile.Find(folder, asGBK(name))
	}
	return path, exists
}
