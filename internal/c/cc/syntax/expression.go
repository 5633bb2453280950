package syntax

import "bgisnake/internal/c/token"

var (
	assignmentOperators = token.SetOf("= += -= *= /= %= &= |= ^= <<= >>=")
	prefixOperators     = token.SetOf("++ -- & * + - ~ !")
)

// expression = assignment {"," assignment}
func (p *parser) expression() Expr {
	e := p.assignment()
	for length := 0; p.peek().Is(","); length++ {
		p.link(length)
		e = &Binary{At{p.take()}, e, p.assignment()}
	}
	return e
}

// assignment = conditional [assignment operator assignment]
func (p *parser) assignment() Expr {
	e := p.conditional()
	if !assignmentOperators[p.peek().Text] {
		return e
	}
	defer p.nest()()
	return &Assignment{At{p.take()}, e, p.assignment()}
}

// conditional = binary ["?" expression ":" assignment]
//
// Turbo C takes an assignment as the last operand, where the standard does not.
func (p *parser) conditional() Expr {
	e := p.binary(1)
	if !p.peek().Is("?") {
		return e
	}
	defer p.nest()()
	c := &Conditional{At: At{p.take()}, Condition: e, Yes: p.expression()}
	p.expect(":")
	c.No = p.assignment()
	return c
}

// binary = selection {binary operator selection}
func (p *parser) binary(precedence int) Expr {
	e := p.selection()
	for length := 0; p.precedence() >= precedence; length++ {
		p.link(length)
		operator := p.take()
		e = &Binary{At{operator}, e, p.binary(operator.Precedence() + 1)}
	}
	return e
}

func (p *parser) precedence() int {
	if p.inTemplateArguments && p.peek().Is(">") {
		return 0
	}
	return p.peek().Precedence()
}

// unary = prefix operator unary | "(" typeName ")" unary | "sizeof" ("(" typeName ")" | unary) | heap | postfix
func (p *parser) unary() Expr {
	defer p.nest()()
	t := p.peek()
	switch {
	case prefixOperators[t.Text]:
		return &Prefix{At{p.take()}, p.unary()}
	case p.startsCast():
		return &Cast{At{t}, p.parenthesizedType(), p.castOperand()}
	case p.accept("sizeof"):
		if p.startsCast() {
			return &Sizeof{At: At{t}, Type: p.parenthesizedType()}
		}
		return &Sizeof{At: At{t}, Operand: p.unary()}
	}
	if p.IsCPP {
		if e := p.heapExpression(); e != nil {
			return e
		}
	}
	return p.postfix()
}

// castOperand is on Windows also the list of a compound literal.
func (p *parser) castOperand() Expr {
	if p.IsWindows && p.peek().Is("{") {
		return p.initializer()
	}
	return p.unary()
}

func (p *parser) startsCast() bool { return p.peek().Is("(") && p.startsTypeName(1) }

func (p *parser) parenthesizedType() *TypeName {
	p.expect("(")
	name := p.typeName(abstract)
	p.expect(")")
	return name
}

// postfix = primary {"[" expression "]" | "(" [arguments] ")" | ("." | "->") name | "++" | "--"}
func (p *parser) postfix() Expr {
	e := p.primary()
	for length := 0; ; length++ {
		p.link(length)
		switch p.peek().Text {
		case "[":
			e = &Index{At{p.take()}, e, p.expression()}
			p.expect("]")
		case "(":
			e = &Call{At{p.take()}, e, p.arguments()}
		case ".", "->":
			if p.startsSelector() {
				return e
			}
			e = &Member{At{p.take()}, e, p.memberName()}
		case "++", "--":
			e = &Postfix{At{p.take()}, e}
		default:
			return e
		}
	}
}

// memberName is not looked up here, and so a "<" behind it is an operator.
func (p *parser) memberName() *Name {
	if p.isName(p.peek()) && !p.peekAt(1).Is("::") && p.previewName(0).qualifier == nil {
		return &Name{At: At{p.take()}}
	}
	return p.name("the name of a member")
}

// arguments = [assignment {"," assignment}] ")"
func (p *parser) arguments() (arguments []Expr) {
	for more := !p.peek().Is(")"); more; more = p.accept(",") {
		arguments = append(arguments, p.assignment())
	}
	p.expect(")")
	return arguments
}

// primary = name | constant | string {string} | "(" expression ")" | "..." | cppPrimary
func (p *parser) primary() Expr {
	if p.IsCPP {
		if e := p.cppPrimary(); e != nil {
			return e
		}
	}
	isLiteral := p.peekAt(1).Kind == token.Char || p.peekAt(1).Kind == token.String
	if isLiteral && p.peek().Is("L") && !p.IsWindows { // a wide character is a char to Turbo C++
		p.take()
	}
	t := p.peek()
	switch {
	case p.startsName() && !p.isTypeName(0):
		return p.name("a name")
	case t.Kind == token.Number || t.Kind == token.Char:
		return &Constant{At{p.take()}}
	case t.Kind == token.String:
		s := &String{At: At{t}}
		for p.peek().Kind == token.String {
			s.Parts = append(s.Parts, p.take())
		}
		return s
	case t.Is("("):
		return p.parenthesized()
	case t.Is("..."):
		return &Ellipsis{At{p.take()}}
	}
	p.failExpecting("an expression")
	return nil
}
