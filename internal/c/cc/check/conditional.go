package check

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
)

func (c *checker) conditional(e *syntax.Conditional) ir.Expr {
	condition := c.condition(e.Condition)
	var yes, no ir.Expr
	c.conditionally(func() { yes, no = c.alternatives(e, c.operand(e.Yes), c.operand(e.No)) })
	t := yes.Type()
	constant, isConstant := condition.(*ir.Const)
	switch {
	case c.isPassedByAddress(t):
		yes, no = c.address(yes), c.address(no)
		return c.deref(e.Pos, &ir.Conditional{Typed: typed(c.PointerTo(t)), Condition: condition, Yes: yes, No: no})
	case !isConstant:
		return &ir.Conditional{Typed: typed(t), Condition: condition, Yes: yes, No: no}
	case constant.Value != 0:
		return c.rvalue(yes)
	}
	return c.rvalue(no)
}

// alternatives returns the two values in their common type.
func (c *checker) alternatives(e *syntax.Conditional, first, second operand) (yes, no ir.Expr) {
	yes, no = c.decay(first), c.decay(second)
	var t *types.Type
	a, b := yes.Type(), no.Type()
	switch {
	case c.isCPP && types.Same(a, b):
		return yes, no
	case a.Kind == types.Void || b.Kind == types.Void:
		t = c.Void
	case c.isCPP && (a.Kind == types.Struct || b.Kind == types.Struct || c.areRelatedPointers(a, b)):
		if toFirst := c.conversion(second, a, true); toFirst != nil {
			return yes, toFirst.apply()
		}
		return c.implicit(first, b), no
	case a.Kind == types.Struct && types.Compatible(a, b):
		t = a
	default:
		t = c.commonType(e.Token, a, b)
	}
	return c.convert(yes, t), c.convert(no, t)
}

// areRelatedPointers reports whether two types point to classes of which one is a base of the other.
func (c *checker) areRelatedPointers(a, b *types.Type) bool {
	if a.Kind != types.Pointer || b.Kind != types.Pointer {
		return false
	}
	first, second := c.classOf(a.Elem), c.classOf(b.Elem)
	return first != second && (first.isA(second) || second.isA(first))
}
