package check

import (
	"fmt"
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// declaration checks one of any kind, and returns the statements that initialize its automatic variables.
func (c *checker) declaration(d *syntax.Declaration) []ir.Stmt {
	switch {
	case d.Group != nil:
		c.group(d.Group)
	case d.Using != nil:
		c.using(d.Using)
	case d.Template != nil:
		c.declareTemplate(d)
	case d.Body != nil && !c.isCPP:
		c.defineFunction(d)
	default:
		return c.declare(d)
	}
	return nil
}

func (c *checker) declare(d *syntax.Declaration) (statements []ir.Stmt) {
	s := d.Specifiers
	if s.Storage == "auto" && !s.HasType() && c.isWindows && c.isCPP {
		token.Fail(s.Pos, "bgisnake lacks the 'auto' that stands for a type")
	}
	base := c.baseType(s)
	if c.isCPP && len(d.Declarators) == 0 && s.Record != nil && s.Record.Tag.Text == "" {
		c.declareAnonymous(base, s)
	}
	for _, declarator := range d.Declarators {
		isNoted := s.Friend && (declarator.Function() == nil || declarator.Path.Qualifier != nil)
		if !isNoted { // since anyone may use any member, a friend matters only as a declaration
			statements = append(statements, c.declareName(d, declarator, base)...)
		}
	}
	return statements
}

func (c *checker) declareName(d *syntax.Declaration, declarator *syntax.Declarator, base *types.Type) []ir.Stmt {
	defer c.enterQualifier(declarator)()
	t, storage := c.derive(base, declarator), d.Specifiers.Storage
	isFunction := t.Kind == types.Function
	switch {
	case isFunction && c.isCPP && storage != "typedef":
		c.declareRoutine(d, declarator, t)
	case declarator.Initializer != nil && (isFunction || storage == "typedef"):
		token.Fail(declarator.Name.Pos, "%v is no variable, and cannot be initialized", declarator.Name)
	case storage == "typedef":
		c.bind(declarator.Name, symbol{typedef: t})
	case isFunction:
		c.declareGlobal(declarator, t, storage)
	default:
		return c.declareVariable(d.Specifiers, declarator, t)
	}
	return nil
}

func (c *checker) declareVariable(s *syntax.Specifiers, d *syntax.Declarator, t *types.Type) []ir.Stmt {
	home := c.home()
	switch {
	case home.class != nil && c.openClasses > 0:
		c.declareMember(home.class, s, d, t)
	case home.class != nil:
		c.defineStaticMember(home.class, d, t)
	case isOperator(d.Name.Text):
		token.Fail(d.Name.Pos, "%v must be a function", d.Name)
	case home.isNamespace || s.Storage == "extern":
		c.declareGlobalVariable(d, t, s.Storage)
	case s.Storage == "static":
		return c.declareLocalStatic(d, t)
	default:
		return c.declareLocal(d, t, s.Storage)
	}
	return nil
}

// declareGlobal declares a function or a variable that other declarations may name too.
func (c *checker) declareGlobal(d *syntax.Declarator, t *types.Type, storage string) *ir.Object {
	name := d.Name
	if !c.hasCLinkage {
		name.Text = c.home().prefix + name.Text
	}
	o := c.globals[name.Text]
	isOwnConstant := c.isCPP && o == nil && t.IsConst() && storage != "extern"
	if o == nil {
		o = c.newGlobal(name, t)
	} else {
		c.redeclare(o, d.Name, t)
	}
	if storage == "static" || isOwnConstant {
		o.Storage = ir.Static
	}
	o.Distance = max(o.Distance, distances[d.Distance])
	if t.Kind == types.Function {
		o.Distance = min(o.Distance, types.Far) // a huge one differs only in its code
	}
	c.bind(d.Name, symbol{object: o})
	return o
}

func (c *checker) newGlobal(name token.Token, t *types.Type) *ir.Object {
	o := &ir.Object{Name: name.Text, Type: t, Storage: ir.External, Pos: name.Pos}
	c.globals[o.Name] = o
	c.unit.Globals = append(c.unit.Globals, o)
	return o
}

// redeclare adds what a further declaration tells of an object's type.
func (c *checker) redeclare(o *ir.Object, name token.Token, t *types.Type) {
	wasImplicit := c.undeclared[o]
	delete(c.undeclared, o)
	switch {
	case types.Compatible(o.Type, t):
	case wasImplicit && c.needsNoDeclaration(t):
		c.extension(o.FirstUse, "a call of a void function before its declaration")
	case wasImplicit:
		token.Fail(name.Pos, "%v is declared as '%v', but was taken for 'int ()' at its call%s; declare it before that",
			name, t, whereDeclared(o, name.Pos))
	default:
		token.Fail(name.Pos, "%v is declared as '%v' here, and as '%v'%s", name, t, o.Type, whereDeclared(o, name.Pos))
	}
	tellsLess := t.Kind == types.Array && t.Length == 0 ||
		t.Kind == types.Function && !t.Signature.IsPrototype && !wasImplicit
	if !tellsLess {
		o.Type = t
	}
}

// needsNoDeclaration reports whether a function is void, and takes what a call without a prototype would pass.
func (c *checker) needsNoDeclaration(t *types.Type) bool {
	needsPrototype := func(p *types.Type) bool { return p.IsArithmetic() && p.Size() > c.Int.Size() }
	isVoidFunction := t.Kind == types.Function && t.Elem.Kind == types.Void
	return isVoidFunction && !slices.ContainsFunc(t.Signature.Parameters, needsPrototype)
}

// whereDeclared returns the end of a message, made at one place, that points to an object's first declaration.
func whereDeclared(o *ir.Object, from token.Pos) string {
	switch {
	case o == nil:
		return ""
	case o.Pos.File == from.File:
		return fmt.Sprint(" on line ", o.Pos.Line)
	case o.Pos.IsInLibrary():
		return " in " + o.Pos.File
	}
	return " in another file"
}

// declareGlobalVariable lets a variable be defined many times, as long as only one gives it a value.
func (c *checker) declareGlobalVariable(d *syntax.Declarator, t *types.Type, storage string) {
	if storage == "auto" || storage == "register" {
		token.Fail(d.Name.Pos, "%v is outside any function, and cannot be %s", d.Name, storage)
	}
	o := c.declareGlobal(d, t, storage)
	if d.Initializer != nil && (o.Data != nil || c.isConstructedGlobal[o]) {
		token.Fail(d.Name.Pos, "%v has already been initialized", d.Name)
	}
	isDefinition := storage != "extern" || d.Initializer != nil
	o.IsDefined = o.IsDefined || isDefinition
	o.IsShared = c.isInTemplate()
	switch {
	case isDefinition && c.isCPP && !c.isConstructedGlobal[o]:
		c.initializeGlobal(o, d.Initializer)
	case d.Initializer != nil:
		c.initializeStatic(o, d.Initializer)
	}
}

func (c *checker) declareLocalStatic(d *syntax.Declarator, t *types.Type) (statements []ir.Stmt) {
	o := &ir.Object{Name: d.Name.Text, Type: t, Storage: ir.Static, Pos: d.Name.Pos, IsDefined: true}
	o.Distance = distances[d.Distance]
	c.bind(d.Name, symbol{object: o})
	r := c.function.routine
	if r != nil && r.isShared {
		c.share(o, r.object.Name+"::"+o.Name)
	}
	switch {
	case c.isCPP:
		statements = c.initializeOnce(o, d.Initializer)
	case d.Initializer != nil:
		c.initializeStatic(o, d.Initializer)
	}
	if o.Data == nil {
		c.unit.LocalStatics = append(c.unit.LocalStatics, o)
	}
	c.requireSize(o)
	return statements
}

func (c *checker) declareLocal(d *syntax.Declarator, t *types.Type, storage string) (statements []ir.Stmt) {
	o := &ir.Object{Name: d.Name.Text, Type: t, Storage: ir.Local, Pos: d.Name.Pos, IsRegister: storage == "register"}
	c.bind(d.Name, symbol{object: o})
	c.function.scope.Variables = append(c.function.scope.Variables, o)
	statements = c.initializeLocal(o, d.Initializer)
	c.requireSize(o)
	if c.isCPP {
		statements = c.beginLifetime(o, statements)
	}
	return statements
}

// requireSizes is for the end of the unit, by which a global's type may have been completed.
func (c *checker) requireSizes() {
	for _, o := range c.unit.Globals {
		if o.IsDefined && o.Type.Kind != types.Function {
			c.requireSize(o)
		}
	}
}

func (c *checker) requireSize(o *ir.Object) {
	const segment = 1<<16 - 1
	c.finishInstanceOf(o.Type)
	size := o.Type.Size()
	switch {
	case size == 0:
		token.Fail(o.Pos, "'%s' has the type '%v', whose size is not known", o.Name, o.Type)
	case size > segment && o.Distance != types.Huge && !c.isWindows:
		token.Fail(o.Pos, "'%s' has %d bytes, and a segment only 64 KB", o.Name, size)
	}
}
