package check

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// sequence returns the statements for an expression whose value is not used.
//
// Turbo C makes each ++ and -- of a plain variable in it a statement of its own: before the rest if
// it is a prefix, and after it if it is a postfix. So "i = i++ % 2" adds one last, and "++i + ++i" adds
// the same two values. It does not look into arguments, nor into "&&", "||" and "?:".
func (c *checker) sequence(pos token.Pos, e ir.Expr) []ir.Stmt {
	if c.isWindows {
		return []ir.Stmt{&ir.Evaluate{Pos: pos, Expr: e}}
	}
	s := sequencer{pos: pos, movesFloats: !c.isTurboC2}
	s.add(e)
	return s.statements
}

// sequenceInTurboC2 is for an initializer and for the last part of a for, which Turbo C++ 3.0 takes as they come.
func (c *checker) sequenceInTurboC2(pos token.Pos, e ir.Expr) []ir.Stmt {
	if c.isTurboC2 {
		return c.sequence(pos, e)
	}
	return []ir.Stmt{&ir.Evaluate{Pos: pos, Expr: e}}
}

type sequencer struct {
	pos         token.Pos
	movesFloats bool
	statements  []ir.Stmt
	after       []ir.Stmt // the postfixes of the expression at hand
}

func (s *sequencer) add(e ir.Expr) {
	if comma, ok := e.(*ir.Comma); ok {
		s.add(comma.Left)
		s.add(comma.Right)
		return
	}
	s.extractFromOperands(e)
	s.statements = append(s.statements, &ir.Evaluate{Pos: s.pos, Expr: e})
	s.statements = append(s.statements, s.after...)
	s.after = nil
}

func (s *sequencer) extractFromOperands(e ir.Expr) {
	switch e.(type) {
	case *ir.Call, *ir.Logical, *ir.Conditional, *ir.Comma, *ir.Let:
		return
	}
	for _, operand := range ir.Operands(e) {
		update, ok := (*operand).(*ir.Update)
		if !ok || !s.moves(update) {
			s.extractFromOperands(*operand)
			continue
		}
		*operand = update.Target
		statement := &ir.Evaluate{Pos: s.pos, Expr: update}
		if update.Form == ir.Prefix {
			s.statements = append(s.statements, statement)
		} else {
			s.after = append(s.after, statement)
		}
	}
}

func (s *sequencer) moves(u *ir.Update) bool {
	return u.Form != ir.Compound && isPlainVariable(u.Target) && (s.movesFloats || u.Type().Kind != types.Float)
}

// isPlainVariable reports whether finding some memory takes no work at run time.
func isPlainVariable(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Variable:
		return true
	case *ir.Member:
		return e.Field.Width == 0 && isPlainVariable(e.Record)
	case *ir.Deref:
		return isPlainVariable(e.Pointer) && !isMemory(e.Pointer)
	case *ir.Address:
		return isPlainVariable(e.Operand)
	case *ir.Offset:
		_, isConstant := e.Bytes.(*ir.Const)
		return isConstant && isPlainVariable(e.Pointer) && !isMemory(e.Pointer)
	}
	return false
}
