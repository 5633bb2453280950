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

// declarator = {modifier | "*" {"const" | "volatile"}} [name | "(" declarator ")"] {array | parameters}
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
	case naming == named || naming == either && isName(p.peek()):
		d.Name = p.expectName("a name")
	default:
		d.Name.Pos = p.peek().Pos
	}

	var suffixes []Derivation
	for p.peek().Is("[") || p.peek().Is("(") {
		if p.peek().Is("[") {
			suffixes = append(suffixes, p.array())
		} else {
			suffixes = append(suffixes, p.parameters())
		}
	}
	slices.Reverse(suffixes)
	return slices.Concat(pointers, suffixes, inner)
}

func (p *parser) pointers(d *Declarator) (pointers []Derivation) {
	last := &Pointer{}
	for {
		switch {
		case modifiers[p.peek().Text] != "":
			d.modify(modifiers[p.take().Text])
		case p.accept("*"):
			last = &Pointer{Distance: d.Distance}
			pointers = append(pointers, last)
			d.Distance = ""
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
	return naming != named && (following.Is(")") || following.Is("...") || p.startsType(following))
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

// parameters = "(" [name {"," name} | parameter {"," parameter} [[","] "..."] | "..."] ")"
func (p *parser) parameters() *Function {
	f := &Function{Pos: p.take().Pos}
	p.refuseUnknownType()
	switch {
	case p.peek().Is(")"):
	case isName(p.peek()) && !p.isTypedef(p.peek()):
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
	return f
}

func (p *parser) parameterTypes(f *Function) {
	for more := true; more && !p.peek().Is("..."); more = p.accept(",") {
		if !p.startsDeclaration() {
			p.refuseUnknownType()
			p.failExpecting("the type of a parameter")
		}
		f.Parameters = append(f.Parameters, p.typeName(either))
	}
	f.IsVariadic = p.accept("...")
}
