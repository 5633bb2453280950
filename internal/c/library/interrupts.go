package library

import (
	"bytes"
	"encoding/binary"

	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/screen"
)

// The interrupts that are served.
const (
	videoInterrupt     = 0x10
	equipmentInterrupt = 0x11
	memoryInterrupt    = 0x12
	keyboardInterrupt  = 0x16
	clockInterrupt     = 0x1a
	dosInterrupt       = 0x21
	mouseInterrupt     = 0x33
)

// flags are the processor's.
type flags uint16

// zeroFlag says "no key".
const zeroFlag flags = 0x40

// A cpu is what an interrupt takes and gives.
type cpu struct {
	machine.Registers
	flags          flags
	atDSDX, atESDX input         // atDSDX is nil for a program at the end of a pipe
	extra          *extraSegment // likewise
}

func high(register uint16) int  { return int(register >> 8) }
func low(register uint16) int   { return int(register & 0xff) }
func pair(high, low int) uint16 { return uint16(high&0xff<<8 | low&0xff) }

func (r *cpu) setAL(value byte) { r.AX = pair(high(r.AX), int(value)) }

func (s *server) interrupt(number int, r *cpu) {
	asked := r.AX
	if !s.serveInterrupt(number, r) {
		s.refuse("bgisnake lacks this service of int86: interrupt %02Xh with AX = %04Xh", number, asked)
	}
}

func (s *server) serveInterrupt(number int, r *cpu) (served bool) {
	switch number {
	case videoInterrupt:
		return s.serveVideo(r)
	case equipmentInterrupt:
		r.AX = equipment()
	case memoryInterrupt:
		r.AX = memorySize()
	case keyboardInterrupt:
		return s.serveKeyboard(r)
	case clockInterrupt:
		return s.serveClock(r)
	case dosInterrupt:
		return s.serveDOS(r)
	case mouseInterrupt:
		return s.serveMouse(r)
	default:
		return false
	}
	return true
}

func (s *server) serveKeyboard(r *cpu) (served bool) {
	const setRepeatRate = 3
	switch command := bios.Command(high(r.AX) &^ enhancedKeyboard); command {
	case bios.Read, bios.ShiftFlags:
		r.AX = uint16(s.bioskey(command))
	case bios.Peek:
		if key := s.BIOS.Bioskey(command); key != bios.NoKey {
			r.AX = uint16(key)
		} else {
			r.flags = zeroFlag
		}
	case setRepeatRate:
	default:
		return false
	}
	return true
}

func (s *server) serveClock(r *cpu) (served bool) {
	const readTicks = 0
	if high(r.AX) != readTicks {
		return false
	}
	ticks := s.ticksSinceMidnight()
	r.AX, r.CX, r.DX = 0, uint16(ticks>>16), uint16(ticks)
	return true
}

func (s *server) serveMouse(r *cpu) (served bool) {
	const setShape, shapeBytes = 9, 64
	var masks []uint16
	if r.AX == setShape {
		data := r.atESDX.bytes(shapeBytes)
		masks = make([]uint16, len(data)/2)
		_, _ = binary.Decode(data, binary.LittleEndian, masks) // the sizes fit
	}
	return s.mouse.Interrupt(&r.Registers, masks)
}

// The services of DOS.
const (
	dosReadAndEcho  = 0x01
	dosWrite        = 0x02
	dosDirect       = 0x06
	dosReadRaw      = 0x07
	dosRead         = 0x08
	dosWriteText    = 0x09
	dosCheckInput   = 0x0b
	dosFlushAndRead = 0x0c
	dosGetDate      = 0x2a
	dosGetTime      = 0x2c
	dosGetVersion   = 0x30
)

// dosVersion is DOSBox's, 5.0, with the major number in the low byte.
const dosVersion = 0x0005

func (s *server) serveDOS(r *cpu) (served bool) {
	switch high(r.AX) {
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
	case dosCheckInput:
		r.setAL(byte(0xff * truth(s.BIOS.Kbhit())))
	case dosFlushAndRead:
		s.flushAndRead(r)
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

func (s *server) flushAndRead(r *cpu) {
	for s.BIOS.Buffered() > 0 {
		s.BIOS.Bioskey(bios.Read)
	}
	if then := low(r.AX); then == dosReadRaw || then == dosRead {
		r.setAL(s.getch())
	}
}
