package source

import (
	"regexp"
	"strings"
	"unicode"
)

// A line is a line of source without its comments, twice.
type line struct {
	code  string
	shape string // without the insides of literals either, so that it is safe to search

	hasLineComment bool
}

// lex splits text into lines. It must get through prose too, so a quote that
// is not closed ends with its line.
func lex(text string) (lines []line) {
	inComment := false
	for raw := range strings.SplitSeq(text, "\n") {
		var code, shape strings.Builder
		var quote rune
		curly, lineComment := false, false
		runes := []rune(raw)
		for i := 0; i < len(runes); i++ {
			r, pair := runes[i], [2]rune{runes[i]}
			if i+1 < len(runes) {
				pair[1] = runes[i+1]
			}
			if straight, ok := curlyQuotes[r]; ok && !inComment && (quote == 0 || curly && straight == quote) {
				r, curly = straight, quote == 0
			}
			switch {
			case inComment:
				if pair == [2]rune{'*', '/'} {
					inComment = false
					i++
				}
				continue
			case quote != 0 && r != quote:
				code.WriteRune(r)
				if r == '\\' && pair[1] != 0 {
					code.WriteRune(pair[1])
					i++
				}
				continue
			case quote != 0:
				quote, curly = 0, false
			case r == '"' || r == '\'':
				quote = r
			case pair == [2]rune{'/', '*'}:
				r, inComment = ' ', true
				i++
			case pair == [2]rune{'/', '/'}:
				r, i, lineComment = ' ', len(runes), true
			case unicode.IsSpace(r) || r == '\u200b': // forums indent with no-break spaces
				r = ' '
			}
			code.WriteRune(r)
			shape.WriteRune(r)
		}
		lines = append(lines, line{code.String(), strings.TrimSpace(shape.String()), lineComment})
	}
	dropDeadCode(lines)
	return lines
}

// curlyQuotes are what a word processor or a blog makes of C's.
var curlyQuotes = map[rune]rune{'“': '"', '”': '"', '″': '"', '‘': '\'', '’': '\'', '′': '\''}

var conditional = regexp.MustCompile(`^# *(if +0$|if|el|endif)`)

// dropDeadCode blanks what stands under #if 0, which need not be code at all.
func dropDeadCode(lines []line) {
	depth := 0
	for i, l := range lines {
		directive, wasDead := "", depth > 0
		if match := conditional.FindStringSubmatch(l.shape); match != nil {
			directive = match[1]
		}
		switch {
		case strings.HasSuffix(directive, "0") || directive == "if" && wasDead:
			depth++
		case directive == "endif" && wasDead, directive == "el" && depth == 1:
			depth--
		}
		if wasDead && depth > 0 {
			lines[i] = line{}
		}
	}
}

// depthChange returns how many more braces the line opens than it closes.
func (l line) depthChange() int { return strings.Count(l.shape, "{") - strings.Count(l.shape, "}") }
