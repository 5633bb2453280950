package library

import (
	"bgisnake/bgi"
	"bgisnake/internal/screen"
)

// The video BIOS's services for colours, by AL.
const (
	colorsSetRegister = 0x00
	colorsSetBorder   = 0x01
	colorsSetPalette  = 0x02
	colorsSetBlinking = 0x03
	colorsGetRegister = 0x07
	colorsGetBorder   = 0x08
	colorsGetPalette  = 0x09
	colorsSetEntry    = 0x10
	colorsSetEntries  = 0x12
	colorsGetEntry    = 0x15
	colorsGetEntries  = 0x17
	colorsMakeGrey    = 0x1b
)

func (s *server) serveColors(r *cpu) (served bool) {
	register, entry := attributeRegister(r.BX), byte(r.BX)
	switch low(r.AX) {
	case colorsSetRegister:
		return s.setAttributeRegister(register, byte(high(r.BX)))
	case colorsSetBorder:
		return s.setAttributeRegister(borderColor, byte(high(r.BX)))
	case colorsGetRegister:
		r.BX = pair(int(s.attributeRegister(register)), low(r.BX))
	case colorsGetBorder:
		r.BX = pair(int(s.attributeRegister(borderColor)), low(r.BX))
	case colorsSetBlinking:
		if low(r.BX) <= 1 {
			s.Screen.SetAttributesBlink(low(r.BX) == 1)
		}
	case colorsSetEntry:
		s.Screen.SetDAC(entry, screen.Levels{byte(high(r.DX)), byte(high(r.CX)), byte(r.CX)})
	case colorsGetEntry:
		levels := s.Screen.DAC(entry)
		r.DX, r.CX = pair(int(levels[0]), low(r.DX)), pair(int(levels[1]), int(levels[2]))
	case colorsMakeGrey:
		s.makeGrey(entry, min(int(r.CX), dacEntries))
	default:
		return r.extra != nil && s.serveColorTables(r, r.extra.at(r.DX))
	}
	return true
}

const dacEntries = 256

// serveColorTables has the services that read or write a table of the program's.
func (s *server) serveColorTables(r *cpu, table pointee) (served bool) {
	const colors = bgi.MaxColors + 1
	first, count := byte(r.BX), int(r.CX)
	switch low(r.AX) {
	case colorsSetPalette:
		values := table.bytes(colors + 1)
		for register := range attributeRegister(colors) {
			s.setAttributeRegister(register, values[register])
		}
		s.setAttributeRegister(borderColor, values[colors])
	case colorsGetPalette:
		for register := range attributeRegister(colors) {
			table.putBytes(s.attributeRegister(register))
		}
		table.putBytes(s.attributeRegister(borderColor))
	case colorsSetEntries:
		s.setDACEntries(first, table.bytes(count*len(screen.Levels{})))
	case colorsGetEntries:
		for i := range count {
			levels := s.Screen.DAC(first + byte(i))
			table.putBytes(levels[:]...)
		}
	default:
		return false
	}
	return true
}

func (s *server) setDACEntries(entry byte, levels []byte) {
	const size = len(screen.Levels{})
	for ; len(levels) >= size; levels = levels[size:] {
		s.Screen.SetDAC(entry, screen.Levels(levels))
		entry++
	}
}

// makeGrey weighs red, green and blue as 30, 59 and 11 in a hundred.
func (s *server) makeGrey(first byte, count int) {
	for i := range count {
		levels := s.Screen.DAC(first + byte(i))
		grey := byte((77*int(levels[0]) + 151*int(levels[1]) + 28*int(levels[2]) + 128) / 256)
		s.Screen.SetDAC(first+byte(i), screen.Levels{grey, grey, grey})
	}
}

// setCGAColors sets the border, which is not in the picture, or picks one of a CGA's two sets of colours.
// In graphics mode the BIOS gives the first four colours what a CGA would show.
func (s *server) setCGAColors(r *cpu) {
	const brightBit, secondSet = 0x10, 0x01
	value, isGraphics := byte(r.BX), s.Screen.Mode() == screen.Graphics
	if high(r.BX) == 0 {
		background := value<<1&brightBit | value&byte(bgi.LightGray)
		s.setAttributeRegister(borderColor, background)
		if isGraphics {
			s.setAttributeRegister(0, background)
		}
		s.card.cgaColors = s.card.cgaColors&secondSet | value&brightBit
	} else {
		s.card.cgaColors = s.card.cgaColors&brightBit | value&secondSet
	}
	for register := attributeRegister(1); register <= 3 && isGraphics; register++ {
		s.setAttributeRegister(register, s.card.cgaColors|2*byte(register))
	}
}

// cardState is what the video card and its BIOS keep that does not show in the picture.
type cardState struct {
	border    byte
	cgaColors byte // the bits that all three of a CGA's colours have
}

var resetCard = cardState{cgaColors: 0x11}

// An attributeRegister is one of the attribute controller's. The first 16 are the palette.
type attributeRegister byte

const (
	modeControl attributeRegister = 0x10
	borderColor attributeRegister = 0x11
	planeEnable attributeRegister = 0x12
	panning     attributeRegister = 0x13
)

// The bits of modeControl.
const (
	graphicsBit     = 0x01
	lineGraphicsBit = 0x04
	blinkBit        = 0x08
)

func (s *server) attributeRegister(register attributeRegister) byte {
	const allPlanes, noPanningOfText = 0x0f, 0x08
	isText := s.Screen.Mode() == screen.Text
	switch {
	case register <= bgi.MaxColors:
		return byte(s.Screen.Palette()[register])
	case register == modeControl && isText:
		return lineGraphicsBit | blinkBit*byte(truth(s.Screen.AttributesBlink()))
	case register == modeControl:
		return graphicsBit
	case register == borderColor:
		return s.card.border
	case register == planeEnable:
		return allPlanes
	case register == panning && isText:
		return noPanningOfText
	}
	return 0
}

// setAttributeRegister reports whether the screen can show what the new value asks for.
func (s *server) setAttributeRegister(register attributeRegister, value byte) (served bool) {
	const lastRegister = 0x14
	switch {
	case register <= bgi.MaxColors:
		s.Screen.SetPalette(bgi.Color(register), bgi.EGAColor(value))
	case register == borderColor:
		s.card.border = value
	case register == modeControl && s.Screen.Mode() == screen.Text:
		s.Screen.SetAttributesBlink(value&blinkBit != 0)
		return value&^(blinkBit|lineGraphicsBit) == 0
	default:
		return register > lastRegister || value == s.attributeRegister(register)
	}
	return true
}
