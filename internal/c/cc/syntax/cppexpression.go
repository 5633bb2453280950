package syntax

import "bgisnake/internal/c/token"

var namedCasts = token.SetOf("static_cast const_cast reinterpret_cast")

// argumentList = "(" [assignment {"," assignment}] ")"
func (p *parser) argumentList() *Arguments { return &Arguments{At{p.expect("(")}, p.arguments()} }

// heapExpression = ["::"] (new | delete). It returns nil if the next is neither.
func (p *parser) heapExpression() Expr {
	isGlobal := p.peek().Is("::") && (p.peekAt(1).Is("new") || p.peekAt(1).Is("delete"))
	if isGlobal {
		p.take()
	}
	switch p.peek().Text {
	case "new":
		return p.new(isGlobal)
	case "delete":
		return p.delete(isGlobal)
	}
	return nil
}

// new = "new" [argumentList] ("(" typeName ")" | specifiers {"*"} ["[" expression "]" {array}]) [argumentList]
func (p *parser) new(isGlobal bool) *New {
	n := &New{At: At{p.take()}, IsGlobal: isGlobal}
	if p.peek().Is("(") && !p.startsCast() {
		n.Placement = p.argumentList().List
	}
	if p.startsCast() {
		n.Type = p.parenthesizedType()
		n.Count = takeCount(n.Type.Declarator)
	} else {
		p.newType(n)
	}
	if p.peek().Is("(") {
		n.Arguments = p.argumentList()
	}
	return n
}

func (p *parser) newType(n *New) {
	if !p.startsType(0) {
		p.failExpecting("a type")
	}
	d := &Declarator{Name: n.Token}
	n.Type = &TypeName{p.specifiers(), d}
	d.Derivations = append(p.pointers(d), p.suffixes(false)...)
	n.Count = takeCount(d)
}

// takeCount removes a declarator's outermost array, and returns its length, which need not be a constant.
func takeCount(d *Declarator) Expr {
	last := len(d.Derivations) - 1
	if last < 0 {
		return nil
	}
	array, ok := d.Derivations[last].(*Array)
	if !ok {
		return nil
	}
	if array.Length == nil {
		token.Fail(array.Pos, "new needs the length of this array")
	}
	d.Derivations = d.Derivations[:last]
	return array.Length
}

// delete = "delete" ["[" [expression] "]"] unary
//
// Turbo C++ takes no notice of the length that older compilers needed.
func (p *parser) delete(isGlobal bool) *Delete {
	d := &Delete{At: At{p.take()}, IsGlobal: isGlobal, IsArray: p.accept("[")}
	if d.IsArray {
		p.optionalExpression("]")
	}
	d.Operand = p.unary()
	return d
}

// cppPrimary = "this" | namedCast | (type word | name) argumentList. It returns nil if the next is none of these.
func (p *parser) cppPrimary() Expr {
	t := p.peek()
	switch {
	case t.Is("this"):
		return &This{At{p.take()}}
	case namedCasts[t.Text] && p.peekAt(1).Is("<") && p.startsType(2):
		return p.namedCast()
	case typeWords[t.Text] && p.peekAt(1).Is("("):
		return &Construct{At{t}, &Specifiers{Pos: t.Pos, Words: []string{p.take().Text}}, p.argumentList()}
	case p.isTypeName(0) && p.peekAt(p.previewName(0).end).Is("("):
		return &Construct{At{t}, &Specifiers{Pos: t.Pos, Named: p.name("a type")}, p.argumentList()}
	}
	return nil
}

// namedCast = ("static_cast" | "const_cast" | "reinterpret_cast") "<" typeName ">" "(" expression ")"
func (p *parser) namedCast() *Cast {
	cast := &Cast{At: At{p.take()}}
	p.extension(cast.Pos, "the keyword "+cast.Text)
	p.expect("<")
	cast.Type = p.typeName(abstract)
	p.expect(">")
	cast.Operand = p.parenthesized()
	return cast
}

// selection = unary {("." "*" | "->" "*") unary}
func (p *parser) selection() Expr {
	e := p.unary()
	for length := 0; p.startsSelector(); length++ {
		p.link(length)
		operator := p.take()
		operator.Text += p.take().Text
		e = &Binary{At{operator}, e, p.unary()}
	}
	return e
}

func (p *parser) startsSelector() bool {
	return p.IsCPP && (p.peek().Is(".") || p.peek().Is("->")) && p.peekAt(1).Is("*")
}
