package check

import (
	"cmp"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

func (c *checker) statements(list []syntax.Stmt) *ir.Block {
	block := &ir.Block{}
	for _, s := range list {
		block.Statements = append(block.Statements, c.statement(s))
	}
	return block
}

func (c *checker) statement(s syntax.Stmt) ir.Stmt {
	switch s := s.(type) {
	case *syntax.Block:
		defer c.enterBlock()()
		return c.statements(s.Statements)
	case *syntax.Declare:
		return &ir.Block{Statements: c.declare(s.Declaration)}
	case *syntax.Evaluate:
		block := &ir.Block{}
		if s.Expr != nil {
			c.try(func() { block.Statements = c.sequence(s.Pos, c.value(s.Expr)) })
		}
		return block
	case *syntax.If:
		checked := &ir.If{Pos: s.Pos, Condition: c.condition(s.Condition), Then: c.statement(s.Then)}
		if s.Else != nil {
			checked.Else = c.statement(s.Else)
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

func (c *checker) loop(s *syntax.Loop) ir.Stmt {
	defer c.enterBlock()()
	block := &ir.Block{}
	loop := &ir.Loop{Pos: s.Pos, TestsFirst: !s.Is("do"), Continue: &ir.Label{}, Break: &ir.Label{}}
	if s.Init != nil {
		block.Statements = append(block.Statements, c.statement(s.Init))
	}
	if loop.TestsFirst && s.Condition != nil {
		loop.Condition = c.condition(s.Condition)
	}
	if s.Next != nil {
		loop.Next = &ir.Block{Statements: c.sequenceInTurboC2(s.Next.Where(), c.value(s.Next))}
	}

	f := c.function
	outerBreak, outerContinue := f.breakTo, f.continueTo
	f.breakTo, f.continueTo = loop.Break, loop.Continue
	loop.Body = c.statement(s.Body)
	f.breakTo, f.continueTo = outerBreak, outerContinue

	if !loop.TestsFirst {
		loop.Pos, loop.Condition = s.Condition.Where(), c.condition(s.Condition)
	}
	block.Statements = append(block.Statements, loop)
	return block
}

// A caseSet collects the labels of a switch.
type caseSet struct {
	*ir.Switch
	values map[int64]bool
}

func (c *checker) switchStatement(s *syntax.Switch) ir.Stmt {
	value := c.value(s.Value)
	t := c.Promote(value.Type())
	switch {
	case c.isTurboC2 && t.IsArithmetic() && t.Size() > c.Int.Size():
		t = c.Int // it looks at no more than 16 bits
	case t.Kind != types.Integer:
		token.Fail(s.Value.Where(), "a switch needs a whole number, and this is '%v'", t)
	}
	checked := &ir.Switch{Pos: s.Pos, Value: c.convert(value, t), Break: &ir.Label{}}

	f := c.function
	outerBreak, outerCases := f.breakTo, f.cases
	f.breakTo, f.cases = checked.Break, &caseSet{checked, map[int64]bool{}}
	checked.Body = c.statement(s.Body)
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
		label.isMarked = true
		return label.Label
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
	var label *ir.Label
	switch s.Text {
	case "goto":
		label = c.label(s.Label).Label
	case "break":
		label = c.function.breakTo
	default:
		label = c.function.continueTo
	}
	if label == nil {
		token.Fail(s.Pos, "this %v is in no loop", s.Token)
	}
	return &ir.Goto{Pos: s.Pos, Label: label}
}

// returnStatement lets a void function return a value, and any other none, at both of which Turbo C only warns.
func (c *checker) returnStatement(s *syntax.Return) ir.Stmt {
	checked := &ir.Return{Pos: s.Pos}
	if s.Value == nil {
		return checked
	}
	value, result := c.value(s.Value), c.function.Type.Elem
	if result.Kind == types.Void {
		return &ir.Block{Statements: []ir.Stmt{&ir.Evaluate{Pos: s.Pos, Expr: value}, checked}}
	}
	checked.Value = c.assignable(s.Value.Where(), value, result)
	return checked
}
