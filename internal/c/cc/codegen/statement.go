package codegen

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/vm"
)

func (g *generator) statement(s ir.Stmt) {
	switch s := s.(type) {
	case *ir.Block:
		for _, inner := range s.Statements {
			g.statement(inner)
		}
	case *ir.Evaluate:
		g.pos = s.Pos
		g.discard(s.Expr)
	case *ir.If:
		g.ifStatement(s)
	case *ir.Loop:
		g.loop(s)
	case *ir.Switch:
		g.switchStatement(s)
	case *ir.Mark:
		g.mark(s.Label)
	case *ir.Goto:
		g.pos = s.Pos
		g.goTo(s.Label)
	case *ir.Return:
		g.pos = s.Pos
		g.returnStatement(s)
	}
	g.free = g.frame.firstTemporary
}

func (g *generator) ifStatement(s *ir.If) {
	otherwise, end := &ir.Label{}, &ir.Label{}
	g.pos = s.Pos
	g.branch(s.Condition, false, otherwise)
	g.statement(s.Then)
	if s.Else != nil {
		g.goTo(end)
	}
	g.mark(otherwise)
	if s.Else != nil {
		g.statement(s.Else)
	}
	g.mark(end)
}

// loop has its test at the bottom, so that a round takes one jump.
func (g *generator) loop(s *ir.Loop) {
	body, test := &ir.Label{}, &ir.Label{}
	g.pos = s.Pos
	if s.TestsFirst && s.Condition != nil {
		g.goTo(test)
	}
	g.mark(body)
	g.statement(s.Body)
	g.mark(s.Continue)
	if s.Next != nil {
		g.statement(s.Next)
	}
	g.mark(test)
	g.pos = s.Pos
	if s.Condition != nil {
		g.branch(s.Condition, true, body)
	} else {
		g.goTo(body)
	}
	g.mark(s.Break)
}

func (g *generator) switchStatement(s *ir.Switch) {
	g.pos = s.Pos
	value := g.value(s.Value)
	for _, c := range s.Cases {
		g.jump(vm.Instruction{Op: vm.JumpEqualConst, B: value, N: bitsOf(c.Value)}, c.Label)
	}
	g.goTo(s.Default)
	g.free = g.frame.firstTemporary
	g.statement(s.Body)
	g.mark(s.Break)
}

func (g *generator) returnStatement(s *ir.Return) {
	if s.Value != nil {
		g.setResult(s.Value)
	}
	g.emit(g.frameInstruction(vm.Return))
}

// setResult gives for a structure a far pointer to a copy, which the caller must use before it calls again.
func (g *generator) setResult(e ir.Expr) {
	value := g.value(e)
	t := e.Type()
	switch {
	case isInFloatRegister(t):
		g.emit(vm.Instruction{Op: vm.SetFloatResult, B: value})
	case t.Kind == types.Struct:
		copied := g.constant(int32(g.Result(g.function)))
		g.emit(vm.Instruction{Op: vm.Copy, A: copied, B: value, N: int32(t.Size())})
		g.emit(vm.Instruction{Op: vm.SetResult, B: copied})
	default:
		g.emit(vm.Instruction{Op: vm.SetResult, B: value})
	}
}
