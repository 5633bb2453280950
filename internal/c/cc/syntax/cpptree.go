package syntax

import "bgisnake/internal/c/token"

// The parts of the tree that only C++ has.

// A Base is a class that another is derived from.
type Base struct {
	Name      *Name
	IsVirtual bool
}

// An Initializer gives a base or a member its arguments. It has no name if it is for the only base.
type Initializer struct {
	Name      *Name
	Arguments *Arguments
}

// A Template is the head of a declaration that has parameters.
type Template struct{ Parameters []TemplateParameter }

// A TemplateParameter stands for a type, or if it has a Type itself, for a constant.
type TemplateParameter struct {
	Name    token.Token
	Type    *TypeName
	Default *TemplateArgument
}

// TemplateArguments are what stands between "<" and ">".
type TemplateArguments struct{ List []TemplateArgument }

// A TemplateArgument is either a type or a value.
type TemplateArgument struct {
	Type  *TypeName
	Value Expr
}

// A Group is the declarations of a namespace, or if it has no name, those of an extern "C".
type Group struct {
	Name         token.Token
	IsC          bool
	Declarations []*Declaration
}

// A Using brings a name into scope, or all the names of a namespace.
type Using struct {
	Name        *Name
	IsNamespace bool
}

// The expressions.
type (
	This struct{ At }
	// Arguments is an initializer in parentheses.
	Arguments struct {
		At
		List []Expr
	}
	// Construct is a type with arguments, as in "Point(1, 2)" or "int(x)".
	Construct struct {
		At
		Type      *Specifiers
		Arguments *Arguments
	}
	// New has a Count if it makes an array, and Type is then that of an element.
	New struct {
		At
		IsGlobal  bool
		Placement []Expr
		Type      *TypeName
		Count     Expr
		Arguments *Arguments // or nil
	}
	Delete struct {
		At
		IsGlobal, IsArray bool
		Operand           Expr
	}
)
