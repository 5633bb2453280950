package check

import (
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// A temporary is an object of a class that an expression makes, and that lasts until the full expression ends.
type temporary struct {
	variable *ir.Variable
	// address stands for its address in the code that makes it.
	address *ir.Convert
	// isMade, if not nil, is a flag for one that is made only under some condition.
	isMade *ir.Variable
	// isTaken says that something else has become its owner.
	isTaken bool
}

// temporaries are those of the full expression that is being checked.
type temporaries struct {
	scope      *ir.Scope // that has their variables, or nil
	objects    []*temporary
	conditions int // that are around the part that is being checked
}

// newTemporary returns a variable that lasts as long as the full expression. Those of a static one's initializer stay.
func (c *checker) newTemporary(pos token.Pos, t *types.Type) *ir.Variable {
	f := c.function
	if f == c.startup || f.isInStaticInitializer {
		return c.use(c.newStatic(pos, t), pos)
	}
	if f.temporaries.scope == nil {
		f.temporaries.scope = &ir.Scope{}
		f.scope.Inner = append(f.scope.Inner, f.temporaries.scope)
	}
	o := &ir.Object{Type: t, Storage: ir.Local, Pos: pos, IsAddressed: true}
	f.temporaries.scope.Variables = append(f.temporaries.scope.Variables, o)
	return c.use(o, pos)
}

// prvalue returns a temporary object. A function gives the code that makes it at an address, and returns that.
func (c *checker) prvalue(pos token.Pos, t *types.Type, makeAt func(address ir.Expr) ir.Expr) ir.Expr {
	t = t.Unqualified()
	object := &temporary{variable: c.newTemporary(pos, t)}
	object.address = &ir.Convert{Typed: typed(c.PointerTo(t)), Operand: c.address(object.variable)}
	pointer := makeAt(object.address)

	pending := &c.function.temporaries
	k := c.classOf(t)
	if k != nil && k.needsDestructor && c.unevaluated == 0 {
		pending.objects = append(pending.objects, object)
		if pending.conditions > 0 {
			object.isMade = c.newTemporary(pos, c.Int)
			pointer = sequenceOf(copyBytes(object.isMade, integer(c.Int, 1)), pointer)
		}
	}
	x := &ir.Deref{Typed: typed(t), Pointer: pointer}
	c.prvalues[x] = object
	return x
}

// moveTemporary returns the code that makes a temporary, changed to make it in some other place.
// It returns nil for anything but a temporary of that place's class.
func (c *checker) moveTemporary(x, place ir.Expr) ir.Expr {
	object := c.prvalues[x]
	if object == nil || !types.Same(x.Type(), place.Type()) {
		return nil
	}
	object.address.Operand, object.isTaken = c.address(place), true
	object.variable.Object.Uses = 0
	return x.(*ir.Deref).Pointer
}

// conditionally checks a part of an expression that may not be worked out.
func (c *checker) conditionally(check func()) {
	if c.isCPP {
		f := c.function
		f.temporaries.conditions++
		defer func() { f.temporaries.conditions-- }()
	}
	check()
}

// takeTemporaries ends a full expression. It returns what must come before it, and what destroys its temporaries.
func (c *checker) takeTemporaries(pos token.Pos) (before, after []ir.Expr) {
	f := c.function
	for _, object := range slices.Backward(f.temporaries.objects) {
		if object.isTaken {
			continue
		}
		destroy := c.destroy(pos, object.variable)
		if flag := object.isMade; flag != nil {
			before = append(before, copyBytes(flag, integer(c.Int, 0)))
			destroy = &ir.Conditional{Typed: typed(c.Void), Condition: flag, Yes: destroy, No: integer(c.Int, 0)}
		}
		after = append(after, destroy)
	}
	f.temporaries = temporaries{}
	return before, after
}

// full returns a full expression, whose temporaries are destroyed once its value is known.
func (c *checker) full(pos token.Pos, x ir.Expr) ir.Expr {
	before, after := c.takeTemporaries(pos)
	return sequenceOf(append(before, followedBy(x, after))...)
}

// followedBy returns a value, with some other expressions worked out after it.
func followedBy(x ir.Expr, after []ir.Expr) ir.Expr {
	if len(after) == 0 {
		return x
	}
	name := &ir.Placeholder{Typed: typed(x.Type())}
	return &ir.Let{Typed: name.Typed, Name: name, Value: x, Body: sequenceOf(append(slices.Clip(after), name)...)}
}

// evaluate returns the statements for a full expression whose value is not used.
func (c *checker) evaluate(pos token.Pos, x ir.Expr) []ir.Stmt {
	return c.withTemporaries(pos, c.sequence(pos, unloaded(x)))
}

func (c *checker) withTemporaries(pos token.Pos, statements []ir.Stmt) []ir.Stmt {
	before, after := c.takeTemporaries(pos)
	return slices.Concat(evaluateAll(pos, before), statements, evaluateAll(pos, after))
}

// keepTemporaries lets those of an initializer last as long as its variable.
func (c *checker) keepTemporaries(pos token.Pos, statements []ir.Stmt) []ir.Stmt {
	f := c.function
	if scope := f.temporaries.scope; scope != nil {
		f.scope.Variables = append(f.scope.Variables, scope.Variables...)
		scope.Variables = nil
	}
	before, after := c.takeTemporaries(pos)
	for _, destroy := range slices.Backward(after) {
		c.addCleanup(pos, destroy)
	}
	return append(evaluateAll(pos, before), statements...)
}

// unloaded is for a value that is not used. Of an object or a reference it returns only the address.
func unloaded(x ir.Expr) ir.Expr {
	deref, ok := x.(*ir.Deref)
	if ok && (x.Type().Kind == types.Struct || deref.Pointer.Type().IsReference) {
		return deref.Pointer
	}
	return x
}

func evaluateAll(pos token.Pos, list []ir.Expr) (statements []ir.Stmt) {
	for _, x := range list {
		statements = append(statements, &ir.Evaluate{Pos: pos, Expr: x})
	}
	return statements
}

// sequenceOf joins expressions with commas. It leaves out any that is nil, and is nil if all are.
func sequenceOf(list ...ir.Expr) (joined ir.Expr) {
	for _, x := range list {
		switch {
		case x == nil:
		case joined == nil:
			joined = x
		default:
			joined = &ir.Comma{Typed: typed(x.Type()), Left: joined, Right: x}
		}
	}
	return joined
}

// bindings are values that are worked out once, and in order, before the expression that uses them.
type bindings []*ir.Let

// once returns what stands for a scalar's value.
func (b *bindings) once(x ir.Expr) ir.Expr {
	if isConstant(x) || !x.Type().IsScalar() {
		return x
	}
	name := &ir.Placeholder{Typed: typed(x.Type())}
	*b = append(*b, &ir.Let{Name: name, Value: x})
	return name
}

func (b bindings) around(body ir.Expr) ir.Expr {
	for _, let := range slices.Backward(b) {
		let.Typed, let.Body = typed(body.Type()), body
		body = let
	}
	return body
}

func hasEffect(x ir.Expr) bool {
	switch x.(type) {
	case *ir.Call, *ir.Assign, *ir.Update, *ir.Let:
		return true
	}
	return slices.ContainsFunc(ir.Operands(x), func(operand *ir.Expr) bool { return hasEffect(*operand) })
}
