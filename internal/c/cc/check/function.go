package check

import (
	"cmp"
	"maps"
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// A function is the one whose body is being checked.
type function struct {
	*ir.Function
	scope  *ir.Scope
	labels map[string]*namedLabel

	breakTo, continueTo *ir.Label
	cases               *caseSet // of the innermost switch
}

type namedLabel struct {
	*ir.Label
	firstMention token.Pos
	isMarked     bool
}

func (c *checker) defineFunction(d *syntax.Declaration) {
	declarator := d.Declarators[0]
	t := c.derive(c.baseType(d.Specifiers), declarator)
	o := c.declareGlobal(declarator, t, d.Specifiers.Storage)
	switch {
	case o.IsDefined:
		token.Fail(declarator.Name.Pos, "the function %v is defined twice", declarator.Name)
	case t.Elem.Kind == types.Struct && t.Elem.Size() == 0:
		token.Fail(declarator.Name.Pos, "%v returns '%v', whose size is not known", declarator.Name, t.Elem)
	}
	o.IsDefined, o.Pos = true, declarator.Name.Pos

	f := &ir.Function{Object: o, Locals: &ir.Scope{}, End: d.Body.End}
	c.function = &function{Function: f, scope: f.Locals, labels: map[string]*namedLabel{}}
	c.openScope()
	if list := declarator.Function(); list.IsPrototype {
		for i, parameter := range list.Parameters {
			c.addParameter(parameter.Declarator.Name, t.Signature.Parameters[i], parameter.Specifiers.Storage)
		}
	} else {
		c.addOldStyleParameters(list.Names, d.Parameters)
	}
	f.Body = c.statements(d.Body.Statements)
	c.requireLabels()
	c.closeScope()
	c.function = nil
	c.unit.Functions = append(c.unit.Functions, f)
}

func (c *checker) addParameter(name token.Token, t *types.Type, storage string) {
	o := &ir.Object{Name: name.Text, Type: t, Storage: ir.Parameter, Pos: name.Pos, IsRegister: storage == "register"}
	c.requireSize(o)
	if name.Text != "" {
		c.bind(name, symbol{object: o})
	}
	c.function.Parameters = append(c.function.Parameters, o)
}

// addOldStyleParameters is for "f(a, b) char *a; {", in which a parameter that is not declared is an int.
func (c *checker) addOldStyleParameters(names []token.Token, declarations []*syntax.Declaration) {
	type declared struct {
		t       *types.Type
		storage string
	}
	parameters := map[string]declared{}
	for _, name := range names {
		parameters[name.Text] = declared{t: c.Int}
	}
	for _, d := range declarations {
		base := c.baseType(d.Specifiers)
		for _, declarator := range d.Declarators {
			name := declarator.Name
			if _, ok := parameters[name.Text]; !ok {
				token.Fail(name.Pos, "%v is not a parameter%s", name, token.Suggest(name.Text, maps.Keys(parameters)))
			}
			t := c.parameterType(c.derive(base, declarator), declarator)
			parameters[name.Text] = declared{t, d.Specifiers.Storage}
		}
	}
	hasPrototype := c.function.Type.Signature.IsPrototype
	for _, name := range names {
		p := parameters[name.Text]
		if p.t.Kind == types.Float && !hasPrototype {
			p.t = c.PromoteArgument(p.t)
		}
		c.addParameter(name, p.t, p.storage)
	}
}

func (c *checker) label(name token.Token) *namedLabel {
	labels := c.function.labels
	if labels[name.Text] == nil {
		labels[name.Text] = &namedLabel{Label: &ir.Label{Name: name.Text}, firstMention: name.Pos}
	}
	return labels[name.Text]
}

func (c *checker) requireLabels() {
	var marked []string
	var missing []*namedLabel
	for name, l := range c.function.labels {
		if l.isMarked {
			marked = append(marked, name)
		} else {
			missing = append(missing, l)
		}
	}
	if len(missing) == 0 {
		return
	}
	first := slices.MinFunc(missing, func(a, b *namedLabel) int {
		return cmp.Or(cmp.Compare(a.firstMention.Line, b.firstMention.Line), cmp.Compare(a.Name, b.Name))
	})
	suggestion := token.Suggest(first.Name, slices.Values(marked))
	token.Fail(first.firstMention, "this function has no label '%s'%s", first.Name, suggestion)
}
