// Package ir is a checked program: a tree in which each name is resolved, each
// expression has a type, and each conversion that C makes silently is spelled out.
// Nothing is left of C++: its classes are structures here, and its members' functions plain ones.
package ir

import (
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// A Unit is one source file.
type Unit struct {
	// Globals are what is declared outside functions or as extern, in the order of the first declarations.
	Globals []*Object
	// Initialized are the variables that have an initial value, in the order in which they got it.
	// To Turbo C++, any variable of C++ has one. A variable that is listed twice has the first of its places.
	Initialized []*Object
	// LocalStatics are the static variables of functions that have none.
	LocalStatics []*Object
	// Literals are the strings.
	Literals  []*Object
	Functions []*Function
	// Startup and Cleanup, if not nil, construct and destroy the variables of C++ that outlast main.
	Startup, Cleanup *Object

	Extensions []token.Extension
}

// Add makes another unit's definitions a part of this one.
func (u *Unit) Add(other *Unit) {
	u.Globals = append(u.Globals, other.Globals...)
	u.Initialized = append(u.Initialized, other.Initialized...)
	u.LocalStatics = append(u.LocalStatics, other.LocalStatics...)
	u.Literals = append(u.Literals, other.Literals...)
	u.Functions = append(u.Functions, other.Functions...)
}

// A Storage says where an object lives.
type Storage uint8

// The storages.
const (
	External Storage = iota // known to all units
	Static                  // lasts as long, but is its unit's own
	Local
	Parameter
)

// An Object is a variable, a function or a string.
type Object struct {
	Name    string
	Type    *types.Type
	Storage Storage
	Pos     token.Pos
	// IsDefined says that this unit has the variable's memory, or the function's body.
	IsDefined bool
	// IsShared says that each unit which includes some header defines the variable, and that all those are one.
	IsShared bool
	// Distance is other than near for a variable that is declared to lie outside the data segment.
	Distance types.Distance
	// Data is the initial value, or nil.
	Data *Data

	// Uses counts its mentions in expressions, of which FirstUse is the first.
	Uses     int
	FirstUse token.Pos
	// DeclaredAt is the index of a local's declaration in [Scope.Statements].
	DeclaredAt int
	// IsRegister says that it is declared register, and IsAddressed that the program takes its address.
	IsRegister, IsAddressed bool
}

// IsAutomatic reports whether each call of a function has the object for itself.
func (o *Object) IsAutomatic() bool { return o.Storage == Local || o.Storage == Parameter }

// Data is an initial value. The bytes that it lacks at the end are zero.
type Data struct {
	Bytes      []byte
	References []Reference
}

// A Reference is a place in some data that is to hold an object's address.
type Reference struct {
	Offset int
	Size   int // 2 for only the address's offset, or 4
	Target *Object
	Addend int
}

// A Function is a function's definition.
type Function struct {
	*Object
	Parameters []*Object
	Locals     *Scope
	Body       *Block
	End        token.Pos
}

// A Scope has the variables of one block.
type Scope struct {
	Variables []*Object
	Inner     []*Scope
	// Statements are those between its braces, if it has any.
	Statements []Stmt
}

// A Label is a place to jump to. Its identity is all that it has.
type Label struct{ Name string }

// A Stmt is a statement.
type Stmt interface{ statement() }

// The statements. A condition is any scalar, and holds if it is not zero.
type (
	Block    struct{ Statements []Stmt }
	Evaluate struct {
		Pos  token.Pos
		Expr Expr
	}
	If struct {
		Pos        token.Pos
		Condition  Expr
		Then, Else Stmt // Else may be nil
	}
	Loop struct {
		Pos             token.Pos
		Condition       Expr // or nil
		TestsFirst      bool
		Body            Stmt
		Next            Stmt // or nil
		Continue, Break *Label
	}
	Switch struct {
		Pos            token.Pos
		Value          Expr
		Cases          []Case
		Default, Break *Label // the same if there is no default
		Body           Stmt
	}
	// Mark is where a label stands.
	Mark struct{ Label *Label }
	Goto struct {
		Pos   token.Pos
		Label *Label
	}
	Return struct {
		Pos   token.Pos
		Value Expr // or nil
	}
)

// A Case is a case label of a switch.
type Case struct {
	Value *Const
	Label *Label
}

func (*Block) statement()    {}
func (*Evaluate) statement() {}
func (*If) statement()       {}
func (*Loop) statement()     {}
func (*Switch) statement()   {}
func (*Mark) statement()     {}
func (*Goto) statement()     {}
func (*Return) statement()   {}
