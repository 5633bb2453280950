package check

import (
	"strings"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
	"bgisnake/internal/c/x87"
)

func typed(t *types.Type) ir.Typed { return ir.Typed{T: t} }

// value checks an expression whose value is used.
func (c *checker) value(e syntax.Expr) ir.Expr { return c.decay(c.operand(e)) }

// decay returns an operand's value, for which an array or a function stands for its address.
func (c *checker) decay(x operand) ir.Expr {
	switch e := x.Expr.(type) {
	case *functionName:
		return c.only(e)
	case *boundFunction:
		token.Fail(x.pos, "this member function must be called")
	case *ir.Variable:
		if constant := c.constants[e.Object]; constant != nil {
			return constant
		}
	}
	switch t := x.Type(); t.Kind {
	case types.Array:
		return c.addressAs(x.Expr, t.Elem)
	case types.Function:
		return c.addressAs(x.Expr, t)
	}
	return x.Expr
}

func (c *checker) expression(e syntax.Expr) ir.Expr {
	c.descend(e.Where())
	x := c.expressionOfAnyKind(e)
	c.depth--
	return x
}

func (c *checker) expressionOfAnyKind(e syntax.Expr) ir.Expr {
	switch e := e.(type) {
	case *syntax.Name:
		return c.name(e)
	case *syntax.Constant:
		return c.constant(e.Token)
	case *syntax.String:
		return c.stringLiteral(e)
	case *syntax.Ellipsis:
		if c.function == c.startup {
			token.Fail(e.Pos, "'...' is outside any function")
		}
		return &ir.VariadicArguments{Typed: typed(c.PointerTo(c.Void))}
	case *syntax.Prefix:
		return c.prefix(e)
	case *syntax.Postfix:
		return c.postfix(e)
	case *syntax.Binary:
		return c.binaryExpression(e)
	case *syntax.Assignment:
		return c.assignment(e)
	case *syntax.Conditional:
		return c.conditional(e)
	case *syntax.Call:
		return c.call(e)
	case *syntax.Index:
		return c.index(e)
	case *syntax.Member:
		return c.member(e)
	case *syntax.Cast:
		return c.cast(e)
	case *syntax.Sizeof:
		return c.sizeof(e)
	case *syntax.This:
		if c.function.this == nil {
			token.Fail(e.Pos, "'this' is outside any function that has an object")
		}
		return c.use(c.function.this, e.Pos)
	case *syntax.Construct:
		return c.functionalCast(e)
	case *syntax.New:
		return c.new(e)
	case *syntax.Delete:
		return c.delete(e)
	}
	token.Fail(e.Where(), "braces can only initialize a variable")
	return nil
}

func (c *checker) name(n *syntax.Name) ir.Expr {
	sym, found := c.resolve(n, anyName)
	switch {
	case found:
		return c.meaning(sym, n)
	case !n.Is("NULL"):
		c.failUndeclared(n)
	}
	c.extension(n.Pos, "NULL without a header that defines it")
	if c.isCPP {
		return integer(c.Int, 0)
	}
	return integer(c.PointerTo(c.Void), 0)
}

// meaning returns the expression that a name stands for.
func (c *checker) meaning(sym symbol, n *syntax.Name) ir.Expr {
	switch {
	case sym.constant != nil:
		return sym.constant
	case sym.field != nil:
		return c.ownMember(sym, n)
	case sym.object != nil:
		return referent(c.use(sym.object, n.Pos))
	case sym.functions == nil:
		token.Fail(n.Pos, "%v is a type, and has no value", n.Token)
	}
	return &functionName{overloads: sym.functions, name: n}
}

func (c *checker) use(o *ir.Object, pos token.Pos) *ir.Variable {
	if c.unevaluated == 0 {
		if o.Uses == 0 {
			o.FirstUse = pos
		}
		o.Uses++
	}
	return &ir.Variable{Typed: typed(o.Type), Object: o}
}

func (c *checker) constant(t token.Token) ir.Expr {
	switch {
	case t.Kind == token.Char:
		return c.character(t)
	case t.IsFloat():
		return c.floatConstant(t)
	}
	value, isUnsigned, isWide := t.WideInteger()
	if isWide && c.isWindows {
		if isUnsigned {
			return integer(c.UnsignedLongLong, int64(value))
		}
		return integer(c.LongLong, int64(value))
	}
	n := t.Integer()
	return integer(c.TypeOf(n), int64(n.Value))
}

// character is an int in C, and in C++ a char unless it has two.
func (c *checker) character(t token.Token) ir.Expr {
	c.refuseUniversalName(t)
	if c.isCPP && len(t.Unquote(token.StandardOctalDigits)) == 1 {
		return integer(c.Char, int64(t.CharValue()))
	}
	return integer(c.Int, int64(t.CharValue()))
}

// refuseUniversalName is for "\u25A0", which is a character to a compiler for Windows, and five to Turbo C.
func (c *checker) refuseUniversalName(literal token.Token) {
	if !c.isWindows {
		return
	}
	text := strings.ReplaceAll(literal.Text, `\\`, "")
	if strings.Contains(text, `\u`) || strings.Contains(text, `\U`) {
		token.Fail(literal.Pos, `bgisnake lacks the escape \u`)
	}
}

