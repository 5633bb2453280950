package check

import (
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// flattenArguments is for a variable that has no initializer, or in C++ one in parentheses.
func (c *checker) flattenArguments(o *ir.Object, initializer syntax.Expr) []element {
	c.finishInstanceOf(o.Type)
	whole := element{Field: types.Field{Type: o.Type}, pos: o.Pos, object: &initialization{pos: o.Pos}}
	arguments, isGiven := initializer.(*syntax.Arguments)
	switch {
	case isGiven && len(arguments.List) == 1 && o.Type.IsScalar():
		whole.value, whole.object = c.implicit(c.operand(arguments.List[0]), o.Type), nil
	case isGiven:
		c.requireSize(o)
		whole.object.arguments, whole.object.isDirect = c.operands(arguments.List), true
	case o.Type.IsReference:
		token.Fail(o.Pos, "the reference '%s' must be initialized", o.Name)
	case !c.isConstructed(o.Type):
		return nil
	}
	return []element{whole}
}

// addDefault is for a part that braces leave out, which may still need its constructor.
func (f *flattener) addDefault(part types.Field) {
	if f.isConstructed(part.Type) && part.Type.Size() > 0 {
		f.elements = append(f.elements, element{Field: part, pos: f.pos, object: &initialization{pos: f.pos}})
	}
}

// isWholeObject reports whether an expression in braces is for all of a class, and not for its first member.
func (f *flattener) isWholeObject(t *types.Type, e syntax.Expr) bool {
	k := f.classOf(t)
	if k == nil || k.hasOwnConstructor {
		return k != nil
	}
	f.unevaluated++
	defer func() { f.unevaluated-- }()
	return f.classOf(f.expression(e).Type()).isA(k)
}

// noteConstant lets a const variable of C++ stand for its value.
func (c *checker) noteConstant(o *ir.Object, value ir.Expr) {
	if c.isCPP && o.Type.Const && !o.Type.Volatile && o.Type.IsArithmetic() && isConstant(value) {
		c.constants[o] = value
	}
}

// initializeLasting gives a variable of C++ that is not automatic what is known before the program runs.
// It returns the statements for the rest.
func (c *checker) initializeLasting(o *ir.Object, initializer syntax.Expr) (statements []ir.Stmt) {
	data := &ir.Data{}
	for _, e := range c.flatten(o, initializer) {
		if !encode(data, e) {
			statements = append(statements, &ir.Evaluate{Pos: e.pos, Expr: c.store(e.in(c.use(o, o.Pos)), e)})
		} else if e.Type == o.Type {
			c.noteConstant(o, e.value)
		}
	}
	if initializer != nil && (len(statements) == 0 || len(data.Bytes) > 0) {
		o.Data = data
	}
	c.allot(o)
	return c.beginLifetime(o, statements)
}

// allot gives a variable of C++ its place. Turbo C++ writes each out where it is defined, with a value or
// without, and holds back only the integer constants of the file.
func (c *checker) allot(o *ir.Object) {
	isOwnConstant := c.constants[o] != nil && o.Type.Kind == types.Integer && o.Storage == ir.Static
	switch {
	case c.isWindows && o.Data == nil:
	case !c.isWindows && isOwnConstant && c.function == c.startup:
		c.heldConstants = append(c.heldConstants, o)
	default:
		c.unit.Initialized = append(c.unit.Initialized, o)
	}
}

// allotHeldConstants ends the variables with the constants whose address is taken, last first.
// Turbo C++ gives the others no memory, so here they lie out of the way.
func (c *checker) allotHeldConstants() {
	for _, o := range slices.Backward(c.heldConstants) {
		if o.IsAddressed {
			c.unit.Initialized = append(c.unit.Initialized, o)
		} else {
			c.unit.LocalStatics = append(c.unit.LocalStatics, o)
		}
	}
}

func (c *checker) initializeGlobal(o *ir.Object, initializer syntax.Expr) {
	outer := c.function
	c.function = c.startup
	statements := c.initializeLasting(o, initializer)
	c.startup.add(statements...)
	c.isConstructedGlobal[o] = len(statements) > 0
	c.function = outer
}

// initializeOnce is for a function's static variable, which is constructed when its declaration is first reached.
func (c *checker) initializeOnce(o *ir.Object, initializer syntax.Expr) []ir.Stmt {
	f := c.function
	flag := &ir.Object{Type: c.Int, Storage: ir.Static, Pos: o.Pos, IsDefined: true}
	guard := c.use(flag, o.Pos)
	f.guard = guard
	defer func() { f.guard = nil }()
	finals := len(c.finals)
	statements := c.initializeLasting(o, initializer)
	if len(statements) == 0 && len(c.finals) == finals {
		return nil
	}
	c.unit.Initialized = append(c.unit.Initialized, flag)
	set := &ir.Evaluate{Pos: o.Pos, Expr: copyBytes(guard, integer(c.Int, 1))}
	then := &ir.Block{Statements: append([]ir.Stmt{set}, statements...)}
	return []ir.Stmt{&ir.If{Pos: o.Pos, Condition: c.compare(ir.Equal, guard, nil), Then: then}}
}

// beginLifetime ends a variable's initializer, and sees to its destruction.
// The temporaries last as long as a reference does, and in Turbo C++ as long as any variable.
func (c *checker) beginLifetime(o *ir.Object, statements []ir.Stmt) []ir.Stmt {
	if o.Type.IsReference || !c.isWindows {
		statements = c.keepTemporaries(o.Pos, statements)
	} else {
		statements = c.withTemporaries(o.Pos, statements)
	}
	if k := c.classOf(o.Type.Innermost()); k != nil && k.needsDestructor {
		c.destroyLater(o.Pos, c.use(o, o.Pos))
	}
	return statements
}
