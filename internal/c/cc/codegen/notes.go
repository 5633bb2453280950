package codegen

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
	"bgisnake/internal/c/vm"
)

// This file, bounds.go and unset.go leave the notes by which the machine reports mistakes; see [vm.Checks].
// They add no instruction, and leave out what can be seen to be right.

// notes are what is gathered on one function.
type notes struct {
	entry int32
	// isOwn says that the function is the program's. The library's have only their stores checked.
	isOwn bool

	locals map[*ir.Object]*local
	// lastUses has an entry for each use since the last label.
	lastUses []*local
	// isOnlyCopied has the expressions whose value need not have been set.
	isOnlyCopied map[ir.Expr]bool
	// mayFillWord has the arithmetic whose result is taken as unsigned.
	mayFillWord map[ir.Expr]bool
	// walks has an entry for each pointer that walks, with the stores that go through it.
	walks map[*ir.Object][]vm.BoundsID
	// constantOverflows are still to be given an instruction.
	constantOverflows []*ir.Overflow
}

func (g *generator) beginNotes() {
	g.notes = notes{
		entry: int32(len(g.Code)), isOwn: !g.function.Pos.IsInLibrary(), locals: map[*ir.Object]*local{},
		isOnlyCopied: map[ir.Expr]bool{}, mayFillWord: map[ir.Expr]bool{}, walks: map[*ir.Object][]vm.BoundsID{},
	}
	visitor(g.survey).statement(g.function.Body)
}

// survey is shown each expression before any code is made, and before its operands.
func (g *generator) survey(e ir.Expr, _ bool) {
	switch e := e.(type) {
	case *ir.Update:
		o := localIn(e.Target)
		if o != nil && o.Type.Kind == types.Pointer && !o.IsAddressed {
			g.walks[o] = nil
		}
		g.mayFillWord[e.Operand] = e.Operand.Type().Size() == 2 && e.Type().Size() == 2 && e.Type().IsUnsigned()
	case *ir.Conditional:
		g.mayFillWord[e.Yes], g.mayFillWord[e.No] = g.mayFillWord[e], g.mayFillWord[e]
	case *ir.Const:
		if e.Overflow != nil && !(g.mayFillWord[e] && e.Overflow.Result == int64(uint16(e.Value))) {
			g.constantOverflows = append(g.constantOverflows, e.Overflow)
		}
	case *ir.Offset:
		g.mayFillWord[e.Bytes] = e.Bytes.Type().Size() == 2
	case *ir.Convert:
		g.mayFillWord[e.Operand] = e.Type().Size() == 2 && (e.Type().IsUnsigned() || g.mayFillWord[e])
	case *ir.Binary:
		isBitwise := e.Op == ir.And || e.Op == ir.Or || e.Op == ir.Xor
		if g.mayFillWord[e] && (isBitwise || ir.CanOverflow(e.Op, e.Type())) {
			g.mayFillWord[e.Left], g.mayFillWord[e.Right] = true, true
		}
	}
}

// localIn returns the automatic variable that an expression is, or nil.
func localIn(e ir.Expr) *ir.Object {
	variable, ok := e.(*ir.Variable)
	if !ok || !variable.Object.IsAutomatic() {
		return nil
	}
	return variable.Object
}

func withoutConversions(e ir.Expr) ir.Expr {
	for {
		conversion, ok := e.(*ir.Convert)
		if !ok {
			return e
		}
		e = conversion.Operand
	}
}

func (g *generator) overflowCheck(e *ir.Binary) vm.Check {
	switch {
	case !g.isOwn || e.IsOnAddresses || !ir.CanOverflow(e.Op, e.Type()):
		return vm.Unchecked
	case g.mayFillWord[e]:
		return vm.FitsIntOrWord
	}
	return vm.FitsInt
}

// finishNotes is for when the function's code is complete.
func (g *generator) finishNotes() {
	g.probeWalks()
	if g.isOwn {
		g.describeLocals()
		g.probeConstants()
	}
}

func (g *generator) addProbe(at int32, probe vm.Probe) { g.Probes[at] = append(g.Probes[at], probe) }

// probeConstants has an overflow of constants reported when the code around it is reached.
func (g *generator) probeConstants() {
	if len(g.constantOverflows) == 0 {
		return
	}
	type line struct {
		file   string
		number int32
	}
	code := map[line][]int32{}
	for at := g.entry; int(at) < len(g.Code); at++ {
		here := line{g.Positions[at].File, g.Positions[at].Line}
		code[here] = append(code[here], at)
	}
	for _, overflow := range g.constantOverflows {
		here := line{overflow.Pos.File, overflow.Pos.Line}
		if len(code[here]) > 0 {
			at := g.nearestBefore(code[here], overflow.Pos)
			g.addProbe(at, vm.Probe{Kind: vm.Overflows, Result: int32(overflow.Result)})
			delete(code, here) // a line gets one report
		}
	}
}

// nearestBefore returns the one of a line's instructions that stands last before a position, or else the first.
func (g *generator) nearestBefore(instructions []int32, pos token.Pos) int32 {
	nearest, column := instructions[0], int32(0)
	for _, at := range instructions {
		candidate := g.Positions[at].Column
		if column < candidate && candidate <= pos.Column {
			nearest, column = at, candidate
		}
	}
	return nearest
}
