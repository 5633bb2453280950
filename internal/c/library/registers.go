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
	inVM(waits, "void __int__(int number)", (*Process).genInterrupt),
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

// pseudoRegisters is the variable that _AX and its kin are parts of.
const pseudoRegisters = internalPrefix + "registers"

// allRegisters is its type.
type allRegisters struct {
	regPack
	SS, CS uint16
}

func (p *Process) firstRegisters() allRegisters {
	s := p.segments()
	return allRegisters{regPack{DS: s.DS, ES: s.ES}, s.SS, s.CS}
}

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

// raise is the instruction INT.
func (p *Process) raise(number int, r *regPack) {
	handler := p.vectors.get(byte(number))
	if p.isHooked(byte(number)) {
		*r = p.runFunction(handler, *r)
		return
	}
	if moved, ok := servedAt(handler); ok {
		number = moved
	}
	p.serve(number, r)
}

// serve is the system's handler of an interrupt, which may reach the memory at DS:DX or in the extra segment.
func (p *Process) serve(number int, registers *regPack) {
	if number == dosInterrupt && p.serveProcess(registers) {
		registers.Flags = 0
		return
	}
	extra := &extraSegment{p.vm, registers.ES, registers.BP}
	r := cpu{
		Registers: registers.Registers,
		atDSDX:    &memory{p.vm, vm.MakePointer(registers.DS, registers.DX)},
		atESDX:    extra.at(registers.DX),
		extra:     extra,
	}
	p.vm.Charge(p.interruptWork(number, &r))
	p.interrupt(number, &r)
	registers.Registers, registers.Flags = r.Registers, r.flags
	registers.ES, registers.BP = extra.ES, extra.BP
}

// raiseWith returns AX, and the segments as the interrupt has left them.
func (p *Process) raiseWith(number int, in, out vm.Pointer, segments segmentRegs) (uint16, segmentRegs) {
	given := load[wordRegs](p.vm, in)
	r := regPack{Registers: given.Registers, SI: given.SI, DI: given.DI, DS: segments.DS, ES: segments.ES}
	p.raise(number, &r)
	store(p.vm, out, wordRegs{r.Registers, r.SI, r.DI, uint16(r.Flags & carryFlag), r.Flags})
	segments.DS, segments.ES = r.DS, r.ES
	return r.AX, segments
}

func (p *Process) int86(number int, in, out vm.Pointer) uint16 {
	ax, _ := p.raiseWith(number, in, out, p.segments())
	return ax
}

func (p *Process) int86x(number int, in, out, segments vm.Pointer) uint16 {
	ax, left := p.raiseWith(number, in, out, load[segmentRegs](p.vm, segments))
	store(p.vm, segments, left)
	return ax
}

func (p *Process) intDOS(in, out vm.Pointer) uint16 { return p.int86(dosInterrupt, in, out) }

func (p *Process) intDOSX(in, out, segments vm.Pointer) uint16 {
	return p.int86x(dosInterrupt, in, out, segments)
}

func (p *Process) intr(number int, registers vm.Pointer) {
	r := load[regPack](p.vm, registers)
	p.raise(number, &r)
	store(p.vm, registers, r)
}

func (p *Process) genInterrupt(number int) {
	p.withPseudoRegisters(func(r *regPack) { p.raise(number, r) })
}

// withPseudoRegisters lets an interrupt work on them. What it leaves in AX is a function's result too.
func (p *Process) withPseudoRegisters(interrupt func(*regPack)) {
	at := p.vm.Program.Globals[pseudoRegisters]
	r := load[regPack](p.vm, at)
	interrupt(&r)
	store(p.vm, at, r)
	p.vm.SetResult(int32(uint32(r.DX)<<16 | uint32(r.AX)))
}

func (p *Process) bdos(service int, dx uint16, al int) uint16 {
	return p.bdosPointer(service, vm.MakePointer(vm.DataSegment, dx), al)
}

func (p *Process) bdosPointer(service int, argument vm.Pointer, al int) uint16 {
	r := regPack{DS: argument.Segment(), ES: vm.DataSegment}
	r.AX, r.DX = pair(service, al), argument.Offset()
	p.raise(dosInterrupt, &r)
	return r.AX
}
