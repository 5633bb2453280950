package codegen

import (
	"math"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/vm"
)

// value works out an expression, and returns the register that has it. That may be a variable's own, which
// must not be written. The value of a structure is a far or a flat pointer to it.
func (g *generator) value(e ir.Expr) vm.Register {
	mark := g.free
	switch e := e.(type) {
	case *ir.Const:
		if e.Type().IsWide() {
			return g.floatConstant(math.Float64frombits(uint64(e.Value)))
		}
		return g.constant(bitsOf(e))
	case *ir.FloatConst:
		return g.floatConstant(vm.LoadedFloat(vm.RoundFloat(e.Value, e.Type().Size())))
	case *ir.Variable, *ir.Deref, *ir.Member:
		p := g.locate(e, forReading)
		p.isOnlyCopied = g.isOnlyCopied[e]
		return g.load(mark, p, e.Type())
	case *ir.Address, *ir.VariadicArguments:
		return g.pointerTo(mark, g.pointee(e, forReading), e.Type().IsFar())
	case *ir.Offset:
		return g.offset(e)
	case *ir.Placeholder:
		return g.placeholders[e]
	case *ir.Convert:
		return g.convert(mark, g.value(e.Operand), e.Operand.Type(), e.Type())
	case *ir.Negate:
		return g.define(mark, vm.Instruction{Op: vm.FloatNeg, B: g.value(e.Operand)})
	case *ir.Linear:
		return g.define(mark, vm.Instruction{Op: vm.Linear, B: g.value(e.Pointer)})
	case *ir.Binary:
		return g.binary(e)
	case *ir.Compare, *ir.Logical:
		return g.truth(e)
	case *ir.Conditional:
		return g.choose(e)
	case *ir.Comma:
		g.discard(e.Left)
		return g.value(e.Right)
	case *ir.Let:
		g.placeholders[e.Name] = g.valueAt(mark, e.Value)
		g.lastDefined = false // so that the value stays where it is
		return g.keep(mark, g.value(e.Body), e.Type())
	case *ir.Assign:
		return g.keep(mark, g.assign(e), e.Type())
	case *ir.Update:
		return g.keep(mark, g.update(e, e.Form == ir.Postfix), e.Type())
	}
	return g.callResult(e.(*ir.Call))
}

// discard works out an expression for its effects.
func (g *generator) discard(e ir.Expr) {
	mark := g.free
	switch e := e.(type) {
	case *ir.Assign:
		g.assign(e)
	case *ir.Update:
		g.update(e, false)
	case *ir.Call:
		g.call(e)
	case *ir.Comma:
		g.discard(e.Left)
		g.discard(e.Right)
	default:
		g.isOnlyCopied[withoutConversions(e)] = true // as in "(void)x"
		value := g.value(e)
		if !g.frame.isTurboC2 { // which leaves out arithmetic whose value is not used
			g.accumulate(e, value)
		}
	}
	g.free = mark
}

// bitsOf returns a constant as a register holds it.
func bitsOf(c *ir.Const) int32 {
	if c.Type().Size() == 2 {
		return int32(int16(c.Value))
	}
	return int32(c.Value)
}

func (g *generator) constant(n int32) vm.Register {
	if n == 0 {
		return vm.Zero
	}
	return g.define(g.free, vm.Instruction{Op: vm.Const, N: n})
}

func (g *generator) floatConstant(value float64) vm.Register {
	g.Floats = append(g.Floats, value)
	return g.define(g.free, vm.Instruction{Op: vm.FloatConst, N: int32(len(g.Floats) - 1)})
}

func (g *generator) unary(mark vm.Register, op vm.Op, operand vm.Register) vm.Register {
	return g.define(mark, vm.Instruction{Op: op, B: operand})
}

