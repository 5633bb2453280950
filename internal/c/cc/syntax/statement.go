package syntax

import "bgisnake/internal/c/token"

// lateDeclaration is what tutorials for other compilers do.
const lateDeclaration = "a declaration after a statement"

var branchWords = token.SetOf("while do for switch goto")

// block = "{" {declaration | label | statement} "}"
func (p *parser) block() *Block {
	b := &Block{At: At{p.expect("{")}}
	p.openScope()
	hadStatement := false
	for !p.peek().Is("}") {
		var s Stmt
		switch {
		case p.peek().Kind == token.EOF:
			token.Fail(b.Pos, "this '{' has no '}' before the end of the file")
		case p.startsLabel():
			s = p.label()
		case p.acceptNewerWord("using"):
			s = &Declare{At{p.peek()}, p.using()}
		case p.startsDeclaration():
			if hadStatement && !p.IsCPP {
				p.extension(p.peek().Pos, lateDeclaration)
			}
			s = &Declare{At{p.peek()}, p.declaration()}
		default:
			s = p.statement()
			hadStatement = true
		}
		b.Statements = append(b.Statements, s)
	}
	p.closeScope()
	b.End = p.take().Pos
	return b
}

func (p *parser) startsLabel() bool {
	t := p.peek()
	return t.Is("case") || t.Is("default") || p.isName(t) && p.peekAt(1).Is(":")
}

// label = (name | "default" | "case" conditional) ":"
func (p *parser) label() *Label {
	l := &Label{At: At{p.take()}}
	if l.Is("case") {
		l.Value = p.conditional()
	}
	p.expect(":")
	return l
}

// statement = {label} (block | if | loop | switch | jump | return | [expression] ";")
func (p *parser) statement() Stmt {
	defer p.nest()()
	if p.startsLabel() {
		return p.labelled()
	}
	if p.IsCPP && p.startsDeclaration() {
		return &Declare{At{p.peek()}, p.declaration()}
	}
	p.branches = p.branches || branchWords[p.peek().Text]
	switch p.peek().Text {
	case "{":
		return p.block()
	case "if":
		return p.ifStatement()
	case "while":
		return &Loop{At: At{p.take()}, Condition: p.parenthesized(), Body: p.statement()}
	case "do":
		return p.doLoop()
	case "for":
		return p.forLoop()
	case "switch":
		return &Switch{At{p.take()}, p.parenthesized(), p.statement()}
	case "break", "continue", "goto":
		return p.jump()
	case "return":
		return &Return{At{p.take()}, p.optionalExpression(";")}
	case "else":
		token.Fail(p.peek().Pos, "this 'else' has no 'if'")
	}
	return p.evaluate()
}

// labelled puts a statement that has labels into a block with them.
func (p *parser) labelled() *Block {
	b := &Block{At: At{p.peek()}}
	for p.startsLabel() {
		b.Statements = append(b.Statements, p.label())
	}
	b.Statements = append(b.Statements, p.statement())
	return b
}

func (p *parser) evaluate() *Evaluate {
	p.refuseUnknownType()
	first := p.peek()
	return &Evaluate{At{first}, p.optionalExpression(";")}
}

// optionalExpression parses an expression or none, and the token that ends it.
func (p *parser) optionalExpression(end string) (e Expr) {
	if !p.peek().Is(end) {
		e = p.expression()
	}
	p.expect(end)
	return e
}

func (p *parser) parenthesized() Expr {
	defer p.setInTemplateArguments(false)()
	p.expect("(")
	e := p.expression()
	p.expect(")")
	return e
}

// if = "if" "(" expression ")" statement ["else" statement]
//
// An "else if" does not count as nesting.
func (p *parser) ifStatement() *If {
	first := &If{}
	for branch, length := first, 0; ; length++ {
		p.link(length)
		branch.At = At{p.take()}
		branch.Condition = p.parenthesized()
		branch.Then = p.statement()
		if !p.accept("else") {
			return first
		}
		if !p.peek().Is("if") {
			branch.Else = p.statement()
			return first
		}
		next := &If{}
		branch.Else, branch = next, next
	}
}

// do = "do" statement "while" "(" expression ")" ";"
func (p *parser) doLoop() *Loop {
	l := &Loop{At: At{p.take()}, Body: p.statement()}
	p.expect("while")
	l.Condition = p.parenthesized()
	p.expect(";")
	return l
}

// for = "for" "(" (declaration | [expression] ";") [expression] ";" [expression] ")" statement
func (p *parser) forLoop() *Loop {
	l := &Loop{At: At{p.take()}}
	p.expect("(")
	if !p.IsCPP { // in Turbo C++ its variable belongs to the block around it
		p.openScope()
		defer p.closeScope()
	}
	first := p.peek()
	if p.startsDeclaration() {
		if !p.IsCPP {
			p.extension(first.Pos, "a declaration in a for")
		}
		l.Init = &Declare{At{first}, p.declaration()}
	} else {
		l.Init = p.evaluate()
	}
	l.Condition = p.optionalExpression(";")
	l.Next = p.optionalExpression(")")
	l.Body = p.statement()
	return l
}

// jump = ("break" | "continue" | "goto" name) ";"
func (p *parser) jump() *Jump {
	j := &Jump{At: At{p.take()}}
	if j.Is("goto") {
		j.Label = p.expectName("a label")
	}
	p.expect(";")
	return j
}
