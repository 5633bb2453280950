package source

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// A post is a file's lines, of which those from first up to end are its listing.
// In a plain source file that is all of them.
type post struct {
	lines      []line
	first, end int
}

var (
	includeLine    = regexp.MustCompile(`^(?:[^#]*[^\x00-\x7f]|\[\w+(?:=\w+)?\])?\s*(#\s*(?i:include).*)`)
	mainFunction   = regexp.MustCompile(`\bmain\s*\(`)
	functionHeader = regexp.MustCompile(`^[\w:~*&<> ]+\(.*[),]\s*\{?$`)
	declaration    = regexp.MustCompile(`^(void|char|short|int|long|float|double|signed|unsigned|bool|struct|union|enum|class|typedef|static|extern|const|template)\b[^.!?]*$`)
)

// findListing finds the run of code around the first #include and main.
func findListing(lines []line) (post, error) {
	p := post{lines: lines}
	anchor := slices.IndexFunc(lines, func(l line) bool { return includeLine.MatchString(l.shape) })
	if anchor >= 0 {
		p.first = p.startBefore(anchor)
	}
	main := slices.IndexFunc(lines[p.first:], func(l line) bool { return mainFunction.MatchString(l.shape) })
	if main < 0 {
		return p, errors.New("found no C or C++ program here: there is no main function")
	}
	p.end = p.blockEnd(p.first + main)
	for depth := 0; p.end < len(lines) && (depth > 0 || p.isCode(p.end)); p.end++ {
		depth += lines[p.end].depthChange()
	}
	return p, nil
}

func (p post) startBefore(anchor int) int {
	if l := &p.lines[anchor]; !strings.HasPrefix(l.shape, "#") { // the listing begins in mid-line
		l.text = l.text[strings.Index(l.text, "#"):]
		l.code = l.code[strings.Index(l.code, "#"):]
		l.shape = includeLine.FindStringSubmatch(l.shape)[1]
		l.startsInComment = false
		return anchor
	}
	first := anchor
	for depth := 0; first > 0 && (depth < 0 || p.isCode(first-1)); first-- {
		depth += p.lines[first-1].depthChange()
	}
	return first
}

// isCode judges a line that lies outside all braces.
func (p post) isCode(i int) bool {
	shape := p.lines[i].shape
	switch {
	case shape == "", shape[0] == '#', shape[0] == '{', i > 0 && strings.HasSuffix(p.lines[i-1].shape, `\`):
		return true
	case p.lines[i].startsInLiteral:
		return true
	case shape[0] >= utf8.RuneSelf:
		return false
	case strings.ContainsAny(shape[len(shape)-1:], ";{}"), declaration.MatchString(shape):
		return true
	case !functionHeader.MatchString(shape):
		return false
	}
	// A sentence can look like the head of a function, but no body follows it.
	for _, next := range p.lines[i+1:] {
		if next.shape != "" {
			return strings.ContainsAny(next.shape, "{;") || strings.HasSuffix(shape, ",")
		}
	}
	return false
}

// blockEnd returns the line after the first block of braces from a line on.
func (p post) blockEnd(start int) int {
	depth, opened := 0, false
	for i := start; i < len(p.lines); i++ {
		depth += p.lines[i].depthChange()
		if opened = opened || strings.Contains(p.lines[i].shape, "{"); opened && depth <= 0 {
			return i + 1
		}
	}
	return len(p.lines)
}

var controlStatement = regexp.MustCompile(`^(if|else|for|while|switch)\b`)

// signature returns what tells a function apart if the line is its head, or else "".
func (l line) signature() string {
	if !functionHeader.MatchString(l.shape) || controlStatement.MatchString(l.shape) {
		return ""
	}
	return strings.NewReplacer(" ", "", "{", "").Replace(l.shape)
}

// program returns the listing, on its own lines. If revised, a function that
// the post gives again further down takes the place of the first.
func (p post) program(revised bool) []line {
	revisions := map[string]int{}
	for i := p.end; revised && i < len(p.lines); i++ {
		if signature := p.lines[i].signature(); signature != "" {
			revisions[signature] = i
		}
	}
	lines := make([]line, p.first) // blank in place of the prose
	for i := p.first; i < p.end; i++ {
		signature := p.lines[i].signature()
		revision, ok := revisions[signature]
		if !ok {
			lines = append(lines, p.lines[i])
			continue
		}
		delete(revisions, signature)
		lines = append(lines, lineDirective(Place{Line: revision + 1}))
		lines = append(lines, p.lines[revision:p.blockEnd(revision)]...)
		i = p.blockEnd(i) - 1
		lines = append(lines, lineDirective(Place{Line: i + 2}))
	}
	return lines
}

// whole returns all the lines as a listing, if there are more than in this one and they could be code.
func (p post) whole() (_ post, ok bool) {
	for _, l := range slices.Concat(p.lines[:p.first], p.lines[p.end:]) {
		if beyondASCII.MatchString(l.shape) {
			return p, false
		}
		ok = ok || l.shape != ""
	}
	return post{p.lines, 0, len(p.lines)}, ok
}
