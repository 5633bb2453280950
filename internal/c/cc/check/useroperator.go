package check

import (
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/token"
)

// overloadedOperator returns the call that an operator stands for, or nil if it is C's own.
func (c *checker) overloadedOperator(operator token.Token, operands ...operand) ir.Expr {
	hasClass := slices.ContainsFunc(operands, func(x operand) bool { return c.classOf(x.Type()) != nil })
	hasEnum := slices.ContainsFunc(operands, func(x operand) bool { return x.Type().Enum != nil })
	if !hasClass && !hasEnum {
		return nil
	}
	name := "operator" + operator.Text
	asMember := invocation{pos: operator.Pos, object: operands[0].Expr, arguments: operands[1:]}
	asFunction := invocation{pos: operator.Pos, arguments: operands, isConversion: !hasClass}

	var candidates []*candidate
	if k := c.classOf(operands[0].Type()); k != nil {
		c.finishInstance(k)
		sym, _ := c.find(k.scope, name, anyName)
		if sym.functions != nil {
			candidates = c.candidates(sym.functions, asMember)
		}
	}
	if functions := c.global.names[name].functions; functions != nil {
		candidates = append(candidates, c.candidates(functions, asFunction)...)
	}
	if !hasClass {
		candidates = slices.DeleteFunc(candidates, func(k *candidate) bool { return !k.takesEnumExactly(operands) })
	}
	if len(candidates) == 0 {
		return nil
	}
	r := c.choose(operator.Pos, candidates)
	if r.class == nil {
		return c.invoke(r, asFunction)
	}
	asMember.object = c.inMemory(operands[0])
	return c.invoke(r, asMember)
}

// takesEnumExactly reports whether a function suits some enumeration among the operands better than C's operator does.
func (k *candidate) takesEnumExactly(operands []operand) bool {
	for i, x := range operands {
		if x.Type().Enum != nil && k.ranks[i].level == exact {
			return true
		}
	}
	return false
}
