package codegen

import (
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/platform"
)

// A stackFrame says where a function keeps its variables. It is laid out as by Turbo C,
// since that decides what an overrun hits, and what an unset variable holds.
type stackFrame struct {
	isTurboC2 bool
	slot      int                  // the unit of the stack
	offsets   map[*ir.Object]int32 // from BP
	registers map[*ir.Object]vm.Register
	updates   map[*ir.Object]int // how often each is the target of one

	firstTemporary vm.Register
	cleared        []vm.Register // of locals that begin as zero

	size         int32 // of the locals
	saved        int   // how many of SI and DI it uses
	usesBP       bool
	endArguments int32 // the offset behind the last named one
}

func newFrame(f *ir.Function, p platform.Platform, large bool) *stackFrame {
	const savedBP, nearReturn, farReturn = 2, 2, 4
	if p == platform.WindowsConsole {
		return newFlatFrame(f)
	}
	fr := &stackFrame{isTurboC2: p == platform.TurboC2, slot: 2, firstTemporary: vm.FirstTemporary}
	fr.endArguments = savedBP + nearReturn
	if large {
		fr.endArguments = savedBP + farReturn
	}
	fr.offsets, fr.registers = map[*ir.Object]int32{}, map[*ir.Object]vm.Register{}
	fr.chooseRegisters(f)
	fr.placeParameters(f)
	fr.placeLocals(f.Locals, 0, false)
	fr.placeLocals(f.Locals, fr.size, true)
	fr.size += fr.size % 2
	fr.usesBP = !fr.isTurboC2 || fr.size > 0 || len(f.Parameters) > 0 || f.Type.Signature.IsVariadic
	return fr
}

// stackSize returns the bytes that an argument takes, which are whole slots.
func (fr *stackFrame) stackSize(t *types.Type) int32 { return int32(types.RoundUp(t.Size(), fr.slot)) }

func (fr *stackFrame) placeParameters(f *ir.Function) {
	parameters := slices.Clone(f.Parameters)
	if f.Type.Signature.IsPascal {
		slices.Reverse(parameters)
	}
	for _, o := range parameters {
		fr.offsets[o] = fr.endArguments
		fr.endArguments += fr.stackSize(o.Type)
	}
}

// placeLocals puts a block's variables below those of the blocks around it. In Turbo C 2.0 the first declared
// is lowest, and in Turbo C++ 3.0 highest. All but a char start at an even offset. One that is never used has no place.
func (fr *stackFrame) placeLocals(scope *ir.Scope, depth int32, distant bool) {
	variables := slices.Clone(scope.Variables)
	if fr.isTurboC2 {
		slices.Reverse(variables)
	}
	for _, o := range variables {
		_, inRegister := fr.registers[o]
		if inRegister || o.Uses == 0 || fr.isDistant(o) != distant {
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
		fr.placeLocals(inner, depth, distant)
	}
}

// isDistant reports whether Turbo C++ 3.0 puts a variable below all smaller ones, to keep their offsets short.
func (fr *stackFrame) isDistant(o *ir.Object) bool {
	const longDoubleSize = 10
	return !fr.isTurboC2 && o.Type.Size() > longDoubleSize
}
