package codegen

import (
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/vm"
)

// appendArgument adds a pointer to a list if the source tells its array. With it, so many bytes have been pushed.
func (g *generator) appendArgument(noted []vm.Argument, e ir.Expr, pushed int32) []vm.Argument {
	t := e.Type()
	if !g.isOwn || t.Kind != types.Pointer {
		return noted
	}
	argument := vm.Argument{Offset: -int(pushed), IsFar: t.IsFar()}
	argument.IsReference = t.IsReference && t.Elem.IsScalar() && !t.Elem.Const
	pointer := withoutConversions(e)
	member := memberIn(pointer)
	if member != nil && hasFixedLength(member) {
		argument.Member = new(memberBounds(member))
	}
	o, hasSubscript := rootOf(pointer)
	if o != nil && hasSubscript {
		argument.Array = &vm.Variable{Name: o.Name, Type: g.TypeOf(o), Start: int(g.frame.offsets[o])}
		argument.IsLocal = o.IsAutomatic()
		if !argument.IsLocal {
			argument.Array.Start = g.Address(o).Linear()
		}
	}
	if argument.Member == nil && argument.Array == nil {
		return noted
	}
	return append(noted, argument)
}

// memberIn returns the member whose address a pointer is, or nil.
func memberIn(pointer ir.Expr) *ir.Member {
	address, ok := pointer.(*ir.Address)
	if !ok {
		return nil
	}
	member, _ := address.Operand.(*ir.Member)
	return member
}

// rootOf returns the variable from whose address a pointer is worked out by subscripts and members alone, or nil.
func rootOf(pointer ir.Expr) (_ *ir.Object, hasSubscript bool) {
	switch e := pointer.(type) {
	case *ir.Offset:
		o, _ := rootOf(e.Pointer)
		return o, true
	case *ir.Address:
		return rootOfPlace(e.Operand)
	}
	return nil, false
}

func rootOfPlace(place ir.Expr) (_ *ir.Object, hasSubscript bool) {
	switch e := place.(type) {
	case *ir.Variable:
		if e.Type().Kind == types.Array || e.Type().Kind == types.Struct {
			return e.Object, false
		}
	case *ir.Member:
		return rootOfPlace(e.Record)
	case *ir.Deref:
		return rootOf(e.Pointer)
	}
	return nil, false
}

// noteArguments is for before a call of the library, once all the bytes of its arguments have been pushed.
func (g *generator) noteArguments(noted []vm.Argument, pushed int32) {
	here := int32(len(g.Code))
	for _, argument := range noted {
		argument.Offset += int(pushed)
		g.Arguments[here] = append(g.Arguments[here], argument)
	}
}

// probeReferences is the same for a function that has code. Those of the library take a reference to write to it.
func (g *generator) probeReferences(function *ir.Object, noted []vm.Argument, pushed int32) {
	isChecked := func(a vm.Argument) bool { return a.IsReference && a.Array != nil }
	if function.Pos.IsInLibrary() && slices.ContainsFunc(noted, isChecked) {
		g.noteArguments(noted, pushed)
		g.addProbe(int32(len(g.Code)), vm.Probe{Kind: vm.PassesReferences})
	}
}
