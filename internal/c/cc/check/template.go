package check

import (
	"fmt"
	"slices"
	"strings"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

const (
	// instanceCost is how many calls an instance of a template counts as, toward [MaxGenerated].
	instanceCost = 100
	// longestTitle bounds an instance's name, which typedefs can double with each line.
	longestTitle = 1000
)

// A classTemplate makes a class of each list of arguments. Its text is checked anew for each.
type classTemplate struct {
	parameters []syntax.TemplateParameter
	record     *syntax.Record
	scope      *scope // in which it is declared
	instances  []*class
	// members are the definitions outside the class.
	members []*syntax.Declaration
}

// instance is what a class has if a template has made it.
type instance struct {
	template  *classTemplate
	arguments []symbol // each a type or a constant
	// isPattern says that it only stands for what a function template takes, and so is never defined.
	isPattern bool
}

func (c *checker) declareTemplate(d *syntax.Declaration) {
	if len(d.Declarators) == 0 {
		c.declareClassTemplate(d)
		return
	}
	name := d.Declarators[0].Path
	for name.Qualifier != nil && name.Qualifier.Template == nil {
		name = name.Qualifier
	}
	if name.Qualifier == nil {
		c.declareFunctionTemplate(d)
		return
	}
	bare := *name.Qualifier
	bare.Template = nil
	template := c.templateOf(c.mustResolve(&bare, qualifiers), &bare)
	template.members = append(template.members, d)
}

func (c *checker) declareClassTemplate(d *syntax.Declaration) {
	r := d.Specifiers.Record
	if r == nil || r.Tag.Text == "" {
		token.Fail(d.Specifiers.Pos, "a template must be that of a class or a function")
	}
	if d.Specifiers.Friend {
		return
	}
	template := c.scope.names[r.Tag.Text].template
	if template == nil {
		template = &classTemplate{parameters: d.Template.Parameters, record: r, scope: c.scope}
		c.bind(r.Tag, symbol{template: template})
	} else if template.record.IsDefinition && r.IsDefinition {
		token.Fail(r.Tag.Pos, "%v is already defined", r.Tag)
	}
	if len(d.Template.Parameters) != len(template.parameters) {
		token.Fail(r.Tag.Pos, "%v has been declared with other parameters", r.Tag)
	}
	if r.IsDefinition {
		template.parameters, template.record = d.Template.Parameters, r
		c.finishInstances()
	}
}

// templateOf takes an instance's own name for its template.
func (c *checker) templateOf(sym symbol, n *syntax.Name) *classTemplate {
	if sym.typedef != nil && c.classOf(sym.typedef) != nil {
		sym.template = c.classOf(sym.typedef).template
	}
	if sym.template == nil {
		token.Fail(n.Pos, "%v is no template of a class", n.Token)
	}
	return sym.template
}

// instanceFor returns the class that a name with template arguments stands for.
func (c *checker) instanceFor(sym symbol, n *syntax.Name) *types.Type {
	template := c.templateOf(sym, n)
	arguments := c.templateArguments(template, n)
	for _, k := range template.instances {
		if slices.EqualFunc(k.arguments, arguments, isSameArgument) {
			return k.t
		}
	}

	var words []string
	isPattern := false
	for _, argument := range arguments {
		if argument.typedef == nil {
			words = append(words, fmt.Sprint(argument.constant.Value))
		} else {
			words = append(words, argument.typedef.String())
			isPattern = isPattern || c.isPattern(argument.typedef)
		}
	}
	title := template.record.Tag.Text + "<" + strings.Join(words, ", ") + ">"
	if len(title) > longestTitle {
		token.Fail(n.Pos, "the arguments of %v are longer than the limit of %d characters", n.Token, longestTitle)
	}
	c.generate(n.Pos, instanceCost)
	k := c.newClass(template.record, title, template.scope, template.scope.prefix)
	k.instance = instance{template: template, arguments: arguments, isPattern: isPattern}
	template.instances = append(template.instances, k)
	if !isPattern {
		c.instances, c.unfinished = append(c.instances, k), append(c.unfinished, k)
		c.finishInstances()
	}
	return k.t
}

func (c *checker) templateArguments(template *classTemplate, n *syntax.Name) (arguments []symbol) {
	given, parameters := n.Template.List, template.parameters
	for i, parameter := range parameters {
		var argument symbol
		switch {
		case i < len(given):
			argument = c.templateArgument(n, parameter, given[i])
		case parameter.Default != nil:
			leave := c.enter(bindArguments(template.scope, parameters, arguments))
			argument = c.templateArgument(n, parameter, *parameter.Default)
			leave()
		default:
			token.Fail(n.Pos, "%v takes %s, and is given %d", n.Token, token.Arguments(len(parameters)), len(given))
		}
		if argument.constant != nil {
			leave := c.enter(bindArguments(template.scope, parameters, arguments))
			argument.constant = c.templateValue(n, parameter, argument.constant.Value)
			leave()
		}
		arguments = append(arguments, argument)
	}
	if len(given) > len(parameters) {
		token.Fail(n.Pos, "%v takes %s, and is given %d", n.Token, token.Arguments(len(parameters)), len(given))
	}
	return arguments
}

func (c *checker) templateArgument(n *syntax.Name, p syntax.TemplateParameter, given syntax.TemplateArgument) symbol {
	if (p.Type == nil) != (given.Type != nil) {
		token.Fail(n.Pos, "%v is given the wrong kind of argument for its %v", n.Token, p.Name)
	}
	c.descend(n.Pos)
	defer func() { c.depth-- }()
	if given.Type != nil {
		return symbol{typedef: c.typeName(given.Type)}
	}
	return symbol{constant: integer(c.LongLong, c.integerConstant(given.Value))}
}

// templateValue gives a constant the type of its parameter.
func (c *checker) templateValue(n *syntax.Name, p syntax.TemplateParameter, value int64) *ir.Const {
	t := c.typeName(p.Type).Unqualified()
	if t.Kind != types.Integer {
		token.Fail(n.Pos, "bgisnake lacks a template's parameter of the type '%v'", t)
	}
	return integer(t, value)
}

func isSameArgument(a, b symbol) bool {
	if a.typedef == nil || b.typedef == nil {
		return a.constant != nil && b.constant != nil && a.constant.Value == b.constant.Value
	}
	return types.Same(a.typedef, b.typedef) && a.typedef.IsConst() == b.typedef.IsConst()
}

// bindArguments returns a scope in which a template's parameters have their meaning.
func bindArguments(outer *scope, parameters []syntax.TemplateParameter, arguments []symbol) *scope {
	s := newScope(outer)
	s.isTemplate = true
	for i, argument := range arguments[:min(len(arguments), len(parameters))] {
		s.names[parameters[i].Name.Text] = argument
	}
	return s
}

func (c *checker) isInTemplate() bool {
	for s := c.scope; s != nil; s = s.outer {
		if s.isTemplate {
			return true
		}
	}
	return false
}

// finishInstances defines those that have been named. While a class is being defined they
// wait until their size is needed, since they may hold an object of that class.
func (c *checker) finishInstances() {
	if c.openClasses > 0 {
		return
	}
	waiting := c.unfinished
	c.unfinished = nil
	for _, k := range waiting {
		if k.template.record.IsDefinition {
			c.finishInstance(k)
		} else {
			c.unfinished = append(c.unfinished, k)
		}
	}
}

func (c *checker) finishInstanceOf(t *types.Type) {
	if k := c.classOf(t.Innermost()); k != nil {
		c.finishInstance(k)
	}
}

// finishInstance defines a class now, if it is an instance that can be and is not yet.
func (c *checker) finishInstance(k *class) {
	canBeDefined := k.template != nil && !k.isPattern && k.template.record.IsDefinition
	isBegun := k.isOpen || k.t.Record.IsComplete
	if !canBeDefined || isBegun {
		return
	}
	hadCLinkage, unevaluated := c.hasCLinkage, c.unevaluated
	c.hasCLinkage, c.unevaluated = false, 0
	defer func() { c.hasCLinkage, c.unevaluated = hadCLinkage, unevaluated }()
	k.scope.outer = bindArguments(k.template.scope, k.template.parameters, k.arguments)
	c.defineClass(k, k.template.record)
}

// defineInstanceMembers gives each instance what its template defines outside the class. That may make more of them.
func (c *checker) defineInstanceMembers() {
	for ; c.completeInstances < len(c.instances); c.completeInstances++ {
		k := c.instances[c.completeInstances]
		for _, d := range k.template.members {
			c.generate(k.pos, 1)
			leave := c.enter(bindArguments(k.template.scope, d.Template.Parameters, k.arguments))
			c.declare(d)
			leave()
		}
	}
}
