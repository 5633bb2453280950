package library

import (
	"encoding/binary"

	"bgisnake/internal/c/vm"
	"bgisnake/internal/machine"
)

// registerCalls are the ways in which a program in the virtual machine calls an interrupt.
var registerCalls = []*call{
	inVM(waits, "int int86(int number, union REGS *in, union REGS *out)", (*Process).int86).alsoIn("bios.h"),
	inVM(waits, "int int86x(int number, union REGS *in, union REGS *out, struct SREGS *segments)", (*Process).int86x).
		alsoIn("bios.h"),
	inVM(waits, "int intdos(union REGS *in, union REGS *out)", (*Process).intDOS),
	inVM(waits, "int intdosx(union REGS *in, union REGS *out, struct SREGS *segments)", (*Process).intDOSX),
	inVM(waits, "void intr(int number, struct REGPACK *registers)", (*Process).intr),
	inVM(waits, "void geninterrupt(int number)", (*Process).genInterrupt),
	inVM(waits, "int bdos(int service, unsigned dx, unsigned al)", (*Process).bdos),
	inVM(waits, "int bdosptr(int service, void *argument, unsigned al)", (*Process).bdosPointer),
	inVM(plain, "void segread(struct SREGS *segments)", (*Process).segRead),
}

// The structures of dos.h that hold registers.
type (
	wordRegs struct {
		machine.Registers
		SI, DI, Carry uint16
		Flags         flags
	}
	segmentRegs struct{ ES, CS, SS, DS uint16 }
	regPack     struct {
		machine.Registers
		BP, SI, DI, DS, ES uint16
		Flags              flags
	}
)

// pseudoRegisters is the regPack that _AX and its kin are parts of.
const pseudoRegisters = internalPrefix + "registers"

func load[T any](m *vm.Machine, at vm.Pointer) (structure T) {
	_, _ = binary.Decode(m.Bytes(at, binary.Size(structure)), binary.LittleEndian, &structure) // the size fits
	return structure
}

func store(m *vm.Machine, at vm.Pointer, structure any) {
	data, _ := binary.Append(nil, binary.LittleEndian, structure) // it has a fixed size
	m.Write(at, data)
}

func (p *Process) segments() segmentRegs {
	return segmentRegs{ES: vm.DataSegment, CS: vm.CodeSegment, SS: p.vm.Program.StackSegment, DS: vm.DataSegment}
}

func (p *Process) segRead(segments vm.Pointer) { store(p.vm, segments, p.segments()) }

// An extraSegment is ES and BP, through which some services of the video BIOS reach memory.
type extraSegment struct {
	vm     *vm.Machine
	ES, BP uint16
}

func (e *extraSegment) at(offset uint16) pointee { return &memory{e.vm, vm.MakePointer(e.ES, offset)} }

// raise serves an interrupt, whose service may reach the memory at DS:DX or in the extra segment.
func (p *Process) raise(number int, registers *machine.Registers, ds uint16, extra *extraSegment) flags {
	r := cpu{
		Registers: *registers,
		atDSDX:    &memory{p.vm, vm.MakePointer(ds, registers.DX)},
		atESDX:    extra.at(registers.DX),
		extra:     extra,
	}
	p.vm.Charge(p.interruptWork(number, &r))
	p.interrupt(number, &r)
	*registers = r.Registers
	return r.flags
}

func (p *Process) raiseWith(number int, in, out vm.Pointer, segments segmentRegs) uint16 {
	r := load[wordRegs](p.vm, in)
	r.Flags = p.raise(number, &r.Registers, segments.DS, &extraSegment{vm: p.vm, ES: segments.ES})
	r.Carry = 0
	store(p.vm, out, r)
	return r.AX
}

func (p *Process) int86(number int, in, out vm.Pointer) uint16 {
	return p.raiseWith(number, in, out, p.segments())
}

func (p *Process) int86x(number int, in, out, segments vm.Pointer) uint16 {
	return p.raiseWith(number, in, out, load[segmentRegs](p.vm, segments))
}

func (p *Process) intDOS(in, out vm.Pointer) uint16 { return p.int86(dosInterrupt, in, out) }

func (p *Process) intDOSX(in, out, segments vm.Pointer) uint16 {
	return p.int86x(dosInterrupt, in, out, segments)
}

func (p *Process) intr(number int, registers vm.Pointer) {
	r := load[regPack](p.vm, registers)
	extra := extraSegment{p.vm, r.ES, r.BP}
	r.Flags = p.raise(number, &r.Registers, r.DS, &extra)
	r.ES, r.BP = extra.ES, extra.BP
	store(p.vm, registers, r)
}

func (p *Process) genInterrupt(number int) { p.intr(number, p.vm.Program.Globals[pseudoRegisters]) }

func (p *Process) bdos(service int, dx uint16, al int) uint16 {
	return p.bdosPointer(service, vm.MakePointer(vm.DataSegment, dx), al)
}

func (p *Process) bdosPointer(service int, argument vm.Pointer, al int) uint16 {
	r := machine.Registers{AX: pair(service, al), DX: argument.Offset()}
	p.raise(dosInterrupt, &r, argument.Segment(), &extraSegment{vm: p.vm, ES: vm.DataSegment})
	return r.AX
}
