package codegen

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/vm"
)

var (
	floatOps = map[ir.Op]vm.Op{ir.Add: vm.FloatAdd, ir.Sub: vm.FloatSub, ir.Mul: vm.FloatMul, ir.Div: vm.FloatDiv}
	wordOps  = map[ir.Op]vm.Op{
		ir.Add: vm.Add16, ir.Sub: vm.Sub16, ir.Mul: vm.Mul16, ir.Div: vm.Div16, ir.Mod: vm.Mod16,
		ir.And: vm.And, ir.Or: vm.Or, ir.Xor: vm.Xor, ir.ShiftLeft: vm.ShiftLeft, ir.ShiftRight: vm.ShiftRight,
	}
	longOps = map[ir.Op]vm.Op{
		ir.Add: vm.Add32, ir.Sub: vm.Sub32, ir.Mul: vm.Mul32, ir.Div: vm.Div32, ir.Mod: vm.Mod32,
		ir.And: vm.And, ir.Or: vm.Or, ir.Xor: vm.Xor, ir.ShiftLeft: vm.ShiftLeft, ir.ShiftRight: vm.ShiftRight,
	}
	// unsignedOps are those that differ without a sign. They work on 32 bits.
	unsignedOps = map[ir.Op]vm.Op{ir.Div: vm.DivUnsigned, ir.Mod: vm.ModUnsigned, ir.ShiftRight: vm.ShiftLogical}
)

func (g *generator) binary(e *ir.Binary) vm.Register {
	mark, t := g.free, e.Type()
	switch {
	case t.Kind == types.Float:
		a, b := g.operands(e.Left, e.Right, g.takesRightFirst(e))
		return g.rounded(mark, g.define(mark, vm.Instruction{Op: floatOps[e.Op], B: a, C: b}), t)
	case t.IsWide():
		a, b := g.operands(e.Left, e.Right, false)
		g.pos = e.Pos
		return g.define(mark, wide(wideOps[e.Op], t, a, b))
	case t.Size() <= 2:
		return g.wordBinary(e)
	case g.IsFlat && e.Op == ir.Add && isConstant(e.Right):
		return g.define(mark, vm.Instruction{Op: vm.AddConst32, B: g.value(e.Left), N: bitsOf(e.Right.(*ir.Const))})
	}
	op := longOps[e.Op]
	unsigned, differs := unsignedOps[e.Op]
	if differs && t.Unsigned {
		op = unsigned
	}
	a, b := g.operands(e.Left, e.Right, g.takesRightFirst(e))
	g.pos = e.Pos
	if g.IsFlat && isShift(e.Op) {
		b = g.withConstant(g.free, vm.And, b, countBits)
	}
	return g.define(mark, vm.Instruction{Op: op, B: a, C: b})
}

func isShift(op ir.Op) bool { return op == ir.ShiftLeft || op == ir.ShiftRight }

// countBits are all that a 286 and its heirs look at of a shift's count.
const countBits = 31

// withConstant applies an operation that has no form for a constant.
func (g *generator) withConstant(mark vm.Register, op vm.Op, a vm.Register, n int32) vm.Register {
	return g.define(mark, vm.Instruction{Op: op, B: a, C: g.constant(n)})
}

func (g *generator) wordBinary(e *ir.Binary) vm.Register {
	mark, check := g.free, g.overflowCheck(e)
	constant, isConstant := e.Right.(*ir.Const)
	switch {
	case isConstant && e.Op == ir.Add:
		return g.define(mark, vm.Instruction{Op: vm.AddConst16, B: g.value(e.Left), N: bitsOf(constant), Check: check})
	case isConstant && e.Op == ir.Sub:
		return g.define(mark, vm.Instruction{Op: vm.AddConst16, B: g.value(e.Left), N: -bitsOf(constant), Check: check})
	case isConstant && e.Op == ir.Mul:
		return g.define(mark, vm.Instruction{Op: vm.MulConst16, B: g.value(e.Left), N: bitsOf(constant), Check: check})
	}

	a, b := g.operands(e.Left, e.Right, g.takesRightFirst(e))
	g.pos = e.Pos
	if isShift(e.Op) && !isConstant {
		b = g.withConstant(g.free, vm.And, b, countBits)
	}
	op, mayLeaveWord := wordOps[e.Op], e.Op == ir.ShiftLeft
	unsigned, differs := unsignedOps[e.Op]
	if differs && e.Type().Unsigned {
		a = g.unary(g.free, vm.ExtendUnsigned16, a)
		b = g.unary(g.free, vm.ExtendUnsigned16, b)
		op, mayLeaveWord = unsigned, true
	}
	result := g.define(mark, vm.Instruction{Op: op, B: a, C: b, Check: check})
	if mayLeaveWord {
		return g.unary(mark, vm.ExtendSigned16, result)
	}
	return result
}
