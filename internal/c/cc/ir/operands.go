package ir

// Operands returns the places of an expression's operands, from left to right. An update's Result is not among them.
func Operands(e Expr) []*Expr {
	switch e := e.(type) {
	case *Deref:
		return []*Expr{&e.Pointer}
	case *Member:
		return []*Expr{&e.Record}
	case *Address:
		return []*Expr{&e.Operand}
	case *Convert:
		return []*Expr{&e.Operand}
	case *Negate:
		return []*Expr{&e.Operand}
	case *Linear:
		return []*Expr{&e.Pointer}
	case *Binary:
		return []*Expr{&e.Left, &e.Right}
	case *Offset:
		return []*Expr{&e.Pointer, &e.Bytes}
	case *Compare:
		return []*Expr{&e.Left, &e.Right}
	case *Logical:
		return []*Expr{&e.Left, &e.Right}
	case *Comma:
		return []*Expr{&e.Left, &e.Right}
	case *Let:
		return []*Expr{&e.Value, &e.Body}
	case *Conditional:
		return []*Expr{&e.Condition, &e.Yes, &e.No}
	case *Assign:
		return []*Expr{&e.Target, &e.Value}
	case *Update:
		return []*Expr{&e.Target, &e.Operand}
	case *Call:
		operands := []*Expr{&e.Function}
		for i := range e.Arguments {
			operands = append(operands, &e.Arguments[i])
		}
		return operands
	}
	return nil
}
