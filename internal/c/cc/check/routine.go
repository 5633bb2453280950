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

// A routine is a function of C++.
type routine struct {
	object *ir.Object // whose type leaves out "this"
	name   string
	class  *class // or nil
	role   role

	isStatic, isConst, isVirtual, isPure, isExplicit, isInline bool
	// isShared says that each unit has a copy of it, and that the copies are one function to the program.
	isShared bool
	// isTrivial says that it is a constructor or an assignment of the compiler's, which needs no call.
	isTrivial bool
	// isExpanded says that Turbo C++ would put its body in the place of a call.
	isExpanded bool
	template   *functionTemplate // of which it is an instance

	forwarder *routine // for a pointer to it, if it is virtual

	defaults []*defaultArgument // by parameter
	// bodyAt is where it is defined, and pending checks that body, unless that is done.
	bodyAt   *token.Pos
	pending  func()
	isWanted bool
}

// A role is what a function is to its class.
type role int

const (
	ordinary role = iota
	constructor
	destructor
)

type defaultArgument struct {
	value syntax.Expr
	scope *scope
}

// overloads are the functions of one name.
type overloads struct {
	name      string // for a message
	routines  []*routine
	templates []*functionTemplate
}

// with returns the functions of two scopes together. The other may be nil.
func (o *overloads) with(other *overloads) *overloads {
	both := &overloads{o.name, slices.Clone(o.routines), slices.Clone(o.templates)}
	if other != nil {
		both.routines = appendNew(both.routines, other.routines)
		both.templates = appendNew(both.templates, other.templates)
	}
	return both
}

