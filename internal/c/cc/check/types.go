package check

import (
	"slices"
	"strings"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// maxParts bounds what typedefs can build.
const maxParts = 1000

var distances = map[string]types.Distance{"near": types.Near, "far": types.Far, "huge": types.Huge}

func (c *checker) typeName(name *syntax.TypeName) *types.Type {
	return c.derive(c.baseType(name.Specifiers), name.Declarator)
}

// baseType returns the type that some specifiers name. It declares any structure or constants that they define.
func (c *checker) baseType(s *syntax.Specifiers) *types.Type {
	var t *types.Type
	switch {
	case s.Named != nil:
		t = c.mustResolve(s.Named, qualifiers).typedef
		if t == nil {
			token.Fail(s.Named.Pos, "%v is no type here", s.Named.Token)
		}
	case s.Record != nil && c.isCPP:
		t = c.class(s.Record)
	case s.Record != nil:
		t = c.record(s.Record)
	case s.Enum != nil:
		t = c.enum(s.Enum)
	default:
		t = c.basicType(s)
	}
	return t.Qualified(s.Const, s.Volatile)
}

// basicType is as lenient as Turbo C, for which "long long" is a long and "long float" a double.
func (c *checker) basicType(s *syntax.Specifiers) *types.Type {
	has := func(word string) bool { return slices.Contains(s.Words, word) }
	bases := 0
	for _, word := range s.Words {
		if word != "signed" && word != "unsigned" && word != "short" && word != "long" {
			bases++
		}
	}
	if bases > 1 || has("signed") && has("unsigned") || has("short") && has("long") {
		token.Fail(s.Pos, "this declaration has too many types")
	}
	signed, unsigned := c.Int, c.UnsignedInt
	switch {
	case has("void"):
		return c.Void
	case has("double") && has("long"):
		return c.LongDouble
	case has("double"), has("float") && has("long"):
		return c.Double
	case has("float"):
		return c.Float
	case has("char"):
		signed, unsigned = c.Char, c.UnsignedChar
	case has("short"):
		signed, unsigned = c.Short, c.UnsignedShort
	case strings.Count(strings.Join(s.Words, " "), "long") > 1:
		signed, unsigned = c.LongLong, c.UnsignedLongLong
	case has("long"):
		signed, unsigned = c.Long, c.UnsignedLong
	}
	if has("unsigned") {
		return unsigned
	}
	return signed
}

// enum returns an int in C, and in C++ a type of its own.
func (c *checker) enum(e *syntax.Enum) *types.Type {
	t := c.Int
	known, _ := c.lookup(e.Tag.Text, qualifiers)
	switch {
	case !c.isCPP:
	case e.IsDefinition:
		t = c.NewEnum(e.Tag.Text)
		if e.Tag.Text != "" {
			c.scope.tags[e.Tag.Text] = t
		}
	case known.typedef != nil:
		t = known.typedef
	}
	next := int64(0)
	for _, constant := range e.Constants {
		if constant.Value != nil {
			next = c.integerConstant(constant.Value)
		}
		c.bind(constant.Name, symbol{constant: integer(t, next)})
		next++
	}
	return t
}

func (c *checker) record(r *syntax.Record) *types.Type {
	t := c.findTag(r)
	if t == nil {
		t = types.NewRecord(r.Tag.Text, r.Keyword.Is("union"))
		if r.Tag.Text != "" {
			c.scope.tags[r.Tag.Text] = t
		}
	}
	if !r.IsDefinition {
		return t
	}
	for _, member := range r.Members {
		base := c.baseType(member.Specifiers)
		for _, d := range member.Declarators {
			c.addField(t.Record, d, c.derive(base, d))
		}
	}
	if t.Record.IsComplete {
		token.Fail(r.Tag.Pos, "%v is already defined", t)
	}
	t.Record.Complete()
	if t.Size() == 0 || t.Size() > c.MaxSize {
		token.Fail(r.Keyword.Pos, "%v has %d bytes, and must have from 1 to %d", t, t.Size(), c.MaxSize)
	}
	return t
}

// findTag returns the type that a tag already names. A definition hides one in an outer scope.
func (c *checker) findTag(r *syntax.Record) *types.Type {
	if r.IsDefinition {
		t := c.home().tags[r.Tag.Text]
		if t != nil && (t.Kind != types.Struct || t.Record.IsComplete) {
			token.Fail(r.Tag.Pos, "%v is already defined", t)
		}
		return t
	}
	sym, _ := c.lookup(r.Tag.Text, qualifiers)
	if c.isCPP && sym.typedef != nil && sym.typedef.Kind == types.Struct {
		return sym.typedef
	}
	for s := c.scope; s != nil; s = s.outer {
		if t := s.tags[r.Tag.Text]; t != nil {
			return t
		}
	}
	return nil
}

func (c *checker) addField(r *types.Record, d *syntax.Declarator, t *types.Type) {
	name := d.Name
	isOpenArray := t.Kind == types.Array && t.Length == 0
	switch {
	case r.Field(name.Text) != nil:
		token.Fail(name.Pos, "%v already has a member %v", r, name)
	case d.Width != nil && c.isWindows:
		token.Fail(name.Pos, "bgisnake lacks bit fields for Windows")
	case d.Width != nil:
		width := c.integerConstant(d.Width)
		if t.Kind != types.Integer || width < 0 || width > types.WordBits || width == 0 && name.Text != "" {
			token.Fail(name.Pos, "a bit field must be an int of 1 to %d bits", types.WordBits)
		}
		if t.Unsigned {
			r.AddBits(name.Text, c.UnsignedInt, int(width))
		} else {
			r.AddBits(name.Text, c.Int, int(width))
		}
	case t.Size() == 0 && !isOpenArray:
		token.Fail(name.Pos, "the member %v has the type '%v', whose size is not known", name, t)
	default:
		r.Add(name.Text, t)
	}
	c.members[name.Text] = r.Field(name.Text)
}

// derive returns the type that a declarator makes of a base type.
func (c *checker) derive(t *types.Type, d *syntax.Declarator) *types.Type {
	for _, derivation := range d.Derivations {
		switch derivation := derivation.(type) {
		case *syntax.Pointer:
			distance, isGiven := distances[derivation.Distance]
			if !isGiven {
				distance = c.Distance
			}
			t = c.PointerAt(distance, t.Referent())
			t.IsReference = derivation.IsReference
			if derivation.Class != nil {
				t.MemberOf = c.classFor(c.mustResolve(derivation.Class, qualifiers), derivation.Class).t.Record
			}
			t = t.Qualified(derivation.Const, derivation.Volatile)
			if t.IsReference && t.Elem.Kind == types.Void {
				token.Fail(d.Name.Pos, "there can be no reference to void")
			}
		case *syntax.Array:
			t = c.array(t, derivation)
		case *syntax.Function:
			if t.Kind == types.Array || t.Kind == types.Function {
				token.Fail(derivation.Pos, "a function cannot return an array or a function")
			}
			t = types.FunctionOf(t, c.signature(derivation, d.Pascal))
		}
		if t.Parts() > maxParts {
			token.Fail(d.Name.Pos, "the type has more parts than the limit of %d", maxParts)
		}
	}
	return t
}

func (c *checker) array(elem *types.Type, a *syntax.Array) *types.Type {
	c.finishInstanceOf(elem)
	// Turbo C 2.0 lets "int [][]" pass for a parameter.
	isLeftOpen := c.isTurboC2 && a.Length == nil && elem.Kind == types.Array
	if elem.Size() == 0 && !isLeftOpen {
		token.Fail(a.Pos, "an array cannot hold '%v', whose size is not known", elem)
	}
	if a.Length == nil {
		return types.ArrayOf(elem, 0)
	}
	length := c.integerConstant(a.Length)
	if length <= 0 || length*int64(elem.Size()) > int64(c.MaxSize) {
		token.Fail(a.Pos, "an array of %d elements of '%v' is empty, or too large", length, elem)
	}
	return types.ArrayOf(elem, int(length))
}

func (c *checker) signature(f *syntax.Function, isPascal bool) *types.Signature {
	s := &types.Signature{IsPrototype: f.IsPrototype, IsVariadic: f.IsVariadic, IsPascal: isPascal}
	for _, parameter := range f.Parameters {
		s.Parameters = append(s.Parameters, c.parameterType(c.typeName(parameter), parameter.Declarator))
	}
	return s
}

// parameterType makes a pointer of an array or a function.
func (c *checker) parameterType(t *types.Type, d *syntax.Declarator) *types.Type {
	distance, isGiven := distances[d.Distance]
	if !isGiven {
		distance = c.Distance
	}
	switch t.Kind {
	case types.Array:
		return c.PointerAt(distance, t.Elem)
	case types.Function:
		return c.PointerTo(t)
	case types.Void:
		token.Fail(d.Name.Pos, "a parameter cannot be void")
	}
	return t
}

func (c *checker) integerConstant(e syntax.Expr) int64 {
	constant, ok := c.value(e).(*ir.Const)
	if !ok {
		token.Fail(e.Where(), "this must be a constant whole number")
	}
	return constant.Value
}
