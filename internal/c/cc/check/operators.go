package check

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

func (c *checker) binaryExpression(e *syntax.Binary) ir.Expr {
	left := c.operand(e.Left)
	var right operand
	isLogical := e.Is("&&") || e.Is("||")
	if isLogical {
		c.conditionally(func() { right = c.operand(e.Right) })
	} else {
		right = c.operand(e.Right)
	}
	if call := c.overloadedOperator(e.Token, left, right); call != nil {
		return call
	}
	switch {
	case e.Is(","):
		return c.comma(left, right)
	case e.Is(".*"), e.Is("->*"):
		return c.selection(e.Token, left, right)
	case isLogical:
		return c.logical(ir.Op(e.Text), c.tested(left), c.tested(right))
	case left.Type().Kind != types.Struct && right.Type().Kind != types.Struct:
		return c.binary(e.Token, c.decay(left), c.decay(right))
	}
	var converted ir.Expr
	if c.attempt(func() { converted = c.binary(e.Token, c.builtin(left), c.builtin(right)) }) != nil {
		failOperands(e.Token, left.Type(), right.Type())
	}
	return converted
}

func (c *checker) comma(left, right operand) ir.Expr {
	joined := sequenceOf(unloaded(c.decay(left)), c.decay(right))
	if c.classOf(joined.Type()) != nil {
		return c.asMemory(joined)
	}
	return joined
}

