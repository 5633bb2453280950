package source

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A line is a line of source, in three forms.
type line struct {
	location Location // no location for a line of our own making
	text     string   // as the user has it
	code     string   // without comments, with plain quotes and spaces, and with literals in ASCII
	shape    string   // without the insides of literals either, so that it is safe to search
	edits    []edit   // to the text, from left to right

	startsInComment, endsInComment bool
	startsInLiteral                bool
	isConditional                  bool // it stands under an #if
}

// lex splits a part's content into lines. It must get through prose too, so a quote that
// is not closed ends with its line, unless a backslash continues it.
func lex(content string, part int, charset charset) []line {
	lines := make([]line, 0, strings.Count(content, "\n")+1)
	l := lexer{charset: charset}
	for text := range strings.SplitSeq(content, "\n") {
		next := l.readLine(text)
		next.location = Location{part, len(lines) + 1}
		next.readInclude()
		lines = append(lines, next)
	}
	markConditionals(lines)
	return lines
}

// A lexer knows whether it is in a comment, a literal or plain code.
type lexer struct {
	charset   charset
	inComment bool
	quote     rune   // that ends the literal, or 0 outside one
	curly     bool   // the literal began with a curly quote, so one may end it
	isWide    bool   // the literal has the prefix L, u or U
	rawEnd    string // what ends the literal, if it is a raw string

	// These are of the current line.
	text        string
	offset      int
	code, shape strings.Builder
	edits       []edit
	continued   bool // it ends with a backslash in a literal
	isInclude   bool // so its literal is the name of a file
}

func (l *lexer) readLine(text string) line {
	if !l.continued {
		l.quote = 0
	}
	*l = lexer{
		charset: l.charset, inComment: l.inComment, text: text,
		quote: l.quote, curly: l.curly, isWide: l.isWide, rawEnd: l.rawEnd,
	}
	result := line{text: text, startsInComment: l.inComment, startsInLiteral: l.quote != 0}
	l.isInclude = !result.startsInLiteral && directiveName(strings.TrimSpace(text)) == "include"
	l.code.Grow(len(text))
	l.shape.Grow(len(text))
	for l.offset < len(text) {
		switch {
		case l.inComment:
			l.skipComment()
		case l.rawEnd != "":
			l.readInRawString()
		case l.quote != 0:
			l.readInLiteral()
		default:
			l.readInCode()
		}
	}
	if l.rawEnd != "" {
		l.code.WriteString(`\n\`)
		l.continued = true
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
	case r == '\\' && l.text[l.offset] < utf8.RuneSelf:
		l.noteUniversalName(start)
		l.code.WriteRune(r)
		l.code.WriteRune(l.next())
	case r < utf8.RuneSelf && r != '\\', l.isInclude:
		l.code.WriteString(l.text[start:l.offset])
	case r == '\\':
		l.next()
		l.encodeCharacter(start)
	default:
		l.encodeCharacter(start)
	}
}

// encodeCharacter takes the character beyond ASCII that has been read since start, with any backslash before it.
func (l *lexer) encodeCharacter(start int) {
	character, isEscaped := strings.CutPrefix(l.text[start:l.offset], `\`)
	var bytes string
	for _, r := range character {
		bytes += l.charset.encode(r)
	}
	if isEscaped && bytes != "" && bytes[0] >= utf8.RuneSelf {
		start++ // the backslash means nothing, and may stay
	}
	flaw := literalCharacter
	if l.isWide {
		flaw = wideCharacter
	}
	l.noteFlaw(flaw, start, spell(bytes, false))
	l.code.WriteString(spell(bytes, true))
	if strings.Contains(spell(bytes, false), `\`) {
		l.escapeDigits()
	}
}

// escapeDigits follows an octal escape, which Turbo C 2.0 would let run on past its third digit.
func (l *lexer) escapeDigits() {
	for l.offset < len(l.text) && '0' <= l.text[l.offset] && l.text[l.offset] <= '9' {
		start := l.offset
		escape := octalEscape(byte(l.next()))
		l.noteFlaw(ownChange, start, escape)
		l.code.WriteString(escape)
	}
}

func (l *lexer) readInCode() {
	start := l.offset
	r := l.next()
	rest := l.text[start:]
	switch {
	case r >= utf8.RuneSelf && curlyQuotes[r] != 0:
		l.quote, l.curly, l.isWide = curlyQuotes[r], true, false
		l.noteFlaw(CurlyQuote, start, string(l.quote))
		l.write(l.quote)
	case r == '\'' && separatesDigits(l.text[:start], l.text[l.offset:]): // the code does without it
	case r == '"' || r == '\'':
		l.write(r)
		l.quote, l.curly = r, false
		l.readPrefix(lastWord(l.text[:start]))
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

// gbkPair matches the two bytes of a character of GBK, as a part's content has them.
var gbkPair = regexp.MustCompile(`^[^\x00-\x7f\x{a0}][^\x00-\x3f\x7f\x{a0}]`)

// next reads a character. Outside plain literals, C has no use for a byte beyond ASCII, so
// there it is taken for GBK, in which a Chinese forum has its prose, wide spaces and curly quotes.
func (l *lexer) next() rune {
	rest := l.text[l.offset:]
	r, size := utf8.DecodeRuneInString(rest)
	if r >= utf8.RuneSelf && l.charset == ownBytes && (l.quote == 0 || l.curly) {
		pair := gbkPair.FindString(rest)
		wide := []rune(asGBK(pair))
		if len(wide) == 1 {
			r, size = wide[0], len(pair)
		}
	}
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

// curlyQuotes are what a word processor or a blog makes of C's.
var curlyQuotes = map[rune]rune{'“': '"', '”': '"', '″': '"', '‘': '\'', '’': '\'', '′': '\''}

// depthChange returns how many more braces the line opens than it closes.
func (l line) depthChange() int { return strings.Count(l.shape, "{") - strings.Count(l.shape, "}") }
