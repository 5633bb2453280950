package source

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/textfile"
)

const maxHeaders = 200

var (
	anyInclude       = regexp.MustCompile(`^#include *(?:"([^"]+)"|<([^>]+)>)`)
	includeFromDrive = regexp.MustCompile(`^#include *["<](\w:|[\\/])`)
)

// libraryHeaders are never taken from beside the source, which may lie in a copy of Turbo C's own folder.
var libraryHeaders = strings.Fields(`alloc assert bios conio ctype dir dos errno fcntl float fstream graphics io iomanip iostream
	limits malloc math mem memory process setjmp signal stdarg stddef stdio stdlib string time values windows`)

// inlineHeaders puts each header that lies beside the program in the place of its #include,
// so that it is read as a source is. open has the files that are being included.
func (p *Program) inlineHeaders(lines []line, part int, open []string) (out []line, err error) {
	open = append(open, p.Parts[part].Path)
	next := Place{part, 1}
	for _, l := range lines {
		l.code = normalizeIncludes(l.code)
		place := next
		next.Line++
		fmt.Sscanf(l.code, "#line %d", &next.Line)
		path := p.localHeader(l.code, part)
		switch {
		case path == "":
			out = append(out, l)
			continue
		case slices.Contains(open, path):
			out = append(out, line{})
			continue
		case len(p.Parts) > maxHeaders:
			return nil, fmt.Errorf("%s: the program includes local headers more often than the limit of %d",
				p.Name(place), maxHeaders)
		}
		text, err := textfile.Read(path, MaxSize)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", p.Name(place), err)
		}
		if includeFromDrive.MatchString(l.code) {
			p.MovedHeaders = append(p.MovedHeaders, place)
		}
		header := len(p.Parts)
		p.Parts = append(p.Parts, Part{path, text.Content})
		inner, err := p.inlineHeaders(lex(text.Content), header, open)
		if err != nil {
			return nil, err
		}
		out = append(out, lineDirective(Place{header, 1}))
		out = append(out, inner...)
		out = append(out, lineDirective(next))
	}
	return out, nil
}

// localHeader returns the file that a line includes, if it is one of the program's own.
func (p *Program) localHeader(line string, part int) string {
	match := anyInclude.FindStringSubmatch(line)
	if match == nil {
		return ""
	}
	name := match[1] + match[2]
	if slices.Contains(libraryHeaders, strings.TrimSuffix(name, ".h")) || match[1] == "" && !strings.Contains(name, ".") {
		return ""
	}
	if path, exists := dosfile.Find(filepath.Dir(p.Parts[part].Path), name); exists {
		return path
	}
	return ""
}
