package programs

import (
	"fmt"
	"slices"
)

// A writer makes a program whose meaning C defines, once the sizes of the types are given and integers wrap.
type writer struct {
	dice
	names     int
	record    record
	functions []function
	scope
}

// A scope is what the code that is being written can use.
type scope struct {
	places  []place
	records []recordPlace
	cursors []cursor
	// isPure says that the function is called within expressions, and so must change and print nothing outside itself.
	isPure bool
	inLoop bool
	// result is the function's, or nil if it returns no number.
	result *scalar
}

// A function is one that has been written. All take some numbers, and one that has a record returns it changed.
type function struct {
	name       string
	parameters []scalar
	isOldStyle bool
	result     *scalar
	hasRecord  bool
}

// computation returns a program that mixes types, pointers, structures, control flow and formats.
func computation(d dice) *node {
	w := &writer{dice: d}
	parts := []*node{
		w.defineRecord(),
		w.declareScalar(intType, "n"+suffix, global),
		w.declareScalar(pick(d, floatTypes...), "x"+suffix, global),
		repeat(d.between(2, 5), "", func() *node { return w.declare(global) }),
	}
	for range d.between(1, 3) {
		parts = append(parts, w.defineFunction())
	}
	locals := w.declareLocals()
	body := repeat(d.between(4, 9), "", func() *node { return w.statement(2) })
	return part("$int main@(void)\n{\n$$$return 0;\n}\n", join(parts, ""), locals, body, w.printAll())
}

func (w *writer) name(prefix string) string {
	w.names++
	return fmt.Sprint(prefix, w.names)
}

// enter opens a scope.
func (w *writer) enter() (leave func()) {
	outer := w.scope
	w.places, w.records, w.cursors = slices.Clone(w.places), slices.Clone(w.records), slices.Clone(w.cursors)
	return func() { w.scope = outer }
}

func (w *writer) declareLocals() *node {
	return repeat(w.between(1, 4), "", func() *node { return w.declare(local) })
}

func (w *writer) defineFunction() *node {
	defer w.enter()()
	f := function{name: w.name("f") + suffix, isOldStyle: w.oneIn(3)}
	var declarations, names []*node
	for range w.between(1, 3) {
		t, name := w.scalar(), w.name("a")
		if f.isOldStyle && t == floatType {
			t = doubleType // Turbo C narrows such a parameter to a float again, and the built-in compiler does not.
		}
		f.parameters = append(f.parameters, t)
		w.addPlace(t, local, w.spelled(name))
		declarations, names = append(declarations, part("$ $", t, name)), append(names, part(name))
	}

	resultType := "void"
	switch w.IntN(4) {
	case 0:
	case 1:
		f.hasRecord, resultType = true, recordType
		w.addRecord(local, w.spelled("r"))
		declarations, names = append(declarations, part(recordType+" r")), append(names, part("r"))
	default:
		t := w.scalar()
		f.result, resultType = &t, t.name
	}
	w.isPure, w.result = resultType != "void", f.result

	header := part("$($)", f.name, join(declarations, ", "))
	if f.isOldStyle {
		header = part("$($) $;", f.name, join(names, ", "), join(declarations, "; "))
	}
	locals := w.declareLocals()
	body := repeat(w.between(1, 3), "", func() *node { return w.statement(1) })
	end := part("")
	if f.hasRecord {
		end = part("return r;\n")
	} else if f.result != nil {
		end = part("return $;\n", w.valueFor(*f.result, 2))
	}
	w.functions = append(w.functions, f)
	return line("$$ $\n{\n$$$}", pick(w.dice, "", "static "), resultType, header, locals, body, end)
}

func (w *writer) call(f function, depth int) *node {
	var arguments []*node
	for _, t := range f.parameters {
		argument := w.valueFor(t, depth)
		if f.isOldStyle {
			argument = part("($)$", t, argument)
		}
		arguments = append(arguments, argument)
	}
	if f.hasRecord {
		arguments = append(arguments, pick(w.dice, w.records...).spell(depth))
	}
	return part(pick(w.dice, "$($)", "$($)", "(*$)($)"), f.name, join(arguments, ", "))
}

// pickFunction returns one of those that fit, if there is any.
func (w *writer) pickFunction(fits func(function) bool) (f function, ok bool) {
	fitting := slices.DeleteFunc(slices.Clone(w.functions), func(f function) bool {
		return !fits(f) || f.hasRecord && len(w.records) == 0
	})
	if len(fitting) == 0 {
		return f, false
	}
	return pick(w.dice, fitting...), true
}
