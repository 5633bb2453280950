package codegen

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/link"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/vm"
)

// A function that ends without a return gives its caller whatever it last had in AX, and many programs work
// only for that reason. So the code of such a function sets the result wherever Turbo C's plainly goes through AX.
// What that leaves there in working out an address is not followed.

// usedResults returns the indexes of the functions whose result some caller uses.
func usedResults(layout *link.Layout) map[int]bool {
	used := map[int]bool{}
	visit := visitor(func(e ir.Expr, isStatement bool) {
		call, ok := e.(*ir.Call)
		if ok && !isStatement && namedFunction(call.Function) != nil {
			used[layout.Index(namedFunction(call.Function))] = true
		}
	})
	for _, f := range layout.Definitions {
		visit.statement(f.Body)
	}
	return used
}

func endsInReturn(s ir.Stmt) bool {
	switch s := s.(type) {
	case *ir.Block:
		return len(s.Statements) > 0 && endsInReturn(s.Statements[len(s.Statements)-1])
	case *ir.If:
		return endsInReturn(s.Then) && endsInReturn(s.Else)
	case *ir.Return:
		return s.Value != nil
	}
	return false
}

// accumulate notes that Turbo C has an expression's value in AX.
func (g *generator) accumulate(e ir.Expr, value vm.Register) {
	kind := e.Type().Kind
	if g.followsAX && (kind == types.Integer || kind == types.Pointer) {
		g.emit(vm.Instruction{Op: vm.SetResult, B: value})
	}
}

// accumulateCopy is for a value that an instruction combines with a target. One of the two must be in a register.
func (g *generator) accumulateCopy(target, e ir.Expr, value vm.Register) {
	isDirect := isConstant(e) || g.isInRegister(e) || g.isInRegister(target) && isLoad(e)
	if !isDirect {
		g.accumulate(e, value)
	}
}

// accumulateComparison is for the operands of one. Turbo C loads the needier.
func (g *generator) accumulateComparison(left, right ir.Expr, a, b vm.Register) {
	if g.isNeedier(right, left) {
		left, right, a = right, left, b
	}
	if !isConstant(right) || !isLoad(left) {
		g.accumulateCopy(right, left, a)
	}
}

// accumulateUpdate is for a compound assignment. Only a product or a quotient is made in AX.
func (g *generator) accumulateUpdate(e *ir.Update, result vm.Register) {
	switch {
	case multiplies(e):
		g.accumulate(e, result)
	case e.Given != nil:
		g.accumulateCopy(e.Target, e.Operand, g.placeholders[e.Given])
	}
}

func (g *generator) isInRegister(e ir.Expr) bool {
	variable, ok := e.(*ir.Variable)
	if !ok {
		return false
	}
	_, ok = g.frame.registers[variable.Object]
	return ok
}

func isLoad(e ir.Expr) bool {
	switch e.(type) {
	case *ir.Variable, *ir.Deref, *ir.Member:
		return true
	}
	return false
}
