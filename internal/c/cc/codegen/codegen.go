// Package codegen turns the functions of a linked program into instructions for the VM.
//
// It makes no attempt to be clever, since what a program does must follow what Turbo C's code did:
// the same stack frames, and operands worked out in the same order.
package codegen

import (
	"math"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/link"
	"bgisnake/internal/c/token"
	"bgisnake/internal/c/vm"
)

// A generator makes the code of one function.
type generator struct {
	*link.Layout
	function *ir.Function
	frame    *stackFrame
	pos      token.Pos // of the instructions that are being made
	// followsAX says that the function may end without the result that a caller wants.
	followsAX bool

	// free is the first register that holds nothing. Temporaries are taken and given back as on a stack.
	free vm.Register
	// lastDefined says that the last instruction only sets its register A, and that no jump leads past it.
	lastDefined  bool
	placeholders map[*ir.Placeholder]vm.Register
	needs        map[ir.Expr]need // see [generator.need]

	labels map[*ir.Label]int32 // the instruction that each stands at
	jumps  map[int]*ir.Label   // by instruction

	notes // for the machine's checks
}

// Generate fills in the code of a program.
func Generate(layout *link.Layout) *token.Error {
	return token.Catch(func() {
		isUsed := usedResults(layout)
		layout.Bounds = make([][]vm.Bounds, 1) // for the ID that stands for none
		layout.Arguments, layout.Probes = map[int32][]vm.Argument{}, map[int32][]vm.Probe{}
		for i, f := range layout.Definitions {
			layout.Functions[i].Entry = int32(len(layout.Code))
			g := &generator{
				Layout: layout, function: f, frame: newFrame(f, layout.Platform, layout.Options.Large), pos: f.Pos,
				placeholders: map[*ir.Placeholder]vm.Register{}, needs: map[ir.Expr]need{},
				labels: map[*ir.Label]int32{}, jumps: map[int]*ir.Label{},
			}
			g.followsAX = isUsed[i] && !endsInReturn(f.Body)
			g.beginNotes()
			g.body()
			g.finishNotes()
		}
		for i := range layout.Code {
			in := &layout.Code[i]
			if in.Op == vm.Call {
				in.To = layout.Functions[in.To].Entry
			}
		}
	})
}

func (g *generator) body() {
	g.emit(g.frameInstruction(vm.Enter))
	g.free = g.frame.firstTemporary
	for _, register := range g.frame.cleared {
		g.emit(vm.Instruction{Op: vm.Const, A: register})
	}
	for _, o := range g.function.Parameters {
		if register, ok := g.frame.registers[o]; ok {
			load := vm.Load16
			if g.IsFlat {
				load = vm.FlatLoad32
			}
			g.emit(vm.Instruction{Op: load, A: register, B: vm.BP, C: vm.SS, N: g.frame.offsets[o]})
		}
	}
	g.statement(g.function.Body)
	g.pos = g.function.End
	g.emit(g.frameInstruction(vm.Return))
	for at, label := range g.jumps {
		g.Code[at].To = g.labels[label]
	}
}

func (g *generator) frameInstruction(op vm.Op) vm.Instruction {
	in := vm.Instruction{Op: g.forMemory(op), A: vm.Register(g.frame.saved), N: g.frame.size}
	if g.frame.usesBP {
		in.B = 1
	}
	return in
}

func (g *generator) emit(in vm.Instruction) {
	g.Code = append(g.Code, in)
	g.Positions = append(g.Positions, g.pos)
	g.lastDefined = false
}

func (g *generator) temporary() vm.Register {
	if g.free == math.MaxUint8 {
		token.Fail(g.pos, "this expression needs more registers than the limit of %d", math.MaxUint8)
	}
	g.free++
	return g.free - 1
}

// define emits an instruction that sets a new temporary, having given back those from mark on, which it may still read.
func (g *generator) define(mark vm.Register, in vm.Instruction) vm.Register {
	g.free = mark
	in.A = g.temporary()
	g.emit(in)
	g.lastDefined = true
	return in.A
}

// move sets one register to another's value, which is then no longer needed if it is a temporary.
func (g *generator) move(to, from vm.Register) {
	last := &g.Code[len(g.Code)-1]
	switch {
	case to == from:
	case g.lastDefined && last.A == from && from >= g.frame.firstTemporary:
		last.A, g.lastDefined = to, false
	default:
		g.emit(vm.Instruction{Op: vm.Move, A: to, B: from})
	}
}

func (g *generator) jump(in vm.Instruction, to *ir.Label) {
	g.jumps[len(g.Code)] = to
	g.emit(in)
}

func (g *generator) goTo(label *ir.Label) { g.jump(vm.Instruction{Op: vm.Jump}, label) }

func (g *generator) mark(label *ir.Label) {
	g.dropPendingUses()
	g.labels[label] = int32(len(g.Code))
	g.lastDefined = false
}
