package programs

import (
	"fmt"
	"strings"
)

// layoutProbes show where a function keeps its variables. The unset
// variables of registers are in SI and DI, and so hold what its caller has there.
const layoutProbes = `unsigned top@;
int sink@;
void place@(char *p) { printf("%d ", top@ - (unsigned)p); }
void registers@(void) { register int si, di; char c; printf("%d %d ", si, di); place@(&c); printf("\n"); }
`

const layoutMain = `int main@(void)
{
register int si = -1, di = -2;
char c;
top@ = (unsigned)&c;
frame@($);
return si + di;
}
`

// A layoutWriter makes a program that shows a function's stack frame, which decides what an overrun hits.
type layoutWriter struct {
	dice
	names int
	// numbers are the variables in scope that can be added to.
	numbers []string
}

func layout(d dice) *node {
	w := &layoutWriter{dice: d}
	parameters, arguments := []string{"long first"}, []string{"0"}
	for range d.IntN(3) {
		name := w.name()
		w.numbers = append(w.numbers, name)
		parameters = append(parameters, pick(d, "int ", "int ", "char ", "long ", "register int ")+name)
		arguments = append(arguments, fmt.Sprint(w.names))
	}
	const program = layoutProbes + "void frame@($)\n$" + layoutMain
	return part(program, strings.Join(parameters, ", "), w.block(2), strings.Join(arguments, ", "))
}

func (w *layoutWriter) name() string {
	w.names++
	return fmt.Sprint("v", w.names)
}

func (w *layoutWriter) block(depth int) *node {
	outer := w.numbers
	defer func() { w.numbers = outer }()
	var declarations, statements []*node
	for range w.between(1, 2+2*depth) {
		declaration, use := w.declare()
		declarations, statements = append(declarations, declaration), append(statements, use)
	}
	for range w.IntN(3 + 3*depth) {
		statements = append(statements, w.use(depth))
	}
	return line("{\n$$registers@();\n}", join(declarations, ""), join(statements, ""))
}

// declare also returns the variable's first use, if it has one.
func (w *layoutWriter) declare() (declaration, use *node) {
	name := w.name()
	t := pick(w.dice, "int", "int", "int", "int", "unsigned", "short", "char", "char", "long")
	switch w.IntN(10) {
	case 0:
		return line("$ $;", t, name), part("")
	case 1, 2:
		return line("$ $[$];", pick(w.dice, "char", t), name, w.between(1, 5)), line("place@((char *)$);", name)
	case 3:
		t = pick(w.dice, t, "double", "struct { char a, b, c; }")
		return line("$ $;", t, name), line("place@((char *)&$);", name)
	}
	w.numbers = append(w.numbers, name)
	if w.oneIn(10) {
		t = "register " + t
	}
	if w.oneIn(2) {
		return line("$ $ = $;", t, name, w.names), part("")
	}
	return line("$ $;", t, name), part("$ = $;\n", name, w.names)
}

func (w *layoutWriter) use(depth int) *node {
	if len(w.numbers) == 0 || w.oneIn(6) {
		if depth == 0 {
			return part("")
		}
		return w.block(depth - 1)
	}
	name := pick(w.dice, w.numbers...)
	switch w.IntN(5) {
	case 0:
		return line("for (sink@ = 0; sink@ < 2; sink@++) $ += 100;", name)
	case 1:
		return line("$++;", name)
	case 2:
		return line("if ($) sink@++;", name)
	}
	return line("sink@ = $;", name)
}