func (c *checker) floatConstant(t token.Token) ir.Expr {
	digits, kind := t.Text, c.Double
	switch strings.ToLower(digits[len(digits)-1:]) {
	case "f":
		digits, kind = digits[:len(digits)-1], c.Float
	case "l":
		digits, kind = digits[:len(digits)-1], c.LongDouble
	}
	value, ok := x87.Parse(digits)
	if !ok {
		token.Fail(t.Pos, "%v is not a number", t)
	}
	return c.float(kind, value)
}

// stringLiteral gives each string memory of its own, even one that is the same as another.
func (c *checker) stringLiteral(s *syntax.String) ir.Expr {
	text := c.textOf(s)
	o := &ir.Object{Type: types.ArrayOf(c.Char, len(text)+1), Storage: ir.Static, Pos: s.Pos, IsDefined: true}
	o.Data = &ir.Data{Bytes: text}
	if c.unevaluated == 0 {
		c.unit.Literals = append(c.unit.Literals, o)
	}
	return c.use(o, s.Pos)
}

func (c *checker) textOf(s *syntax.String) (text []byte) {
	octalDigits := token.StandardOctalDigits
	if c.isTurboC2 {
		octalDigits = token.TurboC2OctalDigits
	}
	for _, part := range s.Parts {
		c.refuseUniversalName(part)
		text = append(text, part.Unquote(octalDigits)...)
	}
	return text
}

func (c *checker) prefix(e *syntax.Prefix) ir.Expr {
	if e.Is("&") {
		if pointer := c.addressOfField(e.Operand); pointer != nil {
			return pointer
		}
	}
	operand := c.operand(e.Operand)
	if call := c.overloadedOperator(e.Token, operand); call != nil {
		return call
	}
	switch e.Text {
	case "++", "--":
		return c.increment(e.Token, operand, ir.Prefix)
	case "&":
		return c.addressOf(e.Pos, operand)
	case "*":
		return c.deref(e.Pos, c.builtin(operand))
	case "!":
		return c.compare(ir.Equal, c.tested(operand), nil)
	}
	x := c.builtin(operand)
	if !x.Type().IsArithmetic() || e.Is("~") && x.Type().Kind != types.Integer {
		token.Fail(e.Pos, "%v cannot be applied to '%v'", e.Token, x.Type())
	}
	t := c.Promote(x.Type())
	x = c.convert(x, t)
	switch {
	case e.Is("+") && c.staysAVariable(operand, t):
		return x
	case e.Is("+"):
		return c.rvalue(x)
	case e.Is("~"):
		return c.arithmetic(e.Pos, ir.Xor, x, integer(t, -1))
	case t.Kind == types.Integer:
		return c.arithmetic(e.Pos, ir.Sub, integer(t, 0), x)
	}
	if constant, ok := x.(*ir.FloatConst); ok {
		return c.float(t, constant.Value.Neg())
	}
	return &ir.Negate{Typed: typed(t), Operand: x}
}

// postfix tells an overloaded one from the prefix by a further argument. Turbo C++ lets the prefix serve for both.
func (c *checker) postfix(e *syntax.Postfix) ir.Expr {
	x := c.operand(e.Operand)
	if call := c.overloadedOperator(e.Token, x, operand{integer(c.Int, 0), e.Pos}); call != nil {
		return call
	}
	if call := c.overloadedOperator(e.Token, x); call != nil {
		return call
	}
	return c.increment(e.Token, x, ir.Postfix)
}

func (c *checker) condition(e syntax.Expr) ir.Expr { return c.tested(c.operand(e)) }

// tested returns an operand that is tested against zero, as an integer or a pointer.
func (c *checker) tested(operand operand) ir.Expr {
	x := c.builtin(operand)
	switch {
	case !x.Type().IsScalar():
		token.Fail(operand.pos, "a condition needs a number or a pointer, and this is '%v'", x.Type())
	case x.Type().Kind == types.Float, x.Type().IsWide():
		return c.compare(ir.NotEqual, x, nil)
	}
	return x
}

func (c *checker) cast(e *syntax.Cast) ir.Expr {
	t := c.typeName(e.Type)
	if list, ok := e.Operand.(*syntax.List); ok {
		return c.compoundLiteral(t, list)
	}
	if c.isCPP {
		return c.castInCPP(operand{c.expression(e.Operand), e.Pos}, t)
	}
	x := c.value(e.Operand)
	if t.Kind == types.Void {
		return c.convert(x, t)
	}
	return c.rvalue(c.assignable(e.Pos, x, t))
}

func (c *checker) sizeof(e *syntax.Sizeof) ir.Expr {
	var t *types.Type
	if e.Type != nil {
		t = c.typeName(e.Type).Referent()
	} else {
		c.unevaluated++
		defer func() { c.unevaluated-- }()
		t = c.expression(e.Operand).Type()
	}
	c.finishInstanceOf(t)
	if t.Size() == 0 {
		token.Fail(e.Pos, "the size of '%v' is not known", t)
	}
	return integer(c.UnsignedInt, int64(t.Size()))
}
