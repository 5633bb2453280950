package check

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// compoundLiteral is C99's "(COORD){x, y}": a local without a name, which gets its value each time that it is reached.
func (c *checker) compoundLiteral(t *types.Type, list *syntax.List) ir.Expr {
	if c.function == nil || c.function == c.startup || c.isConstructed(t) {
		token.Fail(list.Pos, "bgisnake lacks compound literals outside functions, and of classes with constructors")
	}
	o := &ir.Object{Name: "the compound literal", Type: t, Storage: ir.Local, Pos: list.Pos}
	c.function.scope.Variables = append(c.function.scope.Variables, o)
	var steps []ir.Expr
	for _, s := range c.initializeLocal(o, list) {
		steps = append(steps, s.(*ir.Evaluate).Expr)
	}
	address := c.addressAs(c.use(o, list.Pos), o.Type)
	return &ir.Deref{Typed: typed(o.Type), Pointer: sequenceOf(append(steps, address)...)}
}
