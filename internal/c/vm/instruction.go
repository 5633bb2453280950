package vm

import (
	"fmt"
	"math"
)

// A Register is one of the 256 that each call of a function has, and a floating-point one of the same number.
//
// A value of 16 bits is kept with its sign extended, even if it is unsigned. Both
// signed and unsigned comparisons of 32 bits then order it rightly.
type Register uint8

// The registers that have a fixed use. A call hands the first three on.
const (
	SI   Register = iota // a register variable
	DI                   // another
	BP                   // the base of the stack frame
	Zero                 // is never written
	FirstTemporary
)

// A Segment is a segment register.
type Segment = Register

// The segment registers.
const (
	DS Segment = iota // globals, and what near pointers point to
	SS                // the stack
	ES                // what a far pointer points to
	CS                // functions, which are in no memory
)

// An Instruction is an operation with its operands.
type Instruction struct {
	Op      Op
	A, B, C Register
	N       int32 // a constant, an offset or a size
	To      int32 // an instruction, or a function of the library

	// These change nothing that it does.
	Check  Check
	Bounds BoundsID
}

// An Op is an operation. In the comments a, b and c are the registers A, B and C,
// fa, fb and fc their floating-point twins, and [C:b+N] is the memory at that offset in segment C.
// A flat memory has no segments, so its [b+N] is at that address, and so is its [C:b+N] for a float.
type Op uint8

// The operations.
const (
	Const Op = iota // a = N
	Move            // a = b

	LoadSigned8   // a = [C:b+N]
	LoadUnsigned8 // a = [C:b+N]
	Load16        // a = [C:b+N]
	Load32        // a = [C:b+N]
	Store8        // [C:b+N] = a
	Store16       // [C:b+N] = a
	Store32       // [C:b+N] = a
	LoadSegment   // ES = the segment of the far pointer b, which is about to be used with offset N

	FlatLoadSigned8   // a = [b+N]
	FlatLoadUnsigned8 // a = [b+N]
	FlatLoad16        // a = [b+N]
	FlatLoad32        // a = [b+N]
	FlatStore8        // [b+N] = a
	FlatStore16       // [b+N] = a
	FlatStore32       // [b+N] = a

	Add16      // a = b + c
	AddConst16 // a = b + N
	Sub16      // a = b - c
	Mul16      // a = b * c
	MulConst16 // a = b * N
	Add32      // a = b + c
	AddConst32 // a = b + N
	Sub32      // a = b - c
	Mul32      // a = b * c
	And        // a = b & c
	Or         // a = b | c
	Xor        // a = b ^ c

	ExtendSigned8    // a = int8(b)
	ExtendUnsigned8  // a = uint8(b)
	ExtendSigned16   // a = int16(b)
	ExtendUnsigned16 // a = uint16(b)

	Jump              // go to To
	JumpEqual         // if b == c
	JumpNotEqual      // if b != c
	JumpLess          // if b < c
	JumpNotLess       // if b >= c
	JumpBelow         // if b < c, without signs
	JumpNotBelow      // if b >= c, without signs
	JumpEqualConst    // if b == N
	JumpNotEqualConst // if b != N
	JumpLessConst     // if b < N
	JumpNotLessConst  // if b >= N
	lastJump          = JumpNotLessConst
)

// The operations of calls.
const (
	Push16       Op = iota + lastJump + 1 // push b
	Push32                                // push b
	Call                                  // a = the function at To, and pop N bytes; registers from a on are lost
	CallLibrary                           // the same for function To of the library
	CallIndirect                          // the same for the function that b points to
	Enter                                 // if B is 1, make a frame of N bytes; save A register variables
	SetResult                             // result = b
	Return                                // undo an Enter with the same A, B and N, and go back
	FlatPush                              // push b
	FlatEnter                             // make a frame of N bytes, which are zero
	FlatReturn                            // undo that, and go back

	Div16        // a = b / c
	Mod16        // a = b % c
	Div32        // a = b / c
	Mod32        // a = b % c
	DivUnsigned  // a = b / c, in 32 bits
	ModUnsigned  // a = b % c, in 32 bits
	ShiftLeft    // a = b << uint8(c), in 32 bits
	ShiftRight   // a = b >> uint8(c), in 32 bits
	ShiftLogical // a = b >> uint8(c), in 32 bits and without a sign

	MakeFar   // a = the far pointer C:b
	AddOffset // a = the far pointer b with c added to its offset
	Linear    // a = the address that the far pointer b stands for
	Normalize // a = the far pointer for address b whose offset is below 16
	Copy      // copy N bytes from the far or flat pointer b to such a pointer a
	PushBlock // push N bytes from the far or flat pointer b

	LoadFloat      // fa = [C:b+N], in To bytes
	StoreFloat     // [C:b+N] = fa, in To bytes
	PushFloat      // push fb, in To bytes
	FloatConst     // fa = the program's constant N
	FloatMove      // fa = fb
	FloatAdd       // fa = fb + fc
	FloatSub       // fa = fb - fc
	FloatMul       // fa = fb * fc
	FloatDiv       // fa = fb / fc
	FloatNeg       // fa = -fb
	FloatRound     // fa = fb, rounded to a float
	FloatCompare   // a = -1, 0 or 1 as fb is less than, equal to or greater than fc
	FromSigned     // fa = b
	FromUnsigned   // fa = uint32(b)
	ToInteger      // a = fb, truncated to 32 bits
	SetFloatResult // floating-point result = fb
	FloatResult    // fa = floating-point result

	// An integer of 64 bits is the bits of a floating-point register, and is moved as a double is.
	// N is 1 if it has no sign.
	WideAdd        // fa = fb + fc
	WideSub        // fa = fb - fc
	WideMul        // fa = fb * fc
	WideDiv        // fa = fb / fc
	WideMod        // fa = fb % fc
	WideAnd        // fa = fb & fc
	WideOr         // fa = fb | fc
	WideXor        // fa = fb ^ fc
	WideShiftLeft  // fa = fb << c
	WideShiftRight // fa = fb >> c
	WideCompare    // a = -1, 0 or 1 as fb is less than, equal to or greater than fc
	Widen          // fa = b
	Narrow         // a = fb
	WideToFloat    // fa = fb, from an integer
	FloatToWide    // fa = fb, truncated to an integer

	// Probed stands for an instruction that has a [Probe], in a machine's copy of the code. No program has one.
	Probed
)

// Trap stands for another instruction while a run is traced; see [Machine.Trace]. No program has one.
const Trap Op = math.MaxUint8

// IsJump reports whether the operation's To is an instruction of the same function.
func (op Op) IsJump() bool { return Jump <= op && op <= lastJump }

// String is for a failing test.
func (in Instruction) String() string {
	return fmt.Sprintf("op%d r%d r%d r%d %d @%d", in.Op, in.A, in.B, in.C, in.N, in.To)
}