func (g *generator) convert(mark, value vm.Register, from, to *types.Type) vm.Register {
	isUnsignedWord := from.Size() == 2 && from.IsUnsigned()
	switch {
	case to.Kind == types.Void, from.IsWide() && to.IsWide():
		return value
	case from.IsWide() || to.IsWide():
		return g.convertWide(mark, value, from, to)
	case from.Kind == types.Float && to.Kind == types.Float:
		return g.rounded(mark, value, to)
	case from.Kind == types.Float:
		return g.narrow(mark, g.unary(mark, vm.ToInteger, value), to)
	case from.Kind == types.Pointer && to.Size() > from.Size(): // also for a long
		segment := vm.DS
		if from.Elem.Kind == types.Function {
			segment = vm.CS
		}
		return g.define(mark, vm.Instruction{Op: vm.MakeFar, B: value, C: segment})
	case isUnsignedWord && to.Size() > 2:
		value = g.unary(mark, vm.ExtendUnsigned16, value)
	}
	switch {
	case to.Kind == types.Float && from.Unsigned:
		return g.rounded(mark, g.unary(mark, vm.FromUnsigned, value), to)
	case to.Kind == types.Float:
		return g.rounded(mark, g.unary(mark, vm.FromSigned, value), to)
	case to.Size() < from.Size(), to.Size() == 1 && to.Unsigned != from.Unsigned:
		return g.narrow(mark, value, to)
	}
	return value
}

// narrow cuts 32 bits down to an integer's or a pointer's type.
func (g *generator) narrow(mark, value vm.Register, to *types.Type) vm.Register {
	switch {
	case to.Size() == 1 && to.Unsigned:
		return g.unary(mark, vm.ExtendUnsigned8, value)
	case to.Size() == 1:
		return g.unary(mark, vm.ExtendSigned8, value)
	case to.Size() == 2:
		return g.unary(mark, vm.ExtendSigned16, value)
	}
	return value
}

func (g *generator) offset(e *ir.Offset) vm.Register {
	mark := g.free
	if e.Type().Distance != types.Huge {
		return g.pointerTo(mark, g.pointee(e, forReading), e.Type().IsFar())
	}
	pointer, bytes := g.operands(e.Pointer, e.Bytes, g.isNeedier(e.Bytes, e.Pointer))
	address := g.unary(g.free, vm.Linear, pointer)
	return g.unary(mark, vm.Normalize, g.define(mark, vm.Instruction{Op: vm.Add32, B: address, C: bytes}))
}

// assign returns the value that is stored.
func (g *generator) assign(e *ir.Assign) vm.Register {
	g.noteCopy(e)
	defer g.noteAssignment(e, len(g.Code))
	if g.assignsTargetFirst(e.Target, e.Value) {
		target := g.locate(e.Target, forWriting)
		return g.store(target, g.assignedValue(e), e.Type())
	}
	value := g.assignedValue(e)
	return g.store(g.locate(e.Target, forWriting), value, e.Type())
}

func (g *generator) assignedValue(e *ir.Assign) vm.Register {
	value := g.value(e.Value)
	g.accumulateCopy(e.Target, e.Value, value)
	return value
}

// update returns the target's old value or its new one.
func (g *generator) update(e *ir.Update, wantsOld bool) vm.Register {
	targetFirst := g.updatesTargetFirst(e)
	if e.Given != nil && !targetFirst {
		g.placeholders[e.Given] = g.value(e.Operand)
	}
	target := g.locate(e.Target, forWriting)
	if e.Given != nil && targetFirst {
		g.placeholders[e.Given] = g.value(e.Operand)
	}
	mark := g.free
	old := g.load(mark, target, e.Type())
	if wantsOld {
		old = g.keep(mark, old, e.Type())
	}
	g.placeholders[e.Old] = old
	g.lastDefined = false // so that the old value stays where it is
	result := g.store(target, g.value(e.Result), e.Type())
	g.accumulateUpdate(e, result)
	if wantsOld {
		return old
	}
	return result
}
