package codegen

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/vm"
)

var wideOps = map[ir.Op]vm.Op{
	ir.Add: vm.WideAdd, ir.Sub: vm.WideSub, ir.Mul: vm.WideMul, ir.Div: vm.WideDiv, ir.Mod: vm.WideMod,
	ir.And: vm.WideAnd, ir.Or: vm.WideOr, ir.Xor: vm.WideXor,
	ir.ShiftLeft: vm.WideShiftLeft, ir.ShiftRight: vm.WideShiftRight,
}

// isInFloatRegister reports whether the values of a type are kept in one.
func isInFloatRegister(t *types.Type) bool { return t.Kind == types.Float || t.IsWide() }

// wide returns an instruction on integers of 64 bits, which have the sign of a type.
func wide(op vm.Op, t *types.Type, b, c vm.Register) vm.Instruction {
	in := vm.Instruction{Op: op, B: b, C: c}
	if t.Unsigned {
		in.N = 1
	}
	return in
}

// convertWide is for a conversion in which one type has 64 bits, and the other is no such integer.
func (g *generator) convertWide(mark, value vm.Register, from, to *types.Type) vm.Register {
	switch {
	case from.Kind == types.Float:
		return g.define(mark, wide(vm.FloatToWide, to, value, vm.Zero))
	case to.Kind == types.Float:
		return g.rounded(mark, g.define(mark, wide(vm.WideToFloat, from, value, vm.Zero)), to)
	case from.IsWide():
		return g.narrow(mark, g.unary(mark, vm.Narrow, value), to)
	case from.Size() == 2 && from.Unsigned:
		value = g.unary(mark, vm.ExtendUnsigned16, value)
	}
	return g.define(mark, wide(vm.Widen, from, value, vm.Zero))
}
