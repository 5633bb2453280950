// Package check gives a parsed source its meaning: it resolves names, works out
// types and constants, and refuses what Turbo C would. The result is in package ir.
package check

import (
	"iter"
	"maps"
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
	"bgisnake/internal/platform"
)

// Options say how a source is to be read.
type Options struct {
	Platform platform.Platform
	Model    *types.Model
	// Macros are further names to suggest for one that is misspelled.
	Macros []string
}

// maxErrors is as many as anyone would read.
const maxErrors = 5

type checker struct {
	*types.Model
	// Turbo C++ 3.0 is neither of these.
	isTurboC2, isWindows bool
	macros               []string

	unit   *ir.Unit
	errors token.ErrorList

	scopes []scope // the innermost last
	// globals are the unit's Globals by name, even where they are not in scope.
	globals map[string]*ir.Object
	// implicit has the functions that so far have only been called.
	implicit map[*ir.Object]bool
	// members has those of all structures, since Turbo C 2.0 takes any of them for any structure.
	members map[string]*types.Field

	function    *function // nil outside one
	unevaluated int       // how many sizeofs are around the expression
}

type scope struct {
	names map[string]symbol
	tags  map[string]*types.Type
}

// A symbol is what a name stands for. One of its fields is set.
type symbol struct {
	object   *ir.Object
	typedef  *types.Type
	constant *ir.Const
}

// File checks a translation unit.
func File(file *syntax.File, options Options) (*ir.Unit, token.ErrorList) {
	c := &checker{
		Model: options.Model, macros: options.Macros,
		isTurboC2: options.Platform == platform.TurboC2, isWindows: options.Platform == platform.WindowsConsole,
		unit:    &ir.Unit{Extensions: file.Extensions},
		globals: map[string]*ir.Object{}, implicit: map[*ir.Object]bool{}, members: map[string]*types.Field{},
	}
	c.openScope()
	c.try(func() {
		for _, d := range file.Declarations {
			if d.Body != nil {
				c.defineFunction(d)
			} else {
				c.declare(d)
			}
		}
		c.requireSizes()
	})
	return c.unit, c.errors
}

// try notes the error of a part of the program, so that checking can go on behind it.
func (c *checker) try(do func()) {
	if len(c.errors) >= maxErrors {
		return
	}
	err := token.Catch(do)
	if err == nil || len(c.errors) >= maxErrors {
		return
	}
	isRepeated := slices.ContainsFunc(c.errors, func(e *token.Error) bool { return e.Message == err.Message })
	if !isRepeated {
		c.errors = append(c.errors, err)
	}
}

func (c *checker) extension(pos token.Pos, what string) {
	c.unit.Extensions = append(c.unit.Extensions, token.Extension{Pos: pos, What: what})
}

func (c *checker) openScope() {
	c.scopes = append(c.scopes, scope{map[string]symbol{}, map[string]*types.Type{}})
}

func (c *checker) closeScope() { c.scopes = c.scopes[:len(c.scopes)-1] }

func (c *checker) innermost() scope { return c.scopes[len(c.scopes)-1] }

func (c *checker) lookup(name string) (_ symbol, found bool) {
	for _, s := range slices.Backward(c.scopes) {
		if sym, ok := s.names[name]; ok {
			return sym, true
		}
	}
	return symbol{}, false
}

// bind gives a name its meaning in the innermost scope.
func (c *checker) bind(name token.Token, sym symbol) {
	old, exists := c.innermost().names[name.Text]
	repeatsTypedef := old.typedef != nil && sym.typedef != nil && types.Compatible(old.typedef, sym.typedef)
	if exists && old != sym && !repeatsTypedef {
		token.Fail(name.Pos, "%v is already declared%s", name, whereDeclared(old.object, name.Pos))
	}
	c.innermost().names[name.Text] = sym
}

func (c *checker) visibleNames() iter.Seq[string] {
	names := slices.Clone(c.macros)
	for _, s := range c.scopes {
		names = slices.AppendSeq(names, maps.Keys(s.names))
	}
	return slices.Values(names)
}
