package syntax

import "bgisnake/internal/c/token"

var accessWords = token.SetOf("public protected private")

// A body is that of a function which is defined in its class. It is parsed last, since it can name later members.
type body struct {
	declaration *Declaration
	start       int
	scope       *scope
}

// class = ("class" | "struct" | "union") (identifier | [identifier] [bases] "{" {access ":" | classMember | ";"} "}")
//
// Who may use a member is not checked.
func (p *parser) class(r *Record) (members *scope) {
	r.IsDefinition = p.peek().Is("{") || p.peek().Is(":")
	members = p.declareClass(r)
	if !r.IsDefinition {
		return members
	}
	if p.accept(":") {
		r.Bases = p.bases(members)
	}
	p.expect("{")

	outerScope, outerName, isOutermost := p.scope, p.className, p.bodies == nil
	if isOutermost {
		p.bodies = new([]body)
	}
	members.outer = outerScope
	p.scope, p.className = members, r.Tag.Text
	for !p.accept("}") {
		if accessWords[p.peek().Text] {
			p.take()
			p.expect(":")
		} else if !p.accept(";") {
			r.Members = append(r.Members, p.classMember())
		}
	}
	p.className = ""
	if isOutermost {
		p.parseBodies()
	}
	p.scope, p.className = outerScope, outerName
	return members
}

// declareClass returns the scope of a class's members. One that is only named is declared if it is not known.
func (p *parser) declareClass(r *Record) *scope {
	home := p.home()
	e, isKnown := home.tags[r.Tag.Text]
	if !r.IsDefinition && !isKnown {
		e, isKnown = p.lookup(r.Tag.Text, true)
		home = p.global
	}
	isTemplate := p.scope.isTemplate && (r.IsDefinition || p.peek().Is(";"))
	if isKnown && (!r.IsDefinition || e.members != nil && e.members.outer == nil) {
		return e.members
	}
	e = entity{typeKind, newScope(nil)}
	if isTemplate {
		e.kind, home = classTemplateKind, p.home()
	}
	if r.Tag.Text != "" {
		home.tags[r.Tag.Text] = e
	}
	isNested := p.className != "" && r.IsDefinition && r.Tag.Text != ""
	if isNested && !p.IsWindows && !r.Tag.Pos.IsInLibrary() { // Turbo C++ knows it outside too, as C does
		p.global.outer.tags[r.Tag.Text] = e
	}
	return e.members
}

// bases = ":" base {"," base}
// base = {access | "virtual"} name
func (p *parser) bases(members *scope) (bases []Base) {
	for more := true; more; more = p.accept(",") {
		var base Base
		for accessWords[p.peek().Text] || p.peek().Is("virtual") {
			word := p.take()
			base.IsVirtual = base.IsVirtual || word.Is("virtual")
		}
		e := p.previewName(0).entity
		if !e.isType() {
			e, _ = p.lookup(p.peek().Text, true)
		}
		members.add(e.members)
		base.Name = p.name("the name of a class")
		bases = append(bases, base)
	}
	return bases
}

// classMember = template | using | declaration, which may define a function or have bit fields
func (p *parser) classMember() *Declaration {
	switch {
	case p.accept("template"):
		return p.template(p.classMember)
	case p.acceptNewerWord("using"):
		return p.using()
	case !p.startsDeclaration() && !p.startsName() && !p.peek().Is("~") && !p.peek().Is("*"):
		p.failExpecting("a member or '}'")
	}
	return p.declarationOrDefinition()
}

// startsConstructor reports whether the next name is that of the class, and declares a function.
func (p *parser) startsConstructor() bool {
	if p.className == "" || !p.peek().Is(p.className) {
		return false
	}
	end := p.previewName(0).end
	return p.peekAt(end).Is("(") && !p.startsInnerDeclarator(end)
}

// skipBody notes a function's body, with any initializers before it, for [parser.parseBodies].
func (p *parser) skipBody(d *Declaration) {
	*p.bodies = append(*p.bodies, body{d, p.next, p.scope})
	first := p.peek()
	for depth := 0; ; {
		t := p.take()
		switch {
		case t.Kind == token.EOF:
			token.Fail(first.Pos, "this function has no '}' before the end of the file")
		case t.Is("{"):
			depth++
		case t.Is("}") && depth <= 1:
			return
		case t.Is("}"):
			depth--
		}
	}
}

func (p *parser) parseBodies() {
	bodies, next := *p.bodies, p.next
	p.bodies = nil
	for _, b := range bodies {
		p.next, p.scope = b.start, b.scope
		p.functionBody(b.declaration)
	}
	p.next = next
}

// initializers = ":" [name] arguments {"," [name] arguments}
func (p *parser) initializers() (list []*Initializer) {
	for more := true; more; more = p.accept(",") {
		i := &Initializer{}
		if !p.peek().Is("(") {
			i.Name = p.name("a base or a member")
		}
		i.Arguments = p.argumentList()
		list = append(list, i)
	}
	return list
}
