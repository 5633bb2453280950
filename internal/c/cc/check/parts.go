package check

import (
	"cmp"
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// A classPart is a base or a member.
type classPart struct {
	field *types.Field
	base  *base // or nil
}

// partsOf returns the parts in the order of their construction: virtual bases, other bases, and members.
func (c *checker) partsOf(k *class) (parts []classPart) {
	for _, b := range k.virtualBases {
		parts = append(parts, classPart{cmp.Or(b.field, &types.Field{Type: b.t}), b}) // it is placed last
	}
	for _, b := range k.bases {
		if !b.isVirtual {
			parts = append(parts, classPart{b.field, b})
		}
	}
	for _, field := range k.t.Record.Fields {
		parts = append(parts, classPart{field: field})
	}
	return parts
}

func (p classPart) isVirtualBase() bool { return p.base != nil && p.base.isVirtual }

// partOf returns a part in an object that may itself be a base.
func (c *checker) partOf(object ir.Expr, p classPart) ir.Expr {
	if p.isVirtualBase() {
		return c.toBase(object, p.base.class)
	}
	return part(object, p.field)
}

// buildParts begins a constructor with what a function makes of each part, if that is not nil.
func (c *checker) buildParts(k *class, build func(p classPart, place ir.Expr) ir.Expr) {
	f, pos := c.function, c.function.Pos
	whole := &ir.Block{Statements: evaluateAll(pos, c.setBasePointers(k))}
	var bases, members []ir.Stmt
	for _, p := range c.partsOf(k) {
		built := build(p, part(c.this(pos), p.field))
		switch {
		case built == nil:
		case p.isVirtualBase():
			whole.Statements = append(whole.Statements, c.evaluate(pos, built)...)
		case p.base != nil:
			bases = append(bases, c.evaluate(pos, built)...)
		default:
			members = append(members, c.evaluate(pos, built)...)
		}
	}
	if f.isWhole != nil {
		f.add(&ir.If{Pos: pos, Condition: c.use(f.isWhole, pos), Then: whole})
	}
	f.add(slices.Concat(bases, evaluateAll(pos, c.setTablePointers(pos, k)), members)...)
}

// setBasePointers tells each subobject of a whole object where its virtual bases are.
func (c *checker) setBasePointers(k *class) (assignments []ir.Expr) {
	pos := c.function.Pos
	for _, s := range k.allSubobjects() {
		for i, b := range s.bases {
			if b.isVirtual {
				pointer := part(s.in(c.this(pos)), b.field)
				assignments = append(assignments, c.assign(pos, pointer, c.address(s.parts[i].in(c.this(pos)))))
			}
		}
	}
	return assignments
}

func (c *checker) constructParts(k *class, initializers []*syntax.Initializer) {
	given := map[*types.Field]*syntax.Arguments{}
	for _, i := range initializers {
		given[c.initializedPart(k, i)] = i.Arguments
	}
	c.buildParts(k, func(p classPart, place ir.Expr) ir.Expr {
		how := initialization{pos: c.function.Pos, isBase: p.base != nil}
		if arguments := given[p.field]; arguments != nil {
			how.pos, how.arguments, how.isDirect = arguments.Pos, c.operands(arguments.List), true
		}
		return c.initialize(place, how)
	})
}

func (c *checker) initializedPart(k *class, i *syntax.Initializer) *types.Field {
	var wanted *class
	switch {
	case i.Name == nil && len(k.bases) == 1:
		wanted = k.bases[0].class
	case i.Name == nil:
		token.Fail(i.Arguments.Pos, "these arguments need the name of a base or a member")
	case i.Name.Qualifier == nil && k.scope.names[i.Name.Text].field != nil:
		return k.t.Record.Field(i.Name.Text)
	default:
		if t := c.mustResolve(i.Name, qualifiers).typedef; t != nil {
			wanted = c.classOf(t)
		}
	}
	for _, p := range c.partsOf(k) {
		if p.base != nil && p.base.class == wanted {
			return p.field
		}
	}
	token.Fail(i.Name.Pos, "%v is neither a base nor a member of %v", i.Name.Token, k.t)
	return nil
}

func (c *checker) copyParts(k *class, from ir.Expr) {
	c.buildParts(k, func(p classPart, place ir.Expr) ir.Expr {
		source, inner := c.partOf(from, p), c.classOf(p.field.Type.Innermost())
		switch {
		case inner == nil || !inner.needsCopier:
			return copyBytes(place, source)
		case p.field.Type.Kind == types.Array:
			return c.callOnArrays(k.pos, "copy", place, source)
		}
		how := initialization{pos: k.pos, arguments: operandsAt(k.pos, source), isDirect: true, isBase: p.base != nil}
		return c.initialize(place, how)
	})
}

func (c *checker) assignParts(k *class, from ir.Expr) {
	f := c.function
	for _, p := range c.partsOf(k) {
		place, source := c.partOf(c.this(k.pos), p), c.partOf(from, p)
		var assigned ir.Expr
		inner := c.classOf(p.field.Type.Innermost())
		switch {
		case inner == nil || !inner.needsAssigner:
			assigned = copyBytes(place, source)
		case p.field.Type.Kind == types.Array:
			assigned = c.callOnArrays(k.pos, "assign", place, source)
		default:
			call := invocation{pos: k.pos, object: place, arguments: operandsAt(k.pos, source), isQualified: true}
			assigned = c.callOverloads(inner.scope.names["operator="].functions, call)
		}
		f.add(c.evaluate(k.pos, assigned)...)
	}
	f.result = f.this
}

func copyBytes(place, source ir.Expr) ir.Expr {
	return &ir.Assign{Typed: typed(place.Type()), Target: place, Value: source}
}

// destroyPartsLater begins a destructor. The parts go however its body ends.
func (c *checker) destroyPartsLater(k *class) {
	pos := c.function.Pos
	c.function.add(evaluateAll(pos, c.setTablePointers(pos, k))...)
	for _, p := range c.partsOf(k) {
		place := part(c.this(pos), p.field)
		switch {
		case p.base == nil && !k.t.Record.IsUnion:
			c.destroyLater(pos, place)
		case p.base != nil && !p.isVirtualBase() && p.base.needsDestructor:
			c.addCleanup(pos, c.invoke(p.base.destructor, invocation{pos: pos, object: place}))
		}
	}
}

func (c *checker) destroyWhole(k *class) {
	f := c.function
	calls := []ir.Expr{c.invoke(k.destructor, invocation{pos: k.pos, object: c.this(k.pos)})}
	for _, b := range slices.Backward(k.virtualBases) {
		if b.needsDestructor {
			calls = append(calls, c.invoke(b.destructor, invocation{pos: k.pos, object: part(c.this(k.pos), b.field)}))
		}
	}
	f.add(evaluateAll(k.pos, calls)...)
	f.result = f.this
}
