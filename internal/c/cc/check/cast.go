package check

import (
	"slices"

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
		if rest := c.conversion(result, to, false); rest != nil && (best == nil || rest.compare(bestRank) < 0) {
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
