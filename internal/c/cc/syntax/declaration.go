package syntax

import (
	"bgisnake/internal/c/token"
)

// externalDeclaration = group | using | template | declarationOrDefinition
func (p *parser) externalDeclaration() *Declaration {
	switch {
	case p.startsGroup():
		return p.group()
	case p.acceptNewerWord("using"):
		return p.using()
	case p.acceptKeyword("template"):
		return p.template(p.externalDeclaration)
	case !p.startsDeclaration() && !p.startsType(0) && !p.startsName() && !p.peek().Is("*") && !p.peek().Is("("):
		p.failExpecting("a declaration")
	}
	return p.declarationOrDefinition()
}

// declarationOrDefinition = declaration | [specifiers] declarator {declaration} [initializers] block
//
// Outside a function the specifiers may be left out, and the type is then int.
func (p *parser) declarationOrDefinition() *Declaration {
	d := &Declaration{Specifiers: p.specifiers()}
	if p.accept(";") {
		return d
	}
	outer := p.scope
	defer func() { p.scope = outer }() // a qualified name leads into its class
	first := p.namedDeclarator(d.Specifiers)
	if !p.startsBody(first.Function()) {
		return p.restOfDeclaration(d, first, outer)
	}
	d.Declarators = []*Declarator{first}
	if p.bodies != nil {
		p.skipBody(d)
	} else {
		p.functionBody(d)
	}
	return d
}

func (p *parser) startsBody(f *Function) bool {
	return f != nil && (p.peek().Is("{") || p.IsCPP && p.peek().Is(":") || len(f.Names) > 0 && p.startsDeclaration())
}

func (p *parser) functionBody(d *Declaration) {
	p.openScope()
	for _, parameter := range d.Declarators[0].Function().Parameters {
		p.declareValue(parameter.Declarator.Name.Text)
	}
	for p.startsDeclaration() {
		d.Parameters = append(d.Parameters, p.declaration())
	}
	if p.acceptKeyword(":") {
		d.Initializers = p.initializers()
	}
	outerBranches := p.branches
	p.branches = false
	d.Body = p.block()
	d.Branches, p.branches = p.branches, outerBranches
	p.closeScope()
}

// declaration = specifiers [declarator [value] {"," declarator [value]}] ";"
// value = "=" initializer | argumentList | ":" conditional
func (p *parser) declaration() *Declaration {
	d := &Declaration{Specifiers: p.specifiers()}
	if p.accept(";") {
		return d
	}
	outer := p.scope
	first := p.namedDeclarator(d.Specifiers)
	if first.Function() != nil && p.peek().Is("{") {
		token.Fail(first.Name.Pos, "%v is defined within another function; is a '}' missing before it?", first.Name)
	}
	return p.restOfDeclaration(d, first, outer)
}

func (p *parser) restOfDeclaration(d *Declaration, declarator *Declarator, outer *scope) *Declaration {
	for {
		switch {
		case p.accept("="):
			declarator.Initializer = p.initializer()
		case p.IsCPP && p.peek().Is("("):
			declarator.Initializer = p.argumentList()
		case p.bodies != nil && p.accept(":"):
			declarator.Width = p.conditional()
		}
		p.scope = outer
		d.Declarators = append(d.Declarators, declarator)
		if !p.accept(",") {
			p.expect(";")
			return d
		}
		declarator = p.namedDeclarator(d.Specifiers)
	}
}

// namedDeclarator parses a declarator, and brings its name into scope. A bit field of a class may have none.
func (p *parser) namedDeclarator(s *Specifiers) *Declarator {
	if p.bodies != nil && p.peek().Is(":") {
		return &Declarator{Name: token.Token{Pos: p.peek().Pos}}
	}
	home, isTemplate := p.home(), p.scope.isTemplate
	d := p.declarator(named)
	isConstructor := d.Name.Is(p.className) && d.Function() != nil
	switch {
	case isConstructor || d.Path != nil && d.Path.Qualifier != nil:
	case s.Storage == "typedef":
		home.names[d.Name.Text] = entity{typeKind, s.members}
	case isTemplate:
		home.names[d.Name.Text] = entity{kind: functionTemplateKind}
	case home.names[d.Name.Text].kind != functionTemplateKind:
		home.names[d.Name.Text] = entity{}
	}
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

// typeName = specifiers declarator
func (p *parser) typeName(naming naming) *TypeName {
	return &TypeName{p.specifiers(), p.declarator(naming)}
}
