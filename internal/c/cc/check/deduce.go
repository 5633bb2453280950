package check

import (
	"fmt"
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// A functionTemplate makes a function for each list of types that its calls need.
type functionTemplate struct {
	declaration *syntax.Declaration // its definition, once there is one
	owner       *scope              // a class or a namespace
	// pattern is its type, with a stand-in for each of its parameters. What cannot be told of them is void there.
	pattern   *types.Type
	standIns  []*types.Record
	instances []functionInstance
}

type functionInstance struct {
	arguments []symbol
	*routine
}

func (c *checker) declareFunctionTemplate(d *syntax.Declaration) {
	declarator := d.Declarators[0]
	if declarator.Function() == nil {
		token.Fail(declarator.Name.Pos, "a template must be that of a class or a function")
	}
	defer c.enterQualifier(declarator)()
	template := &functionTemplate{declaration: d, owner: c.scope}
	if d.Specifiers.Friend {
		template.owner = c.namespace()
	}
	c.makePattern(template)

	named := &routine{name: declarator.Name.Text, class: template.owner.class}
	if named.class != nil && named.name == named.class.name {
		named.role = constructor
	}
	functions := c.overloadsFor(named, template.owner, declarator.Name)
	isSame := func(other *functionTemplate) bool { return other.title() == template.title() }
	i := slices.IndexFunc(functions.templates, isSame)
	switch {
	case i < 0:
		functions.templates = append(functions.templates, template)
	case d.Body != nil:
		functions.templates[i].declaration = d
	}
}

func (t *functionTemplate) declarator() *syntax.Declarator { return t.declaration.Declarators[0] }

func (t *functionTemplate) title() string {
	return fmt.Sprint(t.pattern.Signature, t.declarator().Function().IsConst)
}

func (c *checker) makePattern(template *functionTemplate) {
	var arguments []symbol
	for i, parameter := range template.declaration.Template.Parameters {
		if parameter.Type != nil {
			token.Fail(parameter.Name.Pos, "the parameters of a function's template must be types")
		}
		k := c.newClass(&syntax.Record{}, fmt.Sprint("T", i+1), nil, "")
		k.isPattern, k.t.Record.Size = true, 1 // so that there can be arrays of it
		template.standIns = append(template.standIns, k.t.Record)
		arguments = append(arguments, symbol{typedef: k.t})
	}
	defer c.enter(bindArguments(c.scope, template.declaration.Template.Parameters, arguments))()
	list := template.declarator().Function()
	signature := &types.Signature{IsPrototype: true, IsVariadic: list.IsVariadic}
	for _, parameter := range list.Parameters {
		t := c.Void
		c.attempt(func() { t = c.parameterType(c.typeName(parameter), parameter.Declarator) })
		signature.Parameters = append(signature.Parameters, t)
	}
	template.pattern = types.FunctionOf(c.Void, signature)
}

// isPattern reports whether a type has a stand-in in it.
func (c *checker) isPattern(t *types.Type) bool {
	switch t.Kind {
	case types.Pointer, types.Array:
		return c.isPattern(t.Elem)
	case types.Function:
		return c.isPattern(t.Elem) || slices.ContainsFunc(t.Signature.Parameters, c.isPattern)
	case types.Struct:
		return c.classOf(t).isPattern
	}
	return false
}

// A deduction finds the types that a template's parameters must stand for.
type deduction struct {
	*checker
	template  *functionTemplate
	arguments []symbol
	given     int // how many of them the call has spelled out
}

func (c *checker) newDeduction(template *functionTemplate) *deduction {
	return &deduction{checker: c, template: template, arguments: make([]symbol, len(template.standIns))}
}

// takeArgument reports whether an argument of some type can be given to a parameter.
func (d *deduction) takeArgument(parameter, argument *types.Type) bool {
	if parameter.IsReference {
		return d.unify(parameter.Elem, argument)
	}
	return d.unify(parameter.Unqualified(), decayedType(d.Model, argument))
}

func (d *deduction) unify(pattern, t *types.Type) bool {
	if !d.isPattern(pattern) {
		return true // a conversion may still make it fit
	}
	i := slices.Index(d.template.standIns, pattern.Record)
	if i >= 0 {
		return i < d.given || d.settle(i, pattern, t)
	}
	switch {
	case pattern.Kind != t.Kind:
		return false
	case pattern.Kind == types.Struct:
		return d.unifyInstance(d.classOf(pattern), d.classOf(t))
	case pattern.Kind == types.Function:
		return d.unify(pattern.Elem, t.Elem) &&
			slices.EqualFunc(pattern.Signature.Parameters, t.Signature.Parameters, d.unify)
	}
	return d.unify(pattern.Elem, t.Elem)
}

func (d *deduction) settle(i int, pattern, t *types.Type) bool {
	if pattern.Const {
		t = t.Unqualified()
	}
	if d.arguments[i].typedef == nil {
		d.arguments[i].typedef = t
	}
	return types.Same(d.arguments[i].typedef, t)
}

// unifyInstance is for a pattern such as "List<T>", which a class derived from an instance fits too.
func (d *deduction) unifyInstance(pattern, k *class) bool {
	unify := func(a, b symbol) bool { return a.typedef == nil || b.typedef != nil && d.unify(a.typedef, b.typedef) }
	for _, candidate := range append([]*class{k}, k.ancestors...) {
		if candidate.template == pattern.template {
			return slices.EqualFunc(pattern.arguments, candidate.arguments, unify)
		}
	}
	return false
}

// instanceForCall returns nil if the arguments do not fit the template.
func (c *checker) instanceForCall(template *functionTemplate, call invocation) *routine {
	d := c.newDeduction(template)
	if call.template != nil {
		for _, argument := range call.template.List {
			if argument.Type == nil || d.given == len(d.arguments) {
				return nil
			}
			d.arguments[d.given].typedef = c.typeName(argument.Type)
			d.given++
		}
	}
	for i, parameter := range template.pattern.Signature.Parameters {
		if i < len(call.arguments) && !d.takeArgument(parameter, call.arguments[i].Type()) {
			return nil
		}
	}
	return d.instance(call.pos)
}

// instanceWithType is for a pointer to a function.
func (c *checker) instanceWithType(template *functionTemplate, t *types.Type) *routine {
	d := c.newDeduction(template)
	if t.Kind != types.Function || !d.unify(template.pattern, t) {
		return nil
	}
	return d.instance(template.declarator().Name.Pos)
}

// isMoreSpecial reports whether one template takes only what another does, and less.
func (c *checker) isMoreSpecial(a, b *functionTemplate) bool {
	covers := func(general, special *functionTemplate) bool {
		d := c.newDeduction(general)
		takes := func(parameter, argument *types.Type) bool {
			if !c.isPattern(parameter) { // one type does not cover all that a stand-in can be
				return !c.isPattern(argument)
			}
			return d.takeArgument(parameter, argument.Referent())
		}
		return slices.EqualFunc(general.pattern.Signature.Parameters, special.pattern.Signature.Parameters, takes)
	}
	return covers(b, a) && !covers(a, b)
}

// instance returns the function for the types that were found, or nil if some are missing or make no function.
func (d *deduction) instance(pos token.Pos) (r *routine) {
	template, arguments := d.template, d.arguments
	if slices.Contains(arguments, symbol{}) {
		return nil
	}
	for _, instance := range template.instances {
		if slices.EqualFunc(instance.arguments, arguments, isSameArgument) {
			return instance.routine
		}
	}
	d.generate(pos, instanceCost)
	scope := func() *scope {
		return bindArguments(template.owner, template.declaration.Template.Parameters, arguments)
	}
	failure := d.attempt(func() {
		d.scope = scope()
		specifiers, declarator := template.declaration.Specifiers, template.declarator()
		r = d.newRoutine(specifiers, declarator, d.derive(d.baseType(specifiers), declarator), template.owner)
		d.addDefaults(r, declarator)
	})
	if failure != nil {
		return nil
	}
	r.template, r.object.Storage = template, ir.Static
	r.isExpanded = template.declaration.Specifiers.Inline && !template.declaration.Branches
	r.pending = func() {
		if template.declaration.Body != nil {
			d.defineRoutine(r, scope(), template.declaration)
		}
	}
	template.instances = append(template.instances, functionInstance{arguments, r})
	d.unit.Globals = append(d.unit.Globals, r.object)
	return r
}
