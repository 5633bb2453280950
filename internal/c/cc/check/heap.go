package check

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

func (c *checker) new(e *syntax.New) ir.Expr {
	t := c.typeName(e.Type)
	c.finishInstanceOf(t)
	if t.Size() == 0 || t.IsReference {
		token.Fail(e.Pos, "new cannot make '%v', whose size is not known", t)
	}
	if e.Count != nil {
		return c.newArray(e, t)
	}
	how := initialization{pos: e.Pos}
	if e.Arguments != nil {
		how.arguments, how.isDirect = c.operands(e.Arguments.List), true
	}
	pointer := c.PointerTo(t)
	block := c.convert(c.allocate(e, t, integer(c.UnsignedInt, int64(t.Size()))), pointer)
	return c.unlessNull(block, pointer, func(address ir.Expr) ir.Expr {
		return sequenceOf(c.initialize(c.deref(e.Pos, address), how), address)
	})
}

func (c *checker) newArray(e *syntax.New, t *types.Type) ir.Expr {
	if e.Arguments != nil {
		token.Fail(e.Arguments.Pos, "the elements of a new array cannot be given arguments")
	}
	elem := t.Innermost().Unqualified()
	times := func(n int) ir.Expr {
		count := c.implicit(c.operand(e.Count), c.UnsignedInt)
		return c.arithmetic(e.Pos, ir.Mul, c.convert(count, c.UnsignedInt), integer(c.UnsignedInt, int64(n)))
	}
	var b bindings
	var array ir.Expr
	k := c.classOf(elem)
	switch {
	case k != nil && k.needsDestructor:
		array = c.callRuntime(e.Pos, "newCounted", integer(c.PointerTo(elem), 0), times(t.Size()/elem.Size()))
	case c.isConstructed(elem):
		length := b.once(times(t.Size() / elem.Size()))
		size := c.arithmetic(e.Pos, ir.Mul, length, integer(c.UnsignedInt, int64(elem.Size())))
		array = c.callRuntime(e.Pos, "construct", c.convert(c.allocate(e, c.Void, size), c.PointerTo(elem)), length)
	default:
		array = c.allocate(e, c.Void, times(t.Size()))
	}
	return b.around(c.convert(array, c.PointerTo(t)))
}

func (c *checker) allocate(e *syntax.New, t *types.Type, size ir.Expr) ir.Expr {
	call := invocation{pos: e.Pos, arguments: append(operandsAt(e.Pos, size), c.operands(e.Placement)...)}
	block := c.callOverloads(c.heapFunctions(e.Pos, "operator new", t, e.IsGlobal), call)
	if block.Type().Kind != types.Pointer {
		token.Fail(e.Pos, "'operator new' must return a pointer")
	}
	return block
}

// heapFunctions returns a class's own operator new or delete, or else the global one.
func (c *checker) heapFunctions(pos token.Pos, name string, t *types.Type, isGlobal bool) *overloads {
	k := c.classOf(t)
	if k != nil && !isGlobal {
		sym, _ := c.find(k.scope, name, anyName)
		if sym.functions != nil {
			return sym.functions
		}
	}
	if c.global.names[name].functions == nil {
		token.Fail(pos, "there is no '%s'", name)
	}
	return c.global.names[name].functions
}

func (c *checker) delete(e *syntax.Delete) ir.Expr {
	pointer := c.builtin(c.operand(e.Operand))
	if pointer.Type().Kind != types.Pointer {
		token.Fail(e.Pos, "delete needs a pointer, and this is '%v'", pointer.Type())
	}
	t := pointer.Type().Elem.Innermost().Unqualified()
	c.finishInstanceOf(t)
	pointer = c.convert(pointer, c.PointerTo(t))
	k := c.classOf(t)
	switch {
	case k == nil || !k.needsDestructor:
		return c.release(e, t, pointer)
	case e.IsArray:
		return c.callRuntime(e.Pos, "deleteCounted", pointer)
	case k.deletingDestructor != nil && !e.IsGlobal:
		return c.unlessNull(pointer, c.Void, func(p ir.Expr) ir.Expr {
			return c.invoke(k.deletingDestructor, invocation{pos: e.Pos, object: c.deref(e.Pos, p)})
		})
	case k.completeDestructor != nil:
		return c.unlessNull(pointer, c.Void, func(p ir.Expr) ir.Expr {
			return c.release(e, t, c.destroyUnknown(e.Pos, c.deref(e.Pos, p)))
		})
	}
	return c.unlessNull(pointer, c.Void, func(p ir.Expr) ir.Expr {
		return sequenceOf(c.destroy(e.Pos, c.deref(e.Pos, p)), c.release(e, t, p))
	})
}

// release calls operator delete, which in a class may take the size too.
func (c *checker) release(e *syntax.Delete, t *types.Type, block ir.Expr) ir.Expr {
	functions := c.heapFunctions(e.Pos, "operator delete", t, e.IsGlobal || e.IsArray)
	arguments := operandsAt(e.Pos, c.convert(block, c.PointerTo(c.Void)))
	if len(functions.routines) == 1 && !functions.routines[0].takes(1) {
		arguments = append(arguments, operand{integer(c.UnsignedInt, int64(t.Size())), e.Pos})
	}
	return c.callOverloads(functions, invocation{pos: e.Pos, arguments: arguments})
}

// destroyAndRelease is the body of a deleting destructor.
func (c *checker) destroyAndRelease(k *class) {
	e := &syntax.Delete{At: syntax.At{Token: token.Token{Pos: k.pos}}}
	block := c.invoke(k.completeDestructor, invocation{pos: k.pos, object: c.this(k.pos), isQualified: true})
	c.function.add(c.evaluate(k.pos, c.release(e, k.t, block))...)
}
