package syntax

import "bgisnake/internal/c/token"

// startsType reports whether a token that lies ahead can begin specifiers that have a type.
func (p *parser) startsType(at int) bool {
	t := p.peekAt(at)
	return typeWords[t.Text] || t.Is("const") || t.Is("volatile") || p.startsTagged(t) ||
		p.isTypeName(at) || p.startsNewerWord(at, "typename")
}

func (p *parser) startsTagged(t token.Token) bool {
	return t.Is("struct") || t.Is("union") || t.Is("enum") || p.IsCPP && t.Is("class")
}

// startsTypeName is startsType for where an expression may stand too, such as "int(x)" in C++.
func (p *parser) startsTypeName(at int) bool {
	if !p.IsCPP || !p.startsType(at) {
		return p.startsType(at)
	}
	end := p.previewName(at).end
	return !p.peekAt(end).Is("(") || p.startsInnerDeclarator(end)
}

// startsInnerDeclarator reports whether a "(" is as in "int (*f)()", "int (*p)[3]" or "int (*p);".
func (p *parser) startsInnerDeclarator(at int) bool {
	first, end := p.peekAt(at+1), p.behindBrackets(at, "(", ")")
	isPointer := first.Is("*") || first.Is("&") || p.modifier(first) != "" || p.startsMemberPointer(at+1)
	switch p.peekAt(end).Text {
	case "(", "[":
		return isPointer
	case ";", "=":
		return at == 1 && typeWords[p.peek().Text] && (isPointer || p.isName(first))
	}
	return false
}

func (p *parser) startsDeclaration() bool {
	t := p.peek()
	return storageClasses[t.Text] || p.modifier(t) != "" || p.startsTypeName(0) || p.startsFunctionSpecifier()
}

func (p *parser) startsFunctionSpecifier() bool {
	t := p.peek()
	return p.IsWindows && t.Is("inline") || p.IsCPP && (t.Is("inline") || t.Is("virtual") || t.Is("friend")) ||
		p.startsNewerWord(0, "explicit") || p.startsNewerWord(0, "mutable")
}

// specifiers = {storage class | "const" | "volatile" | function specifier | type word | record | enum | name}
func (p *parser) specifiers() *Specifiers {
	s := &Specifiers{Pos: p.peek().Pos}
	for {
		t := p.peek()
		switch {
		case storageClasses[t.Text] && s.Storage != "":
			token.Fail(t.Pos, "%v follows '%s', and a declaration has only one storage class", t, s.Storage)
		case storageClasses[t.Text]:
			s.Storage = p.take().Text
		case p.accept("const"):
			s.Const = true
		case p.accept("volatile"):
			s.Volatile = true
		case p.startsFunctionSpecifier():
			p.functionSpecifier(s)
		case typeWords[t.Text] && s.hasNamedType(), p.startsTagged(t) && s.HasType():
			token.Fail(t.Pos, "%v begins a second type in one declaration; is a ';' missing before it?", t)
		case typeWords[t.Text]:
			s.Words = append(s.Words, p.take().Text)
		case p.startsTagged(t):
			p.tagged(s)
		case !s.HasType() && (p.acceptNewerWord("typename") || p.isTypeName(0) && !p.startsConstructor()):
			s.members = p.previewName(0).members
			s.Named = p.name("a type")
		case p.modifier(t) != "" && p.startsType(1):
			// A modifier belongs to the declarator, and so it moves on behind the type.
			p.tokens[p.next], p.tokens[p.next+1] = p.tokens[p.next+1], p.tokens[p.next]
		default:
			if !s.HasType() {
				p.refuseUnknownType()
			}
			return s
		}
	}
}

// functionSpecifier = "inline" | "virtual" | "friend" | "explicit" | "mutable"
func (p *parser) functionSpecifier(s *Specifiers) {
	switch {
	case p.accept("inline"):
		s.Inline = true
	case p.accept("virtual"):
		s.Virtual = true
	case p.accept("friend"):
		s.Friend = true
	case p.acceptNewerWord("explicit"):
		s.Explicit = true
	case p.acceptNewerWord("mutable"):
		s.Mutable = true
	}
}

// tagged = record | enum
//
// In C++ the keyword may also stand before a name that has a qualifier or template arguments.
func (p *parser) tagged(s *Specifiers) {
	keyword := p.take()
	for p.IsCPP && p.modifier(p.peek()) != "" { // which changes nothing in a program of one memory model
		p.take()
	}
	name := p.previewName(0)
	switch {
	case p.IsCPP && name.isType() && name.end > 1:
		s.Named, s.members = p.name("a type"), name.members
	case s.Friend && p.peekAt(1).Is("<"): // whose template may be declared only later
		p.take()
		p.templateArguments()
	case keyword.Is("enum"):
		s.Enum = p.enum()
	default:
		s.Record, s.members = p.record(keyword)
	}
}

// record = ("struct" | "union") (name | [name] "{" {member} "}") | class
func (p *parser) record(keyword token.Token) (r *Record, members *scope) {
	defer p.nest()()
	r = &Record{Keyword: keyword}
	if !p.peek().Is("{") && !p.peek().Is(":") {
		r.Tag = p.expectName("a name or '{'")
	}
	if p.IsCPP {
		return r, p.class(r)
	}
	r.IsDefinition = p.accept("{")
	for r.IsDefinition && !p.accept("}") {
		r.Members = append(r.Members, p.member())
	}
	return r, nil
}

// member = specifiers field {"," field} ";"
// field = declarator | [declarator] ":" conditional
func (p *parser) member() *Declaration {
	if !p.startsType(0) {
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
	e := &Enum{}
	if !p.peek().Is("{") {
		e.Tag = p.expectName("a name or '{'")
	}
	e.IsDefinition = p.accept("{")
	if !e.IsDefinition {
		return e
	}
	if p.IsCPP && e.Tag.Text != "" {
		p.scope.tags[e.Tag.Text] = entity{kind: typeKind}
	}
	for more := !p.IsCPP || !p.peek().Is("}"); more; more = p.accept(",") && !p.peek().Is("}") {
		constant := Enumerator{Name: p.expectName("the name of a constant")}
		if p.accept("=") {
			constant.Value = p.conditional()
		}
		p.declareValue(constant.Name.Text)
		e.Constants = append(e.Constants, constant)
	}
	p.expect("}")
	return e
}
