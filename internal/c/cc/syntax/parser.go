// Package syntax parses the tokens of a source in C, or in the C++ of Turbo C++ 3.0, into a tree.
//
// It knows which names are types, as any parser of C must, and nothing else of what they mean.
// The grammar's rule stands above the function that parses it.
package syntax

import (
	"iter"
	"maps"

	"bgisnake/internal/c/token"
)

// MaxNesting is the limit for statements, expressions and declarations within each other.
const MaxNesting = 200

// MaxChain is the limit for operators in a row, and for the branches of an if with its "else if".
const MaxChain = 10_000

// MaxBases is the limit for the bases of a class, direct or not.
const MaxBases = 100

var (
	storageClasses = token.SetOf("typedef extern static auto register")
	typeWords      = token.SetOf("void char short int long float double signed unsigned")
	otherKeywords  = token.SetOf(`const volatile struct union enum sizeof asm
		if else while do for switch case default break continue goto return`)
	cppKeywords = token.SetOf("class new delete this operator friend virtual inline public protected private template")
)

// modifiers are Borland's keywords within declarators, by each of their spellings.
var modifiers = map[string]string{}

func init() {
	for _, name := range []string{"near", "far", "huge", "cdecl", "pascal", "interrupt"} {
		modifiers[name], modifiers["_"+name], modifiers["__"+name] = name, name, name
	}
}

// Options say which language a source is in.
type Options struct{ IsCPP, IsWindows bool }

type parser struct {
	Options
	File
	tokens []token.Token
	next   int
	depth  int
	scope  *scope
	global *scope

	// branches says that the function has had a loop, a switch or a goto.
	branches bool
	// className is that of the class whose members are being parsed.
	className string
	// bodies are those of member functions that wait for the end of the outermost class, or nil outside any.
	bodies *[]body
	// inTemplateArguments says that a ">" is no operator.
	inTemplateArguments bool
}

// Parse parses tokens that end with an EOF.
func Parse(tokens []token.Token, options Options) (*File, *token.Error) {
	p := &parser{Options: options, tokens: tokens}
	err := token.Catch(func() {
		p.openGlobalScope()
		for p.peek().Kind != token.EOF {
			if !p.accept(";") {
				p.Declarations = append(p.Declarations, p.externalDeclaration())
			}
		}
	})
	return &p.File, err
}

// modifier returns the usual spelling of a modifier, or "". On Windows those words are free names.
func (p *parser) modifier(t token.Token) string {
	if p.IsWindows {
		return ""
	}
	return modifiers[t.Text]
}

func (p *parser) isName(t token.Token) bool {
	isKeyword := storageClasses[t.Text] || typeWords[t.Text] || otherKeywords[t.Text] || p.IsCPP && cppKeywords[t.Text]
	return t.Kind == token.Name && !isKeyword && p.modifier(t) == ""
}

// acceptKeyword is accept for a word that is a free name in C.
func (p *parser) acceptKeyword(word string) bool { return p.IsCPP && p.accept(word) }

func (p *parser) peek() token.Token { return p.peekAt(0) }

func (p *parser) peekAt(ahead int) token.Token { return p.tokens[min(p.next+ahead, len(p.tokens)-1)] }

func (p *parser) take() token.Token {
	t := p.peek()
	p.next = min(p.next+1, len(p.tokens)-1)
	return t
}

func (p *parser) accept(text string) bool {
	if !p.peek().Is(text) {
		return false
	}
	p.take()
	return true
}

// expect takes a punctuator or a keyword.
// One that is missing at the end of a line is reported there, and not on the next.
func (p *parser) expect(text string) token.Token {
	found := p.peek()
	if found.Is(text) {
		return p.take()
	}
	p.refuseInvalid()
	pos := found.Pos
	if p.next > 0 && p.tokens[p.next-1].Pos.Line != pos.Line {
		pos = p.tokens[p.next-1].End()
	}
	token.Fail(pos, "expected '%s' before %v", text, found)
	return found
}

// failExpecting reports that the next token is not what the grammar needs.
func (p *parser) failExpecting(what string) {
	p.refuseInvalid()
	token.Fail(p.peek().Pos, "expected %s before %v", what, p.peek())
}

// refuseInvalid has better words for a next token that could stand nowhere.
func (p *parser) refuseInvalid() {
	t := p.peek()
	switch {
	case t.Is("asm"):
		token.Fail(t.Pos, "bgisnake lacks asm")
	case t.Kind != token.Invalid:
	case t.Text[0] == '"' || t.Text[0] == '\'':
		token.Fail(t.Pos, "the closing %c is missing", t.Text[0])
	default:
		token.Fail(t.Pos, "the character %+q has no place in C, outside strings and comments", t.Text)
	}
}

func (p *parser) expectName(what string) token.Token {
	if !p.isName(p.peek()) {
		p.failExpecting(what)
	}
	return p.take()
}

// nest is called, with defer, by each function that can come to call itself.
func (p *parser) nest() (leave func()) {
	p.depth++
	if p.depth > MaxNesting {
		token.Fail(p.peek().Pos, "the program is nested deeper than the limit of %d", MaxNesting)
	}
	return func() { p.depth-- }
}

// link counts one more of a chain, which is a loop here, but makes a tree as deep as it is long.
func (p *parser) link(length int) {
	if length >= MaxChain {
		token.Fail(p.peek().Pos, "this chain is longer than the limit of %d", MaxChain)
	}
}

func (p *parser) extension(pos token.Pos, what string) {
	p.Extensions = append(p.Extensions, token.Extension{Pos: pos, What: what})
}

// wordsBeforeAName are all that can stand directly before a name: the types, and some keywords.
func (p *parser) wordsBeforeAName() iter.Seq[string] {
	words := token.SetOf("struct union enum const return goto else case")
	maps.Copy(words, typeWords)
	maps.Copy(words, storageClasses)
	for s := p.scope; s != nil; s = s.outer {
		for name, e := range s.names {
			if e.kind == typeKind {
				words[name] = true
			}
		}
		for name := range s.tags {
			words[name] = true
		}
	}
	return maps.Keys(words)
}

// refuseUnknownType is for two names in a row, of which the first must have been meant as a type.
func (p *parser) refuseUnknownType() {
	first, second := p.peek(), p.peekAt(1)
	if p.isName(first) && p.isName(second) && !p.isTypeName(0) && first.Pos.Line == second.Pos.Line {
		token.Fail(first.Pos, "unknown type name %v%s", first, token.Suggest(first.Text, p.wordsBeforeAName()))
	}
}
