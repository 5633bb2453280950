package check

import (
	"cmp"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// An element is a part of a variable that an initializer gives a value: a scalar, a string, or a whole structure.
type element struct {
	types.Field // with its offset in the variable
	pos         token.Pos
	value       ir.Expr // nil for a string
	text        []byte
	// object, if not nil, says how a part that is a class of C++, or an array of them, is constructed.
	object *initialization
}

// A flattener follows an initializer's braces, and those that it leaves out.
type flattener struct {
	*checker
	pos      token.Pos // of the variable
	elements []element
	depth    int
}

// A cursor has the expressions in one pair of braces that are still to be placed.
type cursor struct{ rest []syntax.Expr }

func (c *cursor) take() syntax.Expr {
	e := c.rest[0]
	c.rest = c.rest[1:]
	return e
}

// flatten returns the elements that an initializer, which may be nil, gives an object.
// It completes an array that has no length.
func (c *checker) flatten(o *ir.Object, initializer syntax.Expr) []element {
	t := o.Type
	_, hasBraces := initializer.(*syntax.List)
	_, hasArguments := initializer.(*syntax.Arguments)
	if hasArguments || initializer == nil {
		return c.flattenArguments(o, initializer)
	}
	switch {
	case t.Kind != types.Array || t.Elem.Size() == 0:
		c.requireSize(o)
	case !hasBraces && stringFor(t, initializer) == nil:
		token.Fail(initializer.Where(), "the values for the array '%s' need braces", o.Name)
	}
	f := flattener{checker: c, pos: o.Pos}
	var count int
	if t.Kind == types.Struct && !hasBraces {
		f.addValue(types.Field{Type: t}, initializer)
	} else {
		count = f.place(types.Field{Type: t}, &cursor{[]syntax.Expr{initializer}})
	}
	if t.Kind == types.Array && t.Length == 0 {
		o.Type = types.ArrayOf(t.Elem, count)
	}
	return f.elements
}

// stringFor returns the string that initializes an array of characters, or nil.
func stringFor(t *types.Type, e syntax.Expr) *syntax.String {
	if t.Kind != types.Array || t.Elem.Kind != types.Integer || t.Elem.Size() != 1 {
		return nil
	}
	s, _ := e.(*syntax.String)
	return s
}

// place fills one part from the next expression, or from as many as it needs. For an array it returns their count.
func (f *flattener) place(part types.Field, from *cursor) (count int) {
	defer f.nest(from.rest[0].Where())()
	list, hasBraces := from.rest[0].(*syntax.List)
	if !hasBraces {
		return f.fill(part, from)
	}
	from.take()
	inner := &cursor{list.Elements}
	if len(inner.rest) == 0 {
		f.extension(list.Pos, "an empty initializer")
		f.addDefault(part)
		return 0
	}
	if f.classOf(part.Type) != nil && f.classOf(part.Type).hasOwnConstructor {
		token.Fail(list.Pos, "%v has a constructor, and cannot be initialized with braces", part.Type)
	}
	count = f.fill(part, inner)
	if len(inner.rest) > 0 {
		token.Fail(inner.rest[0].Where(), "this is one value too many for '%v'", part.Type)
	}
	return count
}

// fill is place, once the part's own braces are open or found missing.
func (f *flattener) fill(part types.Field, from *cursor) (count int) {
	t := part.Type
	_, hasBraces := from.rest[0].(*syntax.List)
	switch {
	case stringFor(t, from.rest[0]) != nil:
		return f.addString(part, from.take().(*syntax.String))
	case t.Kind == types.Array:
		return f.fillArray(part, from)
	case t.Kind == types.Struct && !hasBraces && f.isWholeObject(t, from.rest[0]):
		f.addValue(part, from.take())
	case t.Kind == types.Struct:
		f.fillRecord(part, from)
	case hasBraces:
		f.place(part, from)
	default:
		f.addValue(part, from.take())
	}
	return 0
}

func (f *flattener) fillArray(array types.Field, from *cursor) (count int) {
	t := array.Type
	for ; len(from.rest) > 0 && (count < t.Length || t.Length == 0); count++ {
		offset := array.Offset + count*t.Elem.Size()
		if offset > f.MaxSize {
			token.Fail(from.rest[0].Where(), "this array is too large")
		}
		f.place(types.Field{Type: t.Elem, Offset: offset}, from)
	}
	if count < t.Length {
		rest := types.ArrayOf(t.Elem, t.Length-count)
		f.addDefault(types.Field{Type: rest, Offset: array.Offset + count*t.Elem.Size()})
	}
	return count
}

func (f *flattener) fillRecord(record types.Field, from *cursor) {
	fields := record.Type.Record.Fields
	if record.Type.Record.IsUnion {
		fields = fields[:min(1, len(fields))]
	}
	if len(fields) == 0 {
		token.Fail(from.rest[0].Where(), "'%v' has no member for this value", record.Type)
	}
	for _, field := range fields {
		part := *field
		part.Offset += record.Offset
		switch {
		case len(from.rest) == 0:
			f.addDefault(part)
		case field.Type.Size() == 0:
			token.Fail(from.rest[0].Where(), "the member '%s' has no room for this value", field.Name)
		default:
			f.place(part, from)
		}
	}
}

// addString leaves out the terminator of a string that just fills its array.
func (f *flattener) addString(array types.Field, s *syntax.String) (count int) {
	text := f.textOf(s)
	length := array.Type.Length
	if length > 0 && len(text) > length {
		token.Fail(s.Pos, "this string has %d characters, and the array only room for %d", len(text), length)
	}
	f.elements = append(f.elements, element{Field: array, pos: s.Pos, text: text})
	return len(text) + 1
}

func (f *flattener) addValue(part types.Field, e syntax.Expr) {
	added := element{Field: part, pos: e.Where()}
	x := f.operand(e)
	if f.classOf(part.Type) != nil {
		added.object = &initialization{pos: x.pos, arguments: []operand{x}}
	} else {
		added.value = f.implicit(x, part.Type)
	}
	f.elements = append(f.elements, added)
}

// nest bounds the depth of braces that are left out, which the parser has not seen.
func (f *flattener) nest(pos token.Pos) (leave func()) {
	f.depth++
	if f.depth > syntax.MaxNesting {
		token.Fail(pos, "the variable is nested deeper than the limit of %d", syntax.MaxNesting)
	}
	return func() { f.depth-- }
}

func (c *checker) initializeStatic(o *ir.Object, initializer syntax.Expr) {
	elements := c.flatten(o, initializer)
	o.Data = &ir.Data{}
	for _, e := range elements {
		if !encode(o.Data, e) {
			token.Fail(e.pos, "'%s' is initialized before the program runs, so this must be a constant", o.Name)
		}
	}
	c.unit.Initialized = append(c.unit.Initialized, o)
}

// initializeLocal returns assignments. As in Turbo C, an array or a structure is copied from a static one.
func (c *checker) initializeLocal(o *ir.Object, initializer syntax.Expr) (statements []ir.Stmt) {
	elements := c.flatten(o, initializer)
	_, hasBraces := initializer.(*syntax.List)
	isString := len(elements) == 1 && elements[0].value == nil && elements[0].object == nil
	isWhole := len(elements) == 1 && elements[0].Type == o.Type && !isString
	switch {
	case len(elements) == 0 && !hasBraces:
		return nil
	case isWhole:
		c.noteConstant(o, elements[0].value)
		return c.sequenceInTurboC2(o.Pos, c.store(c.use(o, o.Pos), elements[0]))
	}

	c.requireSize(o)
	variable := c.use(o, o.Pos)
	template := &ir.Object{Type: o.Type, Storage: ir.Static, Pos: o.Pos, IsDefined: true, Data: &ir.Data{}}
	c.unit.Initialized = append(c.unit.Initialized, template)
	statements = []ir.Stmt{&ir.Evaluate{Pos: o.Pos, Expr: copyBytes(variable, c.use(template, o.Pos))}}
	for _, e := range elements {
		if encode(template.Data, e) {
			continue
		}
		if !c.isCPP {
			c.extension(e.pos, "a value in braces that is no constant")
		}
		statements = append(statements, &ir.Evaluate{Pos: e.pos, Expr: c.store(e.in(variable), e)})
	}
	return statements
}

// in returns an element's memory in its variable.
func (e element) in(variable ir.Expr) ir.Expr {
	return &ir.Member{Typed: typed(e.Type), Record: variable, Field: &e.Field}
}

// store returns what gives an element its value when the program runs.
func (c *checker) store(place ir.Expr, e element) ir.Expr {
	if e.object != nil {
		return cmp.Or[ir.Expr](c.initialize(place, *e.object), integer(c.Int, 0))
	}
	return copyBytes(place, e.value)
}
