package check

import (
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// A functionName is the name of some functions, before a call or a conversion has chosen one. It never reaches the ir.
type functionName struct {
	*overloads
	name   *syntax.Name
	object ir.Expr // if it stands behind "." or "->"
}

// Type returns that of the first, which must do for a message.
func (f *functionName) Type() *types.Type {
	if len(f.routines) > 0 {
		return f.routines[0].object.Type
	}
	return f.templates[0].pattern
}

// isMemberPointer reports whether the name can stand for one. Turbo C++ does not insist on the "&" or the class.
func (f *functionName) isMemberPointer() bool { return f.object == nil }

// only returns the address of the one function that a name stands for.
func (c *checker) only(f *functionName) ir.Expr {
	switch {
	case len(f.routines) != 1 || len(f.templates) > 0:
		token.Fail(f.name.Pos, "%v is overloaded, and nothing here says which is meant", f.name.Token)
	case f.routines[0].hasThis() && !f.isMemberPointer():
		token.Fail(f.name.Pos, "the member function %v must be called", f.name.Token)
	}
	return c.pointerToRoutine(f.routines[0], f.name.Pos)
}

// functionConversion chooses the function that a pointer can point to.
func (c *checker) functionConversion(x operand, to *types.Type) *conversion {
	f := x.Expr.(*functionName)
	if to.Kind != types.Pointer {
		return nil
	}
	routines := slices.Clone(f.routines)
	for _, template := range f.templates {
		if r := c.instanceWithType(template, to.Elem); r != nil {
			routines = append(routines, r)
		}
	}
	var found *conversion
	for _, r := range routines {
		pointerRank, fits := c.pointerRank(c.typeOfPointerTo(r), to)
		if fits && (!r.hasThis() || f.isMemberPointer()) && (found == nil || pointerRank.compare(found.rank) < 0) {
			found = &conversion{pointerRank, func() ir.Expr { return c.convert(c.pointerToRoutine(r, x.pos), to) }}
		}
	}
	return found
}
