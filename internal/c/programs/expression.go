package programs

import "slices"

// pickPlace returns one of those that fit, if there is any.
func (w *writer) pickPlace(fits func(place) bool) (p place, ok bool) {
	fitting := slices.DeleteFunc(slices.Clone(w.places), func(p place) bool { return !fits(p) })
	if len(fitting) == 0 {
		return p, false
	}
	return pick(w.dice, fitting...), true
}

func (w *writer) leaf(r role, depth int) *node {
	if w.oneIn(4) {
		return w.constant(r)
	}
	return w.variable(r, depth)
}

// variable relies on the two globals that each program starts with.
func (w *writer) variable(r role, depth int) *node {
	p, _ := w.pickPlace(func(p place) bool { return p.role == r })
	return newNode(r, "$", p.spell(depth))
}

// varying returns an expression that is no constant. Turbo C++ 3.0 refuses a constant product that overflows.
// Turbo C 2.0 tests only the low word of a constant condition, and keeps the excess bits of a constant shift.
// Both keep those of a constant that is cast from a float.
func (w *writer) varying(r role, depth int) *node {
	switch {
	case depth <= 0 || w.oneIn(2):
		return w.variable(r, depth)
	case r == floating:
		return newNode(r, "($ - $)", w.float(depth-1), w.variable(r, depth-1))
	}
	return newNode(r, "($ $ $)", w.integer(depth-1), pick(w.dice, "+", "-", "^"), w.variable(r, depth-1))
}

func (w *writer) subscript(depth int) *node {
	p, ok := w.pickPlace(func(p place) bool { return p.storage == counter })
	if ok && w.oneIn(2) {
		return p.spell(0)
	}
	if depth < 0 || w.oneIn(2) {
		return part("$", w.IntN(length))
	}
	return part(pick(w.dice, "($ & 3)", "(unsigned)$ % 4"), w.integer(depth-1))
}

// valueFor returns a value to convert to a type, which is mostly of the same kind.
func (w *writer) valueFor(t scalar, depth int) *node {
	isMixed := w.oneIn(7)
	switch {
	case t.role == floating && !isMixed:
		return w.float(depth)
	case t.role == integer && isMixed:
		return w.varying(floating, depth)
	}
	return w.integer(depth)
}

func (w *writer) integer(depth int) *node {
	if depth <= 0 {
		return w.leaf(integer, depth)
	}
	operand := func() *node { return w.integer(w.IntN(depth)) }
	switch w.IntN(16) {
	case 0, 1, 2, 3:
		return newNode(integer, "($ $ $)", operand(), pick(w.dice, "+", "+", "-", "-", "&", "|", "^"), operand())
	case 4:
		return newNode(integer, "($ * $)", w.varying(integer, depth-1), operand())
	case 5, 6:
		return newNode(integer, "($ $ $)", operand(), pick(w.dice, "/", "%"), w.divisor(depth-1))
	case 7:
		return newNode(integer, "($ $ $)", w.varying(integer, depth-1), pick(w.dice, "<<", ">>"), w.shiftCount())
	case 8:
		if w.oneIn(2) {
			return newNode(integer, pick(w.dice, "(-$)", "(~(int)$)", "(~(long)$)"), operand())
		}
		// Turbo C 2.0 may widen the wrong register after a ! of a char.
		return newNode(integer, "(!($ - $))", operand(), w.variable(integer, depth-1))
	case 9, 10:
		return w.cast(depth)
	case 11:
		return w.condition(depth)
	case 12:
		return newNode(integer, "($ ? $ : $)", w.condition(depth-1), operand(), operand())
	case 13:
		if len(w.cursors) > 0 {
			c := pick(w.dice, w.cursors...)
			// Without the cast, a comparison of far pointers is unsigned.
			comparison := pick(w.dice, "==", "!=", "<", ">=")
			return newNode(integer, "((int)($ $ $ + $))", c.pointer, comparison, c.array, w.subscript(0))
		}
	case 14:
		if len(w.cursors) > 0 {
			c := pick(w.dice, w.cursors...)
			return newNode(integer, "($ - $)", c.pointer, c.array)
		}
	}
	return w.callOrLeaf(integer, depth)
}

