package codegen

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/vm"
)

// A candidate is a variable that could live in a register.
type candidate struct {
	*ir.Object
	block  *block
	weight int
	usable registerSet
}

// A block is a scope, with the registers that are taken in it or in those within it.
type block struct {
	outer       *block
	own, within registerSet
}

// chooseRegisters gives registers to the variables that are declared register, and then to those that are named
// most often, in a loop or not. Variables of blocks that do not overlap can share one.
func (fr *stackFrame) chooseRegisters(f *ir.Function) {
	fr.countUpdates(f)
	candidates := fr.candidatesIn(f.Locals, f.Parameters, &block{})
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.weight, a.weight) })
	for _, c := range candidates {
		register := c.block.take(c.usable)
		if register != 0 {
			fr.registers[c.Object] = fr.inMachine(register)
		}
	}
}

// inMachine returns the VM's register for one of the 8086. For DX, BX and CX it takes the call's own.
func (fr *stackFrame) inMachine(register registerSet) vm.Register {
	index := bits.TrailingZeros8(uint8(register))
	if register&scratchRegisters == 0 {
		fr.saved = max(fr.saved, index+1)
		return vm.SI + vm.Register(index)
	}
	own := vm.FirstTemporary + vm.Register(index-bits.TrailingZeros8(uint8(dx)))
	fr.firstTemporary = max(fr.firstTemporary, own+1)
	if !slices.Contains(fr.cleared, own) {
		fr.cleared = append(fr.cleared, own)
	}
	return own
}

// candidatesIn lists those of a scope, in the order in which each compiler breaks a tie.
func (fr *stackFrame) candidatesIn(scope *ir.Scope, parameters []*ir.Object, b *block) []candidate {
	var inner []candidate
	for _, s := range scope.Inner {
		inner = append(inner, fr.candidatesIn(s, nil, &block{outer: b})...)
	}
	own := fr.candidates(slices.Concat(parameters, scope.Variables), b)
	if fr.isTurboC2 {
		return append(inner, own...)
	}
	if len(own) > 0 && len(scope.Statements) > 0 {
		free := freeScratch(scope.Statements)
		for i, c := range own {
			own[i].usable |= free[c.DeclaredAt]
		}
	}
	return append(own, inner...)
}

func (fr *stackFrame) candidates(variables []*ir.Object, b *block) (candidates []candidate) {
	for _, o := range variables {
		if !fr.fitsRegister(o.Type) || o.IsAddressed {
			continue
		}
		if weight, isWorthIt := fr.weigh(o); isWorthIt {
			candidates = append(candidates, candidate{o, b, weight, si | di})
		}
	}
	return candidates
}

func (fr *stackFrame) fitsRegister(t *types.Type) bool {
	if t.Kind != types.Integer && t.Kind != types.Pointer || t.Size() != 2 || t.Volatile {
		return false
	}
	isShort := t.Kind == types.Integer && strings.HasSuffix(t.String(), "short")
	return !isShort || !fr.isTurboC2
}

func (fr *stackFrame) countUpdates(f *ir.Function) {
	fr.updates = map[*ir.Object]int{}
	visitor(func(e ir.Expr, _ bool) {
		if update, ok := e.(*ir.Update); ok {
			if variable, ok := update.Target.(*ir.Variable); ok {
				fr.updates[variable.Object]++
			}
		}
	}).statement(f.Body)
}

// weigh returns what a register would save. Turbo C 2.0 counts a parameter's loading against it.
// Turbo C++ 3.0 counts that as a use, and an update as two, and does not heed a parameter's "register".
func (fr *stackFrame) weigh(o *ir.Object) (weight int, isWorthIt bool) {
	const declaredRegister = 1 << 30
	weight = o.Uses
	if o.IsRegister && (fr.isTurboC2 || o.Storage != ir.Parameter) {
		weight += declaredRegister
	}
	if fr.isTurboC2 {
		if o.Storage == ir.Parameter {
			weight--
		}
		return weight, weight >= 2
	}
	weight += fr.updates[o]
	if o.Storage == ir.Parameter {
		weight++
	}
	return weight, weight >= 3
}

// take claims the first register that is free for a variable of the block, or returns none.
func (b *block) take(usable registerSet) registerSet {
	free := usable &^ b.within
	for outer := b; outer != nil; outer = outer.outer {
		free &^= outer.own
	}
	first := free & -free
	b.own |= first
	for outer := b; outer != nil; outer = outer.outer {
		outer.within |= first
	}
	return first
}
