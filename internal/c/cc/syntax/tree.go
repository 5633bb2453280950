package syntax

import "bgisnake/internal/c/token"

// A File is a translation unit.
type File struct {
	Declarations []*Declaration
	Extensions   []token.Extension
}

// A Declaration declares some names, or defines a function. In C++ it may be only a Group or a Using.
type Declaration struct {
	Specifiers  *Specifiers
	Declarators []*Declarator

	// Body, if not nil, is that of the function that the only declarator names.
	Body *Block
	// Parameters are the declarations between an old-style definition's parentheses and its body.
	Parameters []*Declaration
	// Initializers are a constructor's, for its bases and members.
	Initializers []*Initializer
	// Branches says that the body has a loop, a switch or a goto.
	Branches bool

	Template *Template
	Group    *Group
	Using    *Using
}

// Specifiers are the part of a declaration that its declarators share.
type Specifiers struct {
	Pos                                        token.Pos
	Storage                                    string // "typedef", "static" and so on, or ""
	Const, Volatile                            bool
	Inline, Virtual, Friend, Explicit, Mutable bool
	// Words are the keywords of a basic type, such as "unsigned" and "long".
	Words []string

	// At most one of these is set.
	Named  *Name // by a typedef, or in C++ any type by its name
	Record *Record
	Enum   *Enum

	members *scope // of that type, for a typedef to have too
}

// HasType reports whether a type is given. Without one it is int.
func (s *Specifiers) HasType() bool { return len(s.Words) > 0 || s.hasNamedType() }

func (s *Specifiers) hasNamedType() bool { return s.Named != nil || s.Record != nil || s.Enum != nil }

// A Record is a struct, a union or a class, as far as one place tells of it.
type Record struct {
	Keyword, Tag token.Token
	IsDefinition bool
	Bases        []Base
	Members      []*Declaration
}

// An Enum is an enumeration. It has no constants where it is only named.
type Enum struct {
	Tag          token.Token
	IsDefinition bool
	Constants    []Enumerator
}

// An Enumerator is a constant of an enumeration. Its value may be nil.
type Enumerator struct {
	Name  token.Token
	Value Expr
}

// A Declarator gives a name a type that is derived from the specifiers' type.
type Declarator struct {
	// Name has no text in an abstract declarator, but still a place.
	Name token.Token
	// Path is all of the name in C++, and else nil.
	Path *Name
	// Derivations are in the order in which they apply: for "*a[3]", first the pointer and then the array.
	Derivations []Derivation
	// Distance is "far" or "huge" for a variable that lies outside the data segment.
	Distance string
	Pascal   bool

	Width       Expr // of a bit field
	Initializer Expr // or a parameter's default
}

// A Derivation is a [Pointer], an [Array] or a [Function].
type Derivation interface{ derivation() }

// The derivations.
type (
	Pointer struct {
		Distance        string // "near", "far", "huge" or ""
		Const, Volatile bool
		IsReference     bool
		Class           *Name // if it points to a member
	}
	Array struct {
		Pos    token.Pos
		Length Expr // or nil
	}
	Function struct {
		Pos token.Pos
		// IsPrototype says that the parameters have types. Otherwise they are only Names.
		IsPrototype, IsVariadic bool
		IsConst                 bool
		Parameters              []*TypeName
		Names                   []token.Token
	}
)

func (*Pointer) derivation()  {}
func (*Array) derivation()    {}
func (*Function) derivation() {}

// A TypeName is the type in a cast or in sizeof, or a parameter.
type TypeName struct {
	Specifiers *Specifiers
	Declarator *Declarator
}

// Function returns the parameter list that makes the declarator's name a function, or nil.
func (d *Declarator) Function() *Function {
	if len(d.Derivations) == 0 {
		return nil
	}
	function, _ := d.Derivations[len(d.Derivations)-1].(*Function)
	return function
}

// At is the token that a node of the tree is known by: its name, its operator or its keyword.
type At struct{ token.Token }

// Where returns the node's place.
func (a At) Where() token.Pos { return a.Pos }

// An Expr is an expression or an initializer.
type Expr interface{ Where() token.Pos }

// The expressions.
type (
	// Name has more than its token only in C++. That of an operator or a destructor is one, as in "operator+".
	Name struct {
		At
		Qualifier  *Name // what stands before "::"
		IsGlobal   bool  // "::" stands before it, and nothing before that
		Template   *TemplateArguments
		Conversion *TypeName // for "operator int"
	}
	Constant struct{ At } // a number or a character
	String   struct {
		At
		Parts []token.Token // that stand side by side
	}
	// Ellipsis is Turbo C's "...", which points to a function's unnamed arguments.
	Ellipsis struct{ At }
	Prefix   struct {
		At
		Operand Expr
	}
	Postfix struct {
		At
		Operand Expr
	}
	// Binary has the logical operators and the comma too.
	Binary struct {
		At
		Left, Right Expr
	}
	Assignment struct {
		At
		Target, Value Expr
	}
	Conditional struct {
		At
		Condition, Yes, No Expr
	}
	Call struct {
		At
		Function  Expr
		Arguments []Expr
	}
	Index struct {
		At
		Array, Index Expr
	}
	Member struct {
		At
		Operand Expr
		Name    *Name
	}
	Cast struct {
		At
		Type    *TypeName
		Operand Expr
	}
	// Sizeof has either a type or an operand.
	Sizeof struct {
		At
		Type    *TypeName
		Operand Expr
	}
	// List is an initializer in braces.
	List struct {
		At
		Elements []Expr
	}
)

// A Stmt is a statement.
type Stmt interface{ Where() token.Pos }

// The statements.
type (
	Block struct {
		At
		Statements []Stmt
		End        token.Pos
	}
	Declare struct {
		At
		Declaration *Declaration
	}
	// Evaluate has no expression if it is only a semicolon.
	Evaluate struct {
		At
		Expr Expr
	}
	If struct {
		At
		Condition  Expr
		Then, Else Stmt
	}
	// Loop is for, while or do, as its keyword tells. All but the body may be nil.
	Loop struct {
		At
		Init            Stmt
		Condition, Next Expr
		Body            Stmt
	}
	Switch struct {
		At
		Value Expr
		Body  Stmt
	}
	// Label is a name, "default", or "case" with a value. It stands in a block before what it labels.
	Label struct {
		At
		Value Expr
	}
	// Jump is break, continue, or goto with a label.
	Jump struct {
		At
		Label token.Token
	}
	Return struct {
		At
		Value Expr // or nil
	}
)
