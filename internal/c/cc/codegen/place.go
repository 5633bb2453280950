package codegen

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/vm"
)

// A place is where something is: at base plus offset in a segment, or for a register variable, in base itself.
// If the segment is ES, base is a far pointer.
type place struct {
	inRegister bool
	segment    vm.Segment
	base       vm.Register
	offset     int32
	bits       *types.Field // if it is a bit field

	// These are for the machine's checks.
	local        *ir.Object // the automatic variable that it is a part of, or nil
	isOnlyCopied bool       // its value is not looked at
	extents      []extent   // what it must stay in, if it is to be written
}

// A purpose says what a place is worked out for.
type purpose bool

const forReading, forWriting purpose = false, true

// locate works out the place of a variable, of what a pointer points to, of a member, or of a structure's value.
func (g *generator) locate(e ir.Expr, why purpose) place {
	switch e := e.(type) {
	case *ir.Variable:
		return g.withinVariable(g.placeOf(e.Object), e.Object, why)
	case *ir.Deref:
		return g.pointee(e.Pointer, why)
	case *ir.Member:
		p := g.locate(e.Record, why)
		p.offset += int32(e.Field.Offset)
		p = g.withinMember(p, e, why)
		if e.Field.Width > 0 {
			p.bits = e.Field
		}
		return p
	}
	if g.IsFlat {
		return place{segment: vm.DS, base: g.value(e)}
	}
	return place{segment: vm.ES, base: g.value(e)}
}

func (g *generator) placeOf(o *ir.Object) place {
	if register, ok := g.frame.registers[o]; ok {
		return place{inRegister: true, base: register, local: o}
	}
	if o.IsAutomatic() {
		return place{segment: vm.SS, base: vm.BP, offset: g.frame.offsets[o], local: o}
	}
	address := g.Address(o)
	if g.IsFlat {
		return place{segment: vm.DS, base: vm.Zero, offset: int32(address)}
	}
	if address.Segment() != vm.DataSegment {
		return place{segment: vm.ES, base: g.constant(int32(address))}
	}
	return place{segment: vm.DS, base: vm.Zero, offset: int32(address.Offset())}
}

// pointee works out the place that a pointer points to.
func (g *generator) pointee(pointer ir.Expr, why purpose) place {
	switch e := pointer.(type) {
	case *ir.Address:
		return g.locate(e.Operand, why)
	case *ir.VariadicArguments:
		return place{segment: vm.SS, base: vm.BP, offset: g.frame.endArguments}
	case *ir.Offset:
		if e.Type().Distance != types.Huge {
			return g.movedPlace(e, why)
		}
	}
	p := place{segment: vm.DS, base: g.value(pointer)}
	if pointer.Type().IsFar() {
		p.segment = vm.ES
	}
	return g.withinPointee(p, pointer, why)
}

func (g *generator) movedPlace(e *ir.Offset, why purpose) place {
	if constant, ok := e.Bytes.(*ir.Const); ok {
		p := g.pointee(e.Pointer, why)
		p.offset += int32(constant.Value)
		p.noteSubscript(constant)
		return p
	}
	mark := g.free
	var p place
	var bytes vm.Register
	if g.isNeedier(e.Bytes, e.Pointer) {
		bytes = g.value(e.Bytes)
		p = g.pointee(e.Pointer, why)
	} else {
		p = g.pointee(e.Pointer, why)
		bytes = g.value(e.Bytes)
	}
	p.noteSubscript(e.Bytes)
	mark = p.aboveAnchors(mark)
	switch {
	case p.segment == vm.ES:
		p.base = g.define(mark, vm.Instruction{Op: vm.AddOffset, B: p.base, C: bytes})
	case p.base == vm.Zero:
		p.base = bytes
	default:
		p.base = g.define(mark, vm.Instruction{Op: g.forMemory(vm.Add16), B: p.base, C: bytes})
	}
	return p
}

