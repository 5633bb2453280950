package syntax

import (
	"bgisnake/internal/c/token"
)

// startsType reports whether a token can begin a type's name.
func (p *parser) startsType(t token.Token) bool {
	switch t.Text {
	case "struct", "union", "enum", "const", "volatile":
		return true
	}
	return typeWords[t.Text] || p.isTypedef(t)
}

func (p *parser) startsDeclaration() bool {
	t := p.peek()
	return storageClasses[t.Text] || modifiers[t.Text] != "" || p.startsType(t)
}

// externalDeclaration = declaration | [specifiers] declarator {declaration} block
//
// Outside a function the specifiers may be left out, and the type is then int.
func (p *parser) externalDeclaration() *Declaration {
	if !p.startsDeclaration() && !isName(p.peek()) && !p.peek().Is("*") && !p.peek().Is("(") {
		p.failExpecting("a declaration")
	}
	d := &Declaration{Specifiers: p.specifiers()}
	if p.accept(";") {
		return d
	}
	first := p.namedDeclarator(d.Specifiers)
	function := first.Function()
	hasBody := function != nil && (p.peek().Is("{") || len(function.Names) > 0 && p.startsDeclaration())
	if !hasBody {
		return p.restOfDeclaration(d, first)
	}
	d.Declarators = []*Declarator{first}
	p.openScope()
	for _, parameter := range function.Parameters {
		p.declare(parameter.Declarator.Name.Text, false)
	}
	for p.startsDeclaration() {
		d.Parameters = append(d.Parameters, p.declaration())
	}
	d.Body = p.block()
	p.closeScope()
	return d
}

// declaration = specifiers [declarator ["=" initializer] {"," declarator ["=" initializer]}] ";"
func (p *parser) declaration() *Declaration {
	d := &Declaration{Specifiers: p.specifiers()}
	if p.accept(";") {
		return d
	}
	return p.restOfDeclaration(d, p.namedDeclarator(d.Specifiers))
}

func (p *parser) restOfDeclaration(d *Declaration, declarator *Declarator) *Declaration {
	for {
		if p.accept("=") {
			declarator.Initializer = p.initializer()
		}
		d.Declarators = append(d.Declarators, declarator)
		if !p.accept(",") {
			p.expect(";")
			return d
		}
		declarator = p.namedDeclarator(d.Specifiers)
	}
}

// namedDeclarator parses a declarator, and brings its name into scope.
func (p *parser) namedDeclarator(specifiers *Specifiers) *Declarator {
	d := p.declarator(named)
	p.declare(d.Name.Text, specifiers.Storage == "typedef")
	return d
}

// initializer = assignment | "{" [initializer {"," initializer} [","]] "}"
func (p *parser) initializer() Expr {
	if !p.peek().Is("{") {
		return p.assignment()
	}
	defer p.nest()()
	list := &List{At: At{p.take()}}
	for !p.peek().Is("}") {
		list.Elements = append(list.Elements, p.initializer())
		if !p.accept(",") {
			break
		}
	}
	p.expect("}")
	return list
}

// specifiers = {storage class | "const" | "volatile" | type word | record | enum | typedef name}
func (p *parser) specifiers() *Specifiers {
	s := &Specifiers{Pos: p.peek().Pos}
	for {
		t := p.peek()
		hasNamedType := s.Typedef != nil || s.Record != nil || s.Enum != nil
		hasType := hasNamedType || len(s.Words) > 0
		startsTagged := t.Is("struct") || t.Is("union") || t.Is("enum")
		switch {
		case storageClasses[t.Text] && s.Storage != "":
			token.Fail(t.Pos, "%v follows '%s', and a declaration has only one storage class", t, s.Storage)
		case storageClasses[t.Text]:
			s.Storage = p.take().Text
		case p.accept("const"):
			s.Const = true
		case p.accept("volatile"):
			s.Volatile = true
		case typeWords[t.Text] && hasNamedType, startsTagged && hasType:
			token.Fail(t.Pos, "%v begins a second type in one declaration; is a ';' missing before it?", t)
		case typeWords[t.Text]:
			s.Words = append(s.Words, p.take().Text)
		case t.Is("enum"):
			s.Enum = p.enum()
		case startsTagged:
			s.Record = p.record()
		case !hasType && p.isTypedef(t):
			s.Typedef = new(p.take())
		case modifiers[t.Text] != "" && p.startsType(p.peekAt(1)):
			// A modifier belongs to the declarator, and so it moves on behind the type.
			p.tokens[p.next], p.tokens[p.next+1] = p.tokens[p.next+1], p.tokens[p.next]
		default:
			if !hasType {
				p.refuseUnknownType()
			}
			return s
		}
	}
}

// record = ("struct" | "union") (name | [name] "{" {member} "}")
func (p *parser) record() *Record {
	defer p.nest()()
	r := &Record{Keyword: p.take()}
	if !p.peek().Is("{") {
		r.Tag = p.expectName("a name or '{'")
	}
	r.IsDefinition = p.accept("{")
	for r.IsDefinition && !p.accept("}") {
		r.Members = append(r.Members, p.member())
	}
	return r
}

// member = specifiers field {"," field} ";"
// field = declarator | [declarator] ":" conditional
func (p *parser) member() *Declaration {
	if !p.startsType(p.peek()) {
		p.refuseUnknownType()
		p.failExpecting("a member or '}'")
	}
	d := &Declaration{Specifiers: p.specifiers()}
	for more := true; more; more = p.accept(",") {
		field := &Declarator{Name: token.Token{Pos: p.peek().Pos}}
		if !p.peek().Is(":") {
			field = p.declarator(named)
		}
		if p.accept(":") {
			field.Width = p.conditional()
		}
		d.Declarators = append(d.Declarators, field)
	}
	p.expect(";")
	return d
}

// enum = "enum" (name | [name] "{" enumerator {"," enumerator} [","] "}")
// enumerator = name ["=" conditional]
func (p *parser) enum() *Enum {
	p.take()
	e := &Enum{}
	if !p.peek().Is("{") {
		e.Tag = p.expectName("a name or '{'")
	}
	if !p.accept("{") {
		return e
	}
	for more := true; more; more = p.accept(",") && !p.peek().Is("}") {
		constant := Enumerator{Name: p.expectName("the name of a constant")}
		if p.accept("=") {
			constant.Value = p.conditional()
		}
		p.declare(constant.Name.Text, false)
		e.Constants = append(e.Constants, constant)
	}
	p.expect("}")
	return e
}

// typeName = specifiers declarator
func (p *parser) typeName(naming naming) *TypeName {
	return &TypeName{p.specifiers(), p.declarator(naming)}
}
