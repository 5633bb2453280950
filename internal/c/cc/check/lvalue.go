package check

import (
	"bgisnake/internal/c/cc/ir"
)

// referent returns what a reference refers to, and anything else as it is.
func referent(x ir.Expr) ir.Expr {
	t := x.Type()
	if t.IsReference {
		return &ir.Deref{Typed: typed(t.Elem), Pointer: x}
	}
	return x
}

func (c *checker) address(x ir.Expr) ir.Expr { return c.addressAs(x, x.Type()) }

// isLvalue reports whether an expression stands for memory in C++, where more do than in C.
func (c *checker) isLvalue(x ir.Expr) bool {
	switch x := x.(type) {
	case *ir.Member:
		return x.Field.Width == 0 && c.isLvalue(x.Record)
	case *ir.Assign:
		return c.isLvalue(x.Target)
	case *ir.Update:
		return x.Form != ir.Postfix && c.isLvalue(x.Target)
	case *ir.Comma:
		return c.isLvalue(x.Right)
	case *ir.Conditional:
		return c.isLvalue(x.Yes) && c.isLvalue(x.No)
	}
	return isMemory(x)
}

// asMemory returns an lvalue of C++ in a form that has an address, and anything else as it is.
func (c *checker) asMemory(x ir.Expr) ir.Expr {
	if !c.isCPP || isMemory(x) || !c.isLvalue(x) {
		return x
	}
	var pointer ir.Expr
	switch x := x.(type) {
	case *ir.Member:
		return &ir.Member{Typed: x.Typed, Record: c.asMemory(x.Record), Field: x.Field}
	case *ir.Assign:
		pointer = c.changed(&x.Target, x)
	case *ir.Update:
		pointer = c.changed(&x.Target, x)
	case *ir.Comma:
		pointer = sequenceOf(x.Left, c.address(c.asMemory(x.Right)))
	case *ir.Conditional:
		yes, no := c.address(c.asMemory(x.Yes)), c.address(c.asMemory(x.No))
		no = c.convert(no, yes.Type())
		pointer = &ir.Conditional{Typed: typed(yes.Type()), Condition: x.Condition, Yes: yes, No: no}
	}
	return &ir.Deref{Typed: typed(x.Type()), Pointer: pointer}
}

// changed returns the address of a target, which is worked out once, after a change has been made to it.
func (c *checker) changed(target *ir.Expr, change ir.Expr) ir.Expr {
	var b bindings
	address := b.once(c.address(*target))
	*target = &ir.Deref{Typed: typed((*target).Type()), Pointer: address}
	return b.around(sequenceOf(change, address))
}

// inMemory returns an operand in a form that has an address, if need be as a copy in a temporary.
func (c *checker) inMemory(x operand) ir.Expr {
	if c.isLvalue(x.Expr) {
		return c.asMemory(x.Expr)
	}
	value := c.decay(x)
	copied := c.newTemporary(x.pos, value.Type().Unqualified())
	return &ir.Deref{Typed: typed(value.Type()), Pointer: sequenceOf(copyBytes(copied, value), c.address(copied))}
}
