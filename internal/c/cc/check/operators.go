package check

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

func (c *checker) binaryExpression(e *syntax.Binary) ir.Expr {
	switch e.Text {
	case ",":
		left, right := c.value(e.Left), c.value(e.Right)
		return &ir.Comma{Typed: typed(right.Type()), Left: left, Right: right}
	case "&&", "||":
		return c.logical(ir.Op(e.Text), c.condition(e.Left), c.condition(e.Right))
	}
	return c.binary(e.Token, c.value(e.Left), c.value(e.Right))
}

// binary checks an operator of arithmetic or comparison.
func (c *checker) binary(operator token.Token, left, right ir.Expr) ir.Expr {
	op, pos, a, b := ir.Op(operator.Text), operator.Pos, left.Type(), right.Type()
	bothIntegers := a.Kind == types.Integer && b.Kind == types.Integer
	switch op {
	case ir.Equal, ir.NotEqual, ir.Less, ir.LessEqual, ir.Greater, ir.GreaterEqual:
		t := c.commonType(operator, a, b)
		return c.compare(op, c.convert(left, t), c.convert(right, t))
	case ir.ShiftLeft, ir.ShiftRight:
		if bothIntegers {
			return c.arithmetic(pos, op, c.convert(left, c.Promote(a)), c.convert(right, c.Int))
		}
	case ir.Add, ir.Sub:
		switch {
		case a.Kind == types.Pointer && b.Kind == types.Integer:
			return c.advance(pos, left, right, op)
		case a.Kind == types.Integer && b.Kind == types.Pointer && op == ir.Add:
			return c.advance(pos, right, left, op)
		case a.Kind == types.Pointer && b.Kind == types.Pointer && op == ir.Sub:
			return c.difference(operator, left, right)
		}
	}
	takesFloats := op == ir.Add || op == ir.Sub || op == ir.Mul || op == ir.Div
	if !bothIntegers && !(takesFloats && a.IsArithmetic() && b.IsArithmetic()) {
		failOperands(operator, a, b)
	}
	t := c.Common(a, b)
	return c.arithmetic(pos, op, c.convert(left, t), c.convert(right, t))
}

func failOperands(operator token.Token, a, b *types.Type) {
	token.Fail(operator.Pos, "%v cannot be applied to '%v' and '%v'", operator, a, b)
}

// commonType returns the type in which two scalars are compared or chosen from.
// At a pointer with an integer, or with a pointer to something else, Turbo C only warns.
func (c *checker) commonType(operator token.Token, a, b *types.Type) *types.Type {
	switch {
	case a.IsArithmetic() && b.IsArithmetic():
		return c.Common(a, b)
	case a.Kind == types.Pointer && b.Kind == types.Pointer:
		elem := a.Elem
		if elem.Kind == types.Void {
			elem = b.Elem
		}
		return c.PointerAt(max(a.Distance, b.Distance), elem)
	case a.Kind == types.Pointer && b.Kind == types.Integer:
		return a
	case a.Kind != types.Integer || b.Kind != types.Pointer:
		failOperands(operator, a, b)
	}
	return b
}

func elementSize(pos token.Pos, pointer *types.Type) int64 {
	if pointer.Elem.Size() == 0 {
		token.Fail(pos, "'%v' cannot be moved, since the size of what it points to is not known", pointer)
	}
	return int64(pointer.Elem.Size())
}

// advance moves a pointer forward or back by some elements.
func (c *checker) advance(pos token.Pos, pointer, count ir.Expr, op ir.Op) ir.Expr {
	t, size := c.Int, elementSize(pos, pointer.Type())
	if pointer.Type().Distance == types.Huge {
		t = c.Long
	}
	if op == ir.Sub {
		size = -size
	}
	bytes := c.convert(count, t)
	if size != 1 {
		bytes = c.arithmetic(pos, ir.Mul, bytes, integer(t, size))
	}
	return &ir.Offset{Typed: typed(pointer.Type()), Pointer: pointer, Bytes: bytes}
}

// difference returns how many elements lie between two pointers. Of far ones only the offsets count.
func (c *checker) difference(operator token.Token, left, right ir.Expr) ir.Expr {
	t := c.commonType(operator, left.Type(), right.Type())
	position := func(pointer ir.Expr) ir.Expr {
		if t.Distance == types.Near {
			return c.convert(pointer, c.Int)
		}
		return c.convert(c.orderOf(c.convert(pointer, t)), c.Long)
	}
	bytes := c.arithmetic(operator.Pos, ir.Sub, position(left), position(right))
	return c.arithmetic(operator.Pos, ir.Div, bytes, integer(bytes.Type(), elementSize(operator.Pos, t)))
}

// orderOf returns the integer by which a pointer is ordered.
func (c *checker) orderOf(pointer ir.Expr) ir.Expr {
	if pointer.Type().Distance == types.Huge {
		return &ir.Linear{Typed: typed(c.Long), Pointer: pointer}
	}
	return c.convert(pointer, c.UnsignedInt)
}

// compare compares two scalars of one type. If right is nil, it is zero.
func (c *checker) compare(op ir.Op, left, right ir.Expr) ir.Expr {
	t := left.Type()
	isEquality := op == ir.Equal || op == ir.NotEqual
	switch {
	case right == nil:
		right = c.convert(integer(c.Int, 0), t)
	case t.Kind == types.Pointer && (!isEquality || t.Distance == types.Huge):
		left, right = c.orderOf(left), c.orderOf(right)
	}
	if order, ok := compareConstants(left, right); ok {
		return c.truth(op.Holds(order))
	}
	return &ir.Compare{Typed: typed(c.Int), Op: op, Left: left, Right: right}
}

func (c *checker) logical(op ir.Op, left, right ir.Expr) ir.Expr {
	constant, isConstant := left.(*ir.Const)
	if !isConstant {
		return &ir.Logical{Typed: typed(c.Int), Op: op, Left: left, Right: right}
	}
	if holds := constant.Value != 0; holds == (op == ir.OrElse) {
		return c.truth(holds)
	}
	return c.compare(ir.NotEqual, right, nil)
}

// arithmetic applies an operator to operands that have their types already.
func (c *checker) arithmetic(pos token.Pos, op ir.Op, left, right ir.Expr) ir.Expr {
	if folded := c.fold(op, left, right); folded != nil {
		return folded
	}
	return &ir.Binary{Typed: typed(left.Type()), Pos: pos, Op: op, Left: left, Right: right}
}

// assignable converts a value as an assignment or a cast does, which is between any scalars but floats and pointers.
func (c *checker) assignable(pos token.Pos, x ir.Expr, to *types.Type) ir.Expr {
	from := x.Type()
	switch {
	case from.Kind == types.Struct && types.Compatible(from, to) && from.Size() == to.Size():
		return x
	case from.Kind == types.Void:
		token.Fail(pos, "this has no value, and '%v' is needed", to)
	case !from.IsScalar() || !to.IsScalar(),
		from.Kind == types.Float && to.Kind == types.Pointer,
		from.Kind == types.Pointer && to.Kind == types.Float:
		token.Fail(pos, "'%v' cannot be converted to '%v'", from, to)
	}
	return c.convert(x, to)
}

// convert makes a conversion that is known to be possible.
func (c *checker) convert(x ir.Expr, to *types.Type) ir.Expr {
	if x.Type() == to || to.Kind == types.Struct {
		return x
	}
	if folded := c.foldConversion(x, to); folded != nil {
		return folded
	}
	return &ir.Convert{Typed: typed(to), Operand: x}
}
