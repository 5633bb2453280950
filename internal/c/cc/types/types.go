// Package types has the types of C and C++, with the sizes and the layout that Turbo C gives them.
package types

import (
	"fmt"
	"slices"
	"strings"
)

// A Kind is a class of types.
type Kind uint8

// The kinds. An enumeration is an integer, and a reference a pointer.
const (
	Void Kind = iota
	Integer
	Float
	Pointer
	Array
	Struct // or union
	Function
)

// A Distance says what a pointer holds, and so how large it is.
type Distance uint8

// The distances.
const (
	Near Distance = iota // an offset in the data segment
	Far                  // a segment and an offset, of which arithmetic changes only the offset
	Huge                 // the same, but arithmetic carries into the segment
)

// A Type is never changed once it is made, except that a [Record] is completed.
type Type struct {
	Kind            Kind
	Const, Volatile bool
	Unsigned        bool
	Distance        Distance
	IsReference     bool
	// MemberOf, if not nil, is the class to whose members a pointer points.
	MemberOf *Record
	// Enum tells one enumeration of C++ from another, and from int.
	Enum *Enum
	// Elem is what a pointer points to, an array holds or a function returns.
	Elem *Type
	// Length is an array's, or 0 if that is not known.
	Length    int
	Record    *Record
	Signature *Signature

	name            string // of a basic type
	size, alignment int    // of a basic type or a pointer
	parts           int    // see [Type.Parts]
}

// An Enum is the identity of an enumeration.
type Enum struct{ Tag string }

// A Signature says how a function takes its arguments.
type Signature struct {
	// IsPrototype says that the parameters are known.
	IsPrototype, IsVariadic bool
	// IsPascal says that the arguments are pushed from the first to the last.
	IsPascal   bool
	Parameters []*Type
}

// Size returns the type's size in bytes, or 0 if it has none.
func (t *Type) Size() int {
	switch t.Kind {
	case Array:
		return t.Length * t.Elem.Size()
	case Struct:
		return t.Record.Size
	}
	return t.size
}

// Alignment returns the number that the offset of a member with this type is a multiple of.
func (t *Type) Alignment() int {
	switch t.Kind {
	case Array:
		return t.Elem.Alignment()
	case Struct:
		return max(t.Record.alignment, 1)
	}
	return max(t.alignment, 1)
}

// RoundUp returns the first multiple of a unit from n on.
func RoundUp(n, unit int) int { return (n + unit - 1) / unit * unit }

// IsArithmetic reports whether the type is a number's.
func (t *Type) IsArithmetic() bool { return t.Kind == Integer || t.Kind == Float }

// IsScalar reports whether the type is a number's or a pointer's.
func (t *Type) IsScalar() bool { return t.IsArithmetic() || t.Kind == Pointer }

// IsUnsigned reports whether values of the type compare without a sign, as pointers do.
func (t *Type) IsUnsigned() bool { return t.Unsigned || t.Kind == Pointer }

// IsFar reports whether the type is a pointer that has a segment.
func (t *Type) IsFar() bool { return t.Kind == Pointer && t.Distance != Near }

// Wrap returns what is left of an integer in a variable of this type, which is an integer's or a pointer's.
func (t *Type) Wrap(value int64) int64 {
	unused := 64 - 8*t.Size()
	if t.IsUnsigned() {
		return int64(uint64(value) << unused >> unused)
	}
	return value << unused >> unused
}

// Qualified returns the type with these qualifiers as well. Those of an array go to its elements.
func (t *Type) Qualified(isConst, isVolatile bool) *Type {
	if !isConst && !isVolatile {
		return t
	}
	qualified := *t
	if t.Kind == Array {
		qualified.Elem = t.Elem.Qualified(isConst, isVolatile)
		return &qualified
	}
	qualified.Const = t.Const || isConst
	qualified.Volatile = t.Volatile || isVolatile
	return &qualified
}

// Unqualified returns the type without const and volatile.
func (t *Type) Unqualified() *Type {
	if !t.Const && !t.Volatile {
		return t
	}
	plain := *t
	plain.Const, plain.Volatile = false, false
	return &plain
}

// IsConst reports whether the type is const, or an array of such.
func (t *Type) IsConst() bool { return t.Innermost().Const }

// Innermost returns the element of an array of any rank, and else the type itself.
func (t *Type) Innermost() *Type {
	for t.Kind == Array {
		t = t.Elem
	}
	return t
}

