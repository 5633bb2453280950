package vm

import "encoding/binary"

// This file has what is different for a Windows program. Its memory is flat: first the stack,
// then the variables, and then the heap, with which it grows. There is nothing at any other address.

// The layout and the limits of a flat memory.
const (
	FlatStackSize = 1 << 20
	// FlatDataStart is the address of the first variable.
	FlatDataStart = 0x400000
	// MaxFlatData is the most bytes that the variables may take, and MaxFlatHeap the same for the heap.
	MaxFlatData, MaxFlatHeap = 64 << 20, 64 << 20

	flatStart = FlatDataStart - FlatStackSize
	// flatStackTop leaves room for what start-up code keeps above main's arguments.
	flatStackTop = FlatDataStart - 0x100
	// flatStep is how much a flat memory grows by at a time, and how much at address 0 stands for NULL.
	flatStep = 1 << 16
	flatSlot = 4
)

func newFlatMemory(program *Program) *Memory {
	m := &Memory{isFlat: true}
	m.Extend(int(program.HeapStart))
	copy(m.data[FlatStackSize:], program.Image)
	return m
}

// Extend makes a flat memory reach somewhat past an address.
func (m *Memory) Extend(address int) {
	size := (address-flatStart)/flatStep*flatStep + 2*flatStep
	missing := size - len(m.data)
	if missing > 0 {
		m.data = append(m.data, make([]byte, missing)...)
		m.shadow = append(m.shadow, make([]mark, missing)...)
	}
}

// An accessViolation is the panic for an address that a flat memory lacks.
type accessViolation uint32

// Guard runs a function that works on the memory. A fault ends both that function and the run.
func (m *Machine) Guard(work func()) {
	defer func() {
		switch address := recover().(type) {
		case nil, runEnded:
		case accessViolation:
			m.Stop(address.fault())
		default:
			panic(address)
		}
	}()
	work()
}

func (address accessViolation) fault() error {
	if address < flatStep {
		return ErrNullPointer
	}
	return ErrWildPointer
}

func (m *Memory) flatFrom(address uint32, count int) []byte {
	index := uint64(address - flatStart)
	switch {
	case count == 0:
		return nil
	case count < 0 || index+uint64(count) > uint64(len(m.data)):
		panic(accessViolation(address))
	}
	return m.data[index:]
}

// flatWord returns the four bytes at an address. It is small enough to be inlined, and sets pc only for a fault.
func (m *Machine) flatWord(address uint32, pc int32) []byte {
	index := uint64(address - flatStart)
	if index+flatSlot > uint64(len(m.data)) {
		m.pc = pc
		panic(accessViolation(address))
	}
	return m.data[index : index+flatSlot]
}

// flatOperand returns those at [b+N].
func (m *Machine) flatOperand(in *Instruction, r *window, pc int32) []byte {
	return m.flatWord(uint32(r[in.B]+in.N), pc)
}

// flatMarks returns the marks from [b+N] on, which is an address that the memory has.
func (m *Machine) flatMarks(in *Instruction, b int32) []mark {
	index := uint64(uint32(b+in.N) - flatStart)
	return m.shadow[index : index+flatSlot]
}

func (m *Machine) pushFlat(value uint32) {
	m.sp -= flatSlot
	binary.LittleEndian.PutUint32(m.flatFrom(m.sp, flatSlot), value)
}

// enterFlat is a function's prologue. It clears the locals, so one that is never set is zero in every run.
func (m *Machine) enterFlat(in *Instruction, r *window) {
	size := int(in.N)
	if !m.hasRoom(size) {
		return
	}
	m.pushFlat(uint32(r[BP]))
	r[BP] = int32(m.sp)
	m.sp -= uint32(size)
	clear(m.flatFrom(m.sp, size)[:size])
	m.Charge(size / bytesPerInstruction)
}

// leaveFlat is a function's epilogue. It reports whether the function was called from Go.
func (m *Machine) leaveFlat(r *window) (toGo bool) {
	m.sp = uint32(r[BP])
	saved := m.flatFrom(m.sp, 2*flatSlot)
	bp, returnTo := binary.LittleEndian.Uint32(saved), binary.LittleEndian.Uint32(saved[flatSlot:])
	f := m.frames[len(m.frames)-1]
	callersBP := m.registers[f.window+int(BP)]
	if int32(bp) != callersBP || returnTo != uint32(returnAddress(f.returnTo)) {
		m.Stop(ErrSmashedStack)
		return false
	}
	m.sp += 2 * flatSlot
	return m.resume(r, callersBP)
}
