package preprocess

import (
	"maps"
	"slices"
	"strings"

	"bgisnake/internal/c/token"
)

var directives = token.SetOf("define undef include if ifdef ifndef elif else endif line pragma error")

// commonHeaders are those to suggest for one that is misspelled.
var commonHeaders = strings.Fields(`graphics.h conio.h stdio.h stdlib.h string.h math.h time.h ctype.h dos.h bios.h
	alloc.h process.h iostream.h fstream.h iomanip.h windows.h`)

// directive obeys the line that follows a #.
func (p *preprocessor) directive(hash token.Token, line []token.Token) {
	if len(line) == 0 {
		return
	}
	name, rest := line[0], line[1:]
	if p.conditional(name, rest) || p.skipping() {
		return
	}
	switch name.Text {
	case "define":
		p.define(name, rest)
	case "undef":
		delete(p.macros, macroName(name, rest).Text)
	case "include":
		p.include(name, rest)
	case "line":
		p.setLine(name, p.expandAll(rest, name.Pos))
	case "pragma":
		p.Pragmas = append(p.Pragmas, rest)
	case "error":
		token.Fail(hash.Pos, "#error %.200s", spell(rest))
	default:
		token.Fail(name.Pos, "unknown directive #%.40s%s", name.Text, token.Suggest(name.Text, maps.Keys(directives)))
	}
}

// spell returns tokens as text, with one space wherever there was any between them.
func spell(tokens []token.Token) string {
	var text strings.Builder
	for i, t := range tokens {
		if i > 0 && t.SpaceBefore {
			text.WriteByte(' ')
		}
		text.WriteString(t.Text)
	}
	return text.String()
}

func macroName(directive token.Token, rest []token.Token) token.Token {
	if len(rest) == 0 || rest[0].Kind != token.Name {
		token.Fail(directive.End(), "#%s needs the name of a macro", directive.Text)
	}
	return rest[0]
}

// include = "#include" ("<" name ">" | string | tokens that expand to either)
func (p *preprocessor) include(directive token.Token, rest []token.Token) {
	if len(rest) > 0 && rest[0].Kind == token.Name {
		rest = p.expandAll(rest, directive.Pos)
	}
	name, ok := headerName(spell(rest))
	if !ok {
		token.Fail(directive.End(), `#include needs a name, as in <stdio.h> or "game.h"`)
	}
	header := strings.ToLower(strings.ReplaceAll(name, `\`, "/"))
	text, ok := p.Header(header)
	switch {
	case !ok:
		suggestion := token.Suggest(header, slices.Values(commonHeaders))
		token.Fail(rest[0].Pos, "bgisnake lacks the header %.80s, and it is not beside the program%s", name, suggestion)
	case len(p.files) > MaxIncludeDepth:
		token.Fail(rest[0].Pos, "headers are nested deeper than the limit of %d", MaxIncludeDepth)
	}
	p.open("<"+strings.ToLower(name)+">", text)
}

// headerName takes no notice of what follows the name, as Turbo C does not.
func headerName(text string) (name string, ok bool) {
	switch {
	case strings.HasPrefix(text, "<"):
		name, _, ok = strings.Cut(text[1:], ">")
	case strings.HasPrefix(text, `"`):
		name, _, ok = strings.Cut(text[1:], `"`)
	}
	return strings.ReplaceAll(name, " ", ""), ok // DOS takes no notice of spaces in a name
}

// line = "#line" number [string]
func (p *preprocessor) setLine(directive token.Token, rest []token.Token) {
	if len(rest) == 0 || rest[0].Kind != token.Number || rest[0].IsFloat() {
		token.Fail(directive.End(), "#line needs a number")
	}
	file := directive.Pos.File
	if len(rest) > 1 && rest[1].Kind == token.String {
		file = strings.Trim(rest[1].Text, `"`)
	}
	p.file().SetLine(file, int32(rest[0].Integer().Value))
}

// A condition is an #if whose #endif has not come yet.
type condition struct {
	pos      token.Pos
	skipping bool
	taken    bool // a branch has been, or none may be
	inElse   bool
}

func (p *preprocessor) skipping() bool {
	return len(p.conditions) > 0 && p.conditions[len(p.conditions)-1].skipping
}

// conditional obeys a directive if it is #if or one of its kin, and reports whether it was.
func (p *preprocessor) conditional(directive token.Token, rest []token.Token) bool {
	switch directive.Text {
	case "if", "ifdef", "ifndef":
		p.conditions = append(p.conditions, condition{pos: directive.Pos, taken: p.skipping()})
		p.beginBranch(directive, rest)
	case "elif", "else":
		if p.innermost(directive).inElse {
			token.Fail(directive.Pos, "#%s follows #else", directive.Text)
		}
		p.beginBranch(directive, rest)
	case "endif":
		p.innermost(directive)
		p.conditions = p.conditions[:len(p.conditions)-1]
	default:
		return false
	}
	return true
}

func (p *preprocessor) innermost(directive token.Token) *condition {
	if len(p.conditions) == p.file().conditions {
		token.Fail(directive.Pos, "#%s has no #if", directive.Text)
	}
	return &p.conditions[len(p.conditions)-1]
}

func (p *preprocessor) beginBranch(directive token.Token, rest []token.Token) {
	c := p.innermost(directive)
	c.inElse = directive.Is("else")
	c.skipping = c.taken || !p.holds(directive, rest)
	c.taken = c.taken || !c.skipping
}

func (p *preprocessor) holds(directive token.Token, rest []token.Token) bool {
	switch directive.Text {
	case "ifdef":
		return p.isDefined(macroName(directive, rest).Text)
	case "ifndef":
		return !p.isDefined(macroName(directive, rest).Text)
	case "else":
		return true
	}
	return p.evaluate(directive, rest) != 0
}

func (p *preprocessor) requireConditionsClosed(f *file) {
	if len(p.conditions) > f.conditions {
		token.Fail(p.conditions[len(p.conditions)-1].pos, "this #if has no #endif")
	}
}
