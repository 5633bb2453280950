package check

import (
	"fmt"
	"slices"
	"strings"

	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/token"
)

func (c *checker) group(g *syntax.Group) {
	hadCLinkage := c.hasCLinkage
	if g.Name.Text == "" {
		c.hasCLinkage = g.IsC
	} else {
		defer c.enter(c.openNamespace(g.Name))()
	}
	for _, d := range g.Declarations {
		c.declaration(d)
	}
	c.hasCLinkage = hadCLinkage
}

func (c *checker) openNamespace(name token.Token) *scope {
	if name.Is("std") && c.scope == c.global {
		return c.std
	}
	if known := c.scope.names[name.Text].namespace; known != nil {
		return known
	}
	namespace := newNamespace(c.scope, c.scope.prefix+name.Text+"::")
	c.bind(name, symbol{namespace: namespace})
	return namespace
}

func (c *checker) using(u *syntax.Using) {
	sym := c.mustResolve(u.Name, anyName)
	old := c.scope.names[u.Name.Text]
	switch {
	case u.IsNamespace && sym.namespace == nil:
		token.Fail(u.Name.Pos, "%v is no namespace", u.Name.Token)
	case u.IsNamespace && !slices.Contains(c.scope.used, sym.namespace):
		c.scope.used = append(c.scope.used, sym.namespace)
	case u.IsNamespace:
	case sym.functions != nil:
		sym.functions = sym.functions.with(old.functions)
		c.scope.names[u.Name.Text] = sym
	default:
		c.scope.names[u.Name.Text] = sym
	}
}

// resolve returns what a name stands for, with its qualifiers and its template arguments.
func (c *checker) resolve(n *syntax.Name, what search) (sym symbol, found bool) {
	name := c.spell(n)
	if within := c.qualifierOf(n); within == nil {
		sym, found = c.lookup(name, what)
	} else {
		sym, found = c.find(within, name, what)
		if !found && (within == c.std || within == c.global) { // C's library is in both
			defer c.enter(c.global)()
			sym, found = c.lookup(name, what)
		}
	}
	isBoolOrItsValue := found && c.isCPP && sym == c.global.outer.names[name] && sym.namespace == nil
	if isBoolOrItsValue {
		c.extension(n.Pos, "bool")
	}
	if n.Template != nil && sym.functions == nil {
		sym = symbol{typedef: c.instanceFor(sym, n)}
	}
	return sym, found
}

func (c *checker) mustResolve(n *syntax.Name, what search) symbol {
	sym, found := c.resolve(n, what)
	if !found {
		c.failUndeclared(n)
	}
	return sym
}

func (c *checker) failUndeclared(n *syntax.Name) {
	if n.Qualifier == nil {
		token.Fail(n.Pos, "%v is not declared%s", n.Token, token.Suggest(n.Text, c.visibleNames()))
	}
	failMissingMember(c.qualifierOf(n), n.Token)
}

func failMissingMember(s *scope, name token.Token) {
	suggestion := token.Suggest(name.Text, slices.Values(s.allNames()))
	token.Fail(name.Pos, "%s has no member %v%s", strings.TrimSuffix(s.prefix, "::"), name, suggestion)
}

// spell returns the last part of a name, as a scope has it.
func (c *checker) spell(n *syntax.Name) string {
	if n.Conversion != nil {
		return fmt.Sprint("operator ", c.typeName(n.Conversion))
	}
	return n.Text
}

// qualifierOf returns the scope that a name is to be found in, or nil if it has no qualifier.
func (c *checker) qualifierOf(n *syntax.Name) *scope {
	switch {
	case n.IsGlobal:
		return c.global
	case n.Qualifier == nil:
		return nil
	}
	sym := c.mustResolve(n.Qualifier, qualifiers)
	if sym.namespace != nil {
		return sym.namespace
	}
	k := c.classFor(sym, n.Qualifier)
	c.finishInstance(k)
	return k.scope
}

// enterQualifier goes into the class or the namespace of a member that is defined outside it.
func (c *checker) enterQualifier(d *syntax.Declarator) (leave func()) {
	if d.Path == nil || d.Path.Qualifier == nil {
		return func() {}
	}
	within := c.qualifierOf(d.Path)
	if c.scope.isTemplate {
		within = &scope{outer: within, names: c.scope.names, isTemplate: true}
	}
	return c.enter(within)
}

// classFor returns the class that a name before "::" must stand for.
func (c *checker) classFor(sym symbol, n *syntax.Name) *class {
	if sym.typedef == nil || c.classOf(sym.typedef) == nil {
		token.Fail(n.Pos, "%v stands before '::', and is no class", n.Token)
	}
	return c.classOf(sym.typedef)
}
