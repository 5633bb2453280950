package library

import (
	"encoding/binary"
	"image"

	"bgisnake/bgi"
	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/screen"
)

// zeroFlag is the processor's, which the keyboard's interrupt sets for "no key".
const zeroFlag = 0x40

func high(register uint16) int  { return int(register >> 8) }
func low(register uint16) int   { return int(register & 0xff) }
func pair(high, low int) uint16 { return uint16(high&0xff<<8 | low&0xff) }

// interrupt is int86. Its result is the processor's flags.
func interrupt(s *Session, r *request) {
	regs := machine.Registers{AX: uint16(r.args[1]), BX: uint16(r.args[2]), CX: uint16(r.args[3]), DX: uint16(r.args[4])}
	served := false
	switch r.args[0] {
	case 0x10:
		served = s.videoInterrupt(&regs)
	case 0x16:
		served = s.keyboardInterrupt(&regs, &r.result)
	case 0x1a:
		if served = high(regs.AX) == 0; served {
			ticks := s.ticksSinceMidnight()
			regs.AX, regs.CX, regs.DX = 0, uint16(ticks>>16), uint16(ticks)
		}
	case 0x21:
		served = s.dosInterrupt(&regs)
	case 0x33:
		masks := make([]uint16, len(r.data)/2)
		_, _ = binary.Decode(r.data, binary.LittleEndian, masks) // the sizes fit
		served = s.mouse.Interrupt(&regs, masks)
	}
	if !served {
		s.refuse("bgisnake lacks this service of int86: interrupt %02Xh with AX = %04Xh", r.args[0], uint16(r.args[1]))
	}
	r.give(int(regs.AX), int(regs.BX), int(regs.CX), int(regs.DX))
}

func (s *Session) keyboardInterrupt(r *machine.Registers, flags *int) (served bool) {
	const enhanced, setRepeatRate = 0x10, 3
	switch command := bios.Command(high(r.AX) &^ enhanced); command {
	case bios.Read, bios.ShiftFlags:
		r.AX = uint16(s.BIOS.Bioskey(command))
	case bios.Peek:
		if key := s.BIOS.Bioskey(command); key != bios.NoKey {
			r.AX = uint16(key)
		} else {
			*flags = zeroFlag
		}
	default:
		return command == setRepeatRate
	}
	return true
}

func (s *Session) dosInterrupt(r *machine.Registers) (served bool) {
	switch high(r.AX) {
	case 0x02:
		s.Screen.Teletype(byte(r.DX), screen.Normal)
	case 0x07, 0x08:
		r.AX = pair(high(r.AX), int(s.getch()))
	case 0x0b:
		r.AX = pair(high(r.AX), 0xff*truth(s.BIOS.Kbhit()))
	case 0x0c:
		for s.BIOS.Buffered() > 0 {
			s.BIOS.Bioskey(bios.Read)
		}
		if low(r.AX) == 0x07 || low(r.AX) == 0x08 {
			r.AX = pair(high(r.AX), int(s.getch()))
		}
	case 0x2c:
		now := s.now()
		r.CX, r.DX = pair(now.Hour(), now.Minute()), pair(now.Second(), now.Nanosecond()/1e7)
	default:
		return false
	}
	return true
}

func (s *Session) videoInterrupt(r *machine.Registers) (served bool) {
	display := s.Screen
	cursor, _ := display.Cursor()
	switch service := high(r.AX); service {
	case 0x00:
		return s.setVideoMode(low(r.AX))
	case 0x01:
		const hidden = 0x20
		display.ShowCursor(high(r.CX)&hidden == 0 && high(r.CX) <= low(r.CX))
	case 0x02:
		display.MoveCursor(image.Pt(low(r.DX), high(r.DX)))
	case 0x03:
		r.CX, r.DX = pair(6, 7), pair(cursor.Y, cursor.X)
	case 0x05:
		return low(r.AX) == 0
	case 0x06, 0x07:
		area := image.Rectangle{image.Pt(low(r.CX), high(r.CX)), image.Pt(low(r.DX)+1, high(r.DX)+1)}
		display.Scroll(area, low(r.AX)*(13-2*service), screen.Attribute(high(r.BX))) // up for 6, and down for 7
	case 0x08:
		r.AX = pair(int(display.Cell(cursor).Attribute), int(display.Cell(cursor).Char))
	case 0x09, 0x0a:
		for i, columns := 0, display.Size().X; i < int(r.CX); i++ {
			at := image.Pt((cursor.X+i)%columns, cursor.Y+(cursor.X+i)/columns)
			cell := screen.Cell{Char: screen.Char(low(r.AX)), Attribute: screen.Attribute(low(r.BX))}
			if service == 0x0a && display.Mode() == screen.Text {
				cell.Attribute = display.Cell(at).Attribute
			}
			display.SetCell(at, cell)
		}
	case 0x0b: // the border, which is not in the picture
	case 0x0c, 0x0d:
		s.biosPixel(r)
	case 0x0e:
		display.Teletype(byte(r.AX), screen.Attribute(low(r.BX)))
	case 0x0f:
		r.AX, r.BX = pair(display.Size().X, [...]int{screen.Text: colorText, screen.Graphics: vgaGraphics}[display.Mode()]), r.BX&0xff
	default:
		return false
	}
	return true
}

func (s *Session) setVideoMode(mode int) (served bool) {
	switch mode {
	case greyText, colorText:
		s.enterTextMode()
	case vgaGraphics:
		s.enterGraphics(bgi.VGA, bgi.VGAHi)
	default:
		return false
	}
	return true
}

// biosPixel writes or reads a pixel, past BGI's viewport.
func (s *Session) biosPixel(r *machine.Registers) {
	const write, invert = 0x0c, 0x80
	picture, at := s.Screen.BGI.Image(), image.Pt(int(r.CX), int(r.DX))
	if s.Screen.Mode() != screen.Graphics || !at.In(picture.Rect) {
		return
	}
	row := picture.Pix[at.Y*picture.Stride:]
	switch color := byte(r.AX) & 15; {
	case high(r.AX) != write:
		r.AX = pair(high(r.AX), int(row[at.X]))
	case r.AX&invert != 0:
		row[at.X] ^= color
	default:
		row[at.X] = color
	}
	s.Screen.LoadRow(at.Y, row)
}
