package codegen

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/vm"
)

// This file has what is different for a Windows program. Each of its places is in the segment DS or SS, which
// in a flat memory are the same. Operands are worked out from left to right.

// flatOps take the place of those that work on 16 bits of an address.
var flatOps = map[vm.Op]vm.Op{
	vm.LoadSigned8: vm.FlatLoadSigned8, vm.LoadUnsigned8: vm.FlatLoadUnsigned8,
	vm.Load16: vm.FlatLoad16, vm.Load32: vm.FlatLoad32,
	vm.Store8: vm.FlatStore8, vm.Store16: vm.FlatStore16, vm.Store32: vm.FlatStore32,
	vm.Add16: vm.Add32, vm.AddConst16: vm.AddConst32,
	vm.Push16: vm.FlatPush, vm.Push32: vm.FlatPush, vm.Enter: vm.FlatEnter, vm.Return: vm.FlatReturn,
}

// forMemory returns the form of an operation on addresses or on the stack that suits the program's memory.
func (g *generator) forMemory(op vm.Op) vm.Op {
	flat, differs := flatOps[op]
	if differs && g.IsFlat {
		return flat
	}
	return op
}

const flatSlot = 4

func newFlatFrame(f *ir.Function) *stackFrame {
	const savedBP, returnAddress = flatSlot, flatSlot
	fr := &stackFrame{slot: flatSlot, firstTemporary: vm.FirstTemporary, endArguments: savedBP + returnAddress}
	fr.offsets, fr.registers = map[*ir.Object]int32{}, map[*ir.Object]vm.Register{}
	fr.placeParameters(f)
	for _, o := range f.Parameters {
		if o.Uses > 1 { // or loading it would save nothing
			fr.takeRegister(o)
		}
	}
	fr.placeFlatLocals(f.Locals, 0)
	return fr
}

// takeRegister gives a variable one of the call's own registers, which is only faster, and reports whether it can.
func (fr *stackFrame) takeRegister(o *ir.Object) bool {
	const mostRegisters = 64 // which leaves enough for temporaries
	isWord := o.Type.Kind == types.Pointer || o.Type.Kind == types.Integer && o.Type.Size() == flatSlot
	if !isWord || o.IsAddressed || o.Type.Volatile || fr.firstTemporary == mostRegisters {
		return false
	}
	fr.registers[o] = fr.firstTemporary
	fr.firstTemporary++
	return true
}

// placeFlatLocals puts the first declared highest. As in a debug build of Visual C++,
// there is a gap behind an array or a structure, so that a small overrun does no harm.
func (fr *stackFrame) placeFlatLocals(scope *ir.Scope, depth int32) {
	const gap = 8
	for _, o := range scope.Variables {
		if fr.takeRegister(o) {
			fr.cleared = append(fr.cleared, fr.registers[o])
			continue
		}
		if !o.Type.IsScalar() {
			depth += gap
		}
		depth = min(depth+fr.stackSize(o.Type), vm.FlatStackSize) // which is already too much for the stack
		fr.offsets[o] = -depth
	}
	fr.size = max(fr.size, depth)
	for _, inner := range scope.Inner {
		fr.placeFlatLocals(inner, depth)
	}
}

// rounded gives a float of a Windows program no more bits than its type has. The 8087 keeps them all.
func (g *generator) rounded(mark, value vm.Register, t *types.Type) vm.Register {
	const floatSize = 4
	if g.IsFlat && t.Size() == floatSize {
		return g.unary(mark, vm.FloatRound, value)
	}
	return value
}