// Referent returns the type that a reference refers to, and else the type itself.
func (t *Type) Referent() *Type {
	if t.IsReference {
		return t.Elem
	}
	return t
}

// ArrayOf returns the type of an array.
func ArrayOf(elem *Type, length int) *Type {
	return &Type{Kind: Array, Elem: elem, Length: length, parts: elem.parts + 1}
}

// FunctionOf returns the type of a function.
func FunctionOf(result *Type, signature *Signature) *Type {
	t := &Type{Kind: Function, Elem: result, Signature: signature, parts: result.parts + 1}
	for _, parameter := range signature.Parameters {
		t.parts += parameter.parts
	}
	return t
}

// Parts returns how many pointers, arrays and functions the type is made of, which typedefs can double with each line.
func (t *Type) Parts() int { return t.parts }

// Compatible reports whether two declarations with these types can be of one thing.
func Compatible(a, b *Type) bool {
	if a == b {
		return true
	}
	if a.Kind != b.Kind {
		return false
	}
	switch a.Kind {
	case Pointer:
		return a.size == b.size && Compatible(a.Elem, b.Elem)
	case Array:
		return (a.Length == b.Length || a.Length == 0 || b.Length == 0) && Compatible(a.Elem, b.Elem)
	case Struct:
		// A prototype may name a structure before that is declared.
		return a.Record == b.Record || a.Record.Tag != "" && a.Record.Tag == b.Record.Tag
	case Function:
		return Compatible(a.Elem, b.Elem) && compatibleSignatures(a.Signature, b.Signature)
	}
	return a.size == b.size && a.Unsigned == b.Unsigned
}

func compatibleSignatures(a, b *Signature) bool {
	if !a.IsPrototype || !b.IsPrototype {
		return true
	}
	return a.IsVariadic == b.IsVariadic && slices.EqualFunc(a.Parameters, b.Parameters, Compatible)
}

// Same reports whether two types are one to C++, but for their own qualifiers.
func Same(a, b *Type) bool {
	if a.Kind != b.Kind {
		return false
	}
	switch a.Kind {
	case Pointer:
		isAlike := a.Distance == b.Distance && a.IsReference == b.IsReference && a.MemberOf == b.MemberOf
		return isAlike && a.Elem.IsConst() == b.Elem.IsConst() && Same(a.Elem, b.Elem)
	case Array:
		return a.Length == b.Length && Same(a.Elem, b.Elem)
	case Struct:
		return a.Record == b.Record
	case Function:
		return Same(a.Elem, b.Elem) && SameParameters(a.Signature, b.Signature)
	}
	return a.name == b.name && a.Enum == b.Enum
}

// SameParameters reports whether two functions of one name are one function to C++.
func SameParameters(a, b *Signature) bool {
	return a.IsVariadic == b.IsVariadic && slices.EqualFunc(a.Parameters, b.Parameters, Same)
}

// String returns the type as C spells it.
func (t *Type) String() string { return t.declare("") }

// declare returns the declaration of a declarator with this type.
func (t *Type) declare(declarator string) string {
	switch t.Kind {
	case Pointer:
		symbol := "*"
		if t.IsReference {
			symbol = "&"
		} else if t.MemberOf != nil {
			symbol = t.MemberOf.String() + "::*"
		}
		declarator = t.name + symbol + declarator
		if t.Elem.Kind == Array || t.Elem.Kind == Function {
			declarator = "(" + declarator + ")"
		}
		return t.Elem.declare(declarator)
	case Array:
		return t.Elem.declare(declarator + strings.Replace(fmt.Sprintf("[%d]", t.Length), "[0]", "[]", 1))
	case Function:
		return t.Elem.declare(declarator + t.Signature.String())
	}
	name := t.name
	if t.Kind == Struct {
		name = t.Record.String()
	}
	if t.Const {
		name = "const " + name
	}
	return strings.TrimSpace(name + " " + declarator)
}

// String returns the list of parameters.
func (s *Signature) String() string {
	var parameters []string
	for _, p := range s.Parameters {
		parameters = append(parameters, p.Unqualified().String())
	}
	switch {
	case s.IsVariadic:
		parameters = append(parameters, "...")
	case s.IsPrototype && len(parameters) == 0:
		parameters = append(parameters, "void")
	}
	return "(" + strings.Join(parameters, ", ") + ")"
}
