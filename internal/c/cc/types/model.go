package types

import (
	"cmp"

	"bgisnake/internal/c/token"
)

// A Model has the basic types of one compiler in one memory model.
type Model struct {
	// Distance is that of a pointer that is declared without one.
	Distance Distance
	// MaxSize is the most bytes that a type may have.
	MaxSize int

	Void, Bool                *Type
	Char, UnsignedChar        *Type
	Short, UnsignedShort      *Type
	Int, UnsignedInt          *Type
	Long, UnsignedLong        *Type
	Float, Double, LongDouble *Type
}

// NewDOSModel returns Turbo C's types, for pointers that are near or far unless they are declared otherwise.
func NewDOSModel(distance Distance) *Model {
	const allMemory = 640 << 10 // which only a huge variable can use at once
	m := newModel(2, 10)
	m.Distance, m.MaxSize = distance, allMemory
	return m
}

// NewWindowsModel returns the types of Microsoft's compiler for 32 bits. Each is aligned to its size.
func NewWindowsModel() *Model {
	m := newModel(4, 8)
	m.MaxSize = 64 << 20
	for _, t := range []*Type{
		m.Short, m.UnsignedShort, m.Int, m.UnsignedInt, m.Long, m.UnsignedLong, m.Float, m.Double, m.LongDouble,
	} {
		t.alignment = t.size
	}
	return m
}

func newModel(intSize, longDoubleSize int) *Model {
	m := &Model{Void: &Type{Kind: Void, name: "void"}}
	m.Bool = &Type{Kind: Integer, name: "bool", size: 1, Unsigned: true}
	m.Char, m.UnsignedChar = integers("char", 1)
	m.Short, m.UnsignedShort = integers("short", 2)
	m.Int, m.UnsignedInt = integers("int", intSize)
	m.Long, m.UnsignedLong = integers("long", 4)
	m.Float = &Type{Kind: Float, name: "float", size: 4}
	m.Double = &Type{Kind: Float, name: "double", size: 8}
	m.LongDouble = &Type{Kind: Float, name: "long double", size: longDoubleSize}
	return m
}

func integers(name string, size int) (signed, unsigned *Type) {
	signed = &Type{Kind: Integer, name: name, size: size}
	unsigned = &Type{Kind: Integer, name: "unsigned " + name, size: size, Unsigned: true}
	return signed, unsigned
}

// PointerTo returns the type of a pointer that is declared without a distance.
func (m *Model) PointerTo(elem *Type) *Type { return m.PointerAt(m.Distance, elem) }

// PointerAt returns the type of a pointer.
func (m *Model) PointerAt(distance Distance, elem *Type) *Type {
	t := &Type{Kind: Pointer, Elem: elem, Distance: distance, size: m.Int.size, parts: elem.parts + 1}
	t.alignment = m.Int.alignment
	if distance != Near {
		t.size += 2
	}
	if distance != m.Distance {
		t.name = [...]string{Near: "near ", Far: "far ", Huge: "huge "}[distance]
	}
	return t
}

// ReferenceTo returns the type of a reference.
func (m *Model) ReferenceTo(referent *Type) *Type {
	t := m.PointerTo(referent)
	t.IsReference = true
	return t
}

// NewEnum returns the type of an enumeration of C++.
func (m *Model) NewEnum(tag string) *Type {
	t := *m.Int
	t.name, t.Enum = cmp.Or(tag, "enum {...}"), &Enum{tag}
	return &t
}

// TypeOf returns the first type that a constant's spelling allows and its value fits.
func (m *Model) TypeOf(n token.Integer) *Type {
	for _, candidate := range []*Type{m.Int, m.UnsignedInt, m.Long} {
		switch {
		case n.IsLong && candidate != m.Long:
		case n.IsUnsigned && !candidate.Unsigned:
		case n.IsDecimal && candidate.Unsigned && !n.IsUnsigned:
		case candidate.Wrap(int64(n.Value)) == int64(n.Value):
			return candidate
		}
	}
	return m.UnsignedLong
}

// Promote returns the type that a number has in an expression.
func (m *Model) Promote(t *Type) *Type {
	switch {
	case t.Kind != Integer || t.size > m.Int.size:
		return t
	case t.size == m.Int.size && t.Unsigned:
		return m.UnsignedInt
	}
	return m.Int
}

// PromoteArgument returns the type in which a value is passed where there is no prototype.
func (m *Model) PromoteArgument(t *Type) *Type {
	if t.Kind == Float && t.size < m.Double.size {
		return m.Double
	}
	return m.Promote(t)
}

// Common returns the type in which two numbers are combined: C's "usual arithmetic conversions".
func (m *Model) Common(a, b *Type) *Type {
	a, b = m.Promote(a), m.Promote(b)
	switch {
	case a.Kind == Float && b.Kind != Float:
		return a
	case b.Kind == Float && a.Kind != Float:
		return b
	case a.size > b.size, a.size == b.size && a.Unsigned:
		return a
	}
	return b
}
