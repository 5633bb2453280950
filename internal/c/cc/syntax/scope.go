package syntax

import "slices"

// A kind is as much of a name's meaning as decides how to parse what follows it.
type kind int

const (
	valueKind kind = iota // also of a name that is not known
	typeKind
	classTemplateKind
	functionTemplateKind
	namespaceKind
)

// An entity is what a name stands for.
type entity struct {
	kind    kind
	members *scope // of a class or a namespace
}

// A scope has the names of a block, a class or a namespace.
type scope struct {
	outer *scope
	names map[string]entity
	// tags are the classes and enumerations of C++. A variable or a function of the same name hides one.
	tags map[string]entity
	// imports are a class's bases, direct or not, or the namespaces that are used.
	imports []*scope
	// isTemplate says that it has only a template's parameters, and that what is declared belongs to the outer one.
	isTemplate bool
}

func newScope(outer *scope) *scope {
	return &scope{outer: outer, names: map[string]entity{}, tags: map[string]entity{}}
}

// openGlobalScope puts bool and std outside it, so that a program can have those names for its own.
func (p *parser) openGlobalScope() {
	p.openScope()
	if p.IsCPP {
		p.scope.names["bool"] = entity{kind: typeKind}
		p.scope.names["std"] = entity{namespaceKind, newScope(nil)}
	}
	if p.IsWindows {
		p.scope.names["_Bool"] = entity{kind: typeKind}
	}
	p.openScope()
	p.global = p.scope
}

func (p *parser) openScope()  { p.scope = newScope(p.scope) }
func (p *parser) closeScope() { p.scope = p.scope.outer }

// home returns the scope that gets what is declared.
func (p *parser) home() *scope {
	if p.scope.isTemplate {
		return p.scope.outer
	}
	return p.scope
}

func (p *parser) declareValue(name string) { p.scope.names[name] = entity{} }

// lookup returns what a name means here. With onlyTypes it looks past variables and functions.
func (p *parser) lookup(name string, onlyTypes bool) (e entity, found bool) {
	for s := p.scope; s != nil && !found; s = s.outer {
		e, found = s.find(name, onlyTypes)
	}
	return e, found
}

func (s *scope) find(name string, onlyTypes bool) (e entity, found bool) {
	e, found = s.findOwn(name, onlyTypes)
	for i := 0; i < len(s.imports) && !found; i++ {
		e, found = s.imports[i].findOwn(name, onlyTypes)
	}
	return e, found
}

func (s *scope) findOwn(name string, onlyTypes bool) (entity, bool) {
	if e, ok := s.names[name]; ok && (!onlyTypes || e.kind != valueKind) {
		return e, true
	}
	e, ok := s.tags[name]
	return e, ok
}

// add makes the names of another scope visible, and those that are visible there.
func (s *scope) add(other *scope) {
	if other == nil {
		return
	}
	for _, imported := range append([]*scope{other}, other.imports...) {
		if len(s.imports) < MaxBases && !slices.Contains(s.imports, imported) {
			s.imports = append(s.imports, imported)
		}
	}
}
