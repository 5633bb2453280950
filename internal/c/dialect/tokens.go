package dialect

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// A token is a word, a number, a literal or a sign, outside the preprocessor's lines.
type token struct {
	text   string
	offset int
	// partner is the other bracket of a pair, and parent the opening bracket around the token, or -1.
	partner, parent int
}

// A unit is a program's code as tokens, with the edits to make in it.
type unit struct {
	code   string
	tokens []token
	macros map[string]bool
	edits  []edit
	// prologue and epilogue go before and after the code, on lines of their own.
	prologue, epilogue string
}

type edit struct {
	offset, length int
	text           string
}

var (
	tokenPattern = regexp.MustCompile(`(?m)^[ \t]*#(?:\\\n|.)*|"(?:[^"\\\n]|\\.|\\\n)*"|'(?:[^'\\\n]|\\.)*'|\w+|::|->|[=!<>]=|\S`)
	macroName    = regexp.MustCompile(`^\s*#\s*define\s+(\w+)`)
)

// scan reports false if the brackets do not pair up, as with some uses of #if.
func scan(code string) (u *unit, balanced bool) {
	u = &unit{code: code, macros: map[string]bool{}}
	open := -1
	for _, at := range tokenPattern.FindAllStringIndex(code, -1) {
		text, i := code[at[0]:at[1]], len(u.tokens)
		if strings.HasPrefix(strings.TrimSpace(text), "#") {
			if name := macroName.FindStringSubmatch(text); name != nil {
				u.macros[name[1]] = true
			}
			continue
		}
		u.tokens = append(u.tokens, token{text, at[0], i, open})
		switch text {
		case "(", "[", "{":
			open = i
		case ")", "]", "}":
			if open < 0 {
				return u, false
			}
			u.tokens[open].partner, u.tokens[i].partner, u.tokens[i].parent = i, open, u.tokens[open].parent
			open = u.tokens[open].parent
		}
	}
	return u, open < 0
}

// at returns a token's text, or "" past either end.
func (u *unit) at(i int) string {
	if i < 0 || i >= len(u.tokens) {
		return ""
	}
	return u.tokens[i].text
}

// is reports whether a token is one of the texts in a list with spaces between them.
func (u *unit) is(i int, texts string) bool {
	for text := range strings.FieldsSeq(texts) {
		if text == u.at(i) {
			return true
		}
	}
	return false
}

func (u *unit) isName(i int) bool {
	text := u.at(i)
	return text != "" && (text[0] == '_' || 'a' <= text[0]|0x20 && text[0]|0x20 <= 'z')
}

// after returns the token after one, or after its whole bracket.
func (u *unit) after(i int) int {
	if i >= len(u.tokens) {
		return i + 1
	}
	return max(i, u.tokens[i].partner) + 1
}

func (u *unit) insert(before int, text string) {
	u.edits = append(u.edits, edit{u.tokens[before].offset, 0, " " + text + " "})
}

func (u *unit) replace(i int, text string) {
	u.edits = append(u.edits, edit{u.tokens[i].offset, len(u.tokens[i].text), text})
}

// edited returns the code with the edits made. Of two that replace one token, the first counts.
func (u *unit) edited() string {
	slices.SortStableFunc(u.edits, func(a, b edit) int { return cmp.Or(a.offset-b.offset, min(a.length, 1)-min(b.length, 1)) })
	var code strings.Builder
	done := 0
	for _, e := range u.edits {
		if e.offset >= done {
			code.WriteString(u.code[done:e.offset] + e.text)
			done = e.offset + e.length
		}
	}
	return code.String() + u.code[done:]
}
