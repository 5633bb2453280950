package source

import (
	"strings"
	"unicode/utf8"
)

// plainLine returns a line of our own making, which has no comment.
func plainLine(code string) line { return line{text: code, code: code} }

func joinCode(lines []line) string {
	var code strings.Builder
	for _, l := range lines {
		code.WriteString(l.code + "\n")
	}
	return code.String()
}

// joinText joins lines that need not have been neighbours. Where a cut
// goes through a comment, it closes the comment or opens it again.
func joinText(lines []line) string {
	var text strings.Builder
	inComment := false
	for i, l := range lines {
		if l.startsInComment && !inComment {
			text.WriteString("/* ")
		}
		text.WriteString(l.text)
		inComment = l.endsInComment
		commentIsCut := inComment && i+1 < len(lines) && !lines[i+1].startsInComment
		if commentIsCut {
			text.WriteString(" */")
			inComment = false
		}
		text.WriteString("\n")
	}
	return text.String()
}

func (p *Program) textLines() []line { return lex(strings.TrimSuffix(p.Text, "\n")) }

// Rewrite replaces the code with one of as many lines, and changes the same lines of the text.
// A changed line keeps its comments, unless one stands in the middle of its code.
func (p *Program) Rewrite(code string) {
	before, after := strings.Split(p.Code, "\n"), strings.Split(code, "\n")
	lines := p.textLines()
	for i, l := range lines {
		old := strings.TrimSpace(before[i])
		switch {
		case before[i] == after[i]:
		case strings.Count(l.text, old) == 1:
			lines[i].text = strings.Replace(l.text, old, strings.TrimSpace(after[i]), 1)
		default:
			lines[i] = plainLine(after[i])
		}
	}
	p.Text, p.Code = joinText(lines), code
}

// Encode returns the program's text, or a variant of it, as the bytes that a DOS compiler reads.
// The encoding has all characters of the literals. Any that it lacks becomes a black square,
// which does no harm in a comment and is refused elsewhere.
func (p *Program) Encode(text string) string {
	const blackSquare = "\xfe"
	encoder := p.Encoding.NewEncoder()
	var bytes strings.Builder
	for _, r := range text {
		if r < utf8.RuneSelf {
			bytes.WriteRune(r)
			continue
		}
		encoded, err := encoder.String(string(r))
		if err != nil {
			encoded = blackSquare
		}
		if p.wasUnicode { // the second byte of a Chinese character can be a backslash, which the author never wrote
			encoded = strings.ReplaceAll(encoded, `\`, `\\`)
		}
		bytes.WriteString(encoded)
	}
	return bytes.String()
}
