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
	oneCall         need = iota + 1<<10
	callAndRegister      // as in "f() + a[i]", but not in "f()%2 + a[i]"
	twoCalls
)

func (g *generator) need(e ir.Expr) need {
	n, isKnown := g.needs[e]
	if !isKnown {
		n = g.countNeed(e)
		g.needs[e] = n
	}
	return n
}

func (g *generator) countNeed(e ir.Expr) need {
	n := g.needOfAll(ir.Operands(e))
	switch e := e.(type) {
	case *ir.Call:
		return max(n, oneCall)
	case *ir.Offset:
		if _, isConstant := e.Bytes.(*ir.Const); isConstant {
			return g.need(e.Pointer)
		}
	case *ir.Deref:
		if _, isVariable := e.Pointer.(*ir.Variable); isVariable {
			return 1
		}
	case *ir.Convert:
		from := e.Operand.Type()
		if from.Size() == 1 || from.Kind != e.Type().Kind {
			return max(n, 1)
		}
	}
	return n
}

func (g *generator) needOfAll(operands []*ir.Expr) need {
	var most, second need
	hasBareCall := false
	for _, operand := range operands {
		n := g.need(*operand)
		most, second = max(most, n), max(second, min(most, n))
		_, isCall := (*operand).(*ir.Call)
		hasBareCall = hasBareCall || isCall
	}
	switch {
	case second >= oneCall:
		return twoCalls
	case most == oneCall && second > 0 && hasBareCall:
		return callAndRegister
	case most == second && len(operands) > 1:
		return most + 1
	}
	return most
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

func (g *generator) isNeedier(a, b ir.Expr) bool { return !g.IsFlat && g.need(a) > g.need(b) }

// takesRightFirst gives Turbo C's order for the operands of arithmetic.
func (g *generator) takesRightFirst(e *ir.Binary) bool {
	t, divides := e.Type(), e.Op == ir.Div || e.Op == ir.Mod
	isInteger, isLong := t.Kind == types.Integer, t.Kind == types.Integer && t.Size() > 2
	switch {
	case g.IsFlat:
		return false
	case isLong && divides: // They are the arguments of a routine.
		return true
	case g.frame.isTurboC2 && (isInteger && divides || isLong && e.Op == ir.Sub):
		return false
	}
	left := e.Left
	if e.Op == ir.Add {
		left = withoutAddend(left)
	}
	if g.need(left) == g.need(e.Right) {
		return continues(e.Right, e.Op) && !continues(e.Left, e.Op)
	}
	return g.isNeedier(e.Right, left)
}

// withoutAddend returns the x of "x + 1" or "1 + x". In a longer sum, Turbo C adds the constant last.
func withoutAddend(e ir.Expr) ir.Expr {
	sum, ok := e.(*ir.Binary)
	switch {
	case !ok || sum.Op != ir.Add:
		return e
	case isConstant(sum.Left):
		return sum.Right
	case isConstant(sum.Right):
		return sum.Left
	}
	return e
}

func isConstant(e ir.Expr) bool {
	_, ok := e.(*ir.Const)
	return ok
}

// continues reports whether an operand makes a chain with a commutative operator, as in "a + (b + 1)".
func continues(operand ir.Expr, op ir.Op) bool {
	inner, ok := operand.(*ir.Binary)
	if !ok {
		return false
	}
	switch op {
	case ir.Add:
		return inner.Op == op || inner.Op == ir.Sub && isConstant(inner.Right)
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
	if g.IsFlat {
		return false
	}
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
