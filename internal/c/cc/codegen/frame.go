package codegen

import (
	"cmp"
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/platform"
)

// A frame says where a function keeps its variables. It is laid out as by Turbo C,
// since that decides what an overrun hits, and what an unset variable holds.
type frame struct {
	isTurboC2 bool
	offsets   map[*ir.Object]int32 // from BP
	registers map[*ir.Object]vm.Register

	size         int32 // of the locals
	saved        int   // how many of SI and DI it uses
	usesBP       bool
	endArguments int32 // the offset behind the last named one
}

func newFrame(f *ir.Function, p platform.Platform, large bool) *frame {
	fr := &frame{isTurboC2: p == platform.TurboC2}
	fr.offsets, fr.registers = map[*ir.Object]int32{}, map[*ir.Object]vm.Register{}
	fr.chooseRegisters(f)
	fr.placeParameters(f, large)
	fr.placeLocals(f.Locals, 0)
	fr.size += fr.size % 2
	fr.usesBP = !fr.isTurboC2 || fr.size > 0 || len(f.Parameters) > 0 || f.Type.Signature.IsVariadic
	return fr
}

func (fr *frame) placeParameters(f *ir.Function, large bool) {
	const savedBP, nearReturn, farReturn = 2, 2, 4
	fr.endArguments = savedBP + nearReturn
	if large {
		fr.endArguments = savedBP + farReturn
	}
	parameters := slices.Clone(f.Parameters)
	if f.Type.Signature.IsPascal {
		slices.Reverse(parameters)
	}
	for _, o := range parameters {
		fr.offsets[o] = fr.endArguments
		fr.endArguments += int32(o.Type.StackSize())
	}
}

// placeLocals puts a block's variables below those of the blocks around it. In Turbo C 2.0 the first declared
// is lowest, and in Turbo C++ 3.0 highest. All but a char start at an even offset. One that is never used has no place.
func (fr *frame) placeLocals(scope *ir.Scope, depth int32) {
	variables := slices.Clone(scope.Variables)
	if fr.isTurboC2 {
		slices.Reverse(variables)
	}
	for _, o := range variables {
		if _, inRegister := fr.registers[o]; inRegister || o.Uses == 0 {
			continue
		}
		depth = min(depth+int32(o.Type.Size()), vm.SegmentSize) // which is already too much for the stack
		if o.Type.Kind != types.Integer || o.Type.Size() > 1 {
			depth += depth % 2
		}
		fr.offsets[o] = -depth
	}
	fr.size = max(fr.size, depth)
	for _, inner := range scope.Inner {
		fr.placeLocals(inner, depth)
	}
}

// A candidate is a variable that could live in a register.
type candidate struct {
	*ir.Object
	block  *block
	weight int
}

// A block is a scope, with the registers that are taken in it or in those within it.
type block struct {
	outer       *block
	own, within [vm.DI + 1]bool
}

// chooseRegisters gives SI and DI to the variables that are declared register, and then to those that are named
// most often, in a loop or not. Variables of blocks that do not overlap can share one.
func (fr *frame) chooseRegisters(f *ir.Function) {
	body := &block{}
	locals, parameters := fr.candidatesIn(f.Locals, body), fr.candidates(f.Parameters, body)
	candidates := slices.Concat(parameters, locals)
	if fr.isTurboC2 {
		candidates = slices.Concat(locals, parameters)
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.weight, a.weight) })
	for _, c := range candidates {
		for register := vm.SI; register <= vm.DI; register++ {
			if c.block.take(register) {
				fr.registers[c.Object] = register
				fr.saved = max(fr.saved, int(register)+1)
				break
			}
		}
	}
}

// candidatesIn lists those of a scope, in the order in which each compiler breaks a tie.
func (fr *frame) candidatesIn(scope *ir.Scope, b *block) []candidate {
	var inner []candidate
	for _, s := range scope.Inner {
		inner = append(inner, fr.candidatesIn(s, &block{outer: b})...)
	}
	if fr.isTurboC2 {
		return append(inner, fr.candidates(scope.Variables, b)...)
	}
	return append(fr.candidates(scope.Variables, b), inner...)
}

func (fr *frame) candidates(variables []*ir.Object, b *block) (candidates []candidate) {
	const declaredRegister = 1 << 30
	for _, o := range variables {
		t := o.Type
		fits := t.Size() == 2 && (t.Kind == types.Integer || t.Kind == types.Pointer)
		if !fits || t.Volatile || o.IsAddressed {
			continue
		}
		if weight, isWorthIt := fr.weigh(o); o.IsRegister {
			candidates = append(candidates, candidate{o, b, declaredRegister})
		} else if isWorthIt {
			candidates = append(candidates, candidate{o, b, weight})
		}
	}
	return candidates
}

// weigh returns what a register would save. Turbo C 2.0 counts a parameter's loading against it, and 3.0 as a use.
func (fr *frame) weigh(o *ir.Object) (weight int, isWorthIt bool) {
	weight = o.Uses
	if fr.isTurboC2 {
		if o.Storage == ir.Parameter {
			weight--
		}
		return weight, weight >= 2
	}
	if o.Storage == ir.Parameter {
		weight++
	}
	return weight, weight >= 3
}

// take claims a register for a variable of the block, and reports whether it was free.
func (b *block) take(register vm.Register) bool {
	if b.within[register] {
		return false
	}
	for outer := b; outer != nil; outer = outer.outer {
		if outer.own[register] {
			return false
		}
	}
	b.own[register] = true
	for outer := b; outer != nil; outer = outer.outer {
		outer.within[register] = true
	}
	return true
}
