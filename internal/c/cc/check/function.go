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
	gotos  []pendingGoto

	breakTo, continueTo jumpTarget
	cases               *caseSet // of the innermost switch

	// The rest is for C++. result, if not nil, is the address that the function returns.
	routine               *routine
	this, result, isWhole *ir.Object
	cleanups              *cleanup
	temporaries           temporaries
	isInStaticInitializer bool
}

type namedLabel struct {
	jumpTarget
	firstMention token.Pos
	isMarked     bool
}

func newFunction(o *ir.Object) *function {
	f := &ir.Function{Object: o, Locals: &ir.Scope{}, Body: &ir.Block{}}
	return &function{Function: f, scope: f.Locals, labels: map[string]*namedLabel{}}
}

func (f *function) add(statements ...ir.Stmt) {
	f.Body.Statements = append(f.Body.Statements, statements...)
}

func (c *checker) defineFunction(d *syntax.Declaration) {
	declarator := d.Declarators[0]
	t := c.derive(c.baseType(d.Specifiers), declarator)
	o := c.declareGlobal(declarator, t, d.Specifiers.Storage)
	if o.IsDefined {
		token.Fail(declarator.Name.Pos, "the function %v is defined twice", declarator.Name)
	}
	c.requireResultSize(declarator.Name, t)
	o.IsDefined, o.Pos = true, declarator.Name.Pos

	c.function = newFunction(o)
	c.function.End = d.Body.End
	c.openScope()
	list := declarator.Function()
	if list.IsPrototype {
		for i, parameter := range list.Parameters {
			c.addParameter(parameter.Declarator.Name, t.Signature.Parameters[i], parameter.Specifiers.Storage)
		}
	} else {
		c.addOldStyleParameters(list.Names, d.Parameters)
	}
	c.function.add(c.statements(d.Body.Statements))
	c.finishFunction()
	c.closeScope()
	c.function = nil
}

func (c *checker) requireResultSize(name token.Token, function *types.Type) {
	c.finishInstanceOf(function.Elem)
	result := function.Elem
	if result.Kind == types.Struct && result.Size() == 0 {
		token.Fail(name.Pos, "%v returns '%v', whose size is not known", name, result)
	}
}

func (c *checker) finishFunction() {
	c.requireLabels()
	for _, g := range c.function.gotos {
		g.block.Statements = c.leave(g.pos, g.cleanups, g.to.jumpTarget)
	}
	c.unit.Functions = append(c.unit.Functions, c.function.Function)
}

func (c *checker) addParameter(name token.Token, t *types.Type, storage string) *ir.Object {
	o := &ir.Object{Name: name.Text, Type: t, Storage: ir.Parameter, Pos: name.Pos, IsRegister: storage == "register"}
	c.requireSize(o)
	if name.Text != "" {
		c.bind(name, symbol{object: o})
	}
	c.function.Parameters = append(c.function.Parameters, o)
	return o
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
		passed := c.PromoteArgument(p.t)
		if p.t.Kind == types.Float && passed != p.t && !hasPrototype {
			c.addNarrowedParameter(name, p.t, passed)
		} else {
			c.addParameter(name, p.t, p.storage)
		}
	}
}

// addNarrowedParameter is for a float that is passed as a double. It is converted where it lies.
func (c *checker) addNarrowedParameter(name token.Token, t, passed *types.Type) {
	o := c.addParameter(token.Token{Pos: name.Pos}, passed, "")
	field := &types.Field{Type: t}
	c.bind(name, symbol{object: o, field: field})
	narrowed := c.assign(name.Pos, part(c.use(o, name.Pos), field), c.use(o, name.Pos))
	c.function.add(&ir.Evaluate{Pos: name.Pos, Expr: narrowed})
}

func (c *checker) label(name token.Token) *namedLabel {
	labels := c.function.labels
	if labels[name.Text] == nil {
		target := jumpTarget{label: &ir.Label{Name: name.Text}}
		labels[name.Text] = &namedLabel{jumpTarget: target, firstMention: name.Pos}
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
		return cmp.Or(cmp.Compare(a.firstMention.Line, b.firstMention.Line), cmp.Compare(a.label.Name, b.label.Name))
	})
	suggestion := token.Suggest(first.label.Name, slices.Values(marked))
	token.Fail(first.firstMention, "this function has no label '%s'%s", first.label.Name, suggestion)
}
