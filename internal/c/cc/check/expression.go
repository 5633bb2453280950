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

// value checks an expression whose value is used, for which an array or a function stands for its address.
func (c *checker) value(e syntax.Expr) ir.Expr {
	x := c.expression(e)
	switch t := x.Type(); t.Kind {
	case types.Array:
		return c.addressAs(x, t.Elem)
	case types.Function:
		return c.addressAs(x, t)
	}
	return x
}

func (c *checker) expression(e syntax.Expr) ir.Expr {
	switch e := e.(type) {
	case *syntax.Name:
		return c.name(e.Token)
	case *syntax.Constant:
		return c.constant(e.Token)
	case *syntax.String:
		return c.stringLiteral(e)
	case *syntax.Ellipsis:
		if c.function == nil {
			token.Fail(e.Pos, "'...' is outside any function")
		}
		return &ir.VariadicArguments{Typed: typed(c.PointerTo(c.Void))}
	case *syntax.Prefix:
		return c.prefix(e)
	case *syntax.Postfix:
		return c.increment(e.Token, e.Operand, ir.Postfix)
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
	}
	token.Fail(e.Where(), "braces can only initialize a variable")
	return nil
}

func (c *checker) name(name token.Token) ir.Expr {
	sym, found := c.lookup(name.Text)
	switch {
	case sym.constant != nil:
		return sym.constant
	case sym.object != nil:
		return c.use(sym.object, name.Pos)
	case found:
		token.Fail(name.Pos, "%v is a type, and has no value", name)
	case !name.Is("NULL"):
		token.Fail(name.Pos, "%v is not declared%s", name, token.Suggest(name.Text, c.visibleNames()))
	}
	c.extension(name.Pos, "NULL without a header that defines it")
	return integer(c.PointerTo(c.Void), 0)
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
		return integer(c.Int, int64(t.CharValue()))
	case t.IsFloat():
		return c.floatConstant(t)
	}
	// It has the first of these types that its spelling allows and its value fits.
	n := t.Integer()
	for _, candidate := range []*types.Type{c.Int, c.UnsignedInt, c.Long} {
		switch {
		case n.IsLong && candidate != c.Long:
		case n.IsUnsigned && !candidate.Unsigned:
		case n.IsDecimal && candidate.Unsigned && !n.IsUnsigned:
		case candidate.Wrap(int64(n.Value)) == int64(n.Value):
			return integer(candidate, int64(n.Value))
		}
	}
	return integer(c.UnsignedLong, int64(n.Value))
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
		text = append(text, part.Unquote(octalDigits)...)
	}
	return text
}

func (c *checker) prefix(e *syntax.Prefix) ir.Expr {
	switch e.Text {
	case "++", "--":
		return c.increment(e.Token, e.Operand, ir.Prefix)
	case "&":
		return c.addressOf(e)
	case "*":
		return c.deref(e.Pos, c.value(e.Operand))
	case "!":
		return c.compare(ir.Equal, c.condition(e.Operand), nil)
	}
	x := c.value(e.Operand)
	if !x.Type().IsArithmetic() || e.Is("~") && x.Type().Kind != types.Integer {
		token.Fail(e.Pos, "%v cannot be applied to '%v'", e.Token, x.Type())
	}
	t := c.Promote(x.Type())
	x = c.convert(x, t)
	switch {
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

// condition checks an expression that is tested against zero. The result is an integer or a pointer.
func (c *checker) condition(e syntax.Expr) ir.Expr {
	x := c.value(e)
	switch {
	case !x.Type().IsScalar():
		token.Fail(e.Where(), "a condition needs a number or a pointer, and this is '%v'", x.Type())
	case x.Type().Kind == types.Float:
		return c.compare(ir.NotEqual, x, nil)
	}
	return x
}

func (c *checker) conditional(e *syntax.Conditional) ir.Expr {
	condition, yes, no := c.condition(e.Condition), c.value(e.Yes), c.value(e.No)
	var t *types.Type
	switch a, b := yes.Type(), no.Type(); {
	case a.Kind == types.Void || b.Kind == types.Void:
		t = c.Void
	case a.Kind == types.Struct && types.Compatible(a, b):
		t = a
	default:
		t = c.commonType(e.Token, a, b)
	}
	yes, no = c.convert(yes, t), c.convert(no, t)
	constant, isConstant := condition.(*ir.Const)
	switch {
	case !isConstant:
		return &ir.Conditional{Typed: typed(t), Condition: condition, Yes: yes, No: no}
	case constant.Value != 0:
		return c.rvalue(yes)
	}
	return c.rvalue(no)
}

func (c *checker) cast(e *syntax.Cast) ir.Expr {
	t, x := c.typeName(e.Type), c.value(e.Operand)
	if t.Kind == types.Void {
		return c.convert(x, t)
	}
	return c.rvalue(c.assignable(e.Pos, x, t))
}

func (c *checker) sizeof(e *syntax.Sizeof) ir.Expr {
	var t *types.Type
	if e.Type != nil {
		t = c.typeName(e.Type)
	} else {
		c.unevaluated++
		defer func() { c.unevaluated-- }()
		t = c.expression(e.Operand).Type()
	}
	if t.Size() == 0 {
		token.Fail(e.Pos, "the size of '%v' is not known", t)
	}
	return integer(c.UnsignedInt, int64(t.Size()))
}
