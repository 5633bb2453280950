package check

import (
	"cmp"
	"slices"
	"strings"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// An invocation is what a call gives a function of C++.
type invocation struct {
	pos       token.Pos
	object    ir.Expr // in memory, or nil
	arguments []operand
	template  *syntax.TemplateArguments // or nil

	// isQualified says that the function is named with its class, and so is not looked for in a table.
	isQualified bool
	// isBase is as in an [initialization].
	isBase bool
	// isConversion says that the call is a user's conversion, and so no other may come before it.
	isConversion bool
}

func (c *checker) callInCPP(e *syntax.Call) ir.Expr {
	if special := c.callOfSpecialMember(e); special != nil {
		return special
	}
	callee, arguments := c.calleeAndArguments(e)
	if bound, ok := callee.Expr.(*boundFunction); ok {
		return c.callBound(e.Pos, bound, arguments)
	}
	f, isName := callee.Expr.(*functionName)
	if !isName {
		operator := token.Token{Text: "()", Pos: e.Pos}
		if c.classOf(callee.Type()) != nil {
			if call := c.overloadedOperator(operator, append([]operand{callee}, arguments...)...); call != nil {
				return call
			}
		}
		return c.callPointer(e.Pos, "this function", operand{c.builtin(callee), e.Pos}, arguments)
	}

	call := invocation{pos: f.name.Pos, object: f.object, arguments: arguments, template: f.name.Template}
	call.isQualified = f.name.Qualifier != nil
	mayNeedObject := slices.ContainsFunc(f.routines, (*routine).hasThis) || len(f.templates) > 0
	if call.object == nil && mayNeedObject {
		call.object = c.implicitObject(f)
	}
	return c.callOverloads(f.overloads, call)
}

// calleeAndArguments looks for a function on Windows also in the namespaces of its arguments' classes.
func (c *checker) calleeAndArguments(e *syntax.Call) (callee operand, arguments []operand) {
	n, isName := e.Function.(*syntax.Name)
	if !isName || !c.isWindows || n.Qualifier != nil || n.IsGlobal {
		return c.operand(e.Function), c.operands(e.Arguments)
	}
	arguments = c.operands(e.Arguments)
	sym, found := c.lookup(n.Text, anyName)
	isFreeFunction := sym.functions != nil && sym.owner == nil
	functions := sym.functions
	for _, x := range arguments {
		more := c.functionsBeside(x.Type(), n.Text)
		if more != nil && (!found || isFreeFunction) {
			functions = more.with(functions)
		}
	}
	if functions == sym.functions {
		return c.operand(n), arguments
	}
	return operand{&functionName{overloads: functions, name: n}, n.Pos}, arguments
}

// functionsBeside returns those of a name in the namespace of a class, or nil.
func (c *checker) functionsBeside(t *types.Type, name string) *overloads {
	k := c.classOf(t)
	if k == nil {
		return nil
	}
	defer c.enter(k.scope)()
	return c.namespace().names[name].functions
}

// implicitObject returns "*this" for a member function that is named alone, or nil if there is no such object.
func (c *checker) implicitObject(f *functionName) ir.Expr {
	owner := f.owner()
	if c.function.this == nil || owner == nil || !c.function.routine.class.isA(owner) {
		return nil
	}
	object := c.this(f.name.Pos)
	within := c.qualifierOf(f.name)
	if within != nil && c.function.routine.class.isA(within.class) {
		return c.toBase(object, within.class)
	}
	return object
}

// owner returns the class whose members the functions are, or nil.
func (o *overloads) owner() *class {
	if len(o.routines) > 0 {
		return o.routines[0].class
	}
	return o.templates[0].owner.class
}

// callOfSpecialMember is for a constructor or a destructor that is called by its name. It returns nil for any other.
func (c *checker) callOfSpecialMember(e *syntax.Call) ir.Expr {
	switch callee := e.Function.(type) {
	case *syntax.Member:
		if callee.Name.Text[0] == '~' || namesItsClass(callee.Name) {
			return c.callSpecialOnObject(e, callee)
		}
	case *syntax.Name:
		if namesItsClass(callee) && c.qualifierOf(callee).class != nil {
			return c.callSpecialByName(e, callee)
		}
	}
	return nil
}

// namesItsClass reports whether a name is as in "T::T" or "T::~T".
func namesItsClass(n *syntax.Name) bool {
	return n.Qualifier != nil && strings.TrimPrefix(n.Text, "~") == n.Qualifier.Text
}

// callSpecialOnObject is for "p->~T()", and for "p->T::T()", which constructs the object anew.
func (c *checker) callSpecialOnObject(e *syntax.Call, callee *syntax.Member) ir.Expr {
	x := c.operand(callee.Operand)
	if callee.Is("->") {
		x.Expr = c.deref(callee.Pos, c.decay(x))
	}
	object := c.inMemory(x)
	if callee.Name.Text[0] == '~' {
		return c.convert(cmp.Or(c.destroyUnknown(e.Pos, object), c.address(object)), c.Void)
	}
	k := c.qualifierOf(callee.Name).class
	if k == nil || c.classOf(object.Type()) != k {
		token.Fail(callee.Name.Pos, "%v is no constructor of '%v'", callee.Name.Token, object.Type())
	}
	return c.constructAnew(e, object)
}

// callSpecialByName is for "T::T()" and "T::~T()". The former makes a temporary,
// but in a member function Turbo C++ constructs the function's own object anew.
func (c *checker) callSpecialByName(e *syntax.Call, callee *syntax.Name) ir.Expr {
	k, isDestructor := c.qualifierOf(callee).class, callee.Text[0] == '~'
	hasObject := c.function.this != nil && c.function.routine.class.isA(k)
	switch {
	case isDestructor && !hasObject:
		token.Fail(callee.Pos, "%v needs an object", callee.Token)
	case isDestructor:
		return c.convert(sequenceOf(integer(c.Int, 0), c.destroy(e.Pos, c.toBase(c.this(e.Pos), k))), c.Void)
	case hasObject && !c.isWindows:
		return c.constructAnew(e, c.toBase(c.this(e.Pos), k))
	}
	return c.constructTemporary(k.t, initialization{pos: e.Pos, arguments: c.operands(e.Arguments), isDirect: true})
}

func (c *checker) constructAnew(e *syntax.Call, object ir.Expr) ir.Expr {
	call := invocation{pos: e.Pos, object: object, arguments: c.operands(e.Arguments)}
	return c.deref(e.Pos, c.callOverloads(c.classOf(object.Type()).constructors, call))
}

// invoke calls a function that can take the arguments.
func (c *checker) invoke(r *routine, call invocation) ir.Expr {
	if r.hasThis() && call.object == nil {
		token.Fail(call.pos, "'%s' is a member function, and needs an object", r.object.Name)
	}
	if r.isTrivial {
		return c.invokeTrivial(r, call)
	}
	arguments := c.pass(r.signature(), c.withDefaults(r, call))
	if r.role == constructor && len(r.class.virtualBases) > 0 {
		arguments = slices.Insert(arguments, 0, ir.Expr(c.convert(c.truth(!call.isBase), c.Int)))
	}
	if !r.hasThis() {
		return c.makeCall(call.pos, c.addressOfRoutine(r, call.pos), arguments, c.isInOrder(r))
	}
	object := c.toBase(call.object, r.class)
	_, isKnown := call.object.(*ir.Variable)
	if r.isVirtual && !call.isQualified && !isKnown {
		function, this := c.dispatch(call.pos, r, object)
		return c.makeCall(call.pos, function, slices.Insert(arguments, 0, this), false)
	}
	this := c.convert(c.address(object), c.PointerTo(object.Type()))
	return c.makeCall(call.pos, c.addressOfRoutine(r, call.pos), slices.Insert(arguments, 0, this), c.isInOrder(r))
}

// isInOrder reports whether a function's arguments are worked out from the first to the last, against C's habit.
// Turbo C++ does that for one that it expands, and today's C++ for the operators of streams.
func (c *checker) isInOrder(r *routine) bool {
	if c.isWindows {
		return r.name == "operator<<" || r.name == "operator>>"
	}
	return r.isExpanded
}

func (c *checker) invokeTrivial(r *routine, call invocation) ir.Expr {
	if len(call.arguments) == 0 {
		return c.address(call.object)
	}
	object := c.toBase(call.object, r.class)
	copied := copyBytes(object, c.implicit(call.arguments[0], r.class.t))
	if r.role == constructor {
		return sequenceOf(copied, c.address(object))
	}
	if object.Type().Const {
		token.Fail(call.pos, "'=' would change something that is const")
	}
	return copied
}

func (c *checker) withDefaults(r *routine, call invocation) []operand {
	arguments := slices.Clip(call.arguments)
	for _, omitted := range r.defaults[min(len(arguments), len(r.defaults)):] {
		c.generate(call.pos, 1)
		leave := c.enter(omitted.scope)
		arguments = append(arguments, c.operand(omitted.value))
		leave()
	}
	return arguments
}

// passObject returns an object of a class as an argument. The function destroys a copy that is passed by address.
func (c *checker) passObject(x operand, t *types.Type) ir.Expr {
	if !c.isPassedByAddress(t) {
		return c.implicit(x, t)
	}
	copied := c.constructTemporary(t, initialization{pos: x.pos, arguments: []operand{x}})
	c.prvalues[copied].isTaken = true
	return c.address(copied)
}

// makeCall returns a call whose arguments are ready, but for the place of a result that is passed by address.
func (c *checker) makeCall(pos token.Pos, function ir.Expr, arguments []ir.Expr, isInOrder bool) ir.Expr {
	var b bindings
	if isInOrder && len(arguments) > 1 && slices.ContainsFunc(arguments, hasEffect) {
		for i := range arguments {
			arguments[i] = b.once(arguments[i])
		}
	}
	result := function.Type().Elem.Elem
	c.finishInstanceOf(result)
	if result.Kind == types.Struct && result.Size() == 0 {
		token.Fail(pos, "this function returns '%v', whose size is not known", result)
	}
	call := &ir.Call{Typed: typed(result), Pos: pos, Function: function, Arguments: arguments}
	if !c.isPassedByAddress(result) {
		return referent(b.around(call))
	}
	return c.prvalue(pos, result, func(address ir.Expr) ir.Expr {
		call.Typed, call.Arguments = typed(address.Type()), slices.Insert(arguments, 0, address)
		return b.around(call)
	})
}
