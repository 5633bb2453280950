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

// initializeStaticInCPP gives a variable of C++ that is not automatic what is known before the program runs.
// It returns the statements for the rest.
func (c *checker) initializeStaticInCPP(o *ir.Object, initializer syntax.Expr) (statements []ir.Stmt) {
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
	initialize := c.initializeStaticInCPP
	if o.IsShared {
		initialize = c.initializeOnce
	}
	statements := initialize(o, initializer)
	c.startup.add(statements...)
	c.isConstructedGlobal[o] = len(statements) > 0
	c.function = outer
}

// initializeOnce is for a variable whose definition can be reached many times: a function's static one,
// or one that is shared. A flag says whether it has been constructed, and not yet destroyed.
func (c *checker) initializeOnce(o *ir.Object, initializer syntax.Expr) []ir.Stmt {
	f, earlier := c.function, len(c.staticDestructions)
	f.isInStaticInitializer = true
	defer func() { f.isInStaticInitializer = false }()
	statements := c.initializeStaticInCPP(o, initializer)
	destructions := slices.Clone(c.staticDestructions[earlier:])
	if len(statements) == 0 && len(destructions) == 0 {
		return nil
	}

	flag := &ir.Object{Type: c.Int, Storage: ir.Static, Pos: o.Pos, IsDefined: true}
	c.unit.Initialized = append(c.unit.Initialized, flag)
	if o.IsShared {
		c.share(flag, "the flag of "+o.Name)
	}
	// change returns what sets the flag and does some more, unless the flag has that value already.
	change := func(value int64, more []ir.Stmt) ir.Stmt {
		guard, wanted := c.use(flag, o.Pos), integer(c.Int, value)
		set := &ir.Evaluate{Pos: o.Pos, Expr: copyBytes(guard, wanted)}
		then := &ir.Block{Statements: append([]ir.Stmt{set}, more...)}
		return &ir.If{Pos: o.Pos, Condition: c.compare(ir.NotEqual, guard, wanted), Then: then}
	}
	if len(destructions) > 0 {
		slices.Reverse(destructions)
		c.staticDestructions = append(c.staticDestructions[:earlier], change(0, destructions))
	}
	return []ir.Stmt{change(1, statements)}
}

// share gives a static variable a name by which the linker joins it with its copies in other units.
func (c *checker) share(o *ir.Object, name string) {
	for c.globals[name] != nil { // a function may have several of one name
		name += "'"
	}
	o.Name, o.Storage, o.IsShared = name, ir.External, true
	c.globals[name] = o
	c.unit.Globals = append(c.unit.Globals, o)
}

// beginLifetime ends a variable's initializer, and sees to its destruction.
// The temporaries last as long as a reference does, and in Turbo C++ as long as any variable.
func (c *checker) beginLifetime(o *ir.Object, statements []ir.Stmt) []ir.Stmt {
	if o.Type.IsReference || !c.isWindows {
		statements = c.keepTemporaries(o.Pos, statements)
	} else {
		statements = c.withTemporaries(o.Pos, statements)
	}
	k := c.classOf(o.Type.Innermost())
	if k != nil && k.needsDestructor {
		c.destroyLater(o.Pos, c.use(o, o.Pos))
	}
	return statements
}
