package check

import (
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
)

func (c *checker) castInCPP(x operand, to *types.Type) ir.Expr {
	switch {
	case to.Kind == types.Void:
		return c.convert(unloaded(c.decay(x)), to)
	case to.Kind == types.Struct && c.classOf(x.Type()) != nil && !c.hasConstructorFor(x, to):
		return c.implicit(x, to)
	case to.Kind == types.Struct:
		return c.constructTemporary(to, initialization{pos: x.pos, arguments: []operand{x}, isDirect: true})
	case to.IsReference:
		return referent(c.convertPointer(x.pos, c.address(c.inMemory(x)), to))
	case c.staysAVariable(x, to):
		return x.Expr
	}
	if found := c.conversion(x, to, true); found != nil {
		return c.rvalue(found.apply())
	}
	value := c.builtin(x)
	if value.Type().Kind == types.Pointer && to.Kind == types.Pointer {
		return c.rvalue(c.convertPointer(x.pos, value, to))
	}
	return c.rvalue(c.assignable(x.pos, value, to))
}

// hasConstructorFor reports whether a class can be made of an operand with no conversion of the user's before that.
func (c *checker) hasConstructorFor(x operand, to *types.Type) bool {
	c.finishInstanceOf(to)
	candidates := c.candidates(c.classOf(to).constructors, invocation{pos: x.pos, arguments: []operand{x}})
	return slices.ContainsFunc(candidates, func(k *candidate) bool { return k.ranks[0].level < byUser })
}

// staysAVariable reports whether a conversion changes nothing, so that to Turbo C++ its result is the variable itself.
func (c *checker) staysAVariable(x operand, to *types.Type) bool {
	t := x.Type()
	return c.isCPP && !c.isWindows && isMemory(x.Expr) && t.IsArithmetic() && !t.Const && types.Same(t, to)
}
