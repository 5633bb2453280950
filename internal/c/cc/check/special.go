package check

import (
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// special is what it takes to make, copy and destroy the objects of a class.
// Where one of its flags is false, the bytes alone will do.
type special struct {
	hasOwnConstructor                                             bool
	needsConstructor, needsCopier, needsAssigner, needsDestructor bool

	// destructor leaves out the virtual bases.
	destructor *routine
	// completeDestructor, if not nil, destroys a whole object and returns its address.
	completeDestructor *routine
	// deletingDestructor is there if the destructor is virtual. It frees the object too, as its own class says.
	deletingDestructor *routine
}

// These are the same in each class, so that a derived class overrides them.
const (
	completeDestructorName = "~destructor"
	deletingDestructorName = "~deleting destructor"
)

// declareSpecialMembers ends a class with the functions that C++ gives it unless it has its own.
func (c *checker) declareSpecialMembers(k *class) {
	hasCopier := slices.ContainsFunc(k.constructors.routines, k.isCopiedBy)
	assigners := c.overloadsFor(&routine{name: "operator="}, k.scope, token.Token{Pos: k.pos})
	hasAssigner := slices.ContainsFunc(assigners.routines, k.isCopiedBy)
	hasPointers := k.tablePointer != nil || len(k.virtualBases) > 0

	k.hasOwnConstructor = len(k.constructors.routines)+len(k.constructors.templates) > 0
	k.needsConstructor = k.hasOwnConstructor || hasPointers
	k.needsCopier, k.needsAssigner = hasCopier || hasPointers, hasAssigner || hasPointers
	k.needsDestructor = k.destructor != nil
	for _, p := range c.partsOf(k) {
		if inner := c.classOf(p.field.Type.Innermost()); inner != nil {
			k.needsConstructor = k.needsConstructor || inner.needsConstructor
			k.needsCopier = k.needsCopier || inner.needsCopier
			k.needsAssigner = k.needsAssigner || inner.needsAssigner
			k.needsDestructor = k.needsDestructor || inner.needsDestructor
		}
	}

	self, other := c.PointerTo(k.t), c.ReferenceTo(k.t.Qualified(true, false))
	if !k.hasOwnConstructor {
		r := c.implicitRoutine(k, k.name, constructor, self, nil, func(ir.Expr) { c.constructParts(k, nil) })
		r.isTrivial = !k.needsConstructor
		k.constructors.routines = append(k.constructors.routines, r)
	}
	if !hasCopier {
		r := c.implicitRoutine(k, k.name, constructor, self, other, func(from ir.Expr) { c.copyParts(k, from) })
		r.isTrivial = !k.needsCopier
		k.constructors.routines = append(k.constructors.routines, r)
	}
	if !hasAssigner {
		assign := func(from ir.Expr) { c.assignParts(k, from) }
		r := c.implicitRoutine(k, "operator=", ordinary, c.ReferenceTo(k.t), other, assign)
		r.isTrivial = !k.needsAssigner
		assigners.routines = append(assigners.routines, r)
	}
	if k.needsDestructor {
		c.declareDestructors(k)
	}
}

// isCopiedBy reports whether a constructor or an assignment takes an object of the class itself.
func (k *class) isCopiedBy(r *routine) bool {
	parameters := r.signature().Parameters
	return len(parameters) > 0 && r.leastArguments() <= 1 && types.Same(parameters[0].Referent(), k.t)
}

func (c *checker) declareDestructors(k *class) {
	if k.destructor == nil {
		destroyParts := func(ir.Expr) { c.destroyPartsLater(k) }
		k.destructor = c.implicitRoutine(k, "~"+k.name, destructor, c.Void, nil, destroyParts)
	}
	destroyWhole := func(ir.Expr) { c.destroyWhole(k) }
	complete := c.implicitRoutine(k, completeDestructorName, ordinary, c.PointerTo(c.Void), nil, destroyWhole)
	complete.isVirtual, complete.isPure = k.destructor.isVirtual, k.destructor.isPure
	k.destructor.isVirtual = false
	k.addIfVirtual(complete)
	if complete.isVirtual || len(k.virtualBases) > 0 {
		k.completeDestructor = complete
	}
	if complete.isVirtual {
		destroyAndRelease := func(ir.Expr) { c.destroyAndRelease(k) }
		k.deletingDestructor = c.implicitRoutine(k, deletingDestructorName, ordinary, c.Void, nil, destroyAndRelease)
		k.deletingDestructor.isVirtual = true
		k.addIfVirtual(k.deletingDestructor)
	}
}

// implicitRoutine returns a member function with one parameter or none, whose body is made if it is used.
func (c *checker) implicitRoutine(
	k *class, name string, role role, result, parameter *types.Type, body func(argument ir.Expr),
) *routine {
	signature := &types.Signature{IsPrototype: true}
	if parameter != nil {
		signature.Parameters = []*types.Type{parameter}
	}
	r := &routine{name: name, class: k, role: role, bodyAt: &k.pos}
	r.object = &ir.Object{Type: types.FunctionOf(result, signature), Storage: ir.Static, Pos: k.pos}
	r.object.Name = r.title(k.scope.prefix)
	r.pending = func() {
		finish := c.beginRoutine(r, k.scope, k.pos)
		var argument ir.Expr
		if parameter != nil {
			argument = referent(c.use(c.addParameter(token.Token{Pos: k.pos}, parameter, ""), k.pos))
		}
		body(argument)
		finish()
	}
	return r
}
