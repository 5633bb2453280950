package library

// portCalls read and write the ports of the PC's devices.
var portCalls = []*call{
	inVM(waits, "int inport(int port)", (*server).inWord).alsoIn("conio.h"),
	inVM(waits, "unsigned char inportb(int port)", (*server).inByte).alsoIn("conio.h"),
	inVM(waits, "int inp(unsigned port)", (*server).inByte).alsoIn("conio.h"),
	inVM(waits, "unsigned inpw(unsigned port)", (*server).inWord).alsoIn("conio.h").newInTurboCPP(),
	inVM(plain, "void outport(int port, int value)", (*server).outWord).alsoIn("conio.h"),
	inVM(plain, "void outportb(int port, unsigned char value)", (*server).outByte).alsoIn("conio.h"),
	inVM(plain, "int outp(unsigned port, int value)", (*server).outp).alsoIn("conio.h"),
	inVM(plain, "unsigned outpw(unsigned port, unsigned value)", (*server).outpw).alsoIn("conio.h").newInTurboCPP(),
}

type portNumber uint16

// A port is a register of a device. A read or a write for which it has no function is refused.
type port struct {
	read  func() byte
	write func(byte)
}

// attachDevices lets each device add its ports to p.ports, and map its memory with p.vm.Map.
func (p *Process) attachDevices() {
	p.attachHardware(p.runIRQHandler)
	p.attachVectors()
	p.attachBIOSData()
	p.attachRetrace()
	p.attachVGA()
}

const gamePort = 0x201

// attachJoystick adds a game port with nothing plugged in: no button is down, and no axis ever answers.
func (s *server) attachJoystick() {
	s.ports[gamePort] = port{read: func() byte { return 0xff }, write: func(byte) {}}
}

func (s *server) inByte(number portNumber) byte {
	read := s.ports[number].read
	if read == nil {
		s.refusePort(number, "reads")
		return 0
	}
	return read()
}

func (s *server) outByte(number portNumber, value byte) {
	if write := s.ports[number].write; write != nil {
		write(value)
	} else {
		s.refusePort(number, "writes")
	}
}

// A word has its low byte at a port, and its high byte at the next.
func (s *server) inWord(number portNumber) int16 {
	lowByte := s.inByte(number)
	highByte := s.inByte(number + 1)
	return int16(pair(int(highByte), int(lowByte)))
}

func (s *server) outWord(number portNumber, value uint16) {
	s.outByte(number, byte(low(value)))
	s.outByte(number+1, byte(high(value)))
}

func (s *server) outp(number portNumber, value byte) byte {
	s.outByte(number, value)
	return value
}

func (s *server) outpw(number portNumber, value uint16) int16 {
	s.outWord(number, value)
	return int16(value)
}

func (s *server) refusePort(number portNumber, verb string) {
	if s.ended == nil { // else by the first half of a word
		s.refuse("bgisnake lacks port %02Xh, which the program %s", number, verb)
	}
}
