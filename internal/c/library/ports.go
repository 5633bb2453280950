package library

import "fmt"

// portCalls read and write the ports of the PC's devices.
var portCalls = []*call{
	inVM(waits, "int inport(int port)", (*Process).inWord).alsoIn("conio.h"),
	inVM(waits, "unsigned char inportb(int port)", (*Process).inByte).alsoIn("conio.h"),
	inVM(waits, "int inp(unsigned port)", (*Process).inByte).alsoIn("conio.h"),
	inVM(waits, "unsigned inpw(unsigned port)", (*Process).inWord).alsoIn("conio.h").newInTurboCPP(),
	inVM(plain, "void outport(int port, int value)", (*Process).outWord).alsoIn("conio.h"),
	inVM(plain, "void outportb(int port, unsigned char value)", (*Process).outByte).alsoIn("conio.h"),
	inVM(plain, "int outp(unsigned port, int value)", (*Process).outp).alsoIn("conio.h"),
	inVM(plain, "unsigned outpw(unsigned port, unsigned value)", (*Process).outpw).alsoIn("conio.h").newInTurboCPP(),
}

type portNumber uint16

// A port is a register of a device. A read or a write for which it has no function is refused.
type port struct {
	read  func() byte
	write func(byte)
}

// attachDevices lets each device add its ports to p.ports, and map its memory with p.vm.Map.
func (p *Process) attachDevices() {
	p.attachJoystick()
	p.attachVGA()
}

// attachJoystick adds a game port with nothing plugged in: no button is down, and no axis ever answers.
func (p *Process) attachJoystick() {
	const gamePort = 0x201
	p.ports[gamePort] = port{read: func() byte { return 0xff }, write: func(byte) {}}
}

func (p *Process) inByte(number portNumber) byte {
	read := p.ports[number].read
	if read == nil {
		p.refusePort(number, "reads")
		return 0
	}
	return read()
}

func (p *Process) outByte(number portNumber, value byte) {
	if write := p.ports[number].write; write != nil {
		write(value)
	} else {
		p.refusePort(number, "writes")
	}
}

// A word has its low byte at a port, and its high byte at the next.
func (p *Process) inWord(number portNumber) int16 {
	lowByte := p.inByte(number)
	highByte := p.inByte(number + 1)
	return int16(pair(int(highByte), int(lowByte)))
}

func (p *Process) outWord(number portNumber, value uint16) {
	p.outByte(number, byte(low(value)))
	p.outByte(number+1, byte(high(value)))
}

func (p *Process) outp(number portNumber, value byte) byte {
	p.outByte(number, value)
	return value
}

func (p *Process) outpw(number portNumber, value uint16) int16 {
	p.outWord(number, value)
	return int16(value)
}

func (p *Process) refusePort(number portNumber, verb string) {
	p.Refuse(fmt.Sprintf("bgisnake lacks port %02Xh, which the program %s", number, verb))
}
