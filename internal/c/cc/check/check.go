// Package check gives a parsed source its meaning: it resolves names, works out
// types and constants, and refuses what Turbo C would. The result is in package ir.
//
// It lowers C++ to the same ir. What only that language needs has files of its own, from cpp.go on.
package check

import (
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
	"bgisnake/internal/platform"
)

// Options say how a source is to be read.
type Options struct {
	Name     string // of the source
	Platform platform.Platform
	IsCPP    bool
	Model    *types.Model
	// Macros are further names to suggest for one that is misspelled.
	Macros []string
}

const (
	// maxErrors is as many as anyone would read.
	maxErrors = 5
	// maxFailures counts those too that repeat a message.
	maxFailures = 25
	// MaxDepth is the limit for operands within each other, however they are spelled.
	MaxDepth = 20_000
)

type checker struct {
	*types.Model
	// Turbo C++ 3.0 is neither of these.
	isTurboC2, isWindows bool
	isCPP                bool
	source               string
	macros               []string

	unit     *ir.Unit
	errors   token.ErrorList
	failures int

	scope, global *scope
	// globals are the unit's variables, and in C its functions, even where they are not in scope.
	globals map[string]*ir.Object
	// undeclared has the functions that so far have only been called.
	undeclared map[*ir.Object]bool
	// members has those of all structures, since Turbo C 2.0 takes any of them for any structure.
	members map[string]*types.Field

	// function is the one that is being checked. Outside any, it is nil in C, and in C++ the unit's startup.
	function    *function
	unevaluated int // how many sizeofs are around the expression
	depth       int // of the expression

	cppState
}

// File checks a translation unit. One in C++ must begin with [Runtime].
func File(file *syntax.File, options Options) (*ir.Unit, token.ErrorList) {
	c := &checker{
		Model: options.Model, isCPP: options.IsCPP, source: options.Name, macros: options.Macros,
		isTurboC2: options.Platform == platform.TurboC2, isWindows: options.Platform == platform.WindowsConsole,
		unit:    &ir.Unit{Extensions: file.Extensions},
		globals: map[string]*ir.Object{}, undeclared: map[*ir.Object]bool{}, members: map[string]*types.Field{},
	}
	c.global = newNamespace(newScope(nil), "")
	c.scope = c.global
	if c.isCPP {
		c.beginCPP()
	}
	if c.isWindows {
		c.global.outer.names["_Bool"] = symbol{typedef: c.Bool}
	}
	c.try(func() {
		for _, d := range file.Declarations {
			c.declaration(d)
		}
		if c.isCPP {
			c.finishCPP()
		}
		c.requireSizes()
	})
	return c.unit, c.errors
}

// try notes the error of a part of the program, so that checking can go on behind it.
func (c *checker) try(do func()) {
	if len(c.errors) >= maxErrors || c.failures >= maxFailures {
		return
	}
	err := c.attempt(do)
	if err == nil {
		return
	}
	c.failures++
	isRepeated := slices.ContainsFunc(c.errors, func(e *token.Error) bool { return e.Message == err.Message })
	if !isRepeated && len(c.errors) < maxErrors {
		c.errors = append(c.errors, err)
	}
}

// attempt returns the error of a part of the program, and leaves the checker where it was.
func (c *checker) attempt(do func()) *token.Error {
	scope, function, depth := c.scope, c.function, c.depth
	err := token.Catch(do)
	c.scope, c.function, c.depth = scope, function, depth
	return err
}

// descend is called on the way into an operand. The caller lowers the depth again.
func (c *checker) descend(pos token.Pos) {
	c.depth++
	if c.depth > MaxDepth {
		token.Fail(pos, "the expression is deeper than the limit of %d operators", MaxDepth)
	}
}

func (c *checker) extension(pos token.Pos, what string) {
	c.unit.Extensions = append(c.unit.Extensions, token.Extension{Pos: pos, What: what})
}
