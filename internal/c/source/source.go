// Package source reads a C or C++ program as people have it: in one file or several, as a project,
// or as a whole forum post. It tells which platform the program is for. Every line keeps its number.
package source

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"

	"bgisnake/internal/platform"
)

// A Program is one or more translation units, each with its local headers in it.
type Program struct {
	// Path is the first source, or the project file.
	Path string
	// Code is all units, one after another, without comments and flaws and in ASCII. It is for searching.
	// Where lines come from another file, it has a #line directive.
	Code     string
	Language Language
	Platform platform.Platform
	// Encoding is the one in which a person would read the bytes of its strings.
	Encoding encoding.Encoding
	// Chinese says that its strings have characters of GBK.
	Chinese bool
	// Parts are the sources, then their local headers, then any project file. Code calls part n by [PartName](n).
	Parts []Part
	// MovedHeaders are the lines that name a local header on the author's drive. It was found by the source instead.
	MovedHeaders []Location
	// Notices tell the user what in the files is not run as it stands. Each starts with a file's name.
	Notices []string

	lines    []line         // one for each line of Code
	unitEnds []int          // for each unit, the line after its last
	shape    string         // see [Program.Shape]
	firstUse map[string]int // the offset in Code of each word
}

// Readings returns the ways to read the file as a program, the likeliest first:
// as a whole if that could be code, and as a listing amid prose.
// A file with a source's name and no sign of prose is only read as a whole, so that no mistake in it is passed over.
//
// If a function that is named in revised is given again after the listing, that takes the place of the first.
func (f *File) Readings(revised ...string) ([]Program, error) {
	programs, err := f.readings(revised)
	if err != nil || !programs[len(programs)-1].needsChineseConsole() {
		return programs, err
	}
	chinese, err := f.forChineseConsole()
	if err != nil {
		return nil, err
	}
	return chinese.readings(revised)
}

func (f *File) readings(revised []string) ([]Program, error) {
	if f.page.isPlainSource() {
		whole, err := f.program(f.page.lines, nil)
		if err != nil {
			return nil, err
		}
		return []Program{whole}, nil
	}
	listing, notices := f.page.listing(revised)
	amidProse, err := f.program(listing, notices)
	if err != nil {
		return nil, err
	}
	if !f.page.couldBeAllCode() {
		return []Program{amidProse}, nil
	}
	whole, err := f.program(f.page.lines, nil)
	if err != nil {
		return nil, err
	}
	return []Program{whole, amidProse}, nil
}

// program puts the sources together, with a listing in place of the one that has main.
func (f *File) program(listing []line, notices []string) (Program, error) {
	p := Program{Path: f.Path, Parts: slices.Clone(f.sources), Notices: slices.Concat(f.notices, notices)}
	headers := newIncluder(&p, f.chineseConsole)
	for part, lines := range f.lines {
		if part == f.page.part {
			lines = listing
		}
		start := len(p.lines)
		if part > 0 {
			p.lines = append(p.lines, lineDirective(Location{part, 1}))
		}
		if err := headers.addUnit(lines); err != nil {
			return Program{}, err
		}
		mendCutComments(p.lines[start:])
		p.unitEnds = append(p.unitEnds, len(p.lines))
	}
	if f.project != nil {
		p.Parts = append(p.Parts, *f.project)
	}
	p.index()
	p.identify()
	p.reviewCharacters()
	return p, nil
}

// reviewCharacters finds out what has become of the characters beyond ASCII in the literals.
func (p *Program) reviewCharacters() {
	p.Encoding = charmap.CodePage437
	lacksOne := false
	for _, l := range p.lines {
		for _, e := range l.edits {
			isCharacter := e.flaw == literalCharacter || e.flaw == rawCharacter ||
				e.flaw == universalName && p.knowsUniversalNames()
			switch {
			case !isCharacter:
			case p.Parts[l.location.Part].isGBK, isTwoBytes(e.replacement):
				p.Chinese, p.Encoding = true, simplifiedchinese.GB18030
			case e.replacement == lackingCharacter && !lacksOne:
				lacksOne = true
				const notice = "%s: neither code page 437 nor GBK has %s; any such character is shown as %s"
				character := strings.TrimPrefix(l.text[e.start:e.end], `\`)
				p.Notices = append(p.Notices, fmt.Sprintf(notice, p.Name(l.location), character, lackingCharacter))
			}
		}
	}
}

// needsChineseConsole reports whether the program is for a Windows console that reads all its output as GBK.
func (p *Program) needsChineseConsole() bool {
	return p.Platform == platform.WindowsConsole && (p.Chinese || slices.ContainsFunc(p.Parts, Part.isChinese))
}
