package source

import (
	"regexp"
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

	noBreakSpaceInLiteral // no compiler would refuse it, so the text never keeps it
)

// An edit takes a flaw out of a line's text, by replacing the bytes from start up to end.
type edit struct {
	flaw        Flaw
	start, end  int
	replacement string
}

func (l line) has(flaw Flaw) bool {
	return slices.ContainsFunc(l.edits, func(e edit) bool { return e.flaw == flaw })
}

// Flaws returns the kinds of flaw that the text has.
func (p *Program) Flaws() (flaws []Flaw) {
	lines := p.linesWithFlaws()
	for flaw := LineComment; flaw <= HeaderFolder; flaw++ {
		if slices.ContainsFunc(lines, func(l line) bool { return l.has(flaw) }) {
			flaws = append(flaws, flaw)
		}
	}
	return flaws
}

// PlacesOf returns the lines that have a flaw, in the order in which a compiler meets them.
func (p *Program) PlacesOf(flaw Flaw) (places []Place) {
	place := Place{Line: 1}
	for _, l := range p.linesWithFlaws() {
		isOurs := 0 <= place.Part && place.Part < len(p.Parts) // the user's own #line may name any part
		if l.has(flaw) && isOurs {
			places = append(places, place)
		}
		place = place.after(l.code)
	}
	return places
}

// TextWithout returns the text with some flaws taken out, and all else as it is.
func (p *Program) TextWithout(flaws ...Flaw) string {
	var text strings.Builder
	for _, l := range p.linesWithFlaws() {
		copied := 0
		for _, e := range l.edits {
			if slices.Contains(flaws, e.flaw) && e.start >= copied {
				text.WriteString(l.text[copied:e.start] + e.replacement)
				copied = e.end
			}
		}
		text.WriteString(l.text[copied:] + "\n")
	}
	return text.String()
}

// linesWithFlaws returns the text's lines, with the flaws of each #include added to those that the lexer has found.
func (p *Program) linesWithFlaws() []line {
	lines := p.textLines()
	for i, l := range lines {
		edits := append(l.edits, l.includeEdits()...)
		slices.SortFunc(edits, func(a, b edit) int { return a.start - b.start })
		lines[i].edits = edits
	}
	return lines
}

// includeParts finds the word and, if there is one, the folder.
var includeParts = regexp.MustCompile(`#[\s\pZ]*((?i)include)(?:[\s\pZ]*[<"“]([^>"”]*[\\/]))?`)

func (l line) includeEdits() (edits []edit) {
	if !includeWord.MatchString(l.code) {
		return nil
	}
	at := includeParts.FindStringSubmatchIndex(l.text)
	if at == nil {
		return nil
	}
	word, folder := at[2:4], at[4:6]
	if l.text[word[0]:word[1]] != "include" {
		edits = append(edits, edit{UpperCaseInclude, word[0], word[1], "include"})
	}
	codeLosesFolder := folder[0] >= 0 && !strings.ContainsAny(normalizeIncludes(l.code), `\/`)
	if codeLosesFolder {
		edits = append(edits, edit{HeaderFolder, folder[0], folder[1], ""})
	}
	return edits
}
