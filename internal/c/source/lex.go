package source

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A line is a line of source, in three forms.
type line struct {
	text  string // as the user has it
	code  string // without comments, and with plain quotes and spaces
	shape string // without the insides of literals either, so that it is safe to search

	startsInComment, endsInComment bool
	startsInLiteral                bool
	edits                          []edit // that take the flaws out of text, from left to right
}

// lex splits text into lines. It must get through prose too, so a quote that
// is not closed ends with its line, unless a backslash continues it.
func lex(text string) (lines []line) {
	var l lexer
	for text := range strings.SplitSeq(text, "\n") {
		lines = append(lines, l.readLine(text))
	}
	dropDeadCode(lines)
	return lines
}

// A lexer knows whether it is in a comment, a literal or plain code.
type lexer struct {
	inComment bool
	quote     rune // that ends the literal, or 0 outside one
	curly     bool // the literal began with a curly quote, so one may end it

	// These are of the current line.
	text        string
	offset      int
	code, shape strings.Builder
	edits       []edit
	continued   bool // it ends with a backslash in a literal
}

func (l *lexer) readLine(text string) line {
	if !l.continued {
		l.quote = 0
	}
	*l = lexer{inComment: l.inComment, quote: l.quote, curly: l.curly, text: text}
	result := line{text: text, startsInComment: l.inComment, startsInLiteral: l.quote != 0}
	for l.offset < len(text) {
		switch {
		case l.inComment:
			l.skipComment()
		case l.quote != 0:
			l.readInLiteral()
		default:
			l.readInCode()
		}
	}
	result.code = l.code.String()
	result.shape = strings.TrimSpace(l.shape.String())
	result.endsInComment = l.inComment
	result.edits = l.edits
	return result
}

func (l *lexer) skipComment() {
	_, rest, closed := strings.Cut(l.text[l.offset:], "*/")
	l.offset = len(l.text) - len(rest)
	l.inComment = !closed
}

func (l *lexer) readInLiteral() {
	start := l.offset
	r := l.next()
	switch {
	case r == l.quote:
		l.write(r)
		l.quote = 0
	case l.curly && curlyQuotes[r] == l.quote:
		l.noteFlaw(CurlyQuote, start, string(l.quote))
		l.write(l.quote)
		l.quote = 0
	case r == '\\' && l.offset == len(l.text):
		l.code.WriteRune(r)
		l.continued = true
	case r == '\\':
		l.code.WriteRune(r)
		l.code.WriteRune(l.next())
	case r == noBreakSpace:
		l.noteFlaw(noBreakSpaceInLiteral, start, " ")
		l.code.WriteRune(r)
	default:
		l.code.WriteRune(r)
	}
}

func (l *lexer) readInCode() {
	start := l.offset
	r := l.next()
	straight, isCurly := curlyQuotes[r]
	switch rest := l.text[start:]; {
	case isCurly:
		l.noteFlaw(CurlyQuote, start, string(straight))
		l.write(straight)
		l.quote, l.curly = straight, true
	case r == '"' || r == '\'':
		l.write(r)
		l.quote, l.curly = r, false
	case strings.HasPrefix(rest, "/*"):
		l.next()
		l.write(' ')
		l.inComment = true
	case strings.HasPrefix(rest, "//"):
		l.offset = len(l.text)
		l.noteFlaw(LineComment, start, "")
		l.write(' ')
	case unicode.IsSpace(r) || r == zeroWidthSpace:
		if r > unicode.MaxASCII {
			l.noteFlaw(UnicodeSpace, start, " ")
		}
		l.write(' ')
	default:
		l.write(r)
	}
}

func (l *lexer) next() rune {
	r, size := utf8.DecodeRuneInString(l.text[l.offset:])
	l.offset += size
	return r
}

func (l *lexer) write(r rune) {
	l.code.WriteRune(r)
	l.shape.WriteRune(r)
}

// noteFlaw notes what should take the place of the text that has been read since start.
func (l *lexer) noteFlaw(flaw Flaw, start int, replacement string) {
	l.edits = append(l.edits, edit{flaw, start, l.offset, replacement})
}

const noBreakSpace, zeroWidthSpace = '\u00a0', '\u200b'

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
			lines[i] = line{text: l.text, startsInComment: l.startsInComment, endsInComment: l.endsInComment}
		}
	}
}

// depthChange returns how many more braces the line opens than it closes.
func (l line) depthChange() int { return strings.Count(l.shape, "{") - strings.Count(l.shape, "}") }
