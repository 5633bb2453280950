package check

import (
	"cmp"
	"maps"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// statements checks those of the current block.
func (c *checker) statements(list []syntax.Stmt) *ir.Block {
	scope := c.function.scope
	for i, s := range list {
		known := len(scope.Variables)
		scope.Statements = append(scope.Statements, c.statement(s))
		for _, o := range scope.Variables[known:] {
			o.DeclaredAt = i
		}
	}
	return &ir.Block{Statements: scope.Statements}
}

func (c *checker) statement(s syntax.Stmt) ir.Stmt {
	switch s := s.(type) {
	case *syntax.Block:
		defer c.enterBlock()()
		return c.withCleanups(s.End, func() ir.Stmt { return c.statements(s.Statements) })
	case *syntax.Declare:
		return &ir.Block{Statements: c.declaration(s.Declaration)}
	case *syntax.Evaluate:
		block := &ir.Block{}
		if s.Expr != nil {
			c.try(func() { block.Statements = c.evaluate(s.Pos, c.value(s.Expr)) })
		}
		return block
	case *syntax.If:
		checked := &ir.If{Pos: s.Pos, Condition: c.fullCondition(s.Condition), Then: c.then(s.Then)}
		if s.Else != nil {
			checked.Else = c.substatement(s.Else)
		}
		return checked
	case *syntax.Loop:
		return c.loop(s)
	case *syntax.Switch:
		return c.switchStatement(s)
	case *syntax.Label:
		return &ir.Mark{Label: c.mark(s)}
	case *syntax.Jump:
		return c.jump(s)
	}
	return c.returnStatement(s.(*syntax.Return))
}

// then is the only substatement whose for keeps its variable from the block around it in Turbo C++.
func (c *checker) then(s syntax.Stmt) ir.Stmt {
	if c.isCPP {
		defer c.enterLoopScope()()
	}
	return c.substatement(s)
}

// substatement is for a branch or a body, which in C++ may declare something even without braces.
func (c *checker) substatement(s syntax.Stmt) ir.Stmt {
	return c.withCleanups(s.Where(), func() ir.Stmt { return c.statement(s) })
}

func (c *checker) fullCondition(e syntax.Expr) ir.Expr { return c.full(e.Where(), c.condition(e)) }

// enterBlock opens a scope, for names and for the frame.
func (c *checker) enterBlock() (leave func()) {
	f, outer := c.function, c.function.scope
	f.scope = &ir.Scope{}
	outer.Inner = append(outer.Inner, f.scope)
	c.openScope()
	return func() {
		c.closeScope()
		f.scope = outer
	}
}

// enterLoopScope opens a scope whose variables stay in the frame of the block around it.
// Their names still serve there if nothing else has them, as programs for older compilers expect.
func (c *checker) enterLoopScope() (leave func()) {
	outer := c.scope
	c.openScope()
	inner := c.scope
	return func() {
		c.scope = outer
		if outer.ended == nil && len(inner.names)+len(inner.ended) > 0 {
			outer.ended = map[string]symbol{}
		}
		maps.Copy(outer.ended, inner.ended)
		maps.Copy(outer.ended, inner.names)
	}
}

// loop gives the variable of a for to the block around it in Turbo C++, and else to the loop.
func (c *checker) loop(s *syntax.Loop) ir.Stmt {
	switch {
	case !c.isCPP:
		defer c.enterBlock()()
	case c.isWindows:
		defer c.enterLoopScope()()
		return c.withCleanups(s.Pos, func() ir.Stmt { return c.loopInScope(s) })
	}
	return c.loopInScope(s)
}

func (c *checker) loopInScope(s *syntax.Loop) ir.Stmt {
	block := &ir.Block{}
	loop := &ir.Loop{Pos: s.Pos, TestsFirst: !s.Is("do"), Continue: &ir.Label{}, Break: &ir.Label{}}
	if s.Init != nil {
		block.Statements = append(block.Statements, c.statement(s.Init))
		c.noteLoopVariables(s.Init)
	}
	if loop.TestsFirst && s.Condition != nil {
		loop.Condition = c.fullCondition(s.Condition)
	}
	if s.Next != nil {
		pos := s.Next.Where()
		loop.Next = &ir.Block{Statements: c.withTemporaries(pos, c.sequenceInTurboC2(pos, unloaded(c.value(s.Next))))}
	}

	f := c.function
	outerBreak, outerContinue := f.breakTo, f.continueTo
	f.breakTo, f.continueTo = jumpTarget{loop.Break, f.cleanups}, jumpTarget{loop.Continue, f.cleanups}
	loop.Body = c.substatement(s.Body)
	f.breakTo, f.continueTo = outerBreak, outerContinue

	if !loop.TestsFirst {
		loop.Pos, loop.Condition = s.Condition.Where(), c.fullCondition(s.Condition)
	}
	block.Statements = append(block.Statements, loop)
	return block
}

func (c *checker) noteLoopVariables(init syntax.Stmt) {
	if declare, ok := init.(*syntax.Declare); ok {
		for _, d := range declare.Declaration.Declarators {
			sym := c.scope.names[d.Name.Text]
			sym.inLoop = true
			c.scope.names[d.Name.Text] = sym
		}
	}
}

// A caseSet collects the labels of a switch.
type caseSet struct {
	*ir.Switch
	values map[int64]bool
}

func (c *checker) switchStatement(s *syntax.Switch) ir.Stmt {
	value := c.full(s.Pos, c.builtin(c.operand(s.Value)))
	t := c.Promote(value.Type())
	switch {
	case c.isTurboC2 && t.IsArithmetic() && t.Size() > c.Int.Size():
		t = c.Int // it looks at no more than 16 bits
	case t.IsWide():
		token.Fail(s.Value.Where(), "bgisnake lacks a switch on '%v'", t)
	case t.Kind != types.Integer:
		token.Fail(s.Value.Where(), "a switch needs a whole number, and this is '%v'", t)
	}
	checked := &ir.Switch{Pos: s.Pos, Value: c.convert(value, t), Break: &ir.Label{}}

	f := c.function
	outerBreak, outerCases := f.breakTo, f.cases
	f.breakTo, f.cases = jumpTarget{checked.Break, f.cleanups}, &caseSet{checked, map[int64]bool{}}
	checked.Body = c.substatement(s.Body)
	f.breakTo, f.cases = outerBreak, outerCases

	checked.Default = cmp.Or(checked.Default, checked.Break)
	return checked
}

// mark returns the label that stands at this place.
func (c *checker) mark(s *syntax.Label) *ir.Label {
	if !s.Is("case") && !s.Is("default") {
		label := c.label(s.Token)
		if label.isMarked {
			token.Fail(s.Pos, "this function already has a label %v", s.Token)
		}
		label.isMarked, label.cleanups = true, c.function.cleanups
		return label.label
	}

	cases, label := c.function.cases, &ir.Label{}
	switch {
	case cases == nil:
		token.Fail(s.Pos, "this %v is in no switch", s.Token)
	case s.Is("default") && cases.Default != nil:
		token.Fail(s.Pos, "this switch already has a default")
	case s.Is("default"):
		cases.Default = label
	default:
		value := integer(cases.Value.Type(), c.integerConstant(s.Value))
		if cases.values[value.Value] {
			token.Fail(s.Pos, "this switch already has a case for %d", value.Value)
		}
		cases.values[value.Value] = true
		cases.Cases = append(cases.Cases, ir.Case{Value: value, Label: label})
	}
	return label
}

func (c *checker) jump(s *syntax.Jump) ir.Stmt {
	f, block := c.function, &ir.Block{}
	target := f.continueTo
	switch s.Text {
	case "goto":
		f.gotos = append(f.gotos, pendingGoto{block, s.Pos, f.cleanups, c.label(s.Label)})
		return block
	case "break":
		target = f.breakTo
	}
	if target.label == nil {
		token.Fail(s.Pos, "this %v is in no loop", s.Token)
	}
	block.Statements = c.leave(s.Pos, f.cleanups, target)
	return block
}

// returnStatement lets a void function return a value, and any other none, at both of which Turbo C only warns.
func (c *checker) returnStatement(s *syntax.Return) ir.Stmt {
	f, result := c.function, c.function.Type.Elem
	var statements []ir.Stmt
	switch {
	case s.Value == nil:
	case c.isPassedByAddress(result):
		how := initialization{pos: s.Pos, arguments: []operand{c.operand(s.Value)}}
		statements = c.evaluate(s.Pos, c.initialize(c.deref(s.Pos, c.use(f.result, s.Pos)), how))
	case result.Kind == types.Void || f.result != nil:
		statements = c.withTemporaries(s.Pos, evaluateAll(s.Pos, []ir.Expr{c.value(s.Value)}))
	default:
		value := c.full(s.Pos, c.implicit(c.operand(s.Value), result))
		return &ir.Return{Pos: s.Pos, Value: followedBy(value, c.unwind(s.Pos, f.cleanups, nil))}
	}
	statements = append(statements, evaluateAll(s.Pos, c.unwind(s.Pos, f.cleanups, nil))...)
	checked := &ir.Return{Pos: s.Pos}
	if f.result != nil {
		checked.Value = c.use(f.result, s.Pos)
	}
	return &ir.Block{Statements: append(statements, checked)}
}
