package check

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/token"
)

// A cleanup is the destruction of an object, which is due on each way out of its block.
// Those of a function form a list, from the innermost on.
type cleanup struct {
	destroy ir.Expr
	outer   *cleanup
	length  int // of the list from here on
}

func (l *cleanup) len() int {
	if l == nil {
		return 0
	}
	return l.length
}

// A jumpTarget is a label, with the objects that are alive there.
type jumpTarget struct {
	label    *ir.Label
	cleanups *cleanup
}

// A pendingGoto is one whose block is filled in once all labels are known.
type pendingGoto struct {
	block    *ir.Block
	pos      token.Pos
	cleanups *cleanup
	to       *namedLabel
}

func (c *checker) destroyLater(pos token.Pos, place ir.Expr) {
	if destroy := c.destroy(pos, place); destroy != nil {
		c.addCleanup(pos, destroy)
	}
}

// addCleanup is for the end of the block, or for what is static, of the program.
func (c *checker) addCleanup(pos token.Pos, destroy ir.Expr) {
	f := c.function
	if f == c.startup || f.isInStaticInitializer {
		c.staticDestructions = append(c.staticDestructions, &ir.Evaluate{Pos: pos, Expr: destroy})
	} else {
		f.cleanups = &cleanup{destroy, f.cleanups, f.cleanups.len() + 1}
	}
}

// unwind returns the destructions on the way from one place to another.
func (c *checker) unwind(pos token.Pos, from, to *cleanup) (destructions []ir.Expr) {
	for from != to {
		c.generate(pos, 1)
		if to.len() > from.len() {
			to = to.outer
		} else {
			destructions = append(destructions, from.destroy)
			from = from.outer
		}
	}
	return destructions
}

func (c *checker) leave(pos token.Pos, from *cleanup, to jumpTarget) []ir.Stmt {
	return append(evaluateAll(pos, c.unwind(pos, from, to.cleanups)), &ir.Goto{Pos: pos, Label: to.label})
}

// withCleanups returns what a function checks, and then the destruction of the objects that it has declared.
func (c *checker) withCleanups(pos token.Pos, check func() ir.Stmt) ir.Stmt {
	f, outer := c.function, c.function.cleanups
	s := check()
	if f.cleanups == outer {
		return s
	}
	destructions := evaluateAll(pos, c.unwind(pos, f.cleanups, outer))
	f.cleanups = outer
	return &ir.Block{Statements: append([]ir.Stmt{s}, destructions...)}
}
