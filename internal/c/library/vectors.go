package library

import (
	"encoding/binary"

	"bgisnake/internal/c/vm"
	"bgisnake/internal/machine"
)

// vectorCalls are for a program's own handlers of interrupts.
var vectorCalls = []*call{
	inVM(plain, "__bgi_vector getvect(int number)", (*Process).getVector),
	inVM(plain, "void setvect(int number, __bgi_vector handler)", (*Process).setVector),
	inVM(plain, "__bgi_vector _dos_getvect(unsigned number)", (*Process).getVector).newInTurboCPP(),
	inVM(plain, "void _dos_setvect(unsigned number, __bgi_vector handler)", (*Process).setVector).newInTurboCPP(),
	// A macro returns from the handler afterwards.
	inVM(waits, "void _chain_intr(__bgi_vector handler)", (*Process).chain).newInTurboCPP(),

	inVM(plain, "void disable(void)", disable),
	inVM(plain, "void enable(void)", enable),
	inVM(plain, "void _disable(void)", disable).newInTurboCPP(),
	inVM(plain, "void _enable(void)", enable).newInTurboCPP(),
}

func disable(s *server) { s.disabled = true }
func enable(s *server)  { s.disabled = false }

// A vector is a far pointer in every memory model, and vectorType its type in C.
type vector uint32

const vectorType cType = "__bgi_vector"

const vectorSize = 4

// vectors is the table at address 0.
type vectors [vm.BIOSDataStart]byte

func (v *vectors) get(number byte) vm.Pointer {
	return vm.Pointer(binary.LittleEndian.Uint32(v[vectorSize*int(number):]))
}

// servedVectors are where DOSBox has the handlers that are served here.
var servedVectors = map[byte]vm.Pointer{
	timerInterrupt:     0xf000_fea5,
	scanCodeInterrupt:  0xf000_e987,
	videoInterrupt:     0xf000_1300,
	equipmentInterrupt: 0xf000_1100,
	memoryInterrupt:    0xf000_1120,
	systemInterrupt:    0xf000_11c0,
	keyboardInterrupt:  0xf000_11e0,
	clockInterrupt:     0xf000_1240,
	tickInterrupt:      0xf000_1260,
	dosInterrupt:       0xf000_14a0,
	mouseInterrupt:     0xc7ff_0010,
}

// emptyHandler only returns.
const emptyHandler vm.Pointer = 0xf000_1060

// firstVector returns the vector that a program starts with.
func firstVector(number byte) vm.Pointer {
	const firstFree = 0x60
	served, ok := servedVectors[number]
	switch {
	case ok:
		return served
	case number >= firstFree:
		return 0
	}
	return emptyHandler
}

func (p *Process) attachVectors() {
	for number := range len(p.vectors) / vectorSize {
		binary.LittleEndian.PutUint32(p.vectors[vectorSize*number:], uint32(firstVector(byte(number))))
	}
	read := func(offset int, data []byte) { copy(data, p.vectors[offset:]) }
	p.vm.Map(vm.Device{Size: len(p.vectors), Read: read, Write: p.writeVectors})
	p.vm.OnForeignCall = p.callSystemHandler

	// A careful program makes sure that the mouse's handler is more than an IRET.
	const shortJump = 0xeb
	firstByte := func(_ int, data []byte) { data[0] = shortJump }
	mouseHandler := servedVectors[mouseInterrupt].Linear()
	p.vm.Map(vm.Device{Start: mouseHandler, Size: 1, Read: firstByte, Write: func(int, []byte) {}})
}

var hardwareHooks = map[byte]hooks{timerInterrupt: timerHook, tickInterrupt: tickHook, scanCodeInterrupt: keyboardHook}

func (p *Process) writeVectors(offset int, data []byte) {
	p.CatchUp()
	copy(p.vectors[offset:], data)
	for number := offset / vectorSize; number*vectorSize < offset+len(data); number++ {
		if p.isHooked(byte(number)) {
			p.checkHook(byte(number))
		}
	}
	var found hooks
	for number, hook := range hardwareHooks {
		if p.isHooked(number) {
			found |= hook
		}
	}
	if found != p.hooks {
		p.setHooks(found)
		p.startLooking()
	}
}

// checkHook refuses a handler of the program's that would not be called when it should be.
func (p *Process) checkHook(number byte) {
	const singleStep, firstOfRecorder, lastOfRecorder = 0x01, 0xe8, 0xea // as recorder/calls.h has them
	_, isServed := servedVectors[number]
	_, isHardware := hardwareHooks[number]
	switch {
	case isServed && !isHardware:
		p.refuse("bgisnake lacks a way to put the program's own handler before interrupt %02Xh", number)
	case number == singleStep || firstOfRecorder <= number && number <= lastOfRecorder:
		p.departFromDOS("takes one of the recorder's interrupts")
	}
	p.stopIfEnded()
}

// isHooked reports whether a vector points to a function of the program.
func (p *Process) isHooked(number byte) bool { return p.vm.Program.IsFunction(p.vectors.get(number)) }

func (p *Process) getVector(number byte) vector { return vector(p.vectors.get(number)) }

func (p *Process) setVector(number byte, handler vector) {
	p.vm.Unchecked(func() { p.vm.SetLong(vm.MakePointer(0, vectorSize*uint16(number)), uint32(handler)) })
}

// runIRQHandler runs a handler in the midst of whatever the program or the library is doing.
func (p *Process) runIRQHandler(number int) {
	pseudoRegisters := p.vm.Program.Globals[pseudoRegisters]
	registers := load[regPack](p.vm, pseudoRegisters)
	p.runFunction(p.vectors.get(byte(number)), registers)
	store(p.vm, pseudoRegisters, registers)
	p.vm.Unwind()
}

// runFunction runs an interrupt function. Its parameters are the registers, which it may change.
func (p *Process) runFunction(handler vm.Pointer, r regPack) regPack {
	const ip = 0
	invocation, memories := p.invocation, p.memories
	pushed := []uint16{r.BP, r.DI, r.SI, r.DS, r.ES, r.DX, r.CX, r.BX, r.AX, ip, vm.CodeSegment, uint16(r.Flags)}
	w := p.vm.Interrupt(handler, pushed)
	p.CatchUp()
	p.invocation, p.memories = invocation, memories
	return regPack{
		Registers: machine.Registers{AX: w[8], BX: w[7], CX: w[6], DX: w[5]},
		BP:        w[0], DI: w[1], SI: w[2], DS: w[3], ES: w[4], Flags: flags(w[11]),
	}
}

// servedAt returns the interrupt that a vector of the system's stands for.
func servedAt(handler vm.Pointer) (number int, ok bool) {
	for number, served := range servedVectors {
		if served == handler {
			return int(number), true
		}
	}
	return 0, false
}

// callSystemHandler serves a call through a vector that the program has kept, and reports whether it is one.
func (p *Process) callSystemHandler(handler vm.Pointer) bool {
	number, ok := servedAt(handler)
	if ok {
		p.CatchUp()
		p.withPseudoRegisters(func(r *regPack) { p.serve(number, r) })
		p.stopIfEnded()
	}
	return ok || handler == emptyHandler
}

func (p *Process) chain(handler vector) {
	if !p.callSystemHandler(vm.Pointer(handler)) {
		p.runFunction(vm.Pointer(handler), regPack{})
	}
}
