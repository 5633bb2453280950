package ir

import (
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
	"bgisnake/internal/c/x87"
)

// An Expr is an expression.
type Expr interface{ Type() *types.Type }

// Typed is part of each expression.
type Typed struct{ T *types.Type }

// Type returns the expression's type.
func (t Typed) Type() *types.Type { return t.T }

// An Op is a binary operator, as C spells it.
type Op string

// The operators.
const (
	Add        Op = "+"
	Sub        Op = "-"
	Mul        Op = "*"
	Div        Op = "/"
	Mod        Op = "%"
	And        Op = "&"
	Or         Op = "|"
	Xor        Op = "^"
	ShiftLeft  Op = "<<"
	ShiftRight Op = ">>"

	Equal        Op = "=="
	NotEqual     Op = "!="
	Less         Op = "<"
	LessEqual    Op = "<="
	Greater      Op = ">"
	GreaterEqual Op = ">="

	// OrElse is the operator of a [Logical] that is not "&&".
	OrElse Op = "||"
)

// Holds reports whether a comparison is true of two values that [cmp.Compare] orders so.
func (op Op) Holds(order int) bool {
	switch op {
	case Equal:
		return order == 0
	case NotEqual:
		return order != 0
	case Less:
		return order < 0
	case LessEqual:
		return order <= 0
	case Greater:
		return order > 0
	}
	return order >= 0
}

// The expressions that stand for memory.
type (
	Variable struct {
		Typed
		Object *Object
	}
	Deref struct {
		Typed
		Pointer Expr
	}
	Member struct {
		Typed
		Record Expr
		Field  *types.Field
	}
)

// The expressions that have no effect of their own.
type (
	// Const is an integer or a pointer. Its value is in the range of its type.
	Const struct {
		Typed
		Value int64
		// Overflow, if not nil, has happened in working it out.
		Overflow *Overflow
	}
	// FloatConst may have more bits than its type, until it is used with something that is no constant.
	FloatConst struct {
		Typed
		Value x87.Float
	}
	// Address is that of a [Variable], a [Deref], a [Member] or a structure's value.
	Address struct {
		Typed
		Operand Expr
	}
	// VariadicArguments points to the function's first unnamed argument.
	VariadicArguments struct{ Typed }
	Convert           struct {
		Typed
		Operand Expr
	}
	// Negate is for floating point. An integer is subtracted from zero.
	Negate struct {
		Typed
		Operand Expr
	}
	// Binary is arithmetic on two operands of its own type, but for a shift, whose count is an int.
	Binary struct {
		Typed
		Pos         token.Pos
		Op          Op
		Left, Right Expr
		// IsOnAddresses says that the source has no such arithmetic, and that it may wrap round.
		IsOnAddresses bool
	}
	// Offset is a pointer moved by some bytes: an int, or for a huge pointer a long.
	Offset struct {
		Typed
		Pointer, Bytes Expr
	}
	// Linear is the long that a huge pointer stands for.
	Linear struct {
		Typed
		Pointer Expr
	}
	// Compare has two operands of one type.
	Compare struct {
		Typed
		Op          Op
		Left, Right Expr
	}
	Logical struct {
		Typed
		Op          Op
		Left, Right Expr
	}
	Conditional struct {
		Typed
		Condition, Yes, No Expr
	}
	Comma struct {
		Typed
		Left, Right Expr
	}
	// Let works out Value once, and then Body, in which Name stands for that value. It is for scalars.
	Let struct {
		Typed
		Name        *Placeholder
		Value, Body Expr
	}
)

// The expressions that have one.
type (
	Assign struct {
		Typed
		Target, Value Expr
	}
	// Update is a compound assignment, an increment or a decrement.
	// It works out Operand, then the target's place and old value, and then Result from those two.
	Update struct {
		Typed
		Target, Operand, Result Expr
		// Old and Given stand in Result for the old value and for Operand's. Given is nil if that is a constant.
		Old, Given *Placeholder
		Form       Form
	}
	Placeholder struct{ Typed }
	// Call has a pointer to the function.
	Call struct {
		Typed
		Pos       token.Pos
		Function  Expr
		Arguments []Expr
	}
)

// An Overflow is arithmetic on constants whose result does not fit an int of 16 bits.
type Overflow struct {
	Pos    token.Pos
	Result int64
}

// CanOverflow reports whether an operator on a type is one whose overflow is reported.
func CanOverflow(op Op, t *types.Type) bool {
	isSignedWord := t.Kind == types.Integer && t.Size() == 2 && !t.Unsigned
	return isSignedWord && (op == Add || op == Sub || op == Mul)
}

// A Form is the way in which an [Update] is written.
type Form uint8

// The forms.
const (
	Compound Form = iota
	Prefix
	Postfix // whose value is the old one
)
