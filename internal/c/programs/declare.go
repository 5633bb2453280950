package programs

import "fmt"

// A storage says how long a variable lasts.
type storage int

const (
	global storage = iota
	local
	// counter is a local that only its loop changes.
	counter
)

// length is that of every array.
const length = 4

// A spelling returns an lvalue, with subscripts of at most some depth.
type spelling func(depth int) *node

// A place is memory that holds a number.
type place struct {
	scalar
	storage storage
	spell   spelling
}

// A recordPlace is memory that holds the program's structure.
type recordPlace struct {
	storage storage
	spell   spelling
}

// A cursor is a pointer that stays within an array.
type cursor struct {
	place
	pointer, array string
	isHuge         bool
}

// A record is the program's one type of structure.
type record struct {
	members []member
}

type member struct {
	scalar
	name    string
	isArray bool
}

const recordType = "struct s" + suffix

func (w *writer) defineRecord() *node {
	members := repeat(w.between(1, 4), " ", func() *node {
		m := member{scalar: w.scalar(), name: w.name("m")}
		declarator := m.name
		switch w.IntN(6) {
		case 0, 1:
			m.scalar = pick(w.dice, intType, unsignedType)
			m.isBitField = true
			declarator += fmt.Sprint(" : ", w.between(1, w.widestBitField()))
		case 2:
			m.isArray = true
			declarator += fmt.Sprintf("[%d]", length)
		}
		w.record.members = append(w.record.members, m)
		return part("$ $;", m.scalar, declarator)
	})
	return line(recordType+" { $ };", members)
}

// widestBitField keeps clear of the last bit of a word, after which Turbo C++ 3.0 spoils an initializer.
func (w *writer) widestBitField() int {
	members := w.record.members
	if len(members) > 0 && members[len(members)-1].isBitField {
		return 8
	}
	return 15
}

func (w *writer) spelled(text string) spelling { return func(int) *node { return part(text) } }

// subscripted spells a pattern whose one hole is a subscript.
func (w *writer) subscripted(pattern string) spelling {
	return func(depth int) *node { return part(pattern, w.subscript(depth)) }
}

func (w *writer) addPlace(t scalar, s storage, spell spelling) {
	w.places = append(w.places, place{t, s, spell})
}

func (w *writer) addRecord(s storage, spell spelling) {
	w.records = append(w.records, recordPlace{s, spell})
	for _, m := range w.record.members {
		w.addPlace(m.scalar, s, func(depth int) *node {
			if m.isArray {
				return part("$.$[$]", spell(depth), m.name, w.subscript(depth))
			}
			return part("$.$", spell(depth), m.name)
		})
	}
}

// declare declares one variable or a few, all with initial values.
func (w *writer) declare(s storage) *node {
	t, name := w.scalar(), w.name("v")
	if s == global {
		name += suffix
	}
	switch w.IntN(10) {
	case 0, 1:
		return w.declareArray(t, name, s)
	case 2:
		return w.declareRecord(name, s)
	case 3:
		if w.oneIn(2) {
			return w.declareUnion(name, s)
		}
		w.addPlace(t, s, func(depth int) *node { return part("$[$][$]", name, w.subscript(depth), w.subscript(depth)) })
		rows := repeat(w.between(1, length), ", ", func() *node { return w.elements(t) })
		return line("$ $[$][$] = {$};", t, name, length, length, rows)
	}
	return w.declareScalar(t, name, s)
}

func (w *writer) declareScalar(t scalar, name string, s storage) *node {
	class := "register "
	if s == global {
		class = "static "
	}
	value := w.initialValue(t)
	if s == local && w.oneIn(2) {
		value = w.valueFor(t, 1)
	}
	w.addPlace(t, s, w.spelled(name))
	return line("$$ $ = $;", pick(w.dice, "", "", class), t, name, value)
}

func (w *writer) initialValue(t scalar) *node {
	if w.oneIn(6) {
		return newNode(t.role, "$ $ $", w.constant(t.role), pick(w.dice, "+", "-", "/"), w.between(1, 9))
	}
	return w.constant(t.role)
}

func (w *writer) elements(t scalar) *node {
	return part("{$}", repeat(w.between(1, length), ", ", func() *node { return w.initialValue(t) }))
}

func (w *writer) distance() string { return pick(w.dice, "", "", "", "far ", "far ", "huge ") }

// declareArray declares a pointer to the array's start too, or one that moves.
func (w *writer) declareArray(t scalar, name string, s storage) *node {
	pointer, distance := "p"+name, w.distance()
	if s == global && distance == "huge " {
		distance = "" // a static huge pointer is not normalized
	}
	w.addPlace(t, s, w.subscripted(name+"[$]"))
	if w.oneIn(2) {
		w.addPlace(t, s, w.subscripted(pick(w.dice, pointer+"[$]", "(*("+pointer+" + $))")))
	} else {
		w.addPlace(t, s, w.spelled("(*"+pointer+")"))
		w.cursors = append(w.cursors, cursor{w.places[len(w.places)-1], pointer, name, distance == "huge "})
	}
	return line("$ $[$] = $, $*$ = $;", t, name, length, w.elements(t), distance, pointer, name)
}

func (w *writer) declareRecord(name string, s storage) *node {
	value := func() *node {
		var values []*node
		given := w.between(1, len(w.record.members))
		for i, m := range w.record.members {
			// Turbo C++ 3.0 miscounts the rest of a structure after a bit field.
			if i >= given && !w.record.members[i-1].isBitField {
				break
			}
			if m.isArray {
				values = append(values, w.elements(m.scalar))
			} else {
				values = append(values, w.initialValue(m.scalar))
			}
		}
		return part("{$}", join(values, ", "))
	}
	if w.oneIn(2) {
		w.addRecord(s, w.subscripted(name+"[$]"))
		return line("$ $[$] = {$};", recordType, name, length, repeat(w.between(1, length), ", ", value))
	}
	w.addRecord(s, w.spelled(name))
	w.addRecord(s, w.spelled("(*p"+name+")"))
	return line("$ $ = $, $*p$ = &$;", recordType, name, value(), pick(w.dice, "", "", "far "), name, name)
}

func (w *writer) declareUnion(name string, s storage) *node {
	w.addPlace(longType, s, w.spelled(name+".all"))
	w.addPlace(unsignedCharType, s, w.subscripted(name+".bytes[$]"))
	w.addPlace(intType, s, w.spelled(name+".words.high"))
	const members = "long all; unsigned char bytes[4]; struct { int low, high; } words;"
	return line("union { $ } $ = {$};", members, name, w.constant(integer))
}
