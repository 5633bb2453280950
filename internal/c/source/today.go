package source

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// This file has the literals of today's C and C++, and the text that today's compilers get.

// HostUnits returns each source as the user has written it, in UTF-8, with its local headers in place.
// Only this differs: a web page's quotes and spaces are plain ones, the library's headers are named
// in lower case, and the characters of narrow literals are the bytes that show them on the screen.
func (p *Program) HostUnits() (units []Unit) {
	start := 0
	for part, end := range p.unitEnds {
		var text strings.Builder
		for _, l := range p.lines[start:end] {
			text.WriteString(l.forHost() + "\n")
		}
		units = append(units, Unit{part, text.String()})
		start = end
	}
	return units
}

var includeDirective = regexp.MustCompile(`#\s*include\s*[<"].*?[>"]`)

func (l line) forHost() string {
	var edited strings.Builder
	copied := 0
	for _, e := range l.edits {
		if e.flaw == LineComment || e.flaw == wideCharacter || e.start < copied {
			continue
		}
		edited.WriteString(l.text[copied:e.start])
		canEscape := e.flaw == literalCharacter || e.flaw == universalName
		if canEscape && !strings.HasSuffix(l.text[:e.start], `\`) {
			edited.WriteString(escapeBeyondASCII(e.replacement)) // which is no UTF-8
		} else {
			edited.WriteString(e.replacement)
		}
		copied = e.end
	}
	text := edited.String() + l.text[copied:]
	if l.startsInLiteral || !strings.HasPrefix(l.code, "#include") {
		return text
	}
	return strings.Replace(text, includeDirective.FindString(text), includeDirective.FindString(l.code), 1)
}

func escapeBeyondASCII(bytes string) string {
	var escaped strings.Builder
	for _, b := range []byte(bytes) {
		if b < utf8.RuneSelf {
			escaped.WriteByte(b)
		} else {
			escaped.WriteString(octalEscape(b))
		}
	}
	return escaped.String()
}

var (
	universalEscape = regexp.MustCompile(`^\\(?:u[[:xdigit:]]{4}|U[[:xdigit:]]{8})`)
	rawDelimiter    = regexp.MustCompile(`^([^\s()\\]{0,16})\(`)
)

// noteUniversalName notes the escape that starts at an offset, if it names a character of a narrow literal.
func (l *lexer) noteUniversalName(start int) {
	escape := universalEscape.FindString(l.text[start:])
	if escape == "" || l.isWide || l.isInclude {
		return
	}
	code, _ := strconv.ParseUint(escape[len(`\u`):], 16, 32) // the pattern has checked it
	if code > utf8.MaxRune {
		return
	}
	bytes := l.charset.encode(rune(code))
	l.edits = append(l.edits, edit{universalName, start, start + len(escape), spell(bytes, false)})
}

// readPrefix takes the word before the quote that has just begun a literal.
func (l *lexer) readPrefix(prefix string) {
	kind, isRaw := strings.CutSuffix(prefix, "R")
	l.isWide = slices.Contains([]string{"L", "u", "U"}, kind)
	isPrefix := l.isWide || kind == "" || kind == "u8"
	if !isRaw || !isPrefix || l.quote != '"' {
		return
	}
	if opening := rawDelimiter.FindStringSubmatch(l.text[l.offset:]); opening != nil {
		l.offset += len(opening[0])
		l.rawEnd = ")" + opening[1] + `"`
	}
}

// readInRawString reads a character, or the end. The code gets an ordinary string, which is what searches know.
func (l *lexer) readInRawString() {
	start := l.offset
	if strings.HasPrefix(l.text[start:], l.rawEnd) {
		l.offset += len(l.rawEnd)
		l.write(l.quote)
		l.quote, l.rawEnd = 0, ""
		return
	}
	r := l.next()
	bytes := l.charset.encode(r)
	if r >= utf8.RuneSelf && !l.isWide {
		l.noteFlaw(rawCharacter, start, bytes)
	}
	l.code.WriteString(spell(bytes, true))
}

// separatesDigits reports whether an apostrophe between two texts stands in a number, as in 1'000.
func separatesDigits(before, after string) bool {
	word := lastWord(before)
	isNumber := word != "" && '0' <= word[0] && word[0] <= '9'
	isLaterGroup := word != "" && strings.HasSuffix(strings.TrimSuffix(before, word), "'")
	return (isNumber || isLaterGroup) && after != "" && strings.ContainsRune("0123456789abcdefABCDEF", rune(after[0]))
}

// lastWord returns the letters, digits and underscores that a text ends with.
func lastWord(text string) string {
	start := len(text)
	for start > 0 && wordLength(text[start-1:start]) > 0 {
		start--
	}
	return text[start:]
}
