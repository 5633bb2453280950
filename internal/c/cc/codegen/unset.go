package codegen

import (
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/vm"
)

// A local has the instructions that concern an automatic variable, each kind in order.
type local struct {
	// uses read it or a part of it, or take its address. sets assign to all of it.
	uses, sets []int32
	// first and last name it in any way.
	first, last int32
}

// mostTracked is how many locals of a function can be reported as unset. Each has a bit, and takes a search.
const mostTracked = 64

// localFor returns the notes on a variable that the next instruction names.
func (g *generator) localFor(o *ir.Object) *local {
	here := int32(len(g.Code))
	if g.locals[o] == nil {
		g.locals[o] = &local{first: here}
	}
	g.locals[o].last = here
	return g.locals[o]
}

// noteUse is for before the instruction. o may be nil.
func (g *generator) noteUse(o *ir.Object) {
	if o != nil && g.isOwn {
		l := g.localFor(o)
		l.uses = append(l.uses, int32(len(g.Code)))
		g.lastUses = append(g.lastUses, l)
	}
}

func (g *generator) noteLoad(p place) {
	if !p.isOnlyCopied {
		g.noteUse(p.local)
	}
}

// dropPendingUses is for before a label. A register that has been read with no instruction, as in "x = x",
// must not count as read by the next one, which other ways lead to.
func (g *generator) dropPendingUses() {
	for _, l := range g.lastUses {
		last := len(l.uses) - 1
		if l.uses[last] == int32(len(g.Code)) {
			l.uses = l.uses[:last]
		}
	}
	g.lastUses = g.lastUses[:0]
}

// noteCopy lets "x[i] = x[i - 1]" and "to->a = from->a" pass, as the copy of a whole structure does.
func (g *generator) noteCopy(e *ir.Assign) {
	source := withoutConversions(e.Value)
	_, isToVariable := e.Target.(*ir.Variable)
	_, isFromVariable := source.(*ir.Variable)
	if !isToVariable && !isFromVariable && isLoad(source) {
		g.isOnlyCopied[source] = true
	}
}

// noteAssignment is for after its instructions, if it has any. They have begun at start.
func (g *generator) noteAssignment(e *ir.Assign, start int) {
	o := localIn(e.Target)
	if o != nil && len(g.Code) > start {
		l := g.localFor(o)
		l.sets = append(l.sets, int32(len(g.Code)-1))
	}
}

// checkedLoad is [generator.access] for a load.
func (g *generator) checkedLoad(op vm.Op, p place, size int) vm.Instruction {
	in := g.access(op, p, size)
	if g.isOwn && !p.isOnlyCopied {
		in.Check = vm.UsesValue
	}
	return in
}

// describeLocals gives the machine the function's frame, and probes for its register variables.
func (g *generator) describeLocals() {
	stackFrame := vm.StackFrame{Entry: g.entry, End: int32(len(g.Code))}
	tracked := 0
	for _, o := range slices.Concat(g.function.Parameters, variablesIn(g.function.Locals)) {
		l := g.locals[o]
		if l == nil {
			continue
		}
		v := vm.Variable{Name: o.Name, Type: o.Type, Pos: o.Pos, Start: int(g.frame.offsets[o])}
		v.FirstUse, v.LastUse = l.first, l.last
		var early local
		if o.Storage == ir.Local && tracked < mostTracked {
			early = g.beforeSet(l)
			v.MayBeUnset = len(early.uses) > 0
		}
		if register, inRegister := g.frame.registers[o]; !inRegister {
			stackFrame.Variables = append(stackFrame.Variables, v)
		} else if v.MayBeUnset {
			g.probeRegister(early, vm.Probe{Variable: &v, Register: register, Bit: 1 << tracked})
		}
		if v.MayBeUnset {
			tracked++
		}
	}
	g.addFrame(stackFrame)
}

func variablesIn(scope *ir.Scope) []*ir.Object {
	variables := slices.Clone(scope.Variables)
	for _, inner := range scope.Inner {
		variables = append(variables, variablesIn(inner)...)
	}
	return variables
}

// addFrame tells the prologue and the epilogues of a frame that has something for the machine to mark or to look up.
func (g *generator) addFrame(stackFrame vm.StackFrame) {
	needsMachine := func(v vm.Variable) bool { return v.MayBeUnset || !v.Type.IsScalar() }
	if len(stackFrame.Variables) == 0 {
		return
	}
	g.Frames = append(g.Frames, stackFrame)
	if !slices.ContainsFunc(stackFrame.Variables, needsMachine) {
		return
	}
	for at := stackFrame.Entry; at < stackFrame.End; at++ {
		in := &g.Code[at]
		if at == stackFrame.Entry || g.isReturn(in) {
			in.To = int32(len(g.Frames))
		}
	}
}

func (g *generator) isReturn(in *vm.Instruction) bool { return in.Op == g.forMemory(vm.Return) }

// beforeSet returns the uses and sets that some way from the function's entry reaches with no set before.
func (g *generator) beforeSet(l *local) (early local) {
	if len(l.uses) == 0 {
		return early
	}
	isSeen := make([]bool, len(g.Code)-int(g.entry))
	for pending := []int32{g.entry}; len(pending) > 0; {
		at := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if isSeen[at-g.entry] {
			continue
		}
		isSeen[at-g.entry] = true
		if _, isUse := slices.BinarySearch(l.uses, at); isUse {
			early.uses = append(early.uses, at)
		}
		if _, isSet := slices.BinarySearch(l.sets, at); isSet {
			early.sets = append(early.sets, at)
			continue
		}
		in := &g.Code[at]
		if in.Op.IsJump() {
			pending = append(pending, in.To)
		}
		if in.Op != vm.Jump && !g.isReturn(in) {
			pending = append(pending, at+1)
		}
	}
	return early
}

// probeRegister puts the reads first, since one instruction may do both.
func (g *generator) probeRegister(early local, probe vm.Probe) {
	probe.Kind = vm.ReadsRegister
	for _, at := range early.uses {
		g.addProbe(at, probe)
	}
	probe.Kind = vm.SetsRegister
	for _, at := range early.sets {
		g.addProbe(at, probe)
	}
}
