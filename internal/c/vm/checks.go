package vm

import (
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// The machine can report the mistakes that DOS lets pass; see [Machine.Check]. The compiler adds no instruction for
// that, so counts, return addresses and the memory model are the same with checks as without. It only leaves notes:
//
//   - A load, or arithmetic of 16 bits, has a [Check] that says what would be a mistake.
//   - A store that may leave its array has [Bounds].
//   - What no instruction shows, such as the first use of a register variable, has a [Probe].
//
// This file has those notes. The loop in run.go only finds instructions suspect, by the marks of shadow.go and
// the safe ranges of overrun.go, and leaves the judgement to slower code.

// Checks are a program's notes, but for those that are in its instructions.
type Checks struct {
	// Variables are those that are not automatic, and the strings, in the order of their addresses.
	Variables []Variable
	// Frames are those of the functions that have variables on the stack, in the order of their code.
	Frames []StackFrame
	// Bounds has for each [BoundsID] those of a store, the innermost last.
	Bounds [][]Bounds
	// Arguments has for a call of the library, by instruction, the pointers into arrays that it is given.
	Arguments map[int32][]Argument
	// Probes are by instruction.
	Probes map[int32][]Probe
	// NullArea is how many bytes of the data segment lie before the first variable.
	NullArea int
}

// A Check says what an instruction means in the source.
type Check uint8

// The checks.
const (
	Unchecked     Check = iota
	UsesValue           // a load whose value must have been set, unlike one that is only copied
	SetsBits            // a store of a bit field, of whose word only the first byte need be the structure's
	FitsInt             // arithmetic with a sign
	FitsIntOrWord       // the same where the result is taken as unsigned, as an offset into the screen is
)

// A Variable is the memory of one, or of a string.
type Variable struct {
	// Name is "" for a string and for a temporary.
	Name string
	Type *types.Type
	// Pos is where a local is declared.
	Pos token.Pos
	// Start is its address, or in a [StackFrame] its offset from BP.
	Start int

	// IsLibrarys says that the program has not defined it.
	IsLibrarys bool
	// MayBeUnset says of a local that some way leads to a use and passes no assignment.
	MayBeUnset bool
	// FirstUse and LastUse are instructions. They tell apart the locals of blocks that share their memory.
	FirstUse, LastUse int32
}

func (v *Variable) size() int { return v.Type.Size() }

// A StackFrame has the variables that a function keeps on the stack.
type StackFrame struct {
	// Entry and End are the function's first instruction, and the one behind its last.
	Entry, End int32
	Variables  []Variable
}

// A BoundsID is an index in [Checks.Bounds]. Zero stands for none.
type BoundsID uint16

// Bounds say where a store must stay.
type Bounds struct {
	Kind BoundsKind
	// Anchor has the address that Start counts from, or the pointer.
	Anchor Register
	// Array is the one of [InArray]. Record, if not nil, is the structure that has it at offset Member.
	Array  Variable
	Record *types.Type
	Member int
	// MayBeOpen says that the array ends a structure behind a pointer, and so may go on into further room.
	MayBeOpen bool
	// Stride is the size of what the pointer of [InPointee] points to.
	Stride int
}

// A BoundsKind says how much the compiler knows of what a store writes to.
type BoundsKind uint8

// The kinds.
const (
	InArray   BoundsKind = iota // "a[i]", "p->a[i]": in that array, with all its dimensions
	InPointee                   // "p[i]": in the variable or the block that p points into
	InWalk                      // "*p++": in the one that it has first written to since p was assigned
)

// An Argument is a pointer of which the source tells more than its address does.
type Argument struct {
	// Offset is from the top of the stack.
	Offset int
	IsFar  bool
	// IsReference says that it is a reference to a scalar which is not const.
	IsReference bool
	// Member, if not nil, is the array in a structure whose start it points to.
	Member *Bounds
	// Array, if not nil, is the variable that it has been worked out from, as in "&a[i].x".
	// That is a local of the caller's if IsLocal is true.
	Array   *Variable
	IsLocal bool
}

// A Probe is something to do before an instruction.
type Probe struct {
	Kind ProbeKind
	// Variable lives in Register, and has a Bit of its own among those of its function.
	Variable *Variable
	Register Register
	Bit      uint64
	// Walk is the store of [RestartsWalk], and Result the true one of [Overflows].
	Walk   BoundsID
	Result int32
}

// A ProbeKind says what the instruction does.
type ProbeKind uint8

// The kinds.
const (
	ReadsRegister ProbeKind = iota
	SetsRegister
	RestartsWalk
	PassesReferences // it calls the library, which writes to such [Checks.Arguments]
	Overflows        // it stands for constants, which have overflowed in the compiler
)
