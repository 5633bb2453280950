package library

import (
	"bytes"
	"encoding/binary"

	"bgisnake/bios"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/machine"
)

// The offsets of the BIOS's data in segment 0040h.
const (
	equipmentAt   = 0x10
	memorySizeAt  = 0x13
	shiftFlagsAt  = 0x17
	keyHeadAt     = 0x1a
	keyTailAt     = 0x1c
	keyRingAt     = 0x1e
	keyRingEnd    = 0x3e
	videoModeAt   = 0x49
	columnsAt     = 0x4a
	pageSizeAt    = 0x4c
	pageStartAt   = 0x4e
	cursorsAt     = 0x50 // of the eight pages
	cursorShapeAt = 0x60
	pageAt        = 0x62
	ticksAt       = 0x6c
	lastRowAt     = 0x84
	glyphHeightAt = 0x85
)

// biosData is that segment's first 256 bytes.
type biosData [vm.BIOSDataSize]byte

func (d *biosData) word(offset int) uint16 { return binary.LittleEndian.Uint16(d[offset:]) }

func (d *biosData) setWord(offset int, value uint16) {
	binary.LittleEndian.PutUint16(d[offset:], value)
}

// newBIOSData returns what DOSBox has there, but for what changes as a program runs.
func newBIOSData() *biosData {
	d := new(biosData)
	for offset, value := range map[int]uint16{
		0x00: 0x3f8, 0x02: 0x2f8, 0x08: 0x378, // the ports of COM1, COM2 and LPT1
		equipmentAt: equipment(), memorySizeAt: memorySize(),
		0x63: 0x3d4,                       // the port of the CRT controller
		0x65: 0x3029,                      // the CGA's mode and palette
		0x80: keyRingAt, 0x82: keyRingEnd, // the bounds of the keyboard's buffer
		0x87: 0x0960, 0x89: 0x0b51, // the VGA's switches
		0x96: 0x1010, // the keyboard has 101 keys
	} {
		d.setWord(offset, value)
	}
	return d
}

// A span is the bytes of an access.
type span struct{ offset, size int }

func (s span) touches(offset, size int) bool {
	return s.offset < offset+size && offset < s.offset+s.size
}

func (s span) touchesKeyPointers() bool { return s.touches(keyHeadAt, keyRingAt-keyHeadAt) }

// describeKeyboard brings the shift flags and the keyboard's buffer up to date.
func (s *server) describeKeyboard(d *biosData) {
	d[shiftFlagsAt] = byte(s.ShiftState())
	d.setWord(keyHeadAt, uint16(keyRingAt+2*s.keyHead()))
	d.setWord(keyTailAt, uint16(keyRingAt+2*s.keyboard.buffer.tail))
	for slot, key := range s.keyboard.buffer.ring {
		d.setWord(keyRingAt+2*slot, uint16(key))
	}
}

func (s *server) describeScreen(d *biosData) {
	size, shape := s.Screen.Size(), s.Screen.CursorShape()
	d[videoModeAt], d[pageAt] = byte(s.Screen.VideoMode()), byte(s.Screen.CurrentPage().Number())
	d[lastRowAt], d[glyphHeightAt] = byte(size.Y-1), byte(s.Screen.GlyphHeight())
	d.setWord(columnsAt, uint16(size.X))
	d.setWord(pageSizeAt, uint16(s.Screen.PageSize()))
	d.setWord(pageStartAt, uint16(s.Screen.CurrentPage().Number()*s.Screen.PageSize()))
	d.setWord(cursorShapeAt, pair(int(shape.First), int(shape.Last)))
	for offset := cursorsAt; offset < cursorShapeAt; offset += 2 {
		cursor := s.Screen.Page((offset - cursorsAt) / 2).Cursor()
		d.setWord(offset, pair(cursor.Y, cursor.X))
	}
}

// obeyBIOSData does what a write asks for. It has been made to d, which was up to date.
func (s *server) obeyBIOSData(d *biosData, written span) {
	if written.touches(shiftFlagsAt, 1) {
		s.BIOS.SetShiftState(bios.ShiftState(d[shiftFlagsAt]))
	}
	if written.touches(keyHeadAt, keyRingEnd-keyHeadAt) {
		slotAt := func(offset int) int { return int(d.word(offset)-keyRingAt) / 2 % ringSlots }
		for slot := range s.keyboard.buffer.ring {
			s.keyboard.buffer.ring[slot] = bios.Key(d.word(keyRingAt + 2*slot))
		}
		s.moveKeyPointers(slotAt(keyHeadAt), slotAt(keyTailAt))
	}
	if written.touches(ticksAt, 4) {
		s.setBIOSTicks(int(binary.LittleEndian.Uint32(d[ticksAt:])))
	}
}

