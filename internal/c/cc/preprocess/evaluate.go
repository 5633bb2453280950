package preprocess

import (
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// evaluate returns the value of the expression of an #if. As in Turbo C, it has the program's own types.
func (p *preprocessor) evaluate(directive token.Token, line []token.Token) int64 {
	e := evaluator{Model: p.Model, tokens: p.expandAll(p.replaceDefined(line), directive.Pos)}
	e.tokens = append(e.tokens, token.Token{Kind: token.Newline, Pos: directive.End()})
	result := e.conditional()
	end := e.take()
	if end.Kind != token.Newline {
		token.Fail(end.Pos, "expected an operator before %v", end)
	}
	return result.n
}

// replaceDefined replaces each "defined" name and "defined" "(" name ")".
func (p *preprocessor) replaceDefined(line []token.Token) (out []token.Token) {
	for len(line) > 0 {
		t := line[0]
		line = line[1:]
		if t.Is("defined") {
			var name token.Token
			if len(line) > 2 && line[0].Is("(") && line[2].Is(")") {
				name, line = line[1], line[3:]
			} else if len(line) > 0 {
				name, line = line[0], line[1:]
			}
			if name.Kind != token.Name {
				token.Fail(t.End(), "defined needs the name of a macro")
			}
			t.Kind, t.Text = token.Number, "0"
			if p.isDefined(name.Text) {
				t.Text = "1"
			}
		}
		out = append(out, t)
	}
	return out
}

// An evaluator works out an expression of numbers. Its tokens end with a Newline.
type evaluator struct {
	*types.Model
	tokens []token.Token
	depth  int
}

// A value is a number in the range of its type.
type value struct {
	t *types.Type
	n int64
}

func valueOf(t *types.Type, n int64) value { return value{t, t.Wrap(n)} }

func (e *evaluator) take() token.Token {
	t := e.tokens[0]
	if t.Kind != token.Newline {
		e.tokens = e.tokens[1:]
	}
	return t
}

func (e *evaluator) expect(text string) {
	t := e.take()
	if !t.Is(text) {
		token.Fail(t.Pos, "expected '%s' before %v", text, t)
	}
}

func (e *evaluator) nest() (leave func()) {
	e.depth++
	if e.depth > MaxNesting {
		token.Fail(e.tokens[0].Pos, "the expression is nested deeper than the limit of %d", MaxNesting)
	}
	return func() { e.depth-- }
}

// conditional = binary ["?" conditional ":" conditional]
func (e *evaluator) conditional() value {
	defer e.nest()()
	condition := e.binary(1)
	if !e.tokens[0].Is("?") {
		return condition
	}
	e.take()
	yes := e.conditional()
	e.expect(":")
	no := e.conditional()
	if condition.n != 0 {
		return yes
	}
	return no
}

// binary = unary {operator unary}
func (e *evaluator) binary(precedence int) value {
	left := e.unary()
	for e.tokens[0].Precedence() >= precedence {
		operator := e.take()
		left = e.combine(operator.Text, left, e.binary(operator.Precedence()+1))
	}
	return left
}

// unary = ("+" | "-" | "~" | "!") unary | "(" conditional ")" | "sizeof" "(" type ")" | constant | name
func (e *evaluator) unary() value {
	defer e.nest()()
	t := e.take()
	switch {
	case t.Is("+"):
		return e.unary()
	case t.Is("-"):
		return e.combine("-", value{e.Int, 0}, e.unary())
	case t.Is("~"):
		return e.combine("^", value{e.Int, -1}, e.unary())
	case t.Is("!"):
		return e.combine("==", value{e.Int, 0}, e.unary())
	case t.Is("("):
		inner := e.conditional()
		e.expect(")")
		return inner
	case t.Is("sizeof"):
		return value{e.UnsignedInt, e.sizeOf()}
	case t.Kind == token.Number && !t.IsFloat():
		return valueOf(e.TypeOf(t.Integer()), int64(t.Integer().Value))
	case t.Kind == token.Char:
		return value{e.Int, int64(t.CharValue())}
	case t.Kind != token.Name:
		token.Fail(t.Pos, "expected a number before %v", t)
	}
	return value{e.Int, 0} // a name that is no macro
}

// sizeOf is for Turbo C's sizeof in an #if, of the types that keywords name.
func (e *evaluator) sizeOf() int64 {
	e.expect("(")
	words := map[string]bool{}
	for e.tokens[0].Kind == token.Name {
		words[e.take().Text] = true
	}
	e.expect(")")
	switch {
	case words["double"] && words["long"]:
		return 10
	case words["double"]:
		return 8
	case words["long"] || words["float"]:
		return 4
	case words["char"]:
		return 1
	}
	return 2
}

func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

var logicalOperators = token.SetOf("|| && == != < > <= >=")

func (e *evaluator) combine(operator string, a, b value) value {
	t := e.Common(a.t, b.t)
	if operator == "<<" || operator == ">>" {
		return valueOf(a.t, apply(operator, a.n, b.n))
	}
	n := apply(operator, t.Wrap(a.n), t.Wrap(b.n))
	if logicalOperators[operator] {
		t = e.Int
	}
	return valueOf(t, n)
}

func apply(operator string, a, b int64) int64 {
	switch operator {
	case "||":
		return truth(a != 0 || b != 0)
	case "&&":
		return truth(a != 0 && b != 0)
	case "|":
		return a | b
	case "^":
		return a ^ b
	case "&":
		return a & b
	case "==":
		return truth(a == b)
	case "!=":
		return truth(a != b)
	case "<":
		return truth(a < b)
	case ">":
		return truth(a > b)
	case "<=":
		return truth(a <= b)
	case ">=":
		return truth(a >= b)
	case "<<":
		return a << uint8(b)
	case ">>":
		return a >> uint8(b)
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return a * b
	}
	switch {
	case b == 0: // which may stand where its value is not needed
		return 0
	case operator == "/":
		return a / b
	}
	return a % b
}
