package vm

import "bgisnake/internal/c/x87"

// Args reads arguments from the stack, first to last. As in DOS, it takes whatever bytes are there.
type Args struct {
	machine *Machine
	next    Pointer
}

// Args returns those of the routine that is running.
func (m *Machine) Args() Args { return m.ArgsAt(m.StackPointer()) }

// ArgsAt returns those that a va_list points to.
func (m *Machine) ArgsAt(list Pointer) Args { return Args{m, list} }

func (a *Args) take(size int) Pointer {
	at := a.next
	a.next = a.next.Add(size)
	return at
}

// Int reads an int, or anything smaller.
func (a *Args) Int() int { return a.machine.Int(a.take(a.machine.IntSize())) }

// Unsigned reads an unsigned int.
func (a *Args) Unsigned() uint { return a.machine.Unsigned(a.Int()) }

// Long reads a long.
func (a *Args) Long() int32 { return int32(a.machine.Long(a.take(4))) }

// Pointer reads a pointer to data or to a function, of the memory model's size.
func (a *Args) Pointer() Pointer { return a.machine.PointerAt(a.take(a.machine.PointerSize())) }

// NearPointer reads a pointer that is declared near.
func (a *Args) NearPointer() Pointer { return MakePointer(DataSegment, uint16(a.Int())) }

// FarPointer reads a pointer that is declared far or huge.
func (a *Args) FarPointer() Pointer { return Pointer(uint32(a.Long())) }

// Double reads a double, or a float that has no prototype.
func (a *Args) Double() x87.Float { return DecodeFloat(a.machine.Bytes(a.take(8), 8)) }

// LongDouble reads a long double.
func (a *Args) LongDouble() x87.Float { return DecodeFloat(a.machine.Bytes(a.take(10), 10)) }
