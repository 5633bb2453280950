package vm

import (
	"encoding/binary"
	"slices"
)

// A stackFrame is what a call has to remember outside the program's memory.
type stackFrame struct {
	returnTo  int32
	window    int
	arguments int32 // bytes to pop
	// toGo says that the call was made from Go, and not by an instruction.
	toGo bool
	// setRegisters has the [Probe.Bit] of each register variable that the call has set.
	setRegisters uint64
}

// A window is the registers of one call.
type window [256]int32

func (m *Machine) currentWindow() *window { return (*window)(m.registers[m.window:]) }

func (m *Machine) growRegisters() {
	const atLeast = 4096
	more := max(len(m.registers), atLeast)
	m.registers = append(m.registers, make([]int32, more)...)
	m.floats = append(m.floats, make([]float64, more)...)
}

func (m *Machine) push16(value uint16) {
	m.sp -= 2
	binary.LittleEndian.PutUint16(m.segments[SS][uint16(m.sp):], value)
}

func (m *Machine) pop16() uint16 {
	value := binary.LittleEndian.Uint16(m.segments[SS][uint16(m.sp):])
	m.sp += 2
	return value
}

// pushSlot pushes as many bits as an int has.
func (m *Machine) pushSlot(value uint32) {
	if m.isFlat {
		m.pushFlat(value)
	} else {
		m.push16(uint16(value))
	}
}

// pushBytes keeps the stack at whole slots.
func (m *Machine) pushBytes(data []byte) {
	size := (len(data) + m.IntSize() - 1) &^ (m.IntSize() - 1)
	if m.hasRoom(size) {
		m.sp -= uint32(size)
		m.Write(m.StackPointer(), data)
	}
}

// hasRoom reports whether the stack can grow by so many bytes, and stops the program if not.
func (m *Machine) hasRoom(bytes int) bool {
	const forArguments = 64 // which are pushed without a check
	room := int(uint16(m.sp))
	switch {
	case m.isFlat:
		room = int(m.sp) - flatStart
	case !m.Program.Large:
		room -= int(m.Break)
	}
	if room-bytes < forArguments {
		m.Stop(ErrStackOverflow)
		return false
	}
	return true
}

// returnAddress stands for an instruction on the stack, so that a program that overwrites it is found out.
func returnAddress(pc int32) uint16 { return uint16(firstFunction + 3*pc) }

// call starts a function of the program, whose registers begin at one of the caller's.
func (m *Machine) call(entry int32, first int, f stackFrame) {
	if m.Program.Large {
		m.push16(CodeSegment)
	}
	m.pushSlot(uint32(returnAddress(m.pc)))
	f.returnTo, f.window = m.pc, m.window
	m.frames = append(m.frames, f)

	m.window += first
	if m.window+len(window{}) > len(m.registers) {
		m.growRegisters()
	}
	caller, callee := (*window)(m.registers[f.window:]), m.currentWindow()
	callee[SI], callee[DI], callee[BP], callee[Zero] = caller[SI], caller[DI], caller[BP], 0
	m.pc = entry
}

// enter is a function's prologue. What it pushes stays on the stack, for a later function's unset variables to hold.
func (m *Machine) enter(in *Instruction, r *window) {
	if !m.hasRoom(int(in.N)) {
		return
	}
	if in.B != 0 {
		m.push16(uint16(r[BP]))
		r[BP] = int32(int16(m.sp))
		m.sp -= uint32(in.N)
	}
	for saved := range in.A {
		m.push16(uint16(r[SI+saved]))
	}
}

// leave is a function's epilogue. It reports whether the function was called from Go.
func (m *Machine) leave(in *Instruction, r *window) (toGo bool) {
	bp := r[BP]
	m.sp += 2 * uint32(in.A)
	if in.N > 0 {
		m.sp = uint32(bp)
	}
	if in.B != 0 {
		bp = int32(int16(m.pop16()))
	}
	if m.pop16() != returnAddress(m.frames[len(m.frames)-1].returnTo) {
		m.Stop(ErrSmashedStack)
		return false
	}
	if m.Program.Large {
		m.pop16()
	}
	return m.resume(r, bp)
}

// resume goes back to the caller, once the return address is popped. It reports whether that is Go.
func (m *Machine) resume(r *window, bp int32) (toGo bool) {
	f := &m.frames[len(m.frames)-1]
	m.sp += uint32(f.arguments)
	r[0] = m.result // which is the register that the caller has named
	m.frames = m.frames[:len(m.frames)-1]
	m.pc, m.window = f.returnTo, f.window
	m.currentWindow()[BP] = bp
	return f.toGo
}

// callLibrary runs a routine, after which any register may have moved.
func (m *Machine) callLibrary(index int32, in *Instruction) {
	pc := m.pc
	m.library[index](m)
	if m.err != nil {
		return
	}
	if m.pc != pc { // by longjmp, to the end of another call
		in = &m.Program.Code[m.pc-1]
	}
	m.currentWindow()[in.A] = m.result
	m.sp += uint32(in.N)
}

func (m *Machine) callIndirect(in *Instruction, pointer Pointer) {
	f, ok := m.Program.function(pointer)
	switch {
	case !ok && m.OnForeignCall != nil && m.OnForeignCall(pointer):
		m.sp += uint32(in.N)
	case !ok:
		m.Stop(ErrBadCall)
	case f.IsImport:
		m.callLibrary(f.Entry, in)
	default:
		m.call(f.Entry, int(in.A), stackFrame{arguments: in.N})
	}
}

// Call runs a function until it returns or the run ends, which [Machine.Err] then tells.
// It is for starting a program, and for routines that call back. The arguments are slots of the stack, first to last.
func (m *Machine) Call(function Pointer, arguments ...uint32) int32 {
	f, ok := m.Program.function(function)
	if !ok {
		m.Stop(ErrBadCall)
	}
	size := m.IntSize() * len(arguments)
	if m.err != nil || !m.hasRoom(size) {
		return 0
	}
	m.Guard(func() {
		for _, slot := range slices.Backward(arguments) {
			m.pushSlot(slot)
		}
		if f.IsImport {
			m.library[f.Entry](m)
			m.sp += uint32(size)
			return
		}
		m.call(f.Entry, len(window{}), stackFrame{arguments: int32(size), toGo: true})
		m.run()
	})
	return m.result
}

// PointerSlots returns a pointer of the memory model's size as arguments for [Machine.Call].
func (m *Machine) PointerSlots(p Pointer) []uint32 {
	if m.Program.Large {
		return []uint32{uint32(p.Offset()), uint32(p.Segment())}
	}
	return []uint32{uint32(p)}
}