func (p *Process) attachBIOSData() {
	p.biosData = newBIOSData()
	p.vm.Map(vm.Device{Start: vm.BIOSDataStart, Size: vm.BIOSDataSize, Read: p.readBIOSData, Write: p.writeBIOSData})
}

func (p *Process) updateBIOSData() {
	p.describeKeyboard(p.biosData)
	p.describeScreen(p.biosData)
	binary.LittleEndian.PutUint32(p.biosData[ticksAt:], uint32(p.biosTicks()))
}

func (p *Process) readBIOSData(offset int, data []byte) {
	p.CatchUp()
	read := span{offset, len(data)}
	// More than a variable is a copy, or the search of a library function through a null pointer.
	const largestVariable = 4
	switch {
	case len(data) > largestVariable || p.inHandler:
	case read.touches(ticksAt, 4):
		p.watchTicks()
	case read.touches(shiftFlagsAt, 1):
		p.pollShiftFlags()
	case read.touchesKeyPointers():
		p.pollKeyPointers()
	}
	p.updateBIOSData()
	copy(data, p.biosData[offset:])
	p.stopIfEnded()
}

func (p *Process) writeBIOSData(offset int, data []byte) {
	p.CatchUp()
	p.updateBIOSData()
	before := *p.biosData
	copy(p.biosData[offset:], data)
	p.obeyBIOSData(p.biosData, span{offset, len(data)})
	p.obeyScreenData(&before, p.biosData)
}

// screenLayout is the bytes that the video BIOS goes by, and that here only follow the screen.
var screenLayout = []span{{videoModeAt, cursorsAt - videoModeAt}, {pageAt, 1}, {lastRowAt, 2}}

// obeyScreenData takes the cursors that the program has written, and refuses a change of the layout.
func (p *Process) obeyScreenData(before, now *biosData) {
	for offset := cursorsAt; offset < cursorShapeAt; offset += 2 {
		p.Screen.Page((offset - cursorsAt) / 2).NoteCursor(cellAt(now.word(offset)))
	}
	for _, s := range screenLayout {
		if !bytes.Equal(before[s.offset:][:s.size], now[s.offset:][:s.size]) {
			p.Refuse("bgisnake lacks a way to change the screen's layout in the BIOS's data")
		}
	}
}

// In DOSBox nobody learns of a read of memory, so input that such a read takes would come later there.

func (p *Process) pollShiftFlags() {
	p.ReadsShift = true
	before := p.ShiftState()
	if p.TakeInput() && p.ShiftState() != before {
		p.departFromDOS("finds a change of the shift keys in the BIOS's data")
	}
	p.watchKeyboardData()
}

func (p *Process) pollKeyPointers() {
	for p.TakeInput() {
		p.departFromDOS("finds new keys in the BIOS's data")
	}
	p.watchKeyboardData()
}

// watchKeyboardData makes a wait of a loop that reads nothing else.
func (p *Process) watchKeyboardData() {
	reads := p.keyboardDataReads.add(p.progress(), 1)
	p.noteBIOSRead(reads)
	if reads%machine.SpinningPolls == 0 {
		p.departFromDOS("keeps busy while it watches the keyboard in the BIOS's data")
		p.Wait(machine.Spinning)
	}
}

func (p *Process) watchTicks() { p.noteBIOSRead(p.tickReads.add(p.timePassed(), 1)) }

// ringSlots is the size of the keyboard's buffer, of which one slot stays free.
const ringSlots = (keyRingEnd - keyRingAt) / 2

// A keyBuffer is the BIOS's buffer as it lies in memory. Its head follows from how many keys are in it.
type keyBuffer struct {
	ring [ringSlots]bios.Key
	tail int
}

func (s *server) keyHead() int {
	return (s.keyboard.buffer.tail - s.BIOS.Buffered() + ringSlots) % ringSlots
}

// bufferKey reports whether there was room for a key.
func (s *server) bufferKey(key bios.Key) bool {
	if !s.PressKey(key) {
		return false
	}
	b := &s.keyboard.buffer
	b.ring[b.tail] = key
	b.tail = (b.tail + 1) % ringSlots
	return true
}

// moveKeyPointers leaves in the buffer what lies between two slots.
func (s *server) moveKeyPointers(head, tail int) {
	const neverTyped = 0xffff // stands for the zero of a slot that is unused, which the BIOS would not take
	b := &s.keyboard.buffer
	s.DropKeys()
	for b.tail = head; b.tail != tail; {
		key := b.ring[b.tail]
		if key == bios.NoKey {
			key = neverTyped
		}
		s.bufferKey(key)
	}
}
