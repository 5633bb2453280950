// Package vm runs the code that the built-in compiler makes.
//
// It is a register machine with the memory of a PC in real mode. Variables, arguments and the
// stack are bytes at the addresses that Turbo C would give them, so an overrun or a read of
// an unset variable needs no rule of its own. It is no 8086: its code is not in that memory.
// A Windows program has a flat memory of 32 bits instead, in which a bad pointer is a fault.
//
// It can report the mistakes that DOS lets pass, and go on; see checks.go.
//
// It knows nothing of screens, keys or files. Those are the business of a library of Go functions.
package vm

import (
	"bgisnake/internal/c/token"
)

// A Program is a linked program.
type Program struct {
	Code []Instruction
	// Positions has the place in the source of each instruction.
	Positions []token.Pos
	Floats    []float64
	// Functions are all that a pointer can point to; see [FunctionPointer].
	Functions []Function
	// Imports are the names of the library's functions that the program calls.
	Imports []string
	// Globals has each function and variable that has external linkage.
	Globals map[string]Pointer
	// Startup and Cleanup are the functions of "#pragma startup" and "#pragma exit", in the order of their calls.
	Startup, Cleanup []Pointer

	// IsFlat says that the program is for Windows. It has no segments, and its Image begins at [FlatDataStart].
	IsFlat bool
	// HeapStart is the address that lies past all variables.
	HeapStart uint32

	// Large is the large memory model, in which pointers and calls are far unless they are declared near.
	Large bool
	// Image is what memory starts with, from offset 0 of [DataSegment] on.
	Image []byte
	// DataEnd is the offset in the data segment that lies past all variables, where the near heap begins.
	DataEnd uint16
	// StackSegment is [DataSegment] in the small model.
	StackSegment uint16
	// FreeSegment is the first that the program does not use, where the far heap begins.
	FreeSegment uint16

	Checks
}

// A Function is one of the program's, or one of the library's.
type Function struct {
	Name string
	// Entry is its first instruction, or if IsImport, its index in [Program.Imports].
	Entry    int32
	IsImport bool
}

// The segments of every program. They are near to those that DOSBox gives a small one.
const (
	CodeSegment = 0x01a3
	DataSegment = 0x0300
	// VideoSegment is where the memory that DOS gives out ends.
	VideoSegment = 0xa000
)

// firstFunction is the offset that stands for function 0. No function's may be null.
const firstFunction = 0x0200

// MaxFunctions is how many functions pointers can tell apart.
const MaxFunctions = 1<<16 - firstFunction

// FunctionPointer returns the pointer to one of [Program.Functions].
func FunctionPointer(index int) Pointer { return MakePointer(CodeSegment, uint16(firstFunction+index)) }

// IsFunction reports whether a far pointer is to one of [Program.Functions].
func (p *Program) IsFunction(pointer Pointer) bool {
	_, ok := p.function(pointer)
	return ok && pointer.Segment() == CodeSegment
}

// function goes by the offset alone under DOS, so it takes near pointers too.
func (p *Program) function(pointer Pointer) (_ Function, ok bool) {
	index := int(pointer.Offset()) - firstFunction
	isElsewhere := p.IsFlat && pointer.Segment() != CodeSegment
	if isElsewhere || index < 0 || index >= len(p.Functions) {
		return Function{}, false
	}
	return p.Functions[index], true
}
