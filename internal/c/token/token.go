package token

import "fmt"

// A Kind is a class of tokens.
type Kind uint8

// The kinds.
const (
	EOF     Kind = iota
	Newline      // only the preprocessor sees these
	Name         // an identifier or a keyword
	Number
	Char   // a character constant, with its quotes
	String // a string literal, with its quotes
	Punct
	Invalid // a stray byte or an unclosed literal, which is an error unless it is skipped
)

// A Token is a word of C, as the source spells it.
type Token struct {
	Kind Kind
	// SpaceBefore says that white space or a comment precedes it.
	SpaceBefore bool
	// Final marks a macro's name within its own expansion, which is never expanded.
	Final bool
	Text  string
	Pos   Pos
}

// Is reports whether the token is this keyword, name or punctuator.
func (t Token) Is(text string) bool { return t.Text == text }

// End returns the place just behind the token.
func (t Token) End() Pos {
	end := t.Pos
	end.Column += int32(len(t.Text))
	return end
}

// String returns the token as a message quotes it.
func (t Token) String() string {
	switch t.Kind {
	case EOF:
		return "the end of the file"
	case Newline:
		return "the end of the line"
	case Char, String:
		return fmt.Sprintf("%.40s", t.Text)
	}
	return fmt.Sprintf("'%.40s'", t.Text)
}

// Precedence returns how tightly a binary operator binds, from 1 for || on. It is 0 for any other token.
func (t Token) Precedence() int {
	switch t.Text {
	case "||":
		return 1
	case "&&":
		return 2
	case "|":
		return 3
	case "^":
		return 4
	case "&":
		return 5
	case "==", "!=":
		return 6
	case "<", ">", "<=", ">=":
		return 7
	case "<<", ">>":
		return 8
	case "+", "-":
		return 9
	case "*", "/", "%":
		return 10
	}
	return 0
}

// HidableNamespace has those functions of the library's headers that a program's own hide, and do not overload.
const HidableNamespace = "__hidable"
