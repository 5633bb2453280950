package check

import (
	"cmp"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// An operand is an expression as it is written, before an array or a function has become an address.
type operand struct {
	ir.Expr
	pos token.Pos
}

func (c *checker) operand(e syntax.Expr) operand { return operand{c.expression(e), e.Where()} }

func (c *checker) operands(list []syntax.Expr) (operands []operand) {
	for _, e := range list {
		operands = append(operands, c.operand(e))
	}
	return operands
}

func operandsAt(pos token.Pos, list ...ir.Expr) (operands []operand) {
	for _, x := range list {
		operands = append(operands, operand{x, pos})
	}
	return operands
}

// A level says how far a conversion goes. The lowest is best.
type level int

const (
	exact level = iota
	promotion
	standard
	tolerated // at which Turbo C++ only warns
	byUser
	toEllipsis
)

// A rank is what overloaded functions are chosen by.
type rank struct {
	level level
	// distance counts the steps up to a base. After a user's conversion, it is the level of the rest.
	distance               int
	addsConst, isReference bool
}

// toVoid and toBool are farther than any base.
const toVoid, toBool = syntax.MaxBases + 1, syntax.MaxBases + 2

func (a rank) compare(b rank) int {
	order := cmp.Or(cmp.Compare(a.level, b.level), cmp.Compare(a.distance, b.distance))
	switch {
	case order != 0 || a.isReference != b.isReference || a.addsConst == b.addsConst:
		return order
	case a.addsConst:
		return 1
	}
	return -1
}

// A conversion is one that C++ makes unasked.
type conversion struct {
	rank
	// apply gives an address for a reference, and for a class, the object that is to be copied.
	apply func() ir.Expr
}

// implicit converts a value as an initialization does, but for a class only up to the copy.
func (c *checker) implicit(x operand, to *types.Type) ir.Expr {
	if !c.isCPP {
		return c.assignable(x.pos, c.decay(x), to)
	}
	return c.mustConvert(x, to).apply()
}

func (c *checker) mustConvert(x operand, to *types.Type) *conversion {
	if found := c.conversion(x, to, true); found != nil {
		return found
	}
	from := c.decay(x).Type()
	isAsInC := from.Kind == types.Pointer && to.Kind == types.Pointer && !to.IsReference &&
		(from.Elem.Kind == types.Void || types.Compatible(from.Elem, to.Elem) || to.Elem.Kind == types.Void)
	switch {
	case from.Kind == types.Void:
		token.Fail(x.pos, "this has no value, and '%v' is needed", to)
	case !isAsInC:
		token.Fail(x.pos, "'%v' cannot be converted to '%v'", from, to)
	}
	c.extension(x.pos, "a conversion of a pointer without a cast")
	return &conversion{apply: func() ir.Expr { return c.convertPointer(x.pos, c.decay(x), to) }}
}

// conversion returns nil if there is none. With withUsers it may be by a constructor or a conversion function.
func (c *checker) conversion(x operand, to *types.Type, withUsers bool) *conversion {
	c.finishInstanceOf(x.Type())
	var found *conversion
	switch {
	case to.IsReference:
		return c.binding(x, to, withUsers)
	case to.Kind == types.Struct:
		found = c.upcast(x, to)
	case to.IsScalar():
		found = c.scalarConversion(x, to)
	}
	if found == nil && withUsers {
		return c.usersConversion(x, to)
	}
	return found
}

// upcast is for an object that is to be taken as one of its own class or of a base.
func (c *checker) upcast(x operand, to *types.Type) *conversion {
	from, target := c.classOf(x.Type()), c.classOf(to)
	if !from.isA(target) {
		return nil
	}
	found := &conversion{apply: func() ir.Expr { return c.toBase(x.Expr, target) }}
	if from != target {
		found.rank = rank{level: standard, distance: len(from.pathTo(target))}
	}
	return found
}

// binding is the conversion to a reference. Turbo C++ binds a temporary even to one that is not const.
func (c *checker) binding(x operand, to *types.Type, withUsers bool) *conversion {
	t := to.Elem
	found := c.upcast(x, t)
	_, isName := x.Expr.(*functionName)
	if isName && t.Kind == types.Function {
		return c.functionConversion(x, c.PointerTo(t))
	}
	if found == nil && types.Same(x.Type(), t) {
		found = &conversion{apply: func() ir.Expr { return x.Expr }}
	}
	isDirect := found != nil
	if !isDirect {
		found = c.conversion(x, t, withUsers)
	}
	if found == nil {
		return nil
	}
	isTemporary := !isDirect || !c.isLvalue(x.Expr)
	needsConst := isDirect && x.Type().IsConst() || isTemporary && c.isWindows
	if needsConst && !t.IsConst() {
		found.level = max(found.level, tolerated)
	}
	found.addsConst, found.isReference = t.IsConst() && !x.Type().IsConst(), true

	value := found.apply
	found.apply = func() ir.Expr {
		if isDirect {
			x.Expr = c.inMemory(x)
			return c.convert(c.address(c.toSame(x.Expr, t)), to)
		}
		return c.convert(c.address(c.inMemory(operand{value(), x.pos})), to)
	}
	return found
}

// toSame returns an object as one of a type that is its own or a base.
func (c *checker) toSame(x ir.Expr, t *types.Type) ir.Expr {
	if k := c.classOf(t); k != nil {
		return c.toBase(x, k)
	}
	return x
}

func (c *checker) scalarConversion(x operand, to *types.Type) *conversion {
	if _, isName := x.Expr.(*functionName); isName {
		return c.functionConversion(x, to)
	}
	value := c.decay(x)
	from := value.Type()
	found := &conversion{apply: func() ir.Expr { return c.rvalue(c.convert(value, to)) }}
	switch {
	case !from.IsScalar():
		return nil
	case types.Same(from, to):
		found.apply = func() ir.Expr { return c.convert(value, to) }
	case to.Enum != nil && from.Kind == types.Integer:
		found.level = tolerated
	case from.IsArithmetic() && to.IsArithmetic():
		found.level = c.arithmeticLevel(from, to)
	case to.Kind == types.Pointer && isZero(value):
		found.level = standard
	case from.Kind == types.Pointer && c.isBool(to):
		found.rank = rank{level: standard, distance: toBool}
	case from.Kind == types.Pointer && to.Kind == types.Pointer:
		r, ok := c.pointerRank(from, to)
		if !ok {
			return nil
		}
		found = &conversion{r, func() ir.Expr { return c.convertPointer(x.pos, value, to) }}
	default:
		return nil
	}
	return found
}

func isZero(x ir.Expr) bool {
	constant, ok := x.(*ir.Const)
	return ok && constant.Value == 0 && x.Type().Kind == types.Integer
}

func (c *checker) arithmeticLevel(from, to *types.Type) level {
	isLong := types.Same(from, c.Long) || types.Same(from, c.UnsignedLong) // which on Windows is no wider than an int
	if !isLong && types.Same(c.PromoteArgument(from), to) {
		return promotion
	}
	return standard
}

func (c *checker) pointerRank(from, to *types.Type) (r rank, ok bool) {
	a, b := from.Elem, to.Elem
	c.finishInstanceOf(a)
	r.addsConst = b.IsConst() && !a.IsConst()
	switch {
	case a.IsConst() && !b.IsConst(), !c.fitsMemberPointer(from, to):
		return r, false
	case types.Same(a, b):
	case b.Kind == types.Void:
		r.level, r.distance = standard, toVoid
	case c.classOf(a).isA(c.classOf(b)):
		r.level, r.distance = standard, len(c.classOf(a).pathTo(c.classOf(b)))
	case a.Kind == types.Integer && b.Kind == types.Integer && a.Size() == b.Size():
		r.level = tolerated
	case types.Compatible(a, b):
		r.level = tolerated
	default:
		return r, false
	}
	if from.Distance != to.Distance {
		r.level = max(r.level, promotion)
	}
	return r, true
}
