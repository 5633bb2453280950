package library

import (
	"encoding/binary"
	"time"

	"bgisnake/bios"
	"bgisnake/internal/machine"
)

// The interrupts that are served.
const (
	timerInterrupt     = 0x08
	scanCodeInterrupt  = 0x09
	videoInterrupt     = 0x10
	equipmentInterrupt = 0x11
	memoryInterrupt    = 0x12
	systemInterrupt    = 0x15
	keyboardInterrupt  = 0x16
	clockInterrupt     = 0x1a
	tickInterrupt      = 0x1c // which the BIOS raises for a program at each tick
	dosInterrupt       = 0x21
	dosIdleInterrupt   = 0x28
	mouseInterrupt     = 0x33
)

// flags are the processor's.
type flags uint16

const (
	carryFlag flags = 0x01 // says "failed"
	zeroFlag  flags = 0x40 // says "no key"
)

// A cpu is what an interrupt takes and gives.
type cpu struct {
	machine.Registers
	flags  flags
	atESDX input
	atDSDX pointee       // is nil for a program at the end of a pipe
	extra  *extraSegment // likewise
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
	case timerInterrupt:
		s.countTick()
	case scanCodeInterrupt:
		s.bufferCurrentKey()
	case tickInterrupt, dosIdleInterrupt:
	case systemInterrupt:
		return s.serveSystem(r)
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
		return s.serveDOS(high(r.AX), r)
	case mouseInterrupt:
		return s.serveMouse(r)
	default:
		return false
	}
	return true
}

func (s *server) serveKeyboard(r *cpu) (served bool) {
	const setRepeatRate, storeKey = 3, 5
	switch command := bios.Command(high(r.AX) &^ enhancedKeyboard); command {
	case bios.Read, bios.ShiftFlags:
		r.AX = uint16(s.bioskey(command))
	case bios.Peek:
		key := s.BIOS.Bioskey(command)
		if key != bios.NoKey {
			r.AX = uint16(key)
		} else {
			r.flags = zeroFlag
		}
	case setRepeatRate:
	case storeKey:
		isFull := !s.bufferKey(bios.Key(r.CX))
		r.setAL(byte(truth(isFull)))
	default:
		return false
	}
	return true
}

func (s *server) serveSystem(r *cpu) (served bool) {
	const readJoystick, wait, extendedMemory = 0x84, 0x86, 0x88
	switch high(r.AX) {
	case readJoystick: // of which there is none
		const readButtons, allUp = 0, 0xf0
		if r.DX == readButtons {
			r.AX, r.DX = allUp, gamePort
		} else {
			r.Registers = machine.Registers{}
		}
		r.flags = carryFlag
	case wait:
		microseconds := int64(r.CX)<<16 | int64(r.DX)
		s.letTimePass(time.Duration(microseconds)*time.Microsecond, s.Sleep)
		r.AX = pair(0, low(r.AX))
	case extendedMemory:
		r.AX = 0
	default:
		return false
	}
	return true
}

func (s *server) serveClock(r *cpu) (served bool) {
	const readTicks, readTime, readDate = 0, 2, 4
	switch high(r.AX) {
	case readTicks:
		ticks := s.ticksSinceMidnight()
		r.AX, r.CX, r.DX = 0, uint16(ticks>>16), uint16(ticks)
	case setTicks:
		s.setBIOSTicks(int(r.CX)<<16 | int(r.DX))
	case readTime:
		now := s.now()
		r.CX, r.DX = pair(bcd(now.Hour()), bcd(now.Minute())), pair(bcd(now.Second()), 0)
	case readDate:
		now := s.now()
		r.CX, r.DX = pair(bcd(now.Year()/100), bcd(now.Year()%100)), pair(bcd(int(now.Month())), bcd(now.Day()))
	default:
		return false
	}
	return true
}

// bcd returns two decimal digits as the halves of a byte.
func bcd(number int) int { return number/10<<4 | number%10 }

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
