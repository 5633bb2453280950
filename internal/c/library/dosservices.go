package library

import (
	"bytes"
	"time"

	"bgisnake/bios"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/keyboard"
	"bgisnake/internal/screen"
)

// The services of DOS.
const (
	dosExit         = 0x00
	dosReadAndEcho  = 0x01
	dosWrite        = 0x02
	dosDirect       = 0x06
	dosReadRaw      = 0x07
	dosRead         = 0x08
	dosWriteText    = 0x09
	dosReadLine     = 0x0a
	dosCheckInput   = 0x0b
	dosFlushAndRead = 0x0c
	dosResetDisk    = 0x0d
	dosGetDrive     = 0x19
	dosSetVector    = 0x25
	dosGetDate      = 0x2a
	dosSetDate      = 0x2b
	dosGetTime      = 0x2c
	dosSetTime      = 0x2d
	dosGetVersion   = 0x30
	dosBreakCheck   = 0x33
	dosGetVector    = 0x35
	dosExitWithCode = 0x4c
	dosGetPrefix    = 0x62
)

// dosVersion is DOSBox's, 5.0, with the major number in the low byte.
const dosVersion = 0x0005

func (s *server) serveDOS(service int, r *cpu) (served bool) {
	switch service {
	case dosReadAndEcho:
		r.setAL(s.getch())
		s.Screen.Teletype(byte(r.AX), screen.Normal)
	case dosWrite:
		s.writeDL(r)
	case dosDirect:
		s.directConsole(r)
	case dosReadRaw, dosRead:
		r.setAL(s.getch())
	case dosWriteText:
		return s.writeUntilDollar(r.atDSDX)
	case dosReadLine:
		return s.readIntoBuffer(r.atDSDX)
	case dosCheckInput:
		r.setAL(byte(0xff * truth(s.BIOS.Kbhit())))
	case dosFlushAndRead:
		return s.flushAndRead(r)
	case dosResetDisk:
	case dosGetDrive:
		const driveC = 2
		r.setAL(driveC)
	case dosSetDate:
		r.setAL(statusOf(s.setDay(int(r.CX), time.Month(high(r.DX)), low(r.DX))))
	case dosSetTime:
		r.setAL(statusOf(s.setTimeOfDay(high(r.CX), low(r.CX), high(r.DX), low(r.DX))))
	case dosGetDate:
		now := s.now()
		r.setAL(byte(now.Weekday()))
		r.CX, r.DX = uint16(now.Year()), pair(int(now.Month()), now.Day())
	case dosGetTime:
		now := s.now()
		r.CX, r.DX = pair(now.Hour(), now.Minute()), pair(now.Second(), hundredths(now))
	case dosGetVersion:
		r.AX, r.BX, r.CX = dosVersion, 0xff00, 0
	default:
		return false
	}
	return true
}

func (s *server) writeDL(r *cpu) {
	s.Screen.Echo([]byte{byte(r.DX)})
	r.setAL(byte(r.DX))
}

// directConsole writes DL, or if that is FFh, takes a key without waiting for one.
func (s *server) directConsole(r *cpu) {
	switch {
	case low(r.DX) != 0xff:
		s.writeDL(r)
	case s.BIOS.Kbhit():
		r.setAL(s.BIOS.Getch())
	default:
		r.setAL(0)
		r.flags = zeroFlag
	}
}

func (s *server) writeUntilDollar(memory input) (served bool) {
	if memory == nil {
		return false
	}
	var text []byte
	for size, ended := 1<<6, false; !ended && size <= 1<<16; size <<= 2 {
		text, _, ended = bytes.Cut(memory.bytes(size), []byte("$"))
	}
	s.Screen.Echo(text)
	return true
}

// readIntoBuffer lets a line be typed. The buffer has its size, then gets the line's length, the line and a CR.
// As in DOSBox, a full one takes only a backspace.
func (s *server) readIntoBuffer(buffer pointee) (served bool) {
	if buffer == nil {
		return false
	}
	size := buffer.bytes(1)[0]
	if size == 0 {
		return true
	}
	line := keyboard.Line{Room: int(size), Echo: s.Screen.Echo}
	for !bytes.HasSuffix(line.Text, []byte{'\r'}) {
		line.Type(s.getch())
	}
	buffer.putBytes(size, byte(len(line.Text)-1))
	buffer.putBytes(line.Text...)
	return true
}

// flushAndRead empties the keyboard's buffer, and goes on with the service in AL.
func (s *server) flushAndRead(r *cpu) (served bool) {
	for s.BIOS.Buffered() > 0 {
		s.BIOS.Bioskey(bios.Read)
	}
	switch then := low(r.AX); then {
	case dosReadAndEcho, dosDirect, dosReadRaw, dosRead, dosReadLine:
		return s.serveDOS(then, r)
	}
	r.setAL(0)
	return true
}

// statusOf returns what DOS says in AL about a date or a time that it was to set.
func statusOf(valid bool) byte {
	if valid {
		return 0
	}
	return 0xff
}

// serveProcess has the services of DOS that concern the state of a program in the virtual machine.
func (p *Process) serveProcess(r *regPack) (served bool) {
	const setting = 1
	switch high(r.AX) {
	case dosExit, dosExitWithCode:
		p.ended = ErrExited
	case dosSetVector:
		p.setVector(byte(r.AX), vector(vm.MakePointer(r.DS, r.DX)))
	case dosGetVector:
		handler := p.vectors.get(byte(r.AX))
		r.ES, r.BX = handler.Segment(), handler.Offset()
	case dosBreakCheck:
		if low(r.AX) == setting {
			p.checksBreak = low(r.DX) != 0
		}
		r.DX = pair(high(r.DX), truth(p.checksBreak))
	case dosGetPrefix:
		r.BX = programPrefix
	default:
		return false
	}
	return true
}
