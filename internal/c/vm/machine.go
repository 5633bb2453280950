package vm

import (
	"errors"

	"bgisnake/internal/c/token"
	"bgisnake/internal/c/x87"
)

// A Routine is a function of the library. It finds its arguments with [Machine.Args], and gives
// its result to [Machine.SetResult] or [Machine.SetFloatResult]. It ends the run with [Machine.Stop].
type Routine func(*Machine)

// A Machine runs one program once.
type Machine struct {
	*Memory
	Program *Program

	// OnSlice, if not nil, is called after each [Slice] instructions. It may call [Machine.Stop].
	OnSlice func()
	// OnUnmapped, if not nil, is called before the program reaches for memory
	// from [VideoSegment] on, where there is no [Device]. It may call [Machine.Stop].
	OnUnmapped func(Pointer)
	// OnForeignCall, if not nil, is offered each call through a pointer to none of the program's
	// functions, and reports whether it has served it.
	OnForeignCall func(Pointer) bool
	// Break is the end of the near heap. In the small model a stack that grows below it has overflowed.
	Break uint16

	library []Routine
	code    []Instruction // the program's, or a copy with traps
	trace   traceState

	pc        int32
	sp        uint32      // of which only 16 bits count in real mode
	segments  [4]*segment // by [Segment]
	shadows   [4]*segment // their marks
	registers []int32
	floats    []float64
	window    int // where the running function's registers begin
	frames    []stackFrame

	result      int32 // DX and AX: it stays as it is if a function returns nothing
	floatResult float64

	slices int64 // that have begun
	fuel   int   // instructions left in this slice, or until the alarm
	alarm  alarm
	err    error

	snapshot *snapshot // kept from one search for an idle loop to the next
	checker
}

// Slice is how many instructions run between two calls of [Machine.OnSlice].
const Slice = 1 << 20

// stackTop leaves room for what Turbo C's start-up code keeps above main's arguments.
const stackTop = 0xfff0

// New loads a program. library has a routine for each of its imports.
func New(program *Program, library []Routine) *Machine {
	m := &Machine{Program: program, code: program.Code, library: library, slices: 1, fuel: Slice}
	m.growRegisters()
	m.safeRanges = make([]safeRange, len(program.Bounds))
	if program.IsFlat {
		m.Memory, m.sp = newFlatMemory(program), flatStackTop
		return m
	}
	m.Memory = &Memory{data: make([]byte, RealMemorySize), shadow: make([]mark, RealMemorySize)}
	copy(m.data[DataSegment<<4:], program.Image)
	m.Break, m.sp = program.DataEnd, stackTop
	m.loadSegment(DS, DataSegment)
	m.loadSegment(SS, program.StackSegment)
	m.loadSegment(ES, DataSegment)
	return m
}

func (m *Machine) loadSegment(register Segment, number uint16) {
	m.segments[register] = m.segment(number)
	m.shadows[register] = (*segment)(m.shadow[int(number)<<4:])
}

// Stop ends the run once the current instruction is done. The first error stays.
func (m *Machine) Stop(err error) {
	if m.err == nil {
		m.err = err
	}
}

// Err returns why the run has ended, or nil.
func (m *Machine) Err() error { return m.err }

// The faults that end a program.
var (
	ErrDivideByZero   = errors.New("division by zero")
	ErrDivideOverflow = errors.New("division overflow")
	ErrStackOverflow  = errors.New("stack overflow")
	ErrSmashedStack   = errors.New("a function's return address has been overwritten")
	ErrBadCall        = errors.New("a call through a pointer that points to no function")
	ErrNullPointer    = errors.New("a read or a write through a null pointer")
	ErrWildPointer    = errors.New("a read or a write of memory that is not the program's")
)

// Instructions returns how many have run, with what routines have charged.
func (m *Machine) Instructions() int64 { return m.slices*Slice - int64(m.fuel+m.alarm.heldBack) }

// Charge counts a routine's work as so many instructions.
func (m *Machine) Charge(instructions int) { m.fuel -= instructions }

// bytesPerInstruction is how many the machine copies or clears in the time of one.
const bytesPerInstruction = 16

// nextSlice is called when a slice has ended.
func (m *Machine) nextSlice() {
	for m.fuel < 0 {
		m.slices++
		m.fuel += Slice
	}
	if m.OnSlice != nil {
		// A backtrace is to name the next instruction: at the top of a loop, the one before it is outside.
		m.pc++
		m.OnSlice()
		m.pc--
	}
}

// Backtrace returns where the program is, and then where each of the calls that led there was made.
func (m *Machine) Backtrace() (places []token.Pos) {
	add := func(pc int32) {
		if pc > 0 {
			places = append(places, m.Program.Positions[pc-1])
		}
	}
	add(m.pc)
	for i := len(m.frames) - 1; i >= 0; i-- {
		add(m.frames[i].returnTo)
	}
	return places
}

// StackPointer returns the top of the stack.
func (m *Machine) StackPointer() Pointer {
	if m.isFlat {
		return FlatPointer(m.sp)
	}
	return MakePointer(m.Program.StackSegment, uint16(m.sp))
}

// SetSI gives that register variable the value that start-up code has left in it.
func (m *Machine) SetSI(value uint16) { m.currentWindow()[SI] = int32(int16(value)) }

// SetResult gives a routine's result, if that is an integer or a pointer.
func (m *Machine) SetResult(value int32) { m.result = value }

// SetFloatResult gives a routine's result, if that is a double.
func (m *Machine) SetFloatResult(value x87.Float) { m.floatResult = LoadedFloat(value) }

// HasNearPointers reports whether a pointer that is declared neither near nor far has only 16 bits.
func (m *Machine) HasNearPointers() bool { return !m.Program.Large && !m.isFlat }

// PointerSize returns the size of such a pointer.
func (m *Machine) PointerSize() int {
	if m.HasNearPointers() {
		return 2
	}
	return 4
}

// PointerAt returns such a pointer from memory.
func (m *Machine) PointerAt(p Pointer) Pointer {
	if m.HasNearPointers() {
		return MakePointer(DataSegment, m.Word(p))
	}
	return m.Pointer(m.Long(p))
}

// SetPointer puts such a pointer into memory.
func (m *Machine) SetPointer(p, value Pointer) {
	if m.HasNearPointers() {
		m.SetWord(p, value.Offset())
	} else {
		m.SetLong(p, uint32(value))
	}
}
