package preprocess

import (
	"slices"
	"strconv"
	"strings"

	"bgisnake/internal/c/token"
)

type macro struct {
	takesArguments bool
	parameters     map[string]int
	body           []token.Token
	expanding      bool
	isPrograms     bool // and not the library's
}

// A pendingToken is a token of an expansion, or the mark at which one ends.
type pendingToken struct {
	token.Token
	ends *macro
}

func (p *preprocessor) isDefined(name string) bool {
	return p.macros[name] != nil || name == "__FILE__" || name == "__LINE__"
}

// define = "#define" name ["(" [name {"," name}] ")"] {token}
//
// A new definition replaces the old one, at which Turbo C only warns.
func (p *preprocessor) define(directive token.Token, rest []token.Token) {
	name := macroName(directive, rest)
	m := &macro{body: rest[1:], isPrograms: !name.Pos.IsInLibrary()}
	if len(m.body) > 0 && m.body[0].Is("(") && !m.body[0].SpaceBefore {
		m.takesArguments = true
		m.parameters, m.body = parseParameters(m.body)
	}
	p.macros[name.Text] = m
}

func parseParameters(tokens []token.Token) (parameters map[string]int, body []token.Token) {
	parameters = map[string]int{}
	if len(tokens) > 1 && tokens[1].Is(")") {
		return parameters, tokens[2:]
	}
	for i := 1; i+1 < len(tokens) && tokens[i].Kind == token.Name; i += 2 {
		if _, isRepeated := parameters[tokens[i].Text]; isRepeated {
			break
		}
		parameters[tokens[i].Text] = len(parameters)
		if tokens[i+1].Is(")") {
			return parameters, tokens[i+2:]
		}
		if !tokens[i+1].Is(",") {
			break
		}
	}
	token.Fail(tokens[0].Pos, "a macro's parameters must be different names, with commas between them and a ')' behind")
	return nil, nil
}

// next returns the next token as it is.
func (p *preprocessor) next() token.Token {
	for len(p.pending) > 0 {
		t := p.pending[len(p.pending)-1]
		p.pending = p.pending[:len(p.pending)-1]
		if t.ends == nil {
			return t.Token
		}
		t.ends.expanding = false
		p.nesting--
	}
	return p.nextInFile()
}

// unread puts tokens back, to be read next.
func (p *preprocessor) unread(tokens ...token.Token) {
	for _, t := range slices.Backward(tokens) {
		p.pending = append(p.pending, pendingToken{Token: t})
	}
}

// nextExpanded returns the next token that no macro replaces.
func (p *preprocessor) nextExpanded() token.Token {
	for {
		t := p.next()
		if t.Kind != token.Name || t.Final {
			return t
		}
		m := p.macros[t.Text]
		switch {
		case m == nil, p.GuardsHeaders && m.isPrograms && t.Pos.IsInLibrary():
			return expandPlace(t)
		case m.expanding:
			t.Final = true
			return t
		case !m.takesArguments:
			p.expand(t, m, nil)
		case p.takeParenthesis():
			p.expand(t, m, p.arguments(t, m))
		default:
			return t
		}
	}
}

// expandPlace replaces __FILE__ and __LINE__.
func expandPlace(t token.Token) token.Token {
	switch t.Text {
	case "__FILE__":
		t.Kind, t.Text = token.String, quote(t.Pos.File)
	case "__LINE__":
		t.Kind, t.Text = token.Number, strconv.Itoa(int(max(t.Pos.Line, 0)))
	}
	return t
}

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func quote(text string) string { return `"` + escaper.Replace(text) + `"` }

func (p *preprocessor) takeParenthesis() bool {
	t := p.next()
	if !t.Is("(") {
		p.unread(t)
	}
	return t.Is("(")
}

// arguments reads those of a macro, up to its closing parenthesis.
func (p *preprocessor) arguments(name token.Token, m *macro) [][]token.Token {
	arguments := make([][]token.Token, 1)
	depth := 0
	for t := p.next(); depth > 0 || !t.Is(")"); t = p.next() {
		switch {
		case t.Kind == token.EOF:
			token.Fail(name.Pos, "the arguments of the macro %v have no ')'", name)
		case t.Is(",") && depth == 0:
			arguments = append(arguments, nil)
			continue
		case t.Is("("):
			depth++
		case t.Is(")"):
			depth--
		}
		last := &arguments[len(arguments)-1]
		*last = append(*last, t)
	}
	if len(m.parameters) == 0 && len(arguments) == 1 && arguments[0] == nil {
		return nil
	}
	if len(arguments) != len(m.parameters) {
		wanted := token.Arguments(len(m.parameters))
		token.Fail(name.Pos, "the macro %v takes %s, and is given %d", name, wanted, len(arguments))
	}
	return arguments
}

