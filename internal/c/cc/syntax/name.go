package syntax

import "bgisnake/internal/c/token"

// overloadable are the operators of one token that a function can be named for.
var overloadable = token.SetOf(`+ - * / % ^ & | ~ ! = < > += -= *= /= %= ^= &= |= << >> <<= >>=
	== != <= >= && || ++ -- , ->`)

// A preview tells of a name that lies ahead, with its qualifiers and its template arguments.
type preview struct {
	entity
	qualifier *scope
	end       int // the token behind it, counted as for peekAt
}

// previewName looks at a name without taking it. What is no name is a value.
func (p *parser) previewName(at int) (v preview) {
	if p.IsCPP && p.peekAt(at).Is("::") {
		v.qualifier = p.global
		at++
	}
	for previous := ""; ; at++ {
		t := p.peekAt(at)
		v.entity, v.end = entity{}, at+1
		if !p.isName(t) || t.Text == previous { // which is a constructor
			return v
		}
		v.entity = p.lookupIn(v.qualifier, t.Text, p.IsCPP && p.peekAt(at+1).Is("::"))
		if v.isTemplate() && p.peekAt(at+1).Is("<") {
			v.end = p.behindBrackets(at+1, "<", ">")
		}
		if !p.IsCPP || !p.peekAt(v.end).Is("::") {
			return v
		}
		at, previous, v.qualifier = v.end, t.Text, orEmpty(v.members)
	}
}

func (e entity) isTemplate() bool {
	return e.kind == classTemplateKind || e.kind == functionTemplateKind
}

func (e entity) isType() bool { return e.kind == typeKind || e.kind == classTemplateKind }

// orEmpty is for the members of what is not known, such as a template's parameter.
func orEmpty(s *scope) *scope {
	if s == nil {
		return newScope(nil)
	}
	return s
}

// lookupIn looks a name up behind a qualifier, or if that is nil, here. What std lacks may be a global of C's.
func (p *parser) lookupIn(qualifier *scope, name string, onlyTypes bool) entity {
	if qualifier == nil {
		e, _ := p.lookup(name, onlyTypes)
		return e
	}
	e, found := qualifier.find(name, onlyTypes)
	if !found && qualifier == p.global.outer.names["std"].members {
		e, _ = p.global.find(name, onlyTypes)
	}
	return e
}

// behindBrackets returns the token behind the bracket that closes the one at a token. It looks at only so many.
func (p *parser) behindBrackets(at int, open, close string) int {
	const farthest = 1000
	for depth, first := 0, at; at < first+farthest; at++ {
		t := p.peekAt(at)
		switch {
		case t.Is(open):
			depth++
		case t.Is(close) && depth == 1:
			return at + 1
		case t.Is(close):
			depth--
		case t.Is(";") || t.Kind == token.EOF:
			return at
		}
	}
	return at
}

func (p *parser) isTypeName(at int) bool { return p.previewName(at).isType() }

func (p *parser) startsMemberPointer(at int) bool {
	name := p.previewName(at)
	return name.qualifier != nil && p.peekAt(name.end-1).Is("*")
}

func (p *parser) startsName() bool {
	t := p.peek()
	return p.isName(t) || p.IsCPP && (t.Is("::") || t.Is("operator"))
}

// name = ["::"] {identifier [templateArguments] "::"} (identifier [templateArguments] | "~" identifier | operatorName)
func (p *parser) name(what string) *Name {
	var qualifier *Name
	var within *scope
	isGlobal := p.acceptKeyword("::")
	if isGlobal {
		within = p.global
	}
	for length := 0; ; length++ {
		p.link(length * (MaxChain / MaxNesting))
		n := &Name{At: At{p.peek()}, Qualifier: qualifier, IsGlobal: isGlobal && qualifier == nil}
		switch {
		case p.acceptKeyword("operator"):
			p.operatorName(n)
			return n
		case p.acceptKeyword("~"):
			n.Text += p.expectName("the name of a class").Text
			if p.peek().Is("<") { // the object's class has the same arguments
				p.templateArguments()
			}
			return n
		}
		n.Token = p.expectName(what)
		if !p.IsCPP {
			return n
		}
		e := p.lookupIn(within, n.Text, p.peek().Is("::"))
		if e.isTemplate() && p.peek().Is("<") {
			n.Template = p.templateArguments()
		}
		if p.peekAt(1).Is("*") || !p.accept("::") {
			return n
		}
		qualifier, within = n, orEmpty(e.members)
	}
}

// operatorName = "operator" (operator | "(" ")" | "[" "]" | "new" | "delete" | specifiers {"*" | "&"})
func (p *parser) operatorName(n *Name) {
	t := p.peek()
	switch {
	case t.Is("(") && p.peekAt(1).Is(")"), t.Is("[") && p.peekAt(1).Is("]"):
		n.Text += p.take().Text + p.take().Text
	case t.Is("new"), t.Is("delete"):
		n.Text += " " + p.take().Text
	case overloadable[t.Text]:
		n.Text += p.take().Text
	case p.startsType(0):
		defer p.nest()()
		d := &Declarator{Name: n.Token}
		n.Conversion = &TypeName{p.specifiers(), d}
		d.Derivations = p.pointers(d)
	default:
		p.failExpecting("an operator or a type")
	}
}

// startsNewerWord reports whether a word that is a free name to Turbo C++ 3.0 can only be today's keyword here.
func (p *parser) startsNewerWord(at int, word string) bool {
	if !p.IsCPP || !p.peekAt(at).Is(word) || p.isTypeName(at) {
		return false
	}
	return p.peekAt(at+1).Kind == token.Name || p.peekAt(at+1).Is("::")
}

func (p *parser) acceptNewerWord(word string) bool {
	if !p.startsNewerWord(0, word) {
		return false
	}
	p.extension(p.take().Pos, "the keyword "+word)
	return true
}
