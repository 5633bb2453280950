package syntax

// template = "template" "<" templateParameter {"," templateParameter} ">" declaration
func (p *parser) template(declaration func() *Declaration) *Declaration {
	defer p.nest()()
	p.expect("<")
	p.openScope()
	p.scope.isTemplate = true
	head := &Template{}
	for more := true; more; more = p.accept(",") {
		head.Parameters = append(head.Parameters, p.templateParameter())
	}
	p.expect(">")
	if p.peek().Is("template") || p.startsGroup() || p.startsNewerWord(0, "using") {
		p.failExpecting("a class or a function")
	}
	d := declaration()
	d.Template = head
	p.closeScope()
	return d
}

// templateParameter = (("class" | "typename") identifier | typeName) ["=" templateArgument]
func (p *parser) templateParameter() (parameter TemplateParameter) {
	if p.accept("class") || p.acceptNewerWord("typename") {
		parameter.Name = p.expectName("the name of a parameter")
		p.scope.names[parameter.Name.Text] = entity{kind: typeKind}
	} else {
		parameter.Type = p.typeName(named)
		parameter.Name = parameter.Type.Declarator.Name
		p.declareValue(parameter.Name.Text)
	}
	if p.accept("=") {
		parameter.Default = new(p.templateArgument())
	}
	return parameter
}

// templateArguments = "<" [templateArgument {"," templateArgument}] ">"
func (p *parser) templateArguments() *TemplateArguments {
	defer p.nest()()
	p.expect("<")
	arguments := &TemplateArguments{}
	for more := !p.peek().Is(">"); more; more = p.accept(",") {
		arguments.List = append(arguments.List, p.templateArgument())
	}
	p.expect(">")
	return arguments
}

// templateArgument = typeName | conditional
func (p *parser) templateArgument() TemplateArgument {
	if p.startsTypeName(0) {
		return TemplateArgument{Type: p.typeName(abstract)}
	}
	defer p.setInTemplateArguments(true)()
	return TemplateArgument{Value: p.conditional()}
}

func (p *parser) setInTemplateArguments(value bool) (restore func()) {
	old := p.inTemplateArguments
	p.inTemplateArguments = value
	return func() { p.inTemplateArguments = old }
}
