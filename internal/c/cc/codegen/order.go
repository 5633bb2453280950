package codegen

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/vm"
)

// callNeed is a call's need, which is more than that of any arithmetic, since a call may change every register.
const callNeed = 1 << 10

// need returns an expression's Sethi-Ullman number: how many registers it takes to work it out.
// Turbo C takes the needier of two operands first, so a variable beside a call is read after that call.
func (g *generator) need(e ir.Expr) int {
	if n, ok := g.needs[e]; ok {
		return n
	}
	n := 0
	for i, operand := range ir.Operands(e) {
		other := g.need(*operand)
		if i > 0 && other == n {
			other++
		}
		n = max(n, other)
	}
	if _, isCall := e.(*ir.Call); isCall {
		n = callNeed
	}
	g.needs[e] = n
	return n
}

// operands works out two in Turbo C's order. asArguments is for those that it passes to a routine of its own.
func (g *generator) operands(left, right ir.Expr, asArguments bool) (a, b vm.Register) {
	if asArguments || g.need(right) > g.need(left) {
		b = g.value(right)
		return g.value(left), b
	}
	a = g.value(left)
	return a, g.value(right)
}
