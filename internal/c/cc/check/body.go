package check

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// beginRoutine starts on a function's body. Its hidden parameters come first: where a result that is passed by
// address must go, "this", and for the constructor of a class with virtual bases, whether it is to make those.
func (c *checker) beginRoutine(r *routine, outer *scope, pos token.Pos) (finish func()) {
	f, outerFunction := newFunction(r.object), c.function
	f.IsDefined, f.Pos, f.End, f.routine = true, pos, pos, r
	c.function = f
	leave := c.enter(newScope(outer))

	hidden := func(t *types.Type) *ir.Object { return c.addParameter(token.Token{Pos: pos}, t, "") }
	result := f.Type.Elem
	if c.isPassedByAddress(result) {
		f.result = hidden(c.PointerTo(result.Unqualified()))
	}
	if r.hasThis() {
		f.this = hidden(c.PointerTo(r.class.t.Qualified(r.isConst, false)))
	}
	if r.role == constructor {
		f.result = f.this
		if len(r.class.virtualBases) > 0 {
			f.isWhole = hidden(c.Int)
		}
	}
	return func() {
		if f.result != nil || f.cleanups != nil {
			f.add(c.returnStatement(&syntax.Return{At: syntax.At{Token: token.Token{Pos: f.End}}}))
		}
		c.finishFunction()
		leave()
		c.function = outerFunction
	}
}

func (c *checker) defineRoutine(r *routine, outer *scope, d *syntax.Declaration) {
	declarator := d.Declarators[0]
	c.requireResultSize(declarator.Name, r.object.Type)
	finish := c.beginRoutine(r, outer, declarator.Name.Pos)
	f := c.function
	f.End = d.Body.End
	for i, parameter := range declarator.Function().Parameters {
		t := r.signature().Parameters[i].Unqualified()
		c.addRoutineParameter(parameter.Declarator.Name, t, parameter.Specifiers.Storage)
	}
	switch {
	case r.role == constructor:
		c.constructParts(r.class, d.Initializers)
	case d.Initializers != nil:
		token.Fail(declarator.Name.Pos, "%v is no constructor, and cannot initialize members", declarator.Name)
	case r.role == destructor:
		c.destroyPartsLater(r.class)
	}
	f.add(c.statements(d.Body.Statements))
	finish()
}

// addRoutineParameter lets the function destroy a copy that its caller has made, as in Turbo C++.
func (c *checker) addRoutineParameter(name token.Token, t *types.Type, storage string) *ir.Object {
	if !c.isPassedByAddress(t) {
		return c.addParameter(name, t, storage)
	}
	o := c.addParameter(name, c.ReferenceTo(t), storage)
	c.destroyLater(name.Pos, referent(c.use(o, name.Pos)))
	return o
}
