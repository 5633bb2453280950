package check

import (
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// addBases lays out the bases that are not virtual, and then a pointer to each one that is.
func (c *checker) addBases(k *class, list []syntax.Base) {
	k.subobjects = 1
	for _, named := range list {
		b := &base{class: c.baseClass(named.Name), isVirtual: named.IsVirtual}
		k.subobjects += b.subobjects
		if k.subobjects > syntax.MaxBases {
			token.Fail(named.Name.Pos, "the class has more bases than the limit of %d", syntax.MaxBases)
		}
		k.bases = append(k.bases, b)
		k.inherit(b)
		if !b.isVirtual {
			b.field = k.t.Record.Reserve(b.t, b.ownSize)
		}
	}
	for _, b := range k.bases {
		if b.isVirtual {
			pointer := c.PointerTo(b.t)
			b.field = k.t.Record.Reserve(pointer, pointer.Size())
		}
	}
}

func (c *checker) baseClass(n *syntax.Name) *class {
	var k *class
	if t := c.mustResolve(n, qualifiers).typedef; t != nil {
		c.finishInstanceOf(t)
		k = c.classOf(t)
	}
	if k == nil || !k.t.Record.IsComplete {
		token.Fail(n.Pos, "a base must be a class that is defined, and %v is none", n.Token)
	}
	return k
}

// inherit adds a direct base to the lists of all.
func (k *class) inherit(b *base) {
	further := append([]*class{b.class}, b.ancestors...)
	k.ancestors = slices.DeleteFunc(k.ancestors, func(a *class) bool { return slices.Contains(further, a) })
	k.ancestors = append(k.ancestors, further...)

	shared := slices.Clone(b.virtualBases)
	if b.isVirtual {
		shared = append(shared, b)
	}
	for _, v := range shared {
		if k.virtualBase(v.class) == nil {
			k.virtualBases = append(k.virtualBases, &base{class: v.class, isVirtual: true})
		}
	}
}

func (k *class) virtualBase(wanted *class) *base {
	for _, b := range k.virtualBases {
		if b.class == wanted {
			return b
		}
	}
	return nil
}

// placeVirtualBases ends the layout. A class with nothing in it has one byte.
func (c *checker) placeVirtualBases(k *class) {
	record := k.t.Record
	record.Size = max(record.Size, 1)
	k.ownSize = types.RoundUp(record.Size, k.t.Alignment())
	for _, b := range k.virtualBases {
		b.field = record.Reserve(b.t, b.ownSize)
	}
	record.Complete()
}

// isA reports whether a class is another, or is derived from it. Either may be nil.
func (k *class) isA(other *class) bool {
	return k != nil && (k == other || slices.Contains(k.ancestors, other))
}

// pathTo returns the bases that lead to an ancestor.
func (k *class) pathTo(ancestor *class) (path []*base) {
	for k != ancestor {
		i := slices.IndexFunc(k.bases, func(b *base) bool { return b.isA(ancestor) })
		path = append(path, k.bases[i])
		k = k.bases[i].class
	}
	return path
}

// offsetOf returns where an ancestor lies in each object of the class, unless a virtual base leads to it.
func (k *class) offsetOf(ancestor *class) (offset int, isFixed bool) {
	for _, b := range k.pathTo(ancestor) {
		if b.isVirtual {
			return 0, false
		}
		offset += b.field.Offset
	}
	return offset, true
}

// toBase returns the part of an object that is one of its bases, or the object itself.
func (c *checker) toBase(object ir.Expr, ancestor *class) ir.Expr {
	return follow(object, c.classOf(object.Type()).pathTo(ancestor))
}

func follow(object ir.Expr, path []*base) ir.Expr {
	for _, b := range path {
		isConst := object.Type().Const
		object = part(object, b.field)
		if b.isVirtual {
			object = &ir.Deref{Typed: typed(b.t.Qualified(isConst, false)), Pointer: object}
		}
	}
	return object
}

// convertPointer converts a pointer to another, which for classes of one family may move it. Null stays null.
func (c *checker) convertPointer(pos token.Pos, x ir.Expr, to *types.Type) ir.Expr {
	from, target := c.classOf(x.Type().Elem), c.classOf(to.Elem)
	var move func(pointer ir.Expr) ir.Expr
	switch {
	case to.MemberOf != nil:
		c.refuseMovedMemberPointer(pos, x.Type(), to)
	case from.isA(target):
		offset, isFixed := from.offsetOf(target)
		if !isFixed || offset != 0 {
			move = func(pointer ir.Expr) ir.Expr { return c.address(c.toBase(c.deref(pos, pointer), target)) }
		}
	case target.isA(from):
		offset, isFixed := target.offsetOf(from)
		if !isFixed {
			token.Fail(pos, "%v is a virtual base, and a pointer to it cannot be cast to '%v'", from.t, to)
		}
		if offset != 0 {
			move = func(pointer ir.Expr) ir.Expr { return moved(pointer, integer(c.Int, -int64(offset))) }
		}
	}
	if move == nil {
		return c.convert(x, to)
	}
	return c.unlessNull(x, to, func(pointer ir.Expr) ir.Expr { return c.convert(move(pointer), to) })
}

func moved(pointer, bytes ir.Expr) ir.Expr {
	return &ir.Offset{Typed: typed(pointer.Type()), Pointer: pointer, Bytes: bytes}
}

// unlessNull returns what a function makes of a pointer, or else a zero of its type.
func (c *checker) unlessNull(pointer ir.Expr, t *types.Type, use func(ir.Expr) ir.Expr) ir.Expr {
	var b bindings
	pointer = b.once(pointer)
	zero := c.convert(integer(c.Int, 0), t)
	return b.around(&ir.Conditional{Typed: typed(t), Condition: pointer, Yes: use(pointer), No: zero})
}

// A subobject is a whole object, or a base in it.
type subobject struct {
	*class
	path   []*base
	offset int
	parts  []*subobject // its direct bases
}

// allSubobjects returns those of a whole object, each before its own bases.
func (k *class) allSubobjects() (all []*subobject) {
	shared := map[*class]*subobject{}
	var visit func(s *subobject) *subobject
	visit = func(s *subobject) *subobject {
		for _, b := range s.bases {
			inner := &subobject{class: b.class, path: append(slices.Clip(s.path), b), offset: s.offset + b.field.Offset}
			switch {
			case !b.isVirtual:
				visit(inner)
			case shared[b.class] != nil:
				inner = shared[b.class]
			default:
				inner.offset = k.virtualBase(b.class).field.Offset
				shared[b.class] = visit(inner)
			}
			s.parts = append(s.parts, inner)
		}
		all = append(all, s)
		return s
	}
	visit(&subobject{class: k})
	slices.Reverse(all)
	return all
}

func (s *subobject) contains(other *subobject) bool {
	return s == other || slices.ContainsFunc(s.parts, func(p *subobject) bool { return p.contains(other) })
}

// in returns the subobject's memory in a whole object.
func (s *subobject) in(whole ir.Expr) ir.Expr {
	return part(whole, &types.Field{Type: s.t, Offset: s.offset})
}
