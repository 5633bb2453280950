package check

import (
	"slices"
	"strings"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// A candidate is a function that can take some arguments, with a rank for each. The object's comes first.
type candidate struct {
	*routine
	ranks []rank
}

func (c *checker) candidates(functions *overloads, call invocation) (viable []*candidate) {
	routines := functions.routines
	if call.template != nil {
		routines = nil
	}
	for _, template := range functions.templates {
		if r := c.instanceForCall(template, call); r != nil {
			routines = append(slices.Clip(routines), r)
		}
	}
	for _, r := range routines {
		if ranks, ok := c.match(r, call); ok {
			viable = append(viable, &candidate{r, ranks})
		}
	}
	return viable
}

func (r *routine) leastArguments() int {
	count := len(r.signature().Parameters)
	for count > 0 && count <= len(r.defaults) && r.defaults[count-1] != nil {
		count--
	}
	return count
}

func (r *routine) takes(count int) bool {
	return count >= r.leastArguments() && (count <= len(r.signature().Parameters) || r.signature().IsVariadic)
}

func (c *checker) match(r *routine, call invocation) (ranks []rank, ok bool) {
	if !r.takes(len(call.arguments)) || call.isConversion && r.isExplicit {
		return nil, false
	}
	if call.object != nil && r.role != constructor {
		ranks = append(ranks, c.objectRank(r, call.object))
	}
	for i, argument := range call.arguments {
		found := &conversion{rank: rank{level: toEllipsis}}
		parameters := r.signature().Parameters
		if i < len(parameters) {
			found = c.conversion(argument, parameters[i], !call.isConversion)
		}
		if found == nil {
			return nil, false
		}
		ranks = append(ranks, found.rank)
	}
	return ranks, true
}

// objectRank lets a function that is not const be called for an object that is, at which Turbo C++ only warns.
func (c *checker) objectRank(r *routine, object ir.Expr) rank {
	k, isConst := c.classOf(object.Type()), object.Type().Const
	found := rank{addsConst: r.isConst && !isConst, isReference: true}
	// Only an operator has rivals that are no members. What a class takes in by "using" counts as its own.
	if isOperator(r.name) && k != r.class && k.isA(r.class) {
		found.level, found.distance = standard, len(k.pathTo(r.class))
	}
	if isConst && !r.isConst && !r.isStatic {
		found.level = tolerated
	}
	return found
}

// best returns the candidate that is better than all others. If there is none, it returns two that are as good.
func (c *checker) best(candidates []*candidate) (best, rival *candidate) {
	for _, k := range candidates {
		if best == nil || c.isBetter(k, best) {
			best = k
		}
	}
	for _, k := range candidates {
		if k != best && !c.isBetter(best, k) {
			return best, k
		}
	}
	return best, nil
}

func (c *checker) isBetter(a, b *candidate) bool {
	isBetterOnce := false
	for i := range a.ranks {
		order := a.ranks[i].compare(b.ranks[i])
		if order > 0 {
			return false
		}
		isBetterOnce = isBetterOnce || order < 0
	}
	if isBetterOnce || b.template == nil {
		return isBetterOnce
	}
	return a.template == nil || c.isMoreSpecial(a.template, b.template)
}

// choose returns the best of some candidates, of which there is at least one.
func (c *checker) choose(pos token.Pos, candidates []*candidate) *routine {
	best, rival := c.best(candidates)
	if rival != nil {
		token.Fail(pos, "this could mean '%s' as well as '%s'", best.object.Name, rival.object.Name)
	}
	return best.routine
}

// callOverloads calls the function that suits the arguments best.
func (c *checker) callOverloads(functions *overloads, call invocation) ir.Expr {
	if len(functions.routines) == 1 && len(functions.templates) == 0 { // whose own errors say more
		r := functions.routines[0]
		if !r.takes(len(call.arguments)) {
			failArgumentCount(call.pos, functions.name, r.signature(), r.leastArguments(), len(call.arguments))
		}
		return c.invoke(r, call)
	}
	candidates := c.candidates(functions, call)
	if len(candidates) == 0 {
		given := &types.Signature{}
		for _, argument := range call.arguments {
			given.Parameters = append(given.Parameters, decayedType(c.Model, argument.Type()))
		}
		token.Fail(call.pos, "%s cannot be called with %v%s", functions.name, given, functions.describe())
	}
	return c.invoke(c.choose(call.pos, candidates), call)
}

// describe returns the end of a message, which lists what a few of the functions take.
func (o *overloads) describe() string {
	const most = 4
	var lists []string
	for _, r := range o.routines[:min(len(o.routines), most)] {
		lists = append(lists, r.signature().String())
	}
	if len(lists) == 0 || len(o.routines) > most {
		return ""
	}
	return "; it takes " + strings.Join(lists, " or ")
}

func decayedType(m *types.Model, t *types.Type) *types.Type {
	switch t.Kind {
	case types.Array:
		return m.PointerTo(t.Elem)
	case types.Function:
		return m.PointerTo(t)
	}
	return t.Unqualified()
}
