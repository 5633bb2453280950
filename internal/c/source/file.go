package source

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bgisnake/internal/textfile"
)

// MaxSize is the largest source file that is read.
const MaxSize = 2 // MiB

// A File is what the user has given as a program: one source, several, or a project.
// The source that has main may have prose around its listing.
type File struct {
	// Path is the first source, or the project file.
	Path string

	sources        []Part
	project        *Part
	notices        []string
	chineseConsole bool

	lines [][]line // of each source
	page  page     // the source that has main
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

func isCPPName(path string) bool {
	return slices.Contains([]string{".cpp", ".cc", ".cxx"}, extension(path))
}

func isProjectName(path string) bool { return extension(path) == ".prj" }

// IsSourceName reports whether a file is named as a C or C++ source or a project is, in any letter case.
func IsSourceName(path string) bool {
	return extension(path) == ".c" || isCPPName(path) || isProjectName(path)
}

// Load reads one or more sources, or one project file and the sources that it lists.
func Load(paths ...string) (*File, error) {
	project := slices.IndexFunc(paths, isProjectName)
	switch {
	case len(paths) == 0:
		return nil, errors.New("no source is given")
	case project >= 0 && len(paths) > 1:
		return nil, fmt.Errorf("%s is a project, which lists all its sources; give it alone", paths[project])
	case project >= 0:
		return loadProject(paths[0])
	}
	f := &File{Path: paths[0]}
	for _, path := range paths {
		if err := f.addSource(path); err != nil {
			return nil, err
		}
	}
	return f.parse()
}

// Parse is [Load] for one text that has been read.
func Parse(path string, text textfile.Text) (*File, error) {
	f := &File{Path: path, sources: []Part{newSource(path, text)}}
	return f.parse()
}

func newSource(path string, text textfile.Text) Part {
	source := newPart(path, text)
	source.Content = undoPaste(source.Content)
	return source
}

func (f *File) addSource(path string) error {
	text, err := textfile.Read(path, MaxSize)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(f.sources, func(other Part) bool { return isSameFile(other.Path, path) }) {
		return fmt.Errorf("%s is given twice", path)
	}
	f.sources = append(f.sources, newSource(path, text))
	return nil
}

func isSameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// parse splits the sources into lines, and finds the listing.
func (f File) parse() (*File, error) {
	f.lines = make([][]line, len(f.sources))
	for part, source := range f.sources {
		f.lines[part] = lex(source.Content, part, source.charset(f.chineseConsole))
	}
	part, err := f.findMain()
	if err != nil {
		return nil, err
	}
	f.page = readPage(f.sources[part].Path, part, f.lines[part])
	return &f, nil
}

// forChineseConsole reads the sources again, for a console whose code page is GBK.
func (f File) forChineseConsole() (*File, error) {
	f.chineseConsole = true
	f.sources = slices.Clone(f.sources)
	for i, source := range f.sources {
		f.sources[i] = source.inUnicode()
	}
	return f.parse()
}

// findMain returns the source that has main. One under #if, as for a module's own test, gives way to another.
func (f *File) findMain() (part int, err error) {
	var certain, conditional []Location
	for _, lines := range f.lines {
		mains := mainDefinitions(lines)
		first := slices.IndexFunc(mains, func(i int) bool { return !lines[i].isConditional })
		if first >= 0 {
			certain = append(certain, lines[mains[first]].location)
		} else if len(mains) > 0 {
			conditional = append(conditional, lines[mains[0]].location)
		}
	}
	if len(certain) > 1 {
		first, second := certain[0], certain[1]
		return 0, fmt.Errorf("%s:%d: main is defined here and at %s:%d, but the sources must be of one program",
			f.sources[second.Part].Path, second.Line, f.sources[first.Part].Path, first.Line)
	}
	if mains := slices.Concat(certain, conditional); len(mains) > 0 {
		return mains[0].Part, nil
	}
	part = slices.IndexFunc(f.lines, func(lines []line) bool { return slices.ContainsFunc(lines, line.mentionsMain) })
	switch {
	case part >= 0: // a damaged one, which the compiler will explain
		return part, nil
	case len(f.sources) > 1:
		return 0, fmt.Errorf("%s: none of the %d sources has a main function", f.Path, len(f.sources))
	}
	return 0, fmt.Errorf("%s: found no C or C++ program here: there is no main function", f.Path)
}
