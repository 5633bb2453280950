package codegen

import (
	"math"
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/vm"
)

// An extent is what a place lies in. The place of "all[i].name[j]" has two: all, and the name.
type extent struct {
	vm.Bounds
	// hasSubscript says that the place has been moved within it, and isComputed that this was by no constant.
	hasSubscript, isComputed bool
	// walker, if not nil, is the pointer variable that it is reached through, as in "*p++".
	walker *ir.Object
}

func (g *generator) withinVariable(p place, o *ir.Object, why purpose) place {
	if o.IsAutomatic() {
		g.localFor(o)
	}
	t := g.TypeOf(o)
	if why == forWriting && g.isOwn && !t.IsScalar() {
		array := vm.Variable{Name: o.Name, Type: t, Start: int(p.offset)}
		p.extents = []extent{{Bounds: vm.Bounds{Kind: vm.InArray, Anchor: p.base, Array: array}}}
	}
	return p
}

// withinMember is for a place that has just been moved to a member.
func (g *generator) withinMember(p place, e *ir.Member, why purpose) place {
	if why == forWriting && g.isOwn && hasFixedLength(e) {
		bounds := memberBounds(e)
		bounds.Anchor, bounds.Array.Start = p.base, int(p.offset)
		p.extents = append(p.extents, extent{Bounds: bounds})
	}
	return p
}

// withinPointee takes in the library's stores of characters too, since "cin >> name" makes those.
func (g *generator) withinPointee(p place, pointer ir.Expr, why purpose) place {
	t := pointer.Type()
	isChecked := g.isOwn || t.Elem.Size() == 1
	if why == forReading || !isChecked || t.Distance == types.Huge {
		return p
	}
	within := extent{Bounds: vm.Bounds{Kind: vm.InPointee, Anchor: p.base, Stride: t.Elem.Size()}}
	if update, ok := pointer.(*ir.Update); ok {
		pointer = update.Target
	}
	if _, walks := g.walks[localIn(pointer)]; walks {
		within.walker = localIn(pointer)
	}
	p.extents = []extent{within}
	return p
}

// hasFixedLength reports whether a member is an array that ends where its type says. One of a union may stand
// for all of that, and a last one such as "char text[1]" for all that was allocated behind it.
func hasFixedLength(e *ir.Member) bool {
	record := e.Record.Type()
	if e.Type().Kind != types.Array || e.Type().Size() == 0 || record.Kind != types.Struct || record.Record.IsUnion {
		return false
	}
	return !isLastMember(e) || e.Type().Length > 1
}

func isLastMember(e *ir.Member) bool {
	fields := e.Record.Type().Record.Fields
	return len(fields) == 0 || e.Field == fields[len(fields)-1]
}

// isPointedTo reports whether a structure is what a pointer points to, and not plainly an element of an array.
func isPointedTo(record ir.Expr) bool {
	deref, ok := record.(*ir.Deref)
	if !ok {
		return false
	}
	offset, ok := deref.Pointer.(*ir.Offset)
	if !ok {
		return true
	}
	_, isOfArray := offset.Pointer.(*ir.Address)
	return !isOfArray
}

func memberBounds(e *ir.Member) vm.Bounds {
	array := vm.Variable{Name: nameOf(e), Type: e.Type()}
	bounds := vm.Bounds{Kind: vm.InArray, Array: array, Record: e.Record.Type(), Member: e.Field.Offset}
	bounds.MayBeOpen = isLastMember(e) && isPointedTo(e.Record)
	return bounds
}

// nameOf returns "snake.x" for that, and "x" for "p->x".
func nameOf(e ir.Expr) string {
	switch e := e.(type) {
	case *ir.Variable:
		return e.Object.Name
	case *ir.Member:
		outer := nameOf(e.Record)
		if outer != "" && e.Field.Name != "" {
			return outer + "." + e.Field.Name
		}
		return e.Field.Name
	}
	return ""
}

// noteSubscript is for a place that is moved by some bytes.
func (p *place) noteSubscript(bytes ir.Expr) {
	if len(p.extents) > 0 {
		innermost := &p.extents[len(p.extents)-1]
		innermost.hasSubscript = true
		innermost.isComputed = innermost.isComputed || !isConstant(bytes)
	}
}

// aboveAnchors returns the first register from a mark on that the place's extents do not need until it is written.
func (p *place) aboveAnchors(mark vm.Register) vm.Register {
	for _, e := range p.extents {
		if e.hasSubscript {
			mark = max(mark, e.Anchor+1)
		}
	}
	return mark
}

// boundsOf returns those that a store of some bytes may leave, if there are any.
func (g *generator) boundsOf(p place, size int) vm.BoundsID {
	if len(g.Bounds) > math.MaxUint16 {
		return 0
	}
	id := vm.BoundsID(len(g.Bounds))
	var all []vm.Bounds
	for _, e := range p.extents {
		switch {
		case e.hasSubscript && !e.plainlyHas(p, size):
			all = append(all, e.Bounds)
		case e.walker != nil && !slices.ContainsFunc(p.extents, func(e extent) bool { return e.hasSubscript }):
			all = append(all, vm.Bounds{Kind: vm.InWalk, Anchor: vm.Zero})
			g.walks[e.walker] = append(g.walks[e.walker], id)
		}
	}
	if all == nil {
		return 0
	}
	g.Bounds = append(g.Bounds, all)
	return id
}

// plainlyHas reports whether only constants have moved a place, and have kept it within the extent.
func (e extent) plainlyHas(p place, size int) bool {
	if e.isComputed || e.Kind != vm.InArray {
		return false
	}
	offset := int(p.offset) - e.Array.Start
	return 0 <= offset && offset+size <= e.Array.Type.Size()
}

// probeWalks has a walk begin anew wherever its pointer gets another value than by a step.
func (g *generator) probeWalks() {
	for walker, stores := range g.walks {
		starts := g.localFor(walker).sets
		if walker.Storage == ir.Parameter {
			starts = append([]int32{g.entry}, starts...)
		}
		for _, at := range starts {
			for _, store := range stores {
				g.addProbe(at, vm.Probe{Kind: vm.RestartsWalk, Walk: store})
			}
		}
	}
}
