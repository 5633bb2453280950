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

var anyInclude = regexp.MustCompile(`^#include *(?:"([^"]+)"|<([^>]+)>)`)

// libraryHeaders are never taken from beside the source, which may lie in a copy of Turbo C's own folder.
var libraryHeaders = strings.Fields(`alloc assert bios conio ctype dir dos errno fcntl float fstream graphics io iomanip iostream
	limits malloc math mem memory process setjmp signal stdarg stddef stdio stdlib string time values windows`)

// inlineHeaders puts each header that lies beside the program in the place of its #include,
// so that it is read as a source is. open has the files that are being included.
func (p *Program) inlineHeaders(code string, part int, open []string) (string, error) {
	var out strings.Builder
	open, next := append(open, p.Parts[part].Path), Place{part, 1}
	for l := range strings.Lines(code) {
		place := next
		next.Line++
		fmt.Sscanf(l, "#line %d", &next.Line)
		path := p.localHeader(l, part)
		switch {
		case path == "":
			out.WriteString(l)
			continue
		case slices.Contains(open, path):
			out.WriteString("\n")
			continue
		case len(p.Parts) > maxHeaders:
			return "", fmt.Errorf("%s: the program includes local headers more often than the limit of %d", p.Name(place), maxHeaders)
		}
		text, err := textfile.Read(path, MaxSize)
		if err != nil {
			return "", fmt.Errorf("%s: %w", p.Name(place), err)
		}
		header, lines := len(p.Parts), lex(text.Content)
		p.Parts = append(p.Parts, Part{path, text.Content})
		inner, err := p.inlineHeaders(normalizeIncludes(post{lines, 0, len(lines)}.program(false)), header, open)
		if err != nil {
			return "", err
		}
		out.WriteString(lineDirective(Place{header, 1}) + inner + lineDirective(next))
	}
	return out.String(), nil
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