func (p *preprocessor) nest(pos token.Pos) {
	p.nesting++
	if p.nesting > MaxNesting {
		token.Fail(pos, "macros are nested deeper than the limit of %d", MaxNesting)
	}
}

// expand makes a macro's replacement the next thing to read.
func (p *preprocessor) expand(name token.Token, m *macro, arguments [][]token.Token) {
	replacement := p.substitute(name, m, arguments)
	if len(replacement) > 0 {
		replacement[0].SpaceBefore = name.SpaceBefore
	}
	p.nest(name.Pos)
	m.expanding = true
	p.pending = append(p.pending, pendingToken{ends: m})
	p.unread(replacement...)
}

// expandAll expands some tokens by themselves.
func (p *preprocessor) expandAll(tokens []token.Token, pos token.Pos) (expanded []token.Token) {
	p.nest(pos)
	p.count(len(tokens), pos)
	p.unread(token.Token{Kind: token.EOF, Pos: pos})
	p.unread(tokens...)
	for t := p.nextExpanded(); t.Kind != token.EOF; t = p.nextExpanded() {
		expanded = append(expanded, t)
	}
	p.nesting--
	return expanded
}

// substitute returns a macro's body with its arguments in it. The body's own tokens
// get the place at which the macro is used, so that an error shows the user's line.
func (p *preprocessor) substitute(name token.Token, m *macro, arguments [][]token.Token) (out []token.Token) {
	pasting, leftIsEmpty := false, false
	for i := 0; i < len(m.body); i++ {
		t := m.body[i]
		t.Pos = name.Pos
		var following token.Token
		if i+1 < len(m.body) {
			following = m.body[i+1]
		}
		parameter, isParameter := m.parameters[t.Text]
		quoted, quotesParameter := m.parameters[following.Text]

		part := []token.Token{t}
		switch {
		case t.Is("##") && i > 0 && i+1 < len(m.body):
			pasting = true
			continue
		case t.Is("#") && quotesParameter:
			part[0].Kind, part[0].Text = token.String, quote(p.spellArgument(arguments[quoted]))
			p.count(len(part[0].Text), name.Pos)
			i++
		case isParameter && (pasting || following.Is("##")):
			part = slices.Clone(arguments[parameter])
		case isParameter:
			part = p.expandAll(arguments[parameter], name.Pos)
		}

		p.count(1+len(part), name.Pos)
		isEmpty := len(part) == 0
		if !isEmpty {
			part[0].SpaceBefore = t.SpaceBefore
		}
		if pasting && !leftIsEmpty && !isEmpty {
			part = append(p.paste(out[len(out)-1], part[0]), part[1:]...)
			out = out[:len(out)-1]
		}
		out = append(out, part...)
		leftIsEmpty = isEmpty && (!pasting || leftIsEmpty)
		pasting = false
	}
	return out
}

// spellArgument returns the text that # makes of an argument. Turbo C 2.0 puts a space behind each macro's expansion.
func (p *preprocessor) spellArgument(argument []token.Token) string {
	if !p.QuotesExpanded {
		return spell(argument)
	}
	var text strings.Builder
	for len(argument) > 0 {
		first, length := argument[0], 1
		if first.SpaceBefore {
			text.WriteByte(' ')
		}
		if m := p.macros[first.Text]; m == nil {
			text.WriteString(first.Text)
		} else {
			length = useLength(m, argument)
			text.WriteString(spell(p.expandAll(argument[:length], first.Pos)) + " ")
		}
		argument = argument[length:]
	}
	return strings.TrimSpace(text.String())
}

// useLength returns how many of some tokens are the use of the macro that the first one names.
func useLength(m *macro, tokens []token.Token) int {
	if !m.takesArguments || len(tokens) < 2 || !tokens[1].Is("(") {
		return 1
	}
	length := 2
	for depth := 1; depth > 0 && length < len(tokens); length++ {
		switch tokens[length].Text {
		case "(":
			depth++
		case ")":
			depth--
		}
	}
	return length
}

// paste joins two tokens. If they make no single one, Turbo C takes what they do make.
func (p *preprocessor) paste(left, right token.Token) (tokens []token.Token) {
	text := left.Text + right.Text
	p.count(len(text), left.Pos)
	if strings.HasPrefix(text, "/") && !right.Is("=") { // which must not begin a comment
		return []token.Token{left, right}
	}
	scanner := token.NewScanner(left.Pos.File, text)
	for t := scanner.Next(); t.Kind != token.EOF; t = scanner.Next() {
		t.Pos, t.SpaceBefore = left.Pos, left.SpaceBefore && len(tokens) == 0
		tokens = append(tokens, t)
	}
	return tokens
}
