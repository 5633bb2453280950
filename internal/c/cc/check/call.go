package check

import (
	"fmt"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

func (c *checker) call(e *syntax.Call) ir.Expr {
	if c.isCPP {
		return c.callInCPP(e)
	}
	pos, name := e.Pos, "this function"
	if callee, ok := e.Function.(*syntax.Name); ok {
		pos, name = callee.Pos, callee.Token.String()
		c.declareImplicitly(callee.Token)
	}
	function := operand{c.expression(e.Function), pos}
	return c.callPointer(pos, name, function, c.operands(e.Arguments))
}

// callPointer calls a function of C, or in C++ one that a pointer points to.
func (c *checker) callPointer(pos token.Pos, name string, callee operand, arguments []operand) ir.Expr {
	function := c.decay(callee)
	t := function.Type()
	if t.Kind != types.Pointer || t.Elem.Kind != types.Function {
		token.Fail(pos, "only a function can be called, and this is '%v'", callee.Type())
	}
	s := t.Elem.Signature
	requireArgumentCount(pos, name, s, len(arguments))
	return c.makeCall(pos, function, c.pass(s, arguments), false)
}

// pass converts arguments to what a function takes.
func (c *checker) pass(s *types.Signature, arguments []operand) (passed []ir.Expr) {
	for i, x := range arguments {
		var parameter *types.Type
		if i < len(s.Parameters) {
			parameter = s.Parameters[i]
		} else {
			x.Expr = c.decay(x)
			parameter = c.PromoteArgument(x.Type())
		}
		c.finishInstanceOf(parameter)
		switch {
		case parameter.Size() == 0:
			token.Fail(x.pos, "an argument cannot be '%v'", parameter)
		case c.classOf(parameter) != nil && i < len(s.Parameters):
			passed = append(passed, c.passObject(x, parameter))
		default:
			passed = append(passed, c.implicit(x, parameter))
		}
	}
	return passed
}

// declareImplicitly makes a name that is called, and not in scope, a function that returns an int.
func (c *checker) declareImplicitly(name token.Token) {
	if _, found := c.lookup(name.Text, anyName); found {
		return
	}
	o := c.globals[name.Text]
	if o == nil {
		o = c.newGlobal(name, types.FunctionOf(c.Int, &types.Signature{}))
		c.undeclared[o] = true
	}
	c.scope.names[name.Text] = symbol{object: o}
}

func requireArgumentCount(pos token.Pos, name string, s *types.Signature, given int) {
	wanted := len(s.Parameters)
	if s.IsPrototype && (given < wanted || given > wanted && !s.IsVariadic) {
		failArgumentCount(pos, name, s, wanted, given)
	}
}

func failArgumentCount(pos token.Pos, name string, s *types.Signature, least, given int) {
	count := token.Arguments(len(s.Parameters))
	switch {
	case s.IsVariadic:
		count = "at least " + token.Arguments(least)
	case least < len(s.Parameters):
		count = fmt.Sprint(least, " to ", count)
	}
	token.Fail(pos, "%s takes %s, %v, and is given %d", name, count, s, given)
}
