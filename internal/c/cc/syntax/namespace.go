package syntax

import "bgisnake/internal/c/token"

func (p *parser) startsGroup() bool {
	return p.IsCPP && p.peek().Is("extern") && p.peekAt(1).Kind == token.String || p.startsNewerWord(0, "namespace")
}

// group = "extern" string (declarations | externalDeclaration) | "namespace" identifier declarations
func (p *parser) group() *Declaration {
	defer p.nest()()
	if p.acceptNewerWord("namespace") {
		return &Declaration{Group: p.namespace()}
	}
	p.take()
	g := &Group{IsC: p.take().Is(`"C"`)}
	if p.peek().Is("{") {
		g.Declarations = p.declarations()
		return &Declaration{Group: g}
	}
	d := p.externalDeclaration()
	if d.Specifiers != nil && d.Specifiers.Storage == "" {
		d.Specifiers.Storage = "extern"
	}
	g.Declarations = []*Declaration{d}
	return &Declaration{Group: g}
}

func (p *parser) namespace() *Group {
	g := &Group{Name: p.expectName("the name of a namespace")}
	outer := p.scope
	e := outer.names[g.Name.Text]
	if g.Name.Is("std") && outer == p.global {
		e = p.global.outer.names["std"]
	}
	if e.kind != namespaceKind {
		e = entity{namespaceKind, newScope(outer)}
		outer.names[g.Name.Text] = e
	}
	if e.members.outer == nil { // as in std, which is there before any scope
		e.members.outer = p.global
	}
	p.scope = e.members
	g.Declarations = p.declarations()
	p.scope = outer
	return g
}

// declarations = "{" {externalDeclaration | ";"} "}"
func (p *parser) declarations() (list []*Declaration) {
	p.expect("{")
	for !p.accept("}") {
		if !p.accept(";") {
			list = append(list, p.externalDeclaration())
		}
	}
	return list
}

// using = "using" (["namespace"] name | identifier "=" typeName) ";"
func (p *parser) using() *Declaration {
	if p.peekAt(1).Is("=") {
		return p.alias()
	}
	u := &Using{IsNamespace: p.accept("namespace")}
	used := p.previewName(0)
	u.Name = p.name("a name")
	p.expect(";")
	if u.IsNamespace {
		p.scope.add(used.members)
	} else {
		p.scope.names[u.Name.Text] = used.entity
	}
	return &Declaration{Using: u}
}

// alias returns the typedef that means the same.
func (p *parser) alias() *Declaration {
	name := p.name("the name of a type")
	p.expect("=")
	t := p.typeName(abstract)
	p.expect(";")
	t.Specifiers.Storage = "typedef"
	t.Declarator.Name, t.Declarator.Path = name.Token, name
	p.scope.names[name.Text] = entity{typeKind, t.Specifiers.members}
	return &Declaration{Specifiers: t.Specifiers, Declarators: []*Declarator{t.Declarator}}
}
