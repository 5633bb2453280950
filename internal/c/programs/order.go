package programs

// An orderWriter makes a program that shows the order in which operands are worked out, which C leaves open.
// Its functions print their argument and change the globals.
type orderWriter struct {
	dice
	calls int
}

const orderGlobals = `int n@ = 3, a@[4] = {2, 3, 5, 7}, b@[4][4];
long l@ = 5;
double d@ = 1.5;
int f@(int k) { printf("%d ", k); n@ += 2; l@ += 3; d@ += 0.5; return k + 1; }
long fl@(int k) { return f@(k); }
double fd@(int k) { return f@(k) + 0.5; }
int two@(int p, int q) { return p - q; }
void show@(void) { printf("= %d %ld %g %d %d\n", n@, l@, d@, a@[1] - a@[2], b@[1][2]); n@ = 3; l@ = 5; d@ = 1.5; }
`

func orderOfCalls(d dice) *node {
	w := &orderWriter{dice: d}
	body := repeat(d.between(4, 8), "", func() *node {
		w.calls = 0
		return line("$\nshow@();", w.statement())
	})
	return part(orderGlobals+"int main@(void)\n{\nint x = 4, y = 9;\n$return x + y;\n}\n", body)
}

func (w *orderWriter) statement() *node {
	assignment := pick(w.dice, "=", "=", "=", "+=", "-=", "*=")
	switch w.IntN(8) {
	case 0:
		return part("l@ $ $;", assignment, w.wide("l"))
	case 1:
		return part("d@ $ $;", assignment, w.wide("d"))
	case 2:
		return part("if ($ $ $) printf(\"yes \");", w.term(), pick(w.dice, "<", ">=", "=="), w.term())
	case 3:
		return part(`printf("%d %d ", $, $);`, w.sum(), w.sum())
	case 4:
		return part("a@[$ % 4] $ $;", w.call("f"), assignment, w.sum())
	case 5:
		return part("b@[$ % 4][$ % 4] = $;", w.call("f"), w.call("f"), w.term())
	}
	return part("n@ $ $;", assignment, w.sum())
}

func (w *orderWriter) call(name string) *node {
	w.calls++
	return part("$@($)", name, w.calls)
}

func (w *orderWriter) sum() *node {
	operator := func() string { return pick(w.dice, "+", "+", "-", "*") }
	switch w.IntN(5) {
	case 0:
		return w.term()
	case 1:
		return newNode(integer, "$ $ $ $ $", w.term(), operator(), w.term(), operator(), w.term())
	case 2:
		return newNode(integer, "$ $ $", w.term(), pick(w.dice, "/", "%"), w.call("f"))
	}
	return newNode(integer, "$ $ $", w.term(), operator(), w.term())
}

// term has the forms in which games use rand.
func (w *orderWriter) term() *node {
	if w.oneIn(3) {
		return newNode(integer, pick(w.dice, "x", "n@", "n@", "a@[x & 3]", "(n@ * y)", "10"))
	}
	forms := []string{"$", "$", "$", "($ % 10)", "($ % 6 + 1)", "($ % 20 * 3)", "($ % y)", "a@[$ & 3]", "two@($, n@)"}
	return newNode(integer, pick(w.dice, forms...), w.call("f"))
}

// wide returns arithmetic on longs for "l", and on doubles for "d".
func (w *orderWriter) wide(letter string) *node {
	operand := func() *node {
		switch w.IntN(4) {
		case 0:
			return part("$@", letter)
		case 1:
			return w.call("f")
		}
		return w.call("f" + letter)
	}
	return part("$ $ $", operand(), pick(w.dice, "+", "-", "*", "/"), operand())
}

// orderOfIncrements returns a program that changes variables twice in an expression, as exam questions do.
func orderOfIncrements(d dice) *node {
	term := func() *node {
		return newNode(integer, pick(d, "i", "i++", "++i", "i--", "--i", "j", "j++", "++j", "2"))
	}
	sum := func() *node {
		if d.oneIn(3) {
			return newNode(integer, "$ + $ + $", term(), term(), term())
		}
		return newNode(integer, "$ $ $", term(), pick(d, "+", "+", "-", "*"), term())
	}
	statement := func() *node {
		switch d.IntN(6) {
		case 0:
			return part(`printf("%d %d %d ", $, $, $);`, term(), term(), term())
		case 1:
			return part(`printf("%d ", $);`, sum())
		case 2:
			return part("a[$] = $;", term(), term())
		case 3:
			return part("if ($ $ $) k = 1;", term(), pick(d, "<", "==", ">"), term())
		}
		return part("$ $ $;", pick(d, "k", "k", "i"), pick(d, "=", "=", "+="), sum())
	}
	body := repeat(d.between(4, 8), "", func() *node {
		const show = `printf("= %d %d %d %d %d %d\n", i, j, k, a[2], a[3], a[4]);`
		return line("i = 3; j = 4; k = 0;\n$\n"+show, statement())
	})
	return part("int main@(void)\n{\nstatic int a[8];\n$int i, j, k;\n$return 0;\n}\n", pick(d, "", "static "), body)
}
