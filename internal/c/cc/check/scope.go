package check

import (
	"iter"
	"maps"
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// A scope has the names of a block, a class or a namespace, of which the file's is one.
type scope struct {
	outer *scope
	names map[string]symbol
	tags  map[string]*types.Type

	class       *class // whose members these are
	isNamespace bool
	prefix      string // of a name in a class or a namespace, such as "Snake::"
	// isTemplate says that it has only a template's arguments, and that what is declared belongs to the outer one.
	isTemplate bool
	used       []*scope // namespaces
	// ended are the variables of for loops that are over. A name that is found nowhere else may still mean one.
	ended map[string]symbol
}

// A symbol is what a name stands for.
type symbol struct {
	object    *ir.Object
	typedef   *types.Type
	constant  *ir.Const
	functions *overloads
	template  *classTemplate
	namespace *scope
	// field is a member of the class owner, or a part of the object, as in a union without a name.
	field *types.Field

	owner     *class // that has declared it
	isMutable bool
	inLoop    bool // it is declared by a for
}

func (s symbol) canQualify() bool { return s.typedef != nil || s.template != nil || s.namespace != nil }

func newScope(outer *scope) *scope {
	return &scope{outer: outer, names: map[string]symbol{}, tags: map[string]*types.Type{}}
}

func newNamespace(outer *scope, prefix string) *scope {
	s := newScope(outer)
	s.isNamespace, s.prefix = true, prefix
	return s
}

func (c *checker) openScope()  { c.scope = newScope(c.scope) }
func (c *checker) closeScope() { c.scope = c.scope.outer }

// enter makes a scope the current one, until the result is called.
func (c *checker) enter(s *scope) (leave func()) {
	old := c.scope
	c.scope = s
	return func() { c.scope = old }
}

// home returns the scope that gets what is declared.
func (c *checker) home() *scope {
	if c.scope.isTemplate {
		return c.scope.outer
	}
	return c.scope
}

// namespace returns the innermost one.
func (c *checker) namespace() *scope {
	s := c.scope
	for !s.isNamespace {
		s = s.outer
	}
	return s
}

// A search says which symbols a lookup takes.
type search int

const (
	anyName    search = iota
	qualifiers        // it looks past variables and functions
)

func (c *checker) lookup(name string, what search) (sym symbol, found bool) {
	for s := c.scope; s != nil && !found; s = s.outer {
		sym, found = c.find(s, name, what)
	}
	for s := c.scope; s != nil && !found; s = s.outer {
		sym, found = s.ended[name]
	}
	return sym, found
}

// find looks in one scope, with the bases of its class or the namespaces that it uses.
func (c *checker) find(s *scope, name string, what search) (symbol, bool) {
	sym, found := c.findOwn(s, name, what)
	if !found && s.class != nil {
		return c.findInBases(s.class, name, what)
	}
	for _, namespace := range s.used {
		other, isThere := c.findOwn(namespace, name, what)
		switch {
		case !found:
			sym, found = other, isThere
		case sym.functions != nil && other.functions != nil && namespace.prefix != token.HidableNamespace+"::":
			sym.functions = sym.functions.with(other.functions)
		}
	}
	return sym, found
}

func (c *checker) findOwn(s *scope, name string, what search) (symbol, bool) {
	sym, ok := s.names[name]
	if ok && (what == anyName || sym.canQualify()) {
		return sym, true
	}
	t := s.tags[name]
	if t != nil && c.isCPP {
		return symbol{typedef: t, owner: s.class}, true
	}
	return symbol{}, false
}

// bind gives a name its meaning in the innermost scope.
func (c *checker) bind(name token.Token, sym symbol) {
	home := c.home()
	sym.owner = home.class
	old, exists := home.names[name.Text]
	repeatsTypedef := old.typedef != nil && sym.typedef != nil && types.Compatible(old.typedef, sym.typedef)
	switch {
	case old.inLoop:
		c.extension(name.Pos, "a second declaration of a for's variable")
	case exists && old != sym && !repeatsTypedef:
		token.Fail(name.Pos, "%v is already declared%s", name, whereDeclared(old.declared(), name.Pos))
	}
	home.names[name.Text] = sym
}

// declared returns the variable or the first function that the symbol stands for, or nil.
func (s symbol) declared() *ir.Object {
	if s.functions != nil && len(s.functions.routines) > 0 {
		return s.functions.routines[0].object
	}
	return s.object
}

func (c *checker) visibleNames() iter.Seq[string] {
	names := slices.Clone(c.macros)
	for s := c.scope; s != nil; s = s.outer {
		names = append(names, s.allNames()...)
	}
	return slices.Values(names)
}

func (s *scope) allNames() []string {
	names := slices.Collect(maps.Keys(s.names))
	for _, namespace := range s.used {
		names = slices.AppendSeq(names, maps.Keys(namespace.names))
	}
	if s.class != nil {
		for _, base := range s.class.ancestors {
			names = slices.AppendSeq(names, maps.Keys(base.scope.names))
		}
	}
	return names
}
