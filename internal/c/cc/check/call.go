package check

import (
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

func (c *checker) call(e *syntax.Call) ir.Expr {
	pos, name := e.Pos, "this function"
	if callee, ok := e.Function.(*syntax.Name); ok {
		pos, name = callee.Pos, callee.Token.String()
		c.declareImplicitly(callee.Token)
	}
	function := c.value(e.Function)
	t := function.Type()
	if t.Kind != types.Pointer || t.Elem.Kind != types.Function {
		token.Fail(pos, "only a function can be called, and this is '%v'", c.expression(e.Function).Type())
	}
	t = t.Elem
	if t.Elem.Kind == types.Struct && t.Elem.Size() == 0 {
		token.Fail(pos, "%s returns '%v', whose size is not known", name, t.Elem)
	}
	requireArgumentCount(pos, name, t.Signature, len(e.Arguments))

	call := &ir.Call{Typed: typed(t.Elem), Pos: pos, Function: function}
	for i, argument := range e.Arguments {
		x := c.value(argument)
		parameter := c.PromoteArgument(x.Type())
		if i < len(t.Signature.Parameters) {
			parameter = t.Signature.Parameters[i]
		}
		if parameter.Size() == 0 {
			token.Fail(argument.Where(), "an argument cannot be '%v'", parameter)
		}
		call.Arguments = append(call.Arguments, c.assignable(argument.Where(), x, parameter))
	}
	return call
}

// declareImplicitly makes a name that is called, and not in scope, a function that returns an int.
func (c *checker) declareImplicitly(name token.Token) {
	if _, found := c.lookup(name.Text); found {
		return
	}
	o := c.globals[name.Text]
	if o == nil {
		o = c.newGlobal(name, types.FunctionOf(c.Int, &types.Signature{}))
		c.implicit[o] = true
	}
	c.innermost().names[name.Text] = symbol{object: o}
}

func requireArgumentCount(pos token.Pos, name string, s *types.Signature, given int) {
	wanted := len(s.Parameters)
	if !s.IsPrototype || given == wanted || given > wanted && s.IsVariadic {
		return
	}
	count := token.Arguments(wanted)
	if s.IsVariadic {
		count = "at least " + count
	}
	token.Fail(pos, "%s takes %s, %v, and is given %d", name, count, s, given)
}
