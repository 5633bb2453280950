package codegen

import (
	"math"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/vm"
)

var opposites = map[ir.Op]ir.Op{
	ir.Equal: ir.NotEqual, ir.NotEqual: ir.Equal,
	ir.Less: ir.GreaterEqual, ir.GreaterEqual: ir.Less,
	ir.Greater: ir.LessEqual, ir.LessEqual: ir.Greater,
}

// branch jumps to a label if a condition's truth is the one given, and otherwise goes on.
func (g *generator) branch(condition ir.Expr, when bool, to *ir.Label) {
	mark := g.free
	switch e := condition.(type) {
	case *ir.Const:
		if (e.Value != 0) == when {
			g.goTo(to)
		}
	case *ir.Logical:
		g.branchOnLogical(e, when, to)
	case *ir.Compare:
		op := e.Op
		if !when {
			op = opposites[op]
		}
		g.branchOnComparison(op, e.Left, e.Right, to)
	default:
		op := vm.JumpEqualConst
		if when {
			op = vm.JumpNotEqualConst
		}
		value := g.value(e)
		if !isLoad(e) {
			g.accumulate(e, value)
		}
		g.jump(vm.Instruction{Op: op, B: value}, to)
	}
	g.free = mark
}

func (g *generator) branchOnLogical(e *ir.Logical, when bool, to *ir.Label) {
	deciding := e.Op == ir.OrElse // the truth of the left side that settles the whole
	if when == deciding {
		g.branch(e.Left, when, to)
		g.branch(e.Right, when, to)
		return
	}
	skip := &ir.Label{}
	g.branch(e.Left, deciding, skip)
	g.branch(e.Right, when, to)
	g.mark(skip)
}

func (g *generator) branchOnComparison(op ir.Op, left, right ir.Expr, to *ir.Label) {
	t := left.Type()
	constant, isConstant := right.(*ir.Const)
	isEquality := op == ir.Equal || op == ir.NotEqual
	switch {
	case t.Kind == types.Float:
		mark := g.free
		a, b := g.operands(left, right, g.comparesRightFirst(left, right))
		order := g.define(mark, vm.Instruction{Op: vm.FloatCompare, B: a, C: b})
		g.jump(compareWithConstant(op, order, 0), to)
	case t.IsWide():
		mark := g.free
		a, b := g.operands(left, right, false)
		g.jump(compareWithConstant(op, g.define(mark, wide(vm.WideCompare, t, a, b)), 0), to)
	case isConstant && isEquality && constant.Value == 0:
		g.branch(left, op == ir.NotEqual, to)
	case isConstant && (isEquality || !t.IsUnsigned() && constant.Value < math.MaxInt32):
		a := g.value(left)
		g.accumulateComparison(left, right, a, vm.Zero)
		g.jump(compareWithConstant(op, a, bitsOf(constant)), to)
	default:
		a, b := g.operands(left, right, g.comparesRightFirst(left, right))
		g.accumulateComparison(left, right, a, b)
		g.jump(compareRegisters(op, a, b, t.IsUnsigned()), to)
	}
}

func compareWithConstant(op ir.Op, a vm.Register, n int32) vm.Instruction {
	switch op {
	case ir.Equal:
		return vm.Instruction{Op: vm.JumpEqualConst, B: a, N: n}
	case ir.NotEqual:
		return vm.Instruction{Op: vm.JumpNotEqualConst, B: a, N: n}
	case ir.Less:
		return vm.Instruction{Op: vm.JumpLessConst, B: a, N: n}
	case ir.LessEqual:
		return vm.Instruction{Op: vm.JumpLessConst, B: a, N: n + 1}
	case ir.Greater:
		return vm.Instruction{Op: vm.JumpNotLessConst, B: a, N: n + 1}
	}
	return vm.Instruction{Op: vm.JumpNotLessConst, B: a, N: n}
}

func compareRegisters(op ir.Op, a, b vm.Register, unsigned bool) vm.Instruction {
	less, notLess := vm.JumpLess, vm.JumpNotLess
	if unsigned {
		less, notLess = vm.JumpBelow, vm.JumpNotBelow
	}
	switch op {
	case ir.Equal:
		return vm.Instruction{Op: vm.JumpEqual, B: a, C: b}
	case ir.NotEqual:
		return vm.Instruction{Op: vm.JumpNotEqual, B: a, C: b}
	case ir.Less:
		return vm.Instruction{Op: less, B: a, C: b}
	case ir.LessEqual:
		return vm.Instruction{Op: notLess, B: b, C: a}
	case ir.Greater:
		return vm.Instruction{Op: less, B: b, C: a}
	}
	return vm.Instruction{Op: notLess, B: a, C: b}
}

// truth returns 1 or 0 for a condition.
func (g *generator) truth(condition ir.Expr) vm.Register {
	t := ir.Typed{T: condition.Type()}
	one, zero := &ir.Const{Typed: t, Value: 1}, &ir.Const{Typed: t}
	return g.choose(&ir.Conditional{Typed: t, Condition: condition, Yes: one, No: zero})
}

func (g *generator) choose(e *ir.Conditional) vm.Register {
	mark, otherwise, end := g.free, &ir.Label{}, &ir.Label{}
	g.branch(e.Condition, false, otherwise)
	g.valueAt(mark, e.Yes)
	g.goTo(end)
	g.mark(otherwise)
	result := g.valueAt(mark, e.No)
	g.mark(end)
	return result
}

// valueAt works out an expression into the temporary at a mark.
func (g *generator) valueAt(mark vm.Register, e ir.Expr) vm.Register {
	g.free = mark
	return g.keep(mark, g.value(e), e.Type())
}

// keep returns a value in the temporary at a mark, and gives back those after it.
func (g *generator) keep(mark, value vm.Register, t *types.Type) vm.Register {
	g.free = mark
	result := g.temporary()
	if isInFloatRegister(t) && result != value {
		g.emit(vm.Instruction{Op: vm.FloatMove, A: result, B: value})
	} else {
		g.move(result, value)
	}
	return result
}
