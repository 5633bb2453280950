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
	uses   map[string][]int // the tokens that have each text, in order
	// nextBrace and nextSemicolon have, for each token, the first such from it on that is in no further bracket.
	nextBrace, nextSemicolon []int
	// statementStarts and statementEnds remember what has been worked out, by token.
	statementStarts, statementEnds map[int]int

	edits []edit
	// prologue and epilogue go before and after the code, on lines of their own.
	prologue, epilogue strings.Builder
}

type edit struct {
	offset, length int
	text           string
}

var (
	tokenPattern = regexp.MustCompile(`(?m)^[ \t]*#(?:\\\n|.)*|"(?:[^"\\\n]|\\.|\\\n)*"?|'(?:[^'\\\n]|\\.)*'?|` +
		`\w+|::|->|[=!<>]=|\S`)
	macroName = regexp.MustCompile(`^\s*#\s*define\s+(\w+)`)
)

// maxDepth is the deepest nesting of brackets that is rewritten, since a rewrite may look at a token once for each.
const maxDepth = 256

// scan reports false if the brackets do not pair up, as with some uses of #if, or are nested too deeply.
func scan(code string) (u *unit, balanced bool) {
	u = &unit{code: code, macros: map[string]bool{}, uses: map[string][]int{}}
	u.statementStarts, u.statementEnds = map[int]int{}, map[int]int{}
	open, depth := -1, 0
	for _, at := range tokenPattern.FindAllStringIndex(code, -1) {
		text, i := code[at[0]:at[1]], len(u.tokens)
		if strings.HasPrefix(strings.TrimSpace(text), "#") {
			if name := macroName.FindStringSubmatch(text); name != nil {
				u.macros[name[1]] = true
			}
			continue
		}
		u.tokens = append(u.tokens, token{text, at[0], i, open})
		u.uses[text] = append(u.uses[text], i)
		switch text {
		case "(", "[", "{":
			open = i
			depth++
			if depth > maxDepth {
				return u, false
			}
		case ")", "]", "}":
			if open < 0 {
				return u, false
			}
			depth--
			u.tokens[open].partner, u.tokens[i].partner, u.tokens[i].parent = i, open, u.tokens[open].parent
			open = u.tokens[open].parent
		}
	}
	u.nextBrace, u.nextSemicolon = u.findEach("{"), u.findEach(";")
	return u, open < 0
}

// findEach returns, for each token, the first from it on that has a text, passing over whole brackets.
// Where there is none, it has the number of tokens.
func (u *unit) findEach(text string) []int {
	next := make([]int, len(u.tokens)+1)
	next[len(u.tokens)] = len(u.tokens)
	for i, t := range slices.Backward(u.tokens) {
		next[i] = next[u.after(i)]
		if t.text == text {
			next[i] = i
		}
	}
	return next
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

// insert does nothing past the last token, where the source is cut short and will not compile anyway.
func (u *unit) insert(before int, text string) {
	if before < len(u.tokens) {
		u.edits = append(u.edits, edit{u.tokens[before].offset, 0, " " + text + " "})
	}
}

// replace keeps the line ends of a literal that is continued, unless the new text has its own.
func (u *unit) replace(i int, text string) {
	if i >= len(u.tokens) {
		return
	}
	old := u.tokens[i]
	if !strings.Contains(text, "\n") {
		text += strings.Repeat("\n", strings.Count(old.text, "\n"))
	}
	u.edits = append(u.edits, edit{old.offset, len(old.text), text})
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
