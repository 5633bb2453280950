package syntax

import (
	"slices"

	"bgisnake/internal/c/token"
)

// naming says whether a declarator has a name.
type naming int

const (
	named    naming = iota
	abstract        // in a cast or in sizeof
	either          // a parameter
)

// declarator = {modifier | pointer} [name | "(" declarator ")"] {array | parameters}
// pointer = ("*" | "&" | name "::" "*") {"const" | "volatile"}
//
// A modifier belongs to the next "*" or name on its right, even beyond a parenthesis.
func (p *parser) declarator(naming naming) *Declarator {
	d := &Declarator{}
	d.Derivations = p.derivations(d, naming)
	if len(d.Derivations) > MaxNesting {
		token.Fail(d.Name.Pos, "the type is nested deeper than the limit of %d", MaxNesting)
	}
	return d
}

// derivations parses a declarator or one in parentheses, and notes its name and modifiers in d.
func (p *parser) derivations(d *Declarator, naming naming) []Derivation {
	defer p.nest()()
	pointers := p.pointers(d)

	var inner []Derivation
	switch {
	case p.peek().Is("(") && !p.startsParameters(naming):
		p.take()
		inner = p.derivations(d, naming)
		p.expect(")")
	case naming == named && p.IsCPP:
		p.path(d)
	case naming == named || naming == either && p.isName(p.peek()):
		d.Name = p.expectName("a name")
	default:
		d.Name.Pos = p.peek().Pos
	}
	return slices.Concat(pointers, p.suffixes(true), inner)
}

// path parses a declarator's name in C++. What follows a member's is in the scope of its class.
func (p *parser) path(d *Declarator) {
	qualifier := p.previewName(0).qualifier
	d.Path = p.name("a name")
	d.Name = d.Path.Token
	if qualifier != nil && d.Path.Qualifier != nil {
		p.openScope()
		for s := qualifier; s != nil && s != p.global; s = s.outer {
			p.scope.add(s)
		}
	}
}

// suffixes parses arrays, and perhaps lists of parameters. It leaves what can only be a constructor's arguments.
func (p *parser) suffixes(withFunctions bool) (suffixes []Derivation) {
	for {
		switch {
		case p.peek().Is("["):
			suffixes = append(suffixes, p.array())
		case p.peek().Is("(") && withFunctions && !p.startsArguments():
			suffixes = append(suffixes, p.parameters())
		default:
			slices.Reverse(suffixes)
			return suffixes
		}
	}
}

func (p *parser) startsArguments() bool {
	first, second := p.peekAt(1), p.peekAt(2)
	isMisspelledType := p.isName(first) && p.isName(second)
	return p.IsCPP && !first.Is(")") && !first.Is("...") && !first.Is("register") &&
		p.modifier(first) == "" && !p.startsTypeName(1) && !isMisspelledType
}

func (p *parser) pointers(d *Declarator) (pointers []Derivation) {
	last := &Pointer{}
	for {
		switch {
		case p.modifier(p.peek()) != "":
			d.modify(p.modifier(p.take()))
		case p.peek().Is("*"), p.IsCPP && p.peek().Is("&"):
			last = &Pointer{Distance: d.Distance, IsReference: p.take().Is("&")}
			pointers = append(pointers, last)
			d.Distance = ""
		case p.startsMemberPointer(0):
			last = &Pointer{Class: p.name("the name of a class")}
			pointers = append(pointers, last)
			p.expect("::")
			p.expect("*")
		case p.accept("const"):
			last.Const = true
		case p.accept("volatile"):
			last.Volatile = true
		default:
			return pointers
		}
	}
}

func (d *Declarator) modify(modifier string) {
	switch modifier {
	case "near", "far", "huge":
		d.Distance = modifier
	case "interrupt":
		d.Distance = "far"
	case "pascal":
		d.Pascal = true
	}
}

// startsParameters reports whether the "(" that is next, where a name could stand, begins a list of parameters.
func (p *parser) startsParameters(naming naming) bool {
	following := p.peekAt(1)
	return naming != named && (following.Is(")") || following.Is("...") || p.startsType(1))
}

// array = "[" [conditional] "]"
func (p *parser) array() *Array {
	a := &Array{Pos: p.take().Pos}
	if !p.peek().Is("]") {
		a.Length = p.conditional()
	}
	p.expect("]")
	return a
}

// parameters = "(" [name {"," name} | parameter {"," parameter} [[","] "..."] | "..."] ")" ["const"]
// parameter = typeName ["=" assignment]
func (p *parser) parameters() *Function {
	f := &Function{Pos: p.take().Pos, IsPrototype: p.IsCPP}
	p.refuseUnknownType()
	switch {
	case p.peek().Is(")"):
	case !p.IsCPP && p.isName(p.peek()) && !p.isTypeName(0):
		for more := true; more; more = p.accept(",") {
			f.Names = append(f.Names, p.expectName("the name of a parameter"))
		}
	case p.peek().Is("void") && p.peekAt(1).Is(")"):
		p.take()
		f.IsPrototype = true
	default:
		f.IsPrototype = true
		p.parameterTypes(f)
	}
	p.expect(")")
	f.IsConst = p.acceptKeyword("const")
	return f
}

func (p *parser) parameterTypes(f *Function) {
	for more := true; more && !p.peek().Is("..."); more = p.accept(",") {
		if !p.startsDeclaration() && !p.startsType(0) {
			p.refuseUnknownType()
			p.failExpecting("the type of a parameter")
		}
		parameter := p.typeName(either)
		if p.acceptKeyword("=") {
			parameter.Declarator.Initializer = p.assignment()
		}
		f.Parameters = append(f.Parameters, parameter)
	}
	f.IsVariadic = p.accept("...")
}