// binary checks an operator of arithmetic or comparison.
func (c *checker) binary(operator token.Token, left, right ir.Expr) ir.Expr {
	op, pos, a, b := ir.Op(operator.Text), operator.Pos, left.Type(), right.Type()
	bothIntegers := a.Kind == types.Integer && b.Kind == types.Integer
	switch op {
	case ir.Equal, ir.NotEqual, ir.Less, ir.LessEqual, ir.Greater, ir.GreaterEqual:
		if c.areRelatedPointers(a, b) {
			left, right = c.toCommonBase(pos, left, right)
		}
		t := c.commonType(operator, c.comparedType(left, right), c.comparedType(right, left))
		if mixesFarAndHuge(a, b) {
			t = c.farOrHuge(a)
		}
		return c.compare(op, c.convert(left, t), c.convert(right, t))
	case ir.And, ir.Or, ir.Xor:
		if bothIntegers {
			t := c.commonType(operator, a, b)
			return c.arithmetic(pos, op, c.convert(left, t), c.convert(right, t))
		}
	case ir.ShiftLeft, ir.ShiftRight:
		if bothIntegers {
			return c.shift(pos, op, left, right)
		}
	case ir.Add, ir.Sub:
		_, isUpdate := left.(*ir.Placeholder)
		switch {
		case c.isTurboC2 && isUpdate && a.Kind == types.Integer && b.Kind == types.Float:
			// It converts the operand first, so that "x -= 0.5" changes nothing.
			right, b = c.convert(right, a), a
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
	t := c.arithmeticType(a, b)
	return c.arithmetic(pos, op, c.convert(left, t), c.convert(right, t))
}

func (c *checker) toCommonBase(pos token.Pos, left, right ir.Expr) (_, _ ir.Expr) {
	if c.classOf(left.Type().Elem).isA(c.classOf(right.Type().Elem)) {
		return c.convertPointer(pos, left, right.Type()), right
	}
	return left, c.convertPointer(pos, right, left.Type())
}

func (c *checker) shift(pos token.Pos, op ir.Op, value, count ir.Expr) ir.Expr {
	shifted := c.arithmetic(pos, op, c.convert(value, c.Promote(value.Type())), c.convert(count, c.Int))
	if c.isTurboC2 && op == ir.ShiftRight {
		return c.convert(shifted, value.Type()) // which shows where it meets a type of the other sign
	}
	return shifted
}

// comparedType returns the type that an operand is compared in. A constant takes
// the other operand's if it fits and that is no long, so that -1 in an int is less than sizeof(int).
func (c *checker) comparedType(x, other ir.Expr) *types.Type {
	own, others := x.Type(), other.Type()
	constant, ok := x.(*ir.Const)
	if !ok || c.isWindows || isConstant(other) || own.Kind != types.Integer || others.Kind != types.Integer {
		return own
	}
	if others.Size() <= c.Int.Size() && others.Wrap(constant.Value) == constant.Value {
		return others
	}
	return own
}

// arithmeticType returns the type in which two numbers are combined. As before ANSI C, Turbo C 2.0 widens a float.
func (c *checker) arithmeticType(a, b *types.Type) *types.Type {
	t := c.Common(a, b)
	if c.isTurboC2 {
		return c.PromoteArgument(t)
	}
	return t
}

func failOperands(operator token.Token, a, b *types.Type) {
	token.Fail(operator.Pos, "%v cannot be applied to '%v' and '%v'", operator, a, b)
}

// widerType is for the operators that need no carry. Turbo C does not promote
// two chars for those, so that -1 in a char equals 255 in an unsigned char.
func (c *checker) widerType(a, b *types.Type) *types.Type {
	switch {
	case c.isWindows:
	case a.Size() == 1 && b.Size() == 1 && (a.Unsigned || b.Unsigned):
		return c.UnsignedChar
	case a.Size() == 1 && b.Size() == 1:
		return c.Char
	case c.isTurboC2 && (a == c.UnsignedShort || b == c.UnsignedShort):
		return c.withUnsignedShort(a, b)
	}
	return c.arithmeticType(a, b)
}

// withUnsignedShort follows Turbo C 2.0, to which an int is the wider of the two.
func (c *checker) withUnsignedShort(a, b *types.Type) *types.Type {
	other := a
	if a == c.UnsignedShort {
		other = b
	}
	if other.Size() == 1 || other == c.Short || other == c.UnsignedShort {
		return c.UnsignedShort
	}
	return c.arithmeticType(other, other)
}

// commonType returns the type in which two scalars are compared, chosen from or combined bit by bit.
// At a pointer with an integer, or with a pointer to something else, Turbo C only warns.
func (c *checker) commonType(operator token.Token, a, b *types.Type) *types.Type {
	switch {
	case a.IsArithmetic() && b.IsArithmetic():
		return c.widerType(a, b)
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

func mixesFarAndHuge(a, b *types.Type) bool {
	arePointers := a.Kind == types.Pointer && b.Kind == types.Pointer
	return arePointers && a.Distance != b.Distance && min(a.Distance, b.Distance) == types.Far
}

// farOrHuge returns the type in which a far and a huge pointer are compared, given that of the left one.
func (c *checker) farOrHuge(left *types.Type) *types.Type {
	if c.isTurboC2 {
		return left
	}
	return c.PointerAt(types.Far, left.Elem)
}

func elementSize(pos token.Pos, pointer *types.Type) int64 {
	if pointer.Elem.Size() == 0 {
		token.Fail(pos, "'%v' cannot be moved, since the size of what it points to is not known", pointer)
	}
	return int64(pointer.Elem.Size())
}

// advance moves a pointer forward or back by some elements.
func (c *checker) advance(pos token.Pos, pointer, count ir.Expr, op ir.Op) ir.Expr {
	c.finishInstanceOf(pointer.Type().Elem)
	t, size := c.Int, elementSize(pos, pointer.Type())
	if pointer.Type().Distance == types.Huge {
		t = c.Long
	}
	if op == ir.Sub {
		size = -size
	}
	bytes := c.convert(count, t)
	if size != 1 {
		bytes = c.addressArithmetic(pos, ir.Mul, bytes, integer(t, size))
	}
	return &ir.Offset{Typed: typed(pointer.Type()), Pointer: pointer, Bytes: bytes}
}

// difference returns how many elements lie between two pointers. Of far ones only the offsets count.
func (c *checker) difference(operator token.Token, left, right ir.Expr) ir.Expr {
	t := c.commonType(operator, left.Type(), right.Type())
	if mixesFarAndHuge(left.Type(), right.Type()) {
		t = left.Type()
	}
	position := func(pointer ir.Expr) ir.Expr {
		if t.Distance == types.Near {
			return c.convert(pointer, c.Int)
		}
		return c.convert(c.orderOf(c.convert(pointer, t)), c.Long)
	}
	bytes := c.addressArithmetic(operator.Pos, ir.Sub, position(left), position(right))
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
	return &ir.Compare{Typed: typed(c.truthType()), Op: op, Left: left, Right: right}
}

func (c *checker) logical(op ir.Op, left, right ir.Expr) ir.Expr {
	constant, isConstant := left.(*ir.Const)
	if !isConstant {
		return &ir.Logical{Typed: typed(c.truthType()), Op: op, Left: left, Right: right}
	}
	holds := constant.Value != 0
	if holds == (op == ir.OrElse) {
		return c.truth(holds)
	}
	return c.compare(ir.NotEqual, right, nil)
}

// arithmetic applies an operator to operands that have their types already.
func (c *checker) arithmetic(pos token.Pos, op ir.Op, left, right ir.Expr) ir.Expr {
	if folded := c.fold(op, left, right); folded != nil {
		noteOverflow(pos, op, left, right, folded)
		return folded
	}
	return &ir.Binary{Typed: typed(left.Type()), Pos: pos, Op: op, Left: left, Right: right}
}

// addressArithmetic is for the bytes that a pointer is moved by, or that lie between two.
func (c *checker) addressArithmetic(pos token.Pos, op ir.Op, left, right ir.Expr) ir.Expr {
	if folded := c.fold(op, left, right); folded != nil {
		return folded
	}
	return &ir.Binary{Typed: typed(left.Type()), Pos: pos, Op: op, Left: left, Right: right, IsOnAddresses: true}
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
	if c.isBool(to) && !c.isBool(x.Type()) {
		x = c.compare(ir.NotEqual, x, nil)
	}
	if folded := c.foldConversion(x, to); folded != nil {
		return folded
	}
	return &ir.Convert{Typed: typed(to), Operand: x}
}
