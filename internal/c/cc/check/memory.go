package check

import (
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// isMemory reports whether an expression is an lvalue.
func isMemory(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Variable, *ir.Deref:
		return true
	case *ir.Member:
		return isMemory(e.Record)
	}
	return false
}

// rvalue returns an expression with the same value that cannot be assigned to.
func (c *checker) rvalue(x ir.Expr) ir.Expr {
	if isMemory(x) && x.Type().IsScalar() {
		return &ir.Convert{Typed: typed(x.Type()), Operand: x}
	}
	return x
}

func (c *checker) addressOf(pos token.Pos, operand operand) ir.Expr {
	if name, ok := operand.Expr.(*functionName); ok {
		return name // until it is known which is meant
	}
	x := c.asMemory(operand.Expr)
	member, isMember := x.(*ir.Member)
	switch {
	case !isMemory(x):
		token.Fail(pos, "'&' needs a variable, or something else that is in memory")
	case isMember && member.Field.Width > 0:
		token.Fail(pos, "a bit field has no address")
	}
	return c.addressAs(x, x.Type())
}

// addressAs returns the address of some memory, as a pointer to elem.
func (c *checker) addressAs(x ir.Expr, elem *types.Type) ir.Expr {
	whole, offset := x, 0
	for member, ok := whole.(*ir.Member); ok; member, ok = whole.(*ir.Member) {
		whole, offset = member.Record, offset+member.Field.Offset
	}
	distance := c.Distance
	switch whole := whole.(type) {
	case *ir.Variable:
		distance = max(distance, whole.Object.Distance)
		whole.Object.IsAddressed = whole.Object.IsAddressed || c.unevaluated == 0
	case *ir.Deref:
		distance = whole.Pointer.Type().Distance
		if constant, ok := whole.Pointer.(*ir.Const); ok { // as in offsetof
			return integer(c.PointerAt(distance, elem), constant.Value+int64(offset))
		}
	}
	return &ir.Address{Typed: typed(c.PointerAt(distance, elem)), Operand: x}
}

func (c *checker) deref(pos token.Pos, pointer ir.Expr) ir.Expr {
	t := pointer.Type()
	if t.Kind != types.Pointer || t.Elem.Kind == types.Void {
		token.Fail(pos, "'*' needs a pointer to something, and this is '%v'", t)
	}
	c.finishInstanceOf(t.Elem)
	return &ir.Deref{Typed: typed(t.Elem), Pointer: pointer}
}

// index takes a float for a subscript, as Turbo C does.
func (c *checker) index(e *syntax.Index) ir.Expr {
	left, right := c.operand(e.Array), c.operand(e.Index)
	if call := c.overloadedOperator(token.Token{Text: "[]", Pos: e.Pos}, left, right); call != nil {
		return call
	}
	pointer, index := c.builtin(left), c.builtin(right)
	if index.Type().Kind == types.Pointer {
		pointer, index = index, pointer
	}
	switch {
	case pointer.Type().Kind != types.Pointer:
		token.Fail(e.Pos, "only an array or a pointer has a subscript, and this is '%v'", pointer.Type())
	case !index.Type().IsArithmetic():
		token.Fail(e.Index.Where(), "a subscript must be a number, and this is '%v'", index.Type())
	}
	return c.deref(e.Pos, c.advance(e.Pos, pointer, index, ir.Add))
}

func (c *checker) member(e *syntax.Member) ir.Expr {
	record := c.value(e.Operand)
	for depth := 0; e.Is("->") && depth < syntax.MaxNesting; depth++ {
		call := c.overloadedOperator(e.Token, operand{record, e.Pos})
		if call == nil {
			break
		}
		record = call
	}
	t := record.Type()
	pointsToRecord := t.Kind == types.Pointer && t.Elem.Kind == types.Struct
	switch {
	case e.Is("->") && pointsToRecord:
		record = c.deref(e.Pos, record)
	case e.Is("->") && t.Kind == types.Struct:
		token.Fail(e.Pos, "this is '%v' and no pointer; did you mean '.'?", t)
	case pointsToRecord:
		token.Fail(e.Pos, "this is a pointer, '%v'; did you mean '->'?", t)
	case t.Kind != types.Struct:
		token.Fail(e.Pos, "only a structure has a member %v, and this is '%v'", e.Name.Token, t)
	}
	if c.isCPP {
		return c.classMember(record, e.Name)
	}
	return part(record, c.field(record.Type().Record, e.Name.Token))
}

func (c *checker) field(r *types.Record, name token.Token) *types.Field {
	if field := r.Field(name.Text); field != nil {
		return field
	}
	foreign := c.members[name.Text]
	if foreign != nil && c.isTurboC2 {
		return foreign
	}
	if !r.IsComplete {
		token.Fail(name.Pos, "%v is not defined, and so has no member %v", r, name)
	}
	var names []string
	for _, field := range r.Fields {
		names = append(names, field.Name)
	}
	token.Fail(name.Pos, "%v has no member %v%s", r, name, token.Suggest(name.Text, slices.Values(names)))
	return nil
}

// target checks the left side of an assignment. Turbo C takes a pointer that is cast to another for a variable.
func (c *checker) target(operator token.Token, operand operand) ir.Expr {
	x := c.asMemory(operand.Expr)
	cast, ok := x.(*ir.Convert)
	if ok && isMemory(cast.Operand) && isSamePointer(cast.Type(), cast.Operand.Type()) {
		x = &ir.Deref{Typed: cast.Typed, Pointer: c.addressAs(cast.Operand, cast.Type())}
	}
	t := x.Type()
	switch {
	case t.Kind == types.Array:
		token.Fail(operator.Pos, "%v cannot change a whole array", operator)
	case !isMemory(x) || t.Size() == 0:
		token.Fail(operator.Pos, "%v needs a variable to change", operator)
	case t.Const:
		token.Fail(operator.Pos, "%v would change something that is const", operator)
	}
	return x
}

func isSamePointer(a, b *types.Type) bool {
	return a.Kind == types.Pointer && b.Kind == types.Pointer && a.Size() == b.Size()
}

func (c *checker) assignment(e *syntax.Assignment) ir.Expr {
	left, right := c.operand(e.Target), c.operand(e.Value)
	if call := c.overloadedOperator(e.Token, left, right); call != nil {
		return call
	}
	target := c.target(e.Token, left)
	if e.Is("=") {
		return copyBytes(target, c.implicit(operand{right.Expr, e.Pos}, target.Type()))
	}
	operator := e.Token
	operator.Text = operator.Text[:len(operator.Text)-len("=")]
	return c.update(operator, target, c.builtin(right), ir.Compound)
}

func (c *checker) assign(pos token.Pos, target, value ir.Expr) ir.Expr {
	return &ir.Assign{Typed: typed(target.Type()), Target: target, Value: c.assignable(pos, value, target.Type())}
}

func (c *checker) increment(operator token.Token, operand operand, form ir.Form) ir.Expr {
	target := c.target(operator, operand)
	operator.Text = operator.Text[:1]
	return c.update(operator, target, integer(c.Int, 1), form)
}

func (c *checker) update(operator token.Token, target, operand ir.Expr, form ir.Form) ir.Expr {
	t := target.Type()
	u := &ir.Update{Typed: typed(t), Target: target, Operand: operand, Form: form}
	u.Old = &ir.Placeholder{Typed: typed(t)}
	if !isConstant(operand) {
		u.Given = &ir.Placeholder{Typed: typed(operand.Type())}
		operand = u.Given
	}
	u.Result = c.assignable(operator.Pos, c.binary(operator, u.Old, operand), t)
	return u
}
