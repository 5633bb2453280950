package check

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// An initialization says how an object gets its first value.
type initialization struct {
	pos       token.Pos
	arguments []operand
	// isDirect says that the arguments stand in parentheses, even if there are none.
	isDirect bool
	// isBase says that the object is a part of another, which makes the virtual bases.
	isBase bool
}

// initialize returns what gives some memory its first value, or nil if nothing has to be done.
// Finding that memory must have no effect.
func (c *checker) initialize(place ir.Expr, how initialization) ir.Expr {
	t := place.Type()
	k := c.classOf(t.Innermost())
	c.finishInstanceOf(t)
	// Today "T()" is zero, and to Turbo C++ only "int()" is.
	isZeroed := how.isDirect && len(how.arguments) == 0 && c.isWindows && (k == nil || !k.hasOwnConstructor)
	if isZeroed {
		how.isDirect = false
		return sequenceOf(copyBytes(place, c.zero(how.pos, t)), c.initialize(place, how))
	}
	switch {
	case len(how.arguments) == 0 && (k == nil || !k.needsConstructor):
		return nil
	case len(how.arguments) == 0 && t.Kind == types.Array:
		return c.callOnArrays(how.pos, "construct", place)
	case t.Kind == types.Struct:
		return c.construct(k, place, how)
	case len(how.arguments) > 1 || t.Kind == types.Array:
		token.Fail(how.pos, "'%v' cannot be made of %s", t, token.Arguments(len(how.arguments)))
	}
	return copyBytes(place, c.implicit(how.arguments[0], t))
}

// zero returns a value of which each byte is zero.
func (c *checker) zero(pos token.Pos, t *types.Type) ir.Expr {
	if t.IsScalar() {
		return c.convert(integer(c.Int, 0), t)
	}
	return c.use(c.newStatic(pos, t), pos)
}

func (c *checker) newStatic(pos token.Pos, t *types.Type) *ir.Object {
	o := &ir.Object{Type: t, Storage: ir.Static, Pos: pos, IsDefined: true}
	c.unit.LocalStatics = append(c.unit.LocalStatics, o)
	return o
}

// construct returns a call of a constructor, whose value is the object's address.
// A temporary that would only be copied is made in the object's place, but not by Turbo C++ if it is in parentheses.
func (c *checker) construct(k *class, place ir.Expr, how initialization) ir.Expr {
	if !k.t.Record.IsComplete {
		token.Fail(how.pos, "%v is not defined, and so there can be no object of it", k.t)
	}
	if !how.isBase {
		k.requireConcrete(how.pos)
	}
	if len(how.arguments) == 1 && !how.isBase {
		source := how.arguments[0]
		if !how.isDirect && !c.classOf(source.Type()).isA(k) {
			source.Expr = c.mustConvert(source, k.t).apply()
		}
		isAlwaysCopied := how.isDirect && !c.isWindows
		if !isAlwaysCopied {
			if made := c.moveTemporary(source.Expr, place); made != nil {
				return made
			}
		}
		how.arguments = []operand{source}
	}
	call := invocation{pos: how.pos, object: place, arguments: how.arguments, isBase: how.isBase}
	return c.callOverloads(k.constructors, call)
}

// constructTemporary is for "T(a, b)", and for a conversion to a class.
func (c *checker) constructTemporary(t *types.Type, how initialization) ir.Expr {
	c.finishInstanceOf(t)
	if t.Size() == 0 {
		token.Fail(how.pos, "'%v' has no size, and so there can be no object of it", t)
	}
	return c.prvalue(how.pos, t, func(address ir.Expr) ir.Expr {
		return sequenceOf(c.initialize(c.deref(how.pos, address), how), address)
	})
}

// functionalCast is for a type with arguments in parentheses.
func (c *checker) functionalCast(e *syntax.Construct) ir.Expr {
	t, arguments := c.baseType(e.Type), c.operands(e.Arguments.List)
	switch {
	case len(arguments) == 1:
		return c.castInCPP(arguments[0], t)
	case len(arguments) == 0 && t.IsScalar():
		return c.zero(e.Pos, t)
	}
	return c.constructTemporary(t, initialization{pos: e.Pos, arguments: arguments, isDirect: true})
}

// destroy returns what destroys a whole object or an array, or nil if nothing has to be done.
func (c *checker) destroy(pos token.Pos, place ir.Expr) ir.Expr {
	k := c.classOf(place.Type().Innermost())
	switch {
	case k == nil || !k.needsDestructor:
		return nil
	case place.Type().Kind == types.Array:
		return c.callOnArrays(pos, "destroy", place)
	case len(k.virtualBases) > 0:
		return c.invoke(k.completeDestructor, invocation{pos: pos, object: place, isQualified: true})
	}
	return c.invoke(k.destructor, invocation{pos: pos, object: place})
}

// destroyUnknown is for an object that may be a base of another.
func (c *checker) destroyUnknown(pos token.Pos, place ir.Expr) ir.Expr {
	k := c.classOf(place.Type())
	if k != nil && k.completeDestructor != nil {
		return c.invoke(k.completeDestructor, invocation{pos: pos, object: place})
	}
	return c.destroy(pos, place)
}

// callOnArrays calls a function of the runtime with the first element of each array, and how many they have.
func (c *checker) callOnArrays(pos token.Pos, name string, arrays ...ir.Expr) ir.Expr {
	t := arrays[0].Type()
	elem := t.Innermost().Unqualified()
	var arguments []ir.Expr
	for _, array := range arrays {
		arguments = append(arguments, c.addressAs(array, elem))
	}
	return c.callRuntime(pos, name, append(arguments, integer(c.UnsignedInt, int64(t.Size()/elem.Size())))...)
}

// isPassedByAddress reports whether a type is a class whose objects cannot be moved as bytes.
// The caller of a function makes room for such an argument or result, and passes its address.
func (c *checker) isPassedByAddress(t *types.Type) bool {
	k := c.classOf(t)
	if k != nil {
		c.finishInstance(k)
	}
	return k != nil && (k.needsCopier || k.needsDestructor)
}

// isConstructed reports whether a variable of a type needs more than its bytes set, even if it has no initializer.
func (c *checker) isConstructed(t *types.Type) bool {
	k := c.classOf(t.Innermost())
	return k != nil && k.needsConstructor
}