func appendNew[T comparable](list, more []T) []T {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

func (r *routine) signature() *types.Signature { return r.object.Type.Signature }

func (r *routine) hasThis() bool { return r.class != nil && !r.isStatic }

func (r *routine) isSameAs(other *routine) bool {
	return r.isConst == other.isConst && types.SameParameters(r.signature(), other.signature())
}

// declareRoutine declares a function, and defines it if the declaration has a body.
func (c *checker) declareRoutine(d *syntax.Declaration, declarator *syntax.Declarator, t *types.Type) {
	owner := c.home()
	if d.Specifiers.Friend {
		if d.Body == nil && c.isInTemplate() { // it is an instance of a template too
			return
		}
		owner = c.namespace()
	}
	r := c.register(c.newRoutine(d.Specifiers, declarator, t, owner), owner, declarator)
	r.isInline = r.isInline || d.Specifiers.Inline || d.Body != nil && c.openClasses > 0
	if d.Specifiers.Storage == "static" && r.class == nil {
		r.object.Storage = ir.Static
	}
	c.addDefaults(r, declarator)
	if d.Body != nil {
		scope := c.scope
		c.giveBody(r, d, func() { c.defineRoutine(r, scope, d) })
	}
}

func (c *checker) newRoutine(s *syntax.Specifiers, d *syntax.Declarator, t *types.Type, owner *scope) *routine {
	k := owner.class
	r := &routine{name: c.spell(d.Path), class: k, isVirtual: s.Virtual, isExplicit: s.Explicit}
	r.isPure = d.Initializer != nil
	r.isConst = d.Function() != nil && d.Function().IsConst
	r.isStatic = s.Storage == "static" || r.name == "operator new" || r.name == "operator delete"
	result := t.Elem
	needsClass := r.isVirtual || r.isPure || d.Path.Conversion != nil || r.name[0] == '~'
	switch {
	case k == nil && needsClass:
		token.Fail(d.Name.Pos, "%v is declared as only a member of a class can be", d.Name)
	case d.Path.Conversion != nil:
		result = c.typeName(d.Path.Conversion)
	case k != nil && r.name == k.name:
		r.role, result = constructor, c.PointerTo(k.t)
	case r.name[0] == '~':
		r.role, result = destructor, c.Void
	}
	isVirtualConstructor := r.role == constructor && r.isVirtual
	hasTypeOrIsStatic := s.HasType() || r.isStatic
	if r.role != ordinary && hasTypeOrIsStatic || isVirtualConstructor {
		token.Fail(d.Name.Pos, "%v can have no type, and cannot be static or a virtual constructor", d.Name)
	}
	if r.role == destructor && (r.name[1:] != k.name || len(t.Signature.Parameters) > 0) {
		token.Fail(d.Name.Pos, "the destructor of %v must be '~%s()'", k.t, k.name)
	}

	r.object = &ir.Object{Name: r.name, Type: types.FunctionOf(result, t.Signature), Pos: d.Name.Pos}
	hasPlainName := k == nil && (c.hasCLinkage || r.name == "main")
	if !hasPlainName {
		r.object.Name = r.title(cmp.Or(owner.prefix, c.namespace().prefix))
	}
	return r
}

// title returns the name by which the linker tells the function from others.
func (r *routine) title(prefix string) string {
	title := prefix + r.name + r.signature().String()
	if r.isConst {
		title += " const"
	}
	return title
}

// register puts a function into its scope. If it has been declared before, it returns the earlier one.
func (c *checker) register(r *routine, owner *scope, d *syntax.Declarator) *routine {
	functions := c.overloadsFor(r, owner, d.Name)
	i := slices.IndexFunc(functions.routines, r.isSameAs)
	if i >= 0 {
		return redeclared(functions.routines[i], r)
	}
	switch {
	case r.class != nil && !r.class.isOpen:
		token.Fail(d.Name.Pos, "%v does not declare '%s'", r.class.t, r.title(""))
	case r.class != nil:
		r.class.addMemberFunction(r)
	default:
		key := r.title(c.namespace().prefix)
		if earlier := c.routines[key]; earlier != nil { // in another block
			functions.routines = append(functions.routines, earlier)
			return redeclared(earlier, r)
		}
		c.routines[key] = r
	}
	functions.routines = append(functions.routines, r)
	c.unit.Globals = append(c.unit.Globals, r.object)
	return r
}

func redeclared(earlier, r *routine) *routine {
	a, b := earlier.object, r.object
	if !types.Same(a.Type.Elem, b.Type.Elem) {
		token.Fail(b.Pos, "'%s' is declared as '%v' here, and as '%v'%s",
			r.name, b.Type, a.Type, whereDeclared(a, b.Pos))
	}
	return earlier
}

// overloadsFor returns the set of overloads in a scope that a function belongs to, and makes it if there is none.
// An operator of a namespace is found everywhere.
func (c *checker) overloadsFor(r *routine, owner *scope, name token.Token) *overloads {
	if r.role == constructor {
		return r.class.constructors
	}
	if owner.isNamespace && isOperator(r.name) {
		owner = c.global
	}
	sym := owner.names[r.name]
	if sym.functions != nil {
		return sym.functions
	}
	name.Text = r.name
	functions := &overloads{name: name.String()}
	defer c.enter(owner)()
	c.bind(name, symbol{functions: functions})
	return functions
}

func isOperator(name string) bool {
	rest, ok := strings.CutPrefix(name, "operator")
	return ok && rest != "" && strings.Contains("+-*/%^&|~!=<>,([ ", rest[:1])
}

func (k *class) addMemberFunction(r *routine) {
	switch {
	case r.role == destructor:
		k.destructor = r
	case r.role == constructor || r.isStatic:
	case strings.HasPrefix(r.name, "operator "):
		k.conversions = append(k.conversions, r)
		fallthrough
	default:
		k.addIfVirtual(r)
	}
}

func (c *checker) addDefaults(r *routine, d *syntax.Declarator) {
	if r.defaults == nil {
		r.defaults = make([]*defaultArgument, len(r.signature().Parameters))
	}
	if d.Function() == nil { // its type is a typedef's
		return
	}
	for i, parameter := range d.Function().Parameters {
		if value := parameter.Declarator.Initializer; value != nil {
			r.defaults[i] = &defaultArgument{value, c.scope}
		}
	}
}

// giveBody checks a body at once, unless each unit that uses the function has a copy of its own: one that
// is inline, a template's, or in a header of the library. A program may define anew what the library has.
func (c *checker) giveBody(r *routine, d *syntax.Declaration, define func()) {
	name := d.Declarators[0].Name
	isSpecialized := r.bodyAt != nil && d.Template != nil && r.class != nil && r.class.template != nil
	if isSpecialized { // the program has given this instance a member of its own
		return
	}
	if r.bodyAt != nil && !r.bodyAt.IsInLibrary() {
		token.Fail(name.Pos, "the function %v is defined twice", name)
	}
	if r.bodyAt != nil {
		r.isInline = d.Specifiers.Inline
	}
	r.bodyAt, r.pending = &name.Pos, define
	r.isExpanded = r.isInline && !d.Branches
	isInHeader := name.Pos.IsInLibrary() && name.Pos.File != c.source
	if !r.isInline && !isInHeader && !c.isInTemplate() {
		r.pending = nil
		define()
	} else {
		r.isShared = r.object.Storage == ir.External
		r.object.Storage = ir.Static
	}
}

// addressOfRoutine is for each use of a function.
func (c *checker) addressOfRoutine(r *routine, pos token.Pos) ir.Expr {
	if !r.isWanted && c.unevaluated == 0 {
		r.isWanted = true
		c.wanted = append(c.wanted, r)
	}
	return c.address(c.use(r.object, pos))
}
