package check

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
)

// usersConversion is one by a constructor of the target or by a conversion function of the source.
func (c *checker) usersConversion(x operand, to *types.Type) *conversion {
	c.finishInstanceOf(to)
	if k := c.classOf(to); k != nil {
		call := invocation{pos: x.pos, arguments: []operand{x}, isConversion: true}
		if best, _ := c.best(c.candidates(k.constructors, call)); best != nil {
			return &conversion{rank{level: byUser}, func() ir.Expr {
				k.requireConcrete(x.pos)
				return c.prvalue(x.pos, to, func(address ir.Expr) ir.Expr {
					call.object = c.deref(x.pos, address)
					return c.invoke(best.routine, call)
				})
			}}
		}
	}

	var best *routine
	var bestRank rank
	for _, r := range c.conversionFunctions(x.Type()) {
		result := operand{&ir.Placeholder{Typed: typed(r.object.Type.Elem.Referent())}, x.pos}
		rest := c.conversion(result, to, false)
		if rest != nil && (best == nil || rest.compare(bestRank) < 0) {
			best, bestRank = r, rest.rank
		}
	}
	if best == nil {
		return nil
	}
	return &conversion{rank{level: byUser, distance: int(bestRank.level)}, func() ir.Expr {
		return c.implicit(c.applyConversion(best, x), to)
	}}
}

func (c *checker) applyConversion(r *routine, x operand) operand {
	return operand{c.invoke(r, invocation{pos: x.pos, object: c.inMemory(x)}), x.pos}
}

// conversionFunctions returns those of a class and its bases, first those that are as const as the object.
func (c *checker) conversionFunctions(t *types.Type) []*routine {
	k := c.classOf(t)
	if k == nil {
		return nil
	}
	var suited, others []*routine
	for _, owner := range append([]*class{k}, k.ancestors...) {
		for _, r := range owner.conversions {
			if r.isConst == t.Const {
				suited = append(suited, r)
			} else {
				others = append(others, r)
			}
		}
	}
	return append(suited, others...)
}

// builtin returns an operand for one of C's operators, for which a class may convert itself to a scalar.
func (c *checker) builtin(x operand) ir.Expr {
	for _, r := range c.conversionFunctions(x.Type()) {
		if r.object.Type.Elem.Referent().IsScalar() {
			return c.applyConversion(r, x).Expr
		}
	}
	return c.decay(x)
}
