package check

import (
	"fmt"
	"maps"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// A class is a class, a structure or a union of C++.
type class struct {
	t     *types.Type
	name  string // which its constructors have
	pos   token.Pos
	scope *scope

	bases []*base // the direct ones
	// virtualBases are all, direct or not, in the order of their construction. Their fields are in a whole object.
	virtualBases []*base
	// ancestors are all its bases, each before its own.
	ancestors []*class
	// ownSize leaves out the virtual bases.
	ownSize int
	// subobjects counts the class, and each base as often as it is inherited.
	subobjects int

	isOpen       bool // it is being defined
	constructors *overloads
	conversions  []*routine
	special
	virtuals
	instance
}

// A base is a class as a part of another.
type base struct {
	*class
	isVirtual bool
	// field is where it is. For a direct base that is virtual, a pointer to it is there.
	field *types.Field
}

// classOf returns nil for any other type, and in C.
func (c *checker) classOf(t *types.Type) *class {
	if t.Kind != types.Struct {
		return nil
	}
	return c.classes[t.Record]
}

// newClass declares a class in a scope. For an instance of a template, the title has the arguments too.
func (c *checker) newClass(r *syntax.Record, title string, outer *scope, prefix string) *class {
	t := types.NewRecord(prefix+title, r.Keyword.Is("union"))
	t.Record.IsClass = true
	k := &class{t: t, name: r.Tag.Text, pos: r.Keyword.Pos, scope: newScope(outer), constructors: &overloads{}}
	k.scope.class, k.scope.prefix = k, t.String()+"::"
	k.constructors.name = "the constructor of " + t.String()
	if k.name != "" {
		k.scope.tags[k.name] = t
	}
	c.classes[t.Record] = k
	return k
}

// class returns the type that a specifier names or defines. One that is named and not known is a global one.
func (c *checker) class(r *syntax.Record) *types.Type {
	t := c.findTag(r)
	if t == nil {
		home := c.home()
		if !r.IsDefinition {
			home = c.namespace()
		}
		t = c.newClass(r, r.Tag.Text, home, home.prefix).t
		if r.Tag.Text != "" {
			home.tags[r.Tag.Text] = t
		}
		isNested := home.class != nil && r.Tag.Text != ""
		if isNested && !c.isWindows && !r.Tag.Pos.IsInLibrary() {
			c.global.outer.tags[r.Tag.Text] = t // as in C, unless something else has the name
		}
	}
	if r.IsDefinition {
		c.defineClass(c.classOf(t), r)
	}
	return t
}

func (c *checker) defineClass(k *class, r *syntax.Record) {
	if k.isOpen {
		token.Fail(r.Tag.Pos, "%v is already being defined", k.t)
	}
	c.fillClass(k, r)
	c.finishInstances()
}

func (c *checker) fillClass(k *class, r *syntax.Record) {
	defer c.enter(k.scope)()
	k.isOpen, k.pos = true, r.Keyword.Pos
	c.openClasses++
	defer func() { c.openClasses-- }()
	if c.openClasses > syntax.MaxNesting {
		token.Fail(k.pos, "classes are nested deeper than the limit of %d", syntax.MaxNesting)
	}

	c.addBases(k, r.Bases)
	c.placeTablePointer(k, r.Members)
	for _, member := range r.Members {
		c.declaration(member)
	}
	c.declareSpecialMembers(k)
	c.placeVirtualBases(k)
	c.refuseMovedResults(k)
	k.isOpen, k.pureFunction = false, k.findPureFunction()
	if k.t.Size() > c.MaxSize {
		token.Fail(k.pos, "%v has %d bytes, and may have only %d", k.t, k.t.Size(), c.MaxSize)
	}
}

// declareMember declares a variable in the class that is being defined.
func (c *checker) declareMember(k *class, s *syntax.Specifiers, d *syntax.Declarator, t *types.Type) {
	onlyChangesAccess := d.Path != nil && d.Path.Qualifier != nil // as in "Base::member;"
	switch {
	case !k.isOpen || onlyChangesAccess:
	case s.Storage == "static" && d.Initializer != nil:
		c.extension(d.Name.Pos, "a static member with a value in its class")
		c.bind(d.Name, symbol{constant: integer(t.Unqualified(), c.integerConstant(d.Initializer))})
	case s.Storage == "static":
		c.declareGlobal(d, t, "extern")
	case d.Initializer != nil:
		token.Fail(d.Name.Pos, "the member %v cannot get its value here, but only in a constructor", d.Name)
	default:
		c.finishInstanceOf(t)
		c.addField(k.t.Record, d, t)
		if d.Name.Text != "" {
			c.bind(d.Name, symbol{field: k.t.Record.Field(d.Name.Text), isMutable: s.Mutable})
		}
	}
}

// defineStaticMember is for "int Snake::count = 0;".
func (c *checker) defineStaticMember(k *class, d *syntax.Declarator, t *types.Type) {
	sym := k.scope.names[d.Name.Text]
	switch {
	case sym.constant != nil:
	case sym.object == nil:
		token.Fail(d.Name.Pos, "%v has no static member %v", k.t, d.Name)
	default:
		c.declareGlobalVariable(d, t, "")
	}
}

// declareAnonymous makes the members of a union without a name those of the class or the block around it.
func (c *checker) declareAnonymous(t *types.Type, s *syntax.Specifiers) {
	home := c.home()
	d := &syntax.Declarator{Name: token.Token{Text: fmt.Sprint("union ", len(home.names)), Pos: s.Pos}}
	c.declareVariable(s, d, t)
	whole := home.names[d.Name.Text]
	for name, member := range maps.All(c.classOf(t).scope.names) {
		if member.field == nil {
			continue
		}
		field := *member.field
		if whole.field != nil {
			field.Offset += whole.field.Offset
		}
		c.bind(token.Token{Kind: token.Name, Text: name, Pos: s.Pos}, symbol{object: whole.object, field: &field})
	}
}

// findInBases prefers what a class declares to what its own bases do.
func (c *checker) findInBases(k *class, name string, what search) (symbol, bool) {
	for _, ancestor := range k.ancestors {
		if sym, found := c.findOwn(ancestor.scope, name, what); found {
			return sym, true
		}
	}
	return symbol{}, false
}

// this returns the object of the member function that is being checked, or nil.
func (c *checker) this(pos token.Pos) ir.Expr {
	if c.function.this == nil {
		return nil
	}
	return c.deref(pos, c.use(c.function.this, pos))
}

// ownMember returns a member that is named without its object.
func (c *checker) ownMember(sym symbol, name *syntax.Name) ir.Expr {
	if sym.object != nil {
		return &ir.Member{Typed: typed(sym.field.Type), Record: c.use(sym.object, name.Pos), Field: sym.field}
	}
	object := c.this(name.Pos)
	if c.unevaluated > 0 {
		object = c.deref(name.Pos, integer(c.PointerTo(sym.owner.t), 0))
	}
	if object == nil || !c.classOf(object.Type()).isA(sym.owner) {
		token.Fail(name.Pos, "%v is a member of %v, and needs an object", name.Token, sym.owner.t)
	}
	within := c.qualifierOf(name)
	if within != nil && c.classOf(object.Type()).isA(within.class) {
		object = c.toBase(object, within.class)
	}
	return c.fieldOf(object, sym)
}

func (c *checker) fieldOf(object ir.Expr, sym symbol) ir.Expr {
	object = c.toBase(object, sym.owner)
	if sym.isMutable {
		return &ir.Member{Typed: typed(sym.field.Type), Record: object, Field: sym.field}
	}
	return referent(part(object, sym.field))
}

// part returns a part of an object, which is const if that is. It does not follow a reference.
func part(object ir.Expr, field *types.Field) ir.Expr {
	t := field.Type.Qualified(object.Type().Const, object.Type().Volatile)
	return &ir.Member{Typed: typed(t), Record: object, Field: field}
}

// classMember is for "." and "->", once the object is known.
func (c *checker) classMember(object ir.Expr, n *syntax.Name) ir.Expr {
	k := c.classOf(object.Type())
	within := k.scope
	if n.Qualifier != nil {
		defer c.enter(&scope{outer: c.scope, class: k, tags: k.scope.tags})()
		within = c.qualifierOf(n)
	}
	sym, found := c.find(within, c.spell(n), anyName)
	switch {
	case !k.t.Record.IsComplete:
		token.Fail(n.Pos, "%v is not defined, and so has no member %v", k.t, n.Token)
	case !found || within.class == nil || !k.isA(within.class):
		failMissingMember(k.scope, n.Token)
	case sym.functions != nil:
		return &functionName{sym.functions, n, c.toBase(c.inMemory(operand{object, n.Pos}), within.class)}
	case sym.field != nil:
		return c.fieldOf(c.toBase(object, within.class), sym)
	}
	return c.meaning(sym, n)
}