// pointerTo returns a near or a far pointer to a place. A flat pointer serves as both.
func (g *generator) pointerTo(mark vm.Register, p place, far bool) vm.Register {
	g.noteUse(p.local)
	if p.segment == vm.ES && far {
		if p.offset == 0 {
			return p.base
		}
		return g.withConstant(mark, vm.AddOffset, p.base, p.offset)
	}
	near := g.define(mark, vm.Instruction{Op: g.forMemory(vm.AddConst16), B: p.base, N: p.offset})
	if far && !g.IsFlat {
		return g.define(mark, vm.Instruction{Op: vm.MakeFar, B: near, C: p.segment})
	}
	return near
}

// access returns an instruction on a place, whose segment it has loaded if need be.
func (g *generator) access(op vm.Op, p place, size int) vm.Instruction {
	if p.segment == vm.ES {
		g.emit(vm.Instruction{Op: vm.LoadSegment, B: p.base, N: p.offset})
	}
	return vm.Instruction{Op: g.forMemory(op), B: p.base, C: p.segment, N: p.offset, To: int32(size)}
}

func (g *generator) load(mark vm.Register, p place, t *types.Type) vm.Register {
	var op vm.Op
	g.noteLoad(p)
	switch {
	case p.inRegister:
		return p.base
	case !t.IsScalar():
		return g.pointerTo(mark, p, true)
	case p.bits != nil:
		return g.extractBits(mark, g.define(mark, g.checkedLoad(vm.Load16, p, 0)), p.bits)
	case isInFloatRegister(t):
		op = vm.LoadFloat
	case t.Size() == 1 && t.Unsigned:
		op = vm.LoadUnsigned8
	case t.Size() == 1:
		op = vm.LoadSigned8
	case t.Size() == 2:
		op = vm.Load16
	default:
		op = vm.Load32
	}
	return g.define(mark, g.checkedLoad(op, p, t.Size()))
}

// extractBits returns the value of a bit field from the word that holds it.
func (g *generator) extractBits(mark, word vm.Register, field *types.Field) vm.Register {
	const registerBits = 32
	down := vm.ShiftRight
	if field.Type.Unsigned && field.Width < types.WordBits {
		down = vm.ShiftLogical
	}
	top := g.withConstant(mark, vm.ShiftLeft, word, int32(registerBits-field.Shift-field.Width))
	return g.withConstant(mark, down, top, int32(registerBits-field.Width))
}

// store returns a register that has the value of the assignment.
func (g *generator) store(p place, value vm.Register, t *types.Type) vm.Register {
	var op vm.Op
	switch {
	case p.inRegister:
		g.move(p.base, value)
		return p.base
	case !t.IsScalar():
		p.local = nil // whose address is taken only to set it
		target := g.pointerTo(g.free, p, true)
		g.emit(vm.Instruction{Op: vm.Copy, A: target, B: value, N: int32(t.Size()), Bounds: g.boundsOf(p, t.Size())})
		return target
	case p.bits != nil:
		return g.storeBits(p, value)
	case isInFloatRegister(t):
		op = vm.StoreFloat
	case t.Size() == 1:
		op = vm.Store8
	case t.Size() == 2:
		op = vm.Store16
	default:
		op = vm.Store32
	}
	in := g.access(op, p, t.Size())
	in.A, in.Bounds = value, g.boundsOf(p, t.Size())
	g.emit(in)
	return value
}

func (g *generator) storeBits(p place, value vm.Register) vm.Register {
	mark, field := g.free, p.bits
	mask := int32(1<<field.Width-1) << field.Shift
	bits := g.withConstant(mark, vm.And, g.withConstant(mark, vm.ShiftLeft, value, int32(field.Shift)), mask)
	rest := g.free
	others := g.withConstant(rest, vm.And, g.define(rest, g.access(vm.Load16, p, 0)), ^mask)
	word := g.define(mark, vm.Instruction{Op: vm.Or, B: bits, C: others})
	in := g.access(vm.Store16, p, 0)
	in.A, in.Check, in.Bounds = word, vm.SetsBits, g.boundsOf(p, 1)
	g.emit(in)
	return g.extractBits(mark, word, field)
}
