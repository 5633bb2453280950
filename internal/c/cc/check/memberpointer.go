package check

import (
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// A pointer to a member holds one more than the member's offset, so that it is never null.
// One to a member function holds the address of a function that takes "this".

// A boundFunction is a pointer to a member function with its object, which can only be called. It never reaches the ir.
type boundFunction struct {
	ir.Typed
	object, pointer ir.Expr
}

func (c *checker) memberPointerTo(t *types.Type, k *class) *types.Type {
	pointer := c.PointerTo(t)
	pointer.MemberOf = k.t.Record
	return pointer
}

// addressOfField is for "&Class::member". It returns nil for any other operand.
func (c *checker) addressOfField(e syntax.Expr) ir.Expr {
	n, ok := e.(*syntax.Name)
	if !ok || n.Qualifier == nil {
		return nil
	}
	sym, _ := c.resolve(n, anyName)
	if sym.field == nil || sym.owner == nil {
		return nil
	}
	return integer(c.memberPointerTo(sym.field.Type, sym.owner), int64(sym.field.Offset)+1)
}

// pointerToRoutine returns a function's address as a program gets it.
func (c *checker) pointerToRoutine(r *routine, pos token.Pos) ir.Expr {
	if r.isVirtual {
		r = c.forwarder(r)
	}
	return c.convert(c.addressOfRoutine(r, pos), c.typeOfPointerTo(r))
}

func (c *checker) typeOfPointerTo(r *routine) *types.Type {
	if r.hasThis() {
		return c.memberPointerTo(r.object.Type, r.class)
	}
	return c.PointerTo(r.object.Type)
}

// forwarder returns a function that makes a virtual call with all that it is given.
func (c *checker) forwarder(r *routine) *routine {
	if r.forwarder != nil {
		return r.forwarder
	}
	pos := r.object.Pos
	r.forwarder = &routine{name: r.name, class: r.class}
	r.forwarder.object = &ir.Object{Name: r.object.Name, Type: r.object.Type, Storage: ir.Static, Pos: pos}
	r.forwarder.pending = func() {
		finish := c.beginRoutine(r.forwarder, r.class.scope, pos)
		f := c.function
		call := &ir.Call{Typed: typed(r.object.Type.Elem), Pos: pos}
		if f.result != nil {
			call.Typed, call.Arguments = typed(f.result.Type), []ir.Expr{c.use(f.result, pos)}
		}
		var this ir.Expr
		call.Function, this = c.dispatch(pos, r, c.this(pos))
		call.Arguments = append(call.Arguments, this)
		for _, t := range r.signature().Parameters {
			if c.isPassedByAddress(t) {
				t = c.PointerTo(t)
			}
			call.Arguments = append(call.Arguments, c.use(c.addParameter(token.Token{Pos: pos}, t, ""), pos))
		}
		f.add(&ir.Return{Pos: pos, Value: call})
		finish()
	}
	return r.forwarder
}

// selection is for ".*" and "->*".
func (c *checker) selection(operator token.Token, left, right operand) ir.Expr {
	if operator.Is("->*") {
		left.Expr = c.deref(operator.Pos, c.builtin(left))
	}
	pointer := c.decay(right)
	t := pointer.Type()
	owner := c.classes[t.MemberOf]
	if !c.classOf(left.Type()).isA(owner) {
		failOperands(operator, left.Type(), t)
	}
	object := c.toBase(c.inMemory(left), owner)
	if t.Elem.Kind == types.Function {
		return &boundFunction{typed(t.Elem), object, pointer}
	}
	offset := c.arithmetic(operator.Pos, ir.Sub, c.convert(c.convert(pointer, c.UnsignedInt), c.Int), integer(c.Int, 1))
	return &ir.Deref{Typed: typed(t.Elem), Pointer: moved(c.address(object), offset)}
}

func (c *checker) callBound(pos token.Pos, f *boundFunction, arguments []operand) ir.Expr {
	s := f.T.Signature
	requireArgumentCount(pos, "this function", s, len(arguments))
	return c.makeCall(pos, f.pointer, slices.Insert(c.pass(s, arguments), 0, c.address(f.object)), false)
}

// fitsMemberPointer reports whether a pointer to a member of one class can be one of another as it is.
func (c *checker) fitsMemberPointer(from, to *types.Type) bool {
	if from.MemberOf == to.MemberOf {
		return true
	}
	base, derived := c.classes[from.MemberOf], c.classes[to.MemberOf]
	if !derived.isA(base) {
		return false
	}
	offset, isFixed := derived.offsetOf(base)
	return isFixed && offset == 0
}

// refuseMovedMemberPointer is for a conversion between the members of a class and of a base that is not at its start.
func (c *checker) refuseMovedMemberPointer(pos token.Pos, from, to *types.Type) {
	a, b := c.classes[from.MemberOf], c.classes[to.MemberOf]
	areRelated := a.isA(b) || b.isA(a)
	if areRelated && !c.fitsMemberPointer(from, to) && !c.fitsMemberPointer(to, from) {
		token.Fail(pos, "bgisnake lacks the conversion of a pointer to a member of %v to one of %v", a.t, b.t)
	}
}
