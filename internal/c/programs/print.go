package programs

import "fmt"

func (w *writer) printAs(t scalar, value *node) *node {
	return line(`printf("$\n", $);`, t.format, value)
}

// printAll prints each place, or of an array one element.
func (w *writer) printAll() *node {
	var prints []*node
	for _, p := range w.places {
		prints = append(prints, w.printAs(p.scalar, p.spell(-1)))
	}
	return join(prints, "")
}

// print returns a printf with some formats, or nil in a function that must print nothing.
func (w *writer) print() *node {
	if w.isPure {
		return nil
	}
	var format string
	arguments := repeat(w.between(1, 2), ", ", func() *node {
		verb, argument := w.conversion()
		format += "%" + w.flags() + verb + "|"
		return argument
	})
	return line(`printf("$\n", $);`, format, arguments)
}

func (w *writer) flags() string {
	flags := pick(w.dice, "", "", "", "-", "+", " ", "0", "#", "-+", "+0")
	if w.oneIn(2) {
		flags += fmt.Sprint(w.between(1, 14))
	}
	if w.oneIn(3) {
		flags += fmt.Sprint(".", w.IntN(9))
	}
	return flags
}

func (w *writer) conversion() (verb string, argument *node) {
	switch w.IntN(8) {
	case 0, 1:
		return pick(w.dice, "d", "i", "u", "x", "X", "o", "hd"), part("(int)$", w.integer(2))
	case 2, 3:
		return pick(w.dice, "ld", "lu", "lx", "lo"), part("(long)$", w.integer(2))
	case 4:
		return "c", part("'A' + (int)($ & 15)", w.integer(1))
	case 5:
		return "s", part(`"some text" + $`, w.subscript(1))
	}
	return pick(w.dice, "f", "f", "lf", "e", "E", "g", "G"), part("(double)$", w.float(2))
}
