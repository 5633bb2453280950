package source

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"bgisnake/internal/textfile"
)

// These limit what headers without guards can add to a program by including each other.
const (
	maxInclusions   = 10_000
	maxIncludedSize = 8 // MiB
)

// An includer adds units to a program. It puts each header that lies beside
// a source in the place of its #include, so that it is read as a source is.
type includer struct {
	program        *Program
	chineseConsole bool
	headers        map[string]*header // by path

	inclusions, includedSize int

	// These are of the current unit.
	open   map[string]bool // the paths of the files that are being included
	guards guards
	macros macros
}

// A header is a local one.
type header struct {
	part  int
	lines []line
	guard string // the macro that keeps it from being read twice, if any
}

func newIncluder(p *Program, chineseConsole bool) *includer {
	return &includer{program: p, chineseConsole: chineseConsole, headers: map[string]*header{}}
}

func (in *includer) addUnit(lines []line) error {
	source := in.program.Parts[len(in.program.unitEnds)]
	in.open, in.guards = map[string]bool{source.Path: true}, guards{}
	in.macros = newMacros()
	in.program.lines = slices.Grow(in.program.lines, len(lines))
	if err := in.addLines(lines); err != nil {
		return err
	}
	in.program.lines = in.macros.addMarks(in.program.lines)
	return nil
}

func (in *includer) addLines(lines []line) error {
	for _, l := range lines {
		in.guards.follow(l)
		in.macros.follow(l, len(in.program.lines), len(in.guards.branches) > 0)
		if err := in.addLine(l); err != nil {
			return err
		}
	}
	return nil
}

func (in *includer) addLine(l line) error {
	macro, ok := strings.CutPrefix(l.code, "#include ")
	if ok && in.macros.isDefined(macro) {
		return in.includeByMacro(macro, l, nil)
	}
	if path, isLocal := in.find(l); isLocal {
		return in.include(path, l)
	}
	in.program.lines = append(in.program.lines, l)
	return nil
}

var (
	anyInclude       = regexp.MustCompile(`^#include *(?:"([^"]+)"|<([^>]+)>)`)
	includeFromDrive = regexp.MustCompile(`^#include *["<](\w:|[\\/])`)
)

// find returns the file that a line includes, if it is one of the program's own.
// That lies beside the file that names it, or else beside the first source or the project.
func (in *includer) find(l line) (path string, isLocal bool) {
	match := anyInclude.FindStringSubmatch(l.code)
	if match == nil {
		return "", false
	}
	name := match[1] + match[2]
	isStandardCPP := match[1] == "" && !strings.Contains(name, ".")
	if isStandardCPP || slices.Contains(libraryHeaders, strings.TrimSuffix(name, ".h")) {
		return "", false
	}
	from := in.program.Parts[l.location.Part]
	if path, exists := from.find(name); exists {
		return path, true
	}
	from.Path = in.program.Path
	return from.find(name)
}

func (in *includer) include(path string, directive line) error {
	p, location := in.program, directive.location
	h, err := in.read(path)
	if err != nil {
		return fmt.Errorf("%s: %w", p.Name(location), err)
	}
	if includeFromDrive.MatchString(directive.code) && !slices.Contains(p.MovedHeaders, location) {
		p.MovedHeaders = append(p.MovedHeaders, location)
	}
	if in.open[path] || in.guards.excludes(h) {
		p.lines = append(p.lines, line{location: location})
		return nil
	}

	if err := in.countInclusion(location, len(p.Parts[h.part].Content)); err != nil {
		return err
	}
	in.open[path] = true
	defer delete(in.open, path)
	in.guards.enter(h)
	p.lines = append(p.lines, lineDirective(Location{h.part, 1}))
	if err := in.addLines(h.lines); err != nil {
		return err
	}
	p.lines = append(p.lines, lineDirective(Location{location.Part, location.Line + 1}))
	return nil
}

func (in *includer) countInclusion(location Location, size int) error {
	in.inclusions++
	in.includedSize += size
	if in.inclusions > maxInclusions || in.includedSize > maxIncludedSize<<20 {
		const message = "%s: local headers are included past the limit of %d times or %d MiB; " +
			"give each an #ifndef guard"
		return fmt.Errorf(message, in.program.Name(location), maxInclusions, maxIncludedSize)
	}
	return nil
}

// read returns a header, which becomes a part of the program when it is first asked for.
func (in *includer) read(path string) (*header, error) {
	if h, ok := in.headers[path]; ok {
		return h, nil
	}
	text, err := textfile.Read(path, MaxSize)
	if err != nil {
		return nil, err
	}
	part := newPart(path, text)
	if in.chineseConsole {
		part = part.inUnicode()
	}
	h := &header{part: len(in.program.Parts)}
	h.lines = lex(part.Content, h.part, part.charset(in.chineseConsole))
	h.guard = guardOf(h.lines, path)
	in.program.Parts = append(in.program.Parts, part)
	in.headers[path] = h
	return h, nil
}
