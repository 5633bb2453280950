package codegen

import "bgisnake/internal/c/cc/ir"

// A visitor is shown an expression, and whether that is a statement of its own.
type visitor func(e ir.Expr, isStatement bool)

// statement shows each expression in a statement, with all its operands.
func (visit visitor) statement(s ir.Stmt) {
	switch s := s.(type) {
	case *ir.Block:
		for _, inner := range s.Statements {
			visit.statement(inner)
		}
	case *ir.Evaluate:
		visit.expression(s.Expr, true)
	case *ir.If:
		visit.expression(s.Condition, false)
		visit.statement(s.Then)
		visit.statement(s.Else)
	case *ir.Loop:
		visit.expression(s.Condition, false)
		visit.statement(s.Body)
		visit.statement(s.Next)
	case *ir.Switch:
		visit.expression(s.Value, false)
		visit.statement(s.Body)
	case *ir.Return:
		visit.expression(s.Value, false)
	}
}

func (visit visitor) expression(e ir.Expr, isStatement bool) {
	if e == nil {
		return
	}
	visit(e, isStatement)
	for _, operand := range ir.Operands(e) {
		visit.expression(*operand, false)
	}
}
