package source

import (
	"cmp"
	"slices"
	"strings"
)

// A Flaw is something in the user's text that a compiler may refuse, and whose meaning is plain all the same.
type Flaw int

// The flaws.
const (
	LineComment      Flaw = iota // a // comment, which Turbo C 2.0 does not know
	CurlyQuote                   // around a literal
	UnicodeSpace                 // such as the no-break spaces that forums indent with
	UpperCaseInclude             // #INCLUDE
	HeaderFolder                 // where a header of the library was on the author's disk

	universalName // such as \u25A0, which becomes its character's bytes, but meant nothing to Turbo C

	// No compiler for DOS gets to see these.
	literalCharacter // a character beyond ASCII in a literal, which becomes its bytes
	rawCharacter     // the same in a raw string, which has no escapes
	wideCharacter    // the same in a wide literal, where today's compilers need the character itself
	ownChange        // any other change, such as where a listing is cut out of its post
)

// An edit takes a flaw out of a line's text, by replacing the bytes from start up to end.
type edit struct {
	flaw        Flaw
	start, end  int
	replacement string
}

// addEdit adds an edit in the place of those that lie within it. It leaves other copies of the line as they are.
func (l *line) addEdit(added edit) {
	edits := slices.DeleteFunc(slices.Clone(l.edits), func(e edit) bool {
		return e.start < e.end && added.start <= e.start && e.end <= added.end
	})
	l.edits = append(edits, added)
	slices.SortStableFunc(l.edits, func(a, b edit) int { return cmp.Or(a.start-b.start, a.end-b.end) })
}

func (l line) has(flaw Flaw) bool {
	return slices.ContainsFunc(l.edits, func(e edit) bool { return e.flaw == flaw })
}

// Flaws returns the kinds of flaw that the text has.
func (p *Program) Flaws() (flaws []Flaw) {
	for flaw := LineComment; flaw <= HeaderFolder; flaw++ {
		if len(p.LocationsOf(flaw)) > 0 {
			flaws = append(flaws, flaw)
		}
	}
	return flaws
}

// LocationsOf returns the lines that have a flaw, in the order in which a compiler meets them.
func (p *Program) LocationsOf(flaw Flaw) (locations []Location) {
	for _, l := range p.lines {
		if l.has(flaw) {
			locations = append(locations, l.location)
		}
	}
	return locations
}

// mendCutComments takes lines that need not have been neighbours. Where a cut
// goes through a comment, it closes the comment or opens it again.
func mendCutComments(lines []line) {
	inComment := false
	for i := range lines {
		l := &lines[i]
		if l.startsInComment && !inComment {
			l.addEdit(edit{ownChange, 0, 0, "/* "})
		}
		inComment = l.endsInComment
		commentIsCut := inComment && i+1 < len(lines) && !lines[i+1].startsInComment
		if commentIsCut {
			l.addEdit(edit{ownChange, len(l.text), len(l.text), " */"})
			inComment = false
		}
	}
}

// Rewrite replaces the code with one of as many lines, and changes the same lines of the units.
func (p *Program) Rewrite(code string) {
	after := strings.Split(code, "\n")
	p.lines = slices.Clone(p.lines)
	for i, l := range p.lines {
		if l.code != after[i] {
			p.lines[i].rewrite(after[i])
		}
	}
	p.index()
}

// rewrite keeps the line's comments, unless one stands in the middle of its code.
func (l *line) rewrite(code string) {
	old, replacement := strings.TrimSpace(l.code), strings.TrimSpace(code)
	l.code = code
	if strings.Count(l.text, old) == 1 {
		start := strings.Index(l.text, old)
		l.addEdit(edit{ownChange, start, start + len(old), replacement})
		return
	}
	if l.startsInComment {
		replacement = "*/ " + replacement
	}
	if l.endsInComment {
		replacement += " /*"
	}
	l.addEdit(edit{ownChange, 0, len(l.text), replacement})
}
