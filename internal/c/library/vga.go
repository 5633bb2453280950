package library

import (
	"fmt"

	"bgisnake/bgi"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/machine"
	"bgisnake/internal/screen"
)

// The video card's ports for its colours and its cursor.
const (
	attributePort     portNumber = 0x3c0 // takes a register's number and its value by turns
	attributeReadPort portNumber = 0x3c1
	dacMaskPort       portNumber = 0x3c6
	dacReadPort       portNumber = 0x3c7
	dacWritePort      portNumber = 0x3c8
	dacDataPort       portNumber = 0x3c9
	crtcIndexPort     portNumber = 0x3d4
	crtcDataPort      portNumber = 0x3d5
)

const textMemoryAddress = 0xb8000

// vgaPorts is what those ports remember from one access to the next.
type vgaPorts struct {
	attributeIndex byte
	awaitsValue    bool // of that register; reading the card's status ends this

	readEntry, writeEntry byte // of the DAC
	level                 int  // red, green or blue comes next
	isWriting             bool

	crtcIndex byte

	// When the program has last picked a register of the CRT controller, and an entry of the DAC to read.
	crtcPickedAt, entryPickedAt Progress
}

// attachVGA gives the program the card's text memory, its fonts and its ports.
func (p *Process) attachVGA() {
	p.vm.Map(vm.Device{
		Start: textMemoryAddress,
		Size:  screen.TextMemorySize,
		Read:  p.Screen.ReadTextMemory,
		Write: p.writeTextMemory,
	})
	p.mapROMFonts()
	v := &p.vga
	v.attributeIndex = showsPicture
	p.ports[attributePort] = port{func() byte { return v.attributeIndex }, p.writeAttributePort}
	p.ports[attributeReadPort] = port{read: func() byte { return p.attributeRegister(v.attributeRegister()) }}
	p.ports[dacMaskPort] = port{func() byte { return allEntries }, p.writeDACMask}
	p.ports[dacReadPort] = port{v.dacState, p.startReading}
	p.ports[dacWritePort] = port{func() byte { return v.writeEntry }, v.startWriting}
	p.ports[dacDataPort] = port{p.readLevel, p.writeLevel}
	p.ports[crtcIndexPort] = port{func() byte { return v.crtcIndex }, p.pickCRTCRegister}
	p.ports[crtcDataPort] = port{p.readCRTC, p.writeCRTC}
}

func (p *Process) writeTextMemory(offset int, data []byte) {
	p.CatchUp()
	p.ReportComputing(machine.ToDraw)
	p.outputs++
	p.Screen.WriteTextMemory(offset, data)
}

// showsPicture is the bit of the attribute controller's index that locks the palette.
const showsPicture = 0x20

func (v *vgaPorts) attributeRegister() attributeRegister {
	return attributeRegister(v.attributeIndex &^ showsPicture)
}

func (p *Process) writeAttributePort(value byte) {
	v := &p.vga
	register := v.attributeRegister()
	switch {
	case !v.awaitsValue:
		v.attributeIndex = value % (2 * showsPicture)
	case register <= bgi.MaxColors && v.attributeIndex&showsPicture != 0:
	case !p.setAttributeRegister(register, value):
		p.Refuse(fmt.Sprintf("bgisnake lacks the value %02Xh of register %02Xh at port 3C0h", value, register))
	}
	v.awaitsValue = !v.awaitsValue
}

const allEntries = 0xff

func (p *Process) writeDACMask(mask byte) {
	if mask != allEntries {
		p.Refuse(fmt.Sprintf("bgisnake lacks the mask %02Xh at port 3C6h; it has only FFh", mask))
	}
}

func (v *vgaPorts) dacState() byte {
	const writing, reading = 0, 3
	if v.isWriting {
		return writing
	}
	return reading
}

// checkStillPicked is for an access to a register that was picked earlier.
// In DOSBox the recorder picks others whenever it reads the screen.
func (p *Process) checkStillPicked(pickedAt Progress) {
	if pickedAt != p.progress() {
		p.departFromDOS("polls or lets time pass between picking a register of the video card and using it")
	}
}

func (p *Process) startReading(entry byte) {
	v := &p.vga
	v.entryPickedAt = p.progress()
	v.readEntry, v.writeEntry = entry, entry+1
	v.level, v.isWriting = 0, false
}

func (v *vgaPorts) startWriting(entry byte) {
	v.writeEntry = entry
	v.level, v.isWriting = 0, true
}

// nextLevel moves on from red to green to blue, and then to the next entry.
func (v *vgaPorts) nextLevel(entry *byte) {
	v.level++
	if v.level == len(screen.Levels{}) {
		v.level = 0
		*entry++
	}
}

func (p *Process) readLevel() byte {
	v := &p.vga
	p.checkStillPicked(v.entryPickedAt)
	level := p.Screen.DAC(v.readEntry)[v.level]
	v.nextLevel(&v.readEntry)
	return level
}

func (p *Process) writeLevel(level byte) {
	v := &p.vga
	levels := p.Screen.DAC(v.writeEntry)
	levels[v.level] = level
	p.Screen.SetDAC(v.writeEntry, levels)
	v.nextLevel(&v.writeEntry)
}

// The registers of the CRT controller that are there.
const (
	crtcCursorFirstLine = 0x0a
	crtcCursorLastLine  = 0x0b
	crtcStartHigh       = 0x0c
	crtcStartLow        = 0x0d
	crtcCursorHigh      = 0x0e
	crtcCursorLow       = 0x0f
)

func (p *Process) pickCRTCRegister(index byte) {
	p.vga.crtcIndex, p.vga.crtcPickedAt = index, p.progress()
}

func (p *Process) readCRTC() byte {
	p.checkStillPicked(p.vga.crtcPickedAt)
	switch p.vga.crtcIndex {
	case crtcCursorFirstLine:
		return p.Screen.CursorLines().First
	case crtcCursorLastLine:
		return p.Screen.CursorLines().Last
	case crtcStartHigh:
		return byte(high(p.Screen.StartAddress()))
	case crtcStartLow:
		return byte(p.Screen.StartAddress())
	case crtcCursorHigh:
		return byte(high(p.Screen.CursorAddress()))
	case crtcCursorLow:
		return byte(p.Screen.CursorAddress())
	}
	p.refuseCRTC()
	return 0
}

func (p *Process) writeCRTC(value byte) {
	p.checkStillPicked(p.vga.crtcPickedAt)
	lines, start, cursor := p.Screen.CursorLines(), p.Screen.StartAddress(), p.Screen.CursorAddress()
	switch p.vga.crtcIndex {
	case crtcCursorFirstLine:
		p.Screen.SetCursorLines(screen.CursorShape{First: value, Last: lines.Last})
	case crtcCursorLastLine:
		p.Screen.SetCursorLines(screen.CursorShape{First: lines.First, Last: value})
	case crtcStartHigh:
		p.Screen.SetStartAddress(pair(int(value), low(start)))
	case crtcStartLow:
		p.Screen.SetStartAddress(pair(high(start), int(value)))
	case crtcCursorHigh:
		p.Screen.SetCursorAddress(pair(int(value), low(cursor)))
	case crtcCursorLow:
		p.Screen.SetCursorAddress(pair(high(cursor), int(value)))
	default:
		p.refuseCRTC()
	}
}

func (p *Process) refuseCRTC() {
	p.Refuse(fmt.Sprintf("bgisnake lacks register %02Xh of the video card's port 3D5h", p.vga.crtcIndex))
}
