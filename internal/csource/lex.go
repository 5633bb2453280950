package csource

import (
	"strings"
	"unicode"
)

// A line is a line of source without its comments, twice.
type line struct {
	code  string
	shape string // without the insides of literals either, so that it is safe to search
}

// lex splits text into lines. It must get through prose too, so a quote that
// is not closed ends with its line.
func lex(text string) (lines []line) {
	inComment := false
	for raw := range strings.SplitSeq(text, "\n") {
		var code, shape strings.Builder
		var quote rune
		runes := []rune(raw)
		for i := 0; i < len(runes); i++ {
			r, pair := runes[i], [2]rune{runes[i]}
			if i+1 < len(runes) {
				pair[1] = runes[i+1]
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
				quote = 0
			case r == '"' || r == '\'':
				quote = r
			case pair == [2]rune{'/', '*'}:
				r, inComment = ' ', true
				i++
			case pair == [2]rune{'/', '/'}:
				r, i = ' ', len(runes)
			case unicode.IsSpace(r) || r == '\u200b': // forums indent with no-break spaces
				r = ' '
			}
			code.WriteRune(r)
			shape.WriteRune(r)
		}
		lines = append(lines, line{code.String(), strings.TrimSpace(shape.String())})
	}
	return lines
}

// depthChange returns how many more braces the line opens than it closes.
func (l line) depthChange() int { return strings.Count(l.shape, "{") - strings.Count(l.shape, "}") }
