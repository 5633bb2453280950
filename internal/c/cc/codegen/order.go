package codegen

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/vm"
)

// A need says how many registers it takes to work out an expression. Turbo C takes the needier of two operands
// first, so a variable beside a call is read after that call. Below oneCall it is the Sethi-Ullman number.
type need int

// A call may change every register, and so needs more than any arithmetic. Turbo C counts no further than two.
const (
	oneCall need = iota + 1<<10
	callAndRegister
	twoCalls
)

func (a need) and(b need) need {
	more, less := max(a, b), min(a, b)
	switch {
	case less >= oneCall:
		return twoCalls
	case more == oneCall && less > 0:
		return callAndRegister
	case more == less:
		return more + 1
	}
	return more
}

func (g *generator) need(e ir.Expr) need {
	n, isKnown := g.needs[e]
	if !isKnown {
		n = g.countNeed(e)
		g.needs[e] = n
	}
	return n
}

func (g *generator) countNeed(e ir.Expr) (n need) {
	var most need
	for i, operand := range ir.Operands(e) {
		most = max(most, g.need(*operand))
		if i == 0 {
			n = most
		} else {
			n = n.and(g.need(*operand))
		}
	}
	switch e := e.(type) {
	case *ir.Call:
		return g.callNeed(e)
	case *ir.Offset: // which is mostly left to the addressing modes
		if n < twoCalls {
			return most
		}
	case *ir.Binary:
		if e.Op == ir.Mul && n == callAndRegister {
			return most
		}
	case *ir.Deref:
		if _, isVariable := e.Pointer.(*ir.Variable); isVariable {
			return 1
		}
	case *ir.Convert:
		if from := e.Operand.Type(); from.Size() == 1 || from.Kind != e.Type().Kind {
			return max(n, 1)
		}
	}
	return n
}

func (g *generator) callNeed(e *ir.Call) need {
	var n need
	for _, argument := range e.Arguments {
		n = n.and(g.need(argument))
	}
	return max(n, oneCall)
}

// operands works out two, of which the right one may come first.
func (g *generator) operands(left, right ir.Expr, rightFirst bool) (a, b vm.Register) {
	if rightFirst {
		b = g.value(right)
		return g.value(left), b
	}
	a = g.value(left)
	return a, g.value(right)
}

func (g *generator) isNeedier(a, b ir.Expr) bool { return g.need(a) > g.need(b) }

// takesRightFirst gives Turbo C's order for the operands of arithmetic.
func (g *generator) takesRightFirst(e *ir.Binary) bool {
	t, divides := e.Type(), e.Op == ir.Div || e.Op == ir.Mod
	isInteger, isLong := t.Kind == types.Integer, t.Kind == types.Integer && t.Size() > 2
	switch {
	case isLong && divides: // They are the arguments of a routine.
		return true
	case g.frame.isTurboC2 && (isInteger && divides || isLong && e.Op == ir.Sub):
		return false
	case g.need(e.Left) == g.need(e.Right):
		return continues(e.Right, e.Op) && !continues(e.Left, e.Op)
	}
	return g.isNeedier(e.Right, e.Left)
}

// continues reports whether an operand makes a chain with a commutative operator, as in "a + (b + 1)".
func continues(operand ir.Expr, op ir.Op) bool {
	inner, ok := operand.(*ir.Binary)
	if !ok {
		return false
	}
	_, endsInConstant := inner.Right.(*ir.Const)
	switch op {
	case ir.Add:
		return inner.Op == op || inner.Op == ir.Sub && endsInConstant
	case ir.Mul, ir.And, ir.Or, ir.Xor:
		return inner.Op == op
	}
	return false
}

// comparesRightFirst gives the order for a comparison.
func (g *generator) comparesRightFirst(left, right ir.Expr) bool {
	return g.frame.isTurboC2 && left.Type().Kind == types.Float || g.isNeedier(right, left)
}

// assignsTargetFirst reports whether the target's place is worked out before the value.
func (g *generator) assignsTargetFirst(target, value ir.Expr) bool {
	return !g.frame.isTurboC2 && g.isNeedier(target, value)
}

// updatesTargetFirst is the same for a compound assignment.
func (g *generator) updatesTargetFirst(e *ir.Update) bool {
	if g.frame.isTurboC2 {
		return multiplies(e) || e.Type().Kind == types.Float
	}
	_, isConverted := e.Result.(*ir.Convert)
	return g.isNeedier(e.Target, e.Operand) || isConverted && g.need(e.Target) == g.need(e.Operand)
}

// multiplies reports whether an update is one of "*=", "/=" and "%=".
func multiplies(e *ir.Update) bool {
	result := e.Result
	if conversion, ok := result.(*ir.Convert); ok {
		result = conversion.Operand
	}
	binary, ok := result.(*ir.Binary)
	return ok && (binary.Op == ir.Mul || binary.Op == ir.Div || binary.Op == ir.Mod)
}