// cast makes no unsigned long of a constant, which Turbo C may compare as if it had a sign.
func (w *writer) cast(depth int) *node {
	t := pick(w.dice, integerTypes...)
	if t == unsignedLongType {
		return newNode(integer, "(($)$)", t, w.varying(integer, depth-1))
	}
	return newNode(integer, "(($)$)", t, w.valueFor(t, depth-1))
}

func (w *writer) callOrLeaf(r role, depth int) *node {
	if f, ok := w.pickFunction(func(f function) bool { return f.result != nil && f.result.role == r }); ok {
		return newNode(r, "$", w.call(f, depth-1))
	}
	return w.leaf(r, depth)
}

// divisor is neither 0 nor -1, by which a division can overflow. Nor is it the constant 1,
// by which Turbo C takes a remainder for a constant.
func (w *writer) divisor(depth int) *node {
	if w.oneIn(2) {
		return part(pick(w.dice, "2", "3", "4", "5", "7", "10", "16", "256", "(-3)", "10u", "8u", "60L", "70000"))
	}
	return part("($ & ~2 | 1)", w.integer(depth))
}

// shiftCount has no shift within it, for which Turbo C 2.0 makes wrong code.
func (w *writer) shiftCount() *node {
	if w.oneIn(3) {
		return part("($ & 15)", w.variable(integer, -1))
	}
	return part("$", w.IntN(16))
}

func (w *writer) condition(depth int) *node {
	comparison := pick(w.dice, "==", "!=", "<", "<=", ">", ">=")
	choice := w.IntN(8)
	switch {
	case choice == 0:
		return w.varying(integer, depth-1)
	case choice == 1:
		return newNode(integer, "($ $ $)", w.float(depth-1), comparison, w.valueFor(doubleType, depth-1))
	case choice <= 3 && depth > 0:
		return newNode(integer, "($ $ $)", w.condition(depth-1), pick(w.dice, "&&", "||"), w.condition(depth-1))
	}
	return newNode(integer, "($ $ $)", w.integer(depth-1), comparison, w.integer(depth-1))
}

// float multiplies only by what is small, so that no result overflows.
func (w *writer) float(depth int) *node {
	if depth <= 0 {
		return w.leaf(floating, depth)
	}
	operand := func() *node { return w.float(w.IntN(depth)) }
	switch w.IntN(10) {
	case 0, 1:
		return newNode(floating, "($ $ $)", operand(), pick(w.dice, "+", "-"), operand())
	case 2:
		return newNode(floating, "($ $ $)", w.integer(depth-1), pick(w.dice, "+", "-"), operand())
	case 3:
		return newNode(floating, "($ * $)", w.valueFor(doubleType, depth-1), w.constant(floating))
	case 4: // Turbo C 2.0 may set the wrong float aside while it truncates another.
		return newNode(floating, "($ * (char)$)", operand(), w.variable(integer, -1))
	case 5:
		return newNode(floating, "($ / $)", w.valueFor(doubleType, depth-1), w.constant(floating))
	case 6:
		return newNode(floating, "($ / $)", operand(), w.divisor(depth-1))
	case 7:
		return newNode(floating, "(($)$)", pick(w.dice, floatTypes...), w.valueFor(w.scalar(), depth-1))
	case 8:
		if w.oneIn(2) {
			return newNode(floating, "(-$)", w.leaf(floating, depth-1))
		}
		return newNode(floating, "($ ? $ : $)", w.condition(depth-1), operand(), w.valueFor(doubleType, depth-1))
	}
	return w.callOrLeaf(floating, depth)
}
