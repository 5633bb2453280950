package programs

import "fmt"

// statement returns one with others in it to some depth.
func (w *writer) statement(depth int) *node {
	if depth > 0 && w.oneIn(2) {
		return w.compound(depth - 1)
	}
	var s *node
	switch w.IntN(12) {
	case 0, 1:
		s = w.print()
	case 2:
		s = w.assignRecord()
	case 3:
		s = w.moveCursor()
	case 4:
		s = w.callProcedure()
	case 5:
		s = w.leave()
	}
	if s == nil {
		return w.assignment()
	}
	return s
}

func (w *writer) statements(depth int) *node {
	return repeat(w.between(1, 2), "", func() *node { return w.statement(depth) })
}

func (w *writer) canChange(s storage) bool { return s == local || s == global && !w.isPure }

func (w *writer) assignment() *node {
	p, ok := w.pickPlace(func(p place) bool { return w.canChange(p.storage) })
	if !ok {
		return line(";")
	}
	target := p.spell(1)
	// Turbo C++ 3.0 unbalances its stack where it uses the value of a change to a bit field in an array.
	showsValue := !w.isPure && !p.isBitField
	choice := w.IntN(12)
	switch {
	case choice == 0:
		return line(pick(w.dice, "$++;", "$--;", "++$;", "--$;"), target)
	case choice == 8 && !p.isBitField:
		return line("$ $ $;", target, pick(w.dice, "+=", "-=", "*=", "/="), pick(w.dice, "0.5", "1.5", "2.25"))
	case choice <= 2 && p.isBitField:
		return line("$ $ $;", target, pick(w.dice, "+=", "-="), w.integer(2))
	case choice <= 2:
		return line("$ $ $;", target, pick(w.dice, "+=", "-="), w.valueFor(p.scalar, 2))
	case choice == 3 && p.role == floating:
		return line("$ $ $;", target, pick(w.dice, "*=", "/="), pick(w.dice, "0.9", "1.1", "2", "1.5f"))
	case choice == 3:
		return line("$ $ $;", target, pick(w.dice, "/=", "%="), w.divisor(1))
	case choice == 4 && p.role == integer:
		return line("$ $ $;", target, pick(w.dice, "*=", "&=", "|=", "^="), w.integer(2))
	case choice == 5 && p.role == integer:
		return line("$ $ $;", target, pick(w.dice, "<<=", ">>="), w.shiftCount())
	case choice == 6 && showsValue:
		return w.printAs(p.scalar, part(pick(w.dice, "$++", "$--", "++$", "--$"), target))
	case choice == 7 && showsValue:
		return w.printAs(p.scalar, part("$ $ $", target, pick(w.dice, "=", "=", "+="), w.valueFor(p.scalar, 1)))
	}
	return line("$ = $;", target, w.valueFor(p.scalar, 3))
}

// The next four return nil if the scope lacks what they need.

func (w *writer) assignRecord() *node {
	if len(w.records) == 0 {
		return nil
	}
	target, value := pick(w.dice, w.records...), pick(w.dice, w.records...).spell(1)
	if !w.canChange(target.storage) {
		return nil
	}
	if f, ok := w.pickFunction(func(f function) bool { return f.hasRecord }); ok {
		value = w.call(f, 1)
	}
	return line("$ = $;", target.spell(1), value)
}

func (w *writer) moveCursor() *node {
	if len(w.cursors) == 0 {
		return nil
	}
	c := pick(w.dice, w.cursors...)
	switch {
	case !w.canChange(c.storage):
		return nil
	case w.oneIn(2):
		return line(pick(w.dice, "$ = $ + $;", "$ = &$[$];"), c.pointer, c.array, w.subscript(1))
	case c.isHuge: // Turbo C++ 3.0 may apply ++ and -- to what a huge pointer points to.
		// Without the casts only the offsets might be compared, and the pointer would leave its array.
		return line("if ((char huge *)$ < (char huge *)($ + 3)) $ = $ + 1;", c.pointer, c.array, c.pointer, c.pointer)
	case w.oneIn(2):
		return line("if ($ > $) *--$ += $;", c.pointer, c.array, c.pointer, w.constant(c.role))
	default:
		return line("if ($ < $ + 3) *$++ = $;", c.pointer, c.array, c.pointer, w.constant(c.role))
	}
}

func (w *writer) callProcedure() *node {
	f, ok := w.pickFunction(func(f function) bool { return f.result == nil && !f.hasRecord })
	if !ok || w.isPure {
		return nil
	}
	return line("$;", w.call(f, 1))
}

func (w *writer) leave() *node {
	switch {
	case w.inLoop:
		return line("if ($) $;", w.condition(1), pick(w.dice, "break", "continue"))
	case w.result != nil:
		return line("if ($) return $;", w.condition(1), w.valueFor(*w.result, 1))
	}
	return nil
}

func (w *writer) compound(depth int) *node {
	switch w.IntN(8) {
	case 0:
		return line("if ($) {\n$}", w.condition(2), w.statements(depth))
	case 1:
		return line("if ($) {\n$} else {\n$}", w.condition(2), w.statements(depth), w.statements(depth))
	case 2:
		return w.switchStatement(depth)
	case 3:
		label := w.name("skip")
		return line("if ($) goto $;\n$$: ;", w.condition(1), label, w.statements(depth), label)
	case 4:
		defer w.enter()()
		return line("{\n$$}", w.declare(local), w.statements(depth))
	}
	return w.loop(depth)
}

// loop counts within an array's subscripts.
func (w *writer) loop(depth int) *node {
	defer w.enter()()
	t, i, rounds := pick(w.dice, integerTypes...), w.name("i"), w.between(1, length)
	w.addPlace(t, counter, w.spelled(i))
	w.inLoop = true
	body := w.statements(depth)
	var loop *node
	switch w.IntN(4) {
	case 0:
		loop = part("$ = $;\nwhile ($--) {\n$}", i, rounds, i, body)
	case 1:
		loop = part("$ = 0;\ndo {\n$} while (++$ < $);", i, body, i, rounds)
	default:
		loop = part("for ($ = 0; $ < $; $++) {\n$}", i, i, rounds, i, body)
	}
	return line("{\n$ $;\n$\n}", t, i, loop)
}

// switchStatement has cases that are close or far apart, for each of which Turbo C has its own code.
func (w *writer) switchStatement(depth int) *node {
	step, first := pick(w.dice, 1, 1, 100), w.between(-3, 3)
	var cases []*node
	for _, n := range w.Perm(8)[:w.between(1, 6)] {
		label := fmt.Sprint("case ", first+n*step)
		if n == 0 {
			label = "default"
		}
		cases = append(cases, part("$:\n$$\n", label, w.statement(depth/2), pick(w.dice, "break;", "break;", ";")))
	}
	return line("switch (($ & 7) * $ + $) {\n$}", w.integer(1), step, first, join(cases, ""))
}
