package library

import (
	"bgisnake/internal/c/vm"
	"bgisnake/internal/screen"
)

// The video BIOS's services for fonts, by AL.
const (
	fontLoadOwn  = 0x00
	fontLoad14   = 0x01
	fontLoad8    = 0x02
	fontSelect   = 0x03
	fontLoad16   = 0x04
	fontSetsRows = 0x10 // added to a load

	fontForGraphics14 = 0x22
	fontForGraphics8  = 0x23
	fontForGraphics16 = 0x24
	fontGetInfo       = 0x30
)

var romFontHeights = map[int]int{
	fontLoad8: 8, fontLoad14: 14, fontLoad16: 16,
	fontForGraphics8: 8, fontForGraphics14: 14, fontForGraphics16: 16,
}

func (s *server) serveFonts(r *cpu) (served bool) {
	service, block := low(r.AX), low(r.BX)
	setsRows := service&fontSetsRows != 0
	switch service {
	case fontLoadOwn, fontLoadOwn | fontSetsRows:
		if r.extra == nil || block != 0 {
			return false
		}
		height := high(r.BX)
		return s.loadTextFont(int(r.DX), r.extra.at(r.extra.BP).bytes(height*int(r.CX)), height, setsRows)
	case fontLoad8, fontLoad14, fontLoad16,
		fontLoad8 | fontSetsRows, fontLoad14 | fontSetsRows, fontLoad16 | fontSetsRows:
		height := romFontHeights[service&^fontSetsRows]
		return s.loadTextFont(0, screen.ROMFont(height), height, setsRows)
	case fontSelect:
		return block == 0
	case fontForGraphics8, fontForGraphics14, fontForGraphics16:
		return s.loadGraphicsFont(r, romFontHeights[service])
	case fontGetInfo:
		s.getFontInfo(r)
		return true
	}
	return false
}

func (s *server) loadTextFont(first int, glyphs []byte, height int, setsRows bool) (served bool) {
	isTooLow := height == 0 || setsRows && height < screen.MinGlyphHeight
	if s.Screen.Mode() != screen.Text || isTooLow || height > screen.MaxGlyphHeight {
		return false
	}
	s.Screen.LoadFont(first, glyphs, height)
	if setsRows {
		s.Screen.SetGlyphHeight(height)
	}
	return true
}

// loadGraphicsFont picks the font that the BIOS prints over graphics with. BL says how many rows it is to have.
func (s *server) loadGraphicsFont(r *cpu, height int) (served bool) {
	const rowsInDL, rows14, rows43 = 0, 1, 3
	if s.Screen.Mode() != screen.Graphics {
		return false
	}
	s.Screen.LoadFont(0, screen.ROMFont(height), height)
	s.Screen.SetGlyphHeight(height)
	switch low(r.BX) {
	case rowsInDL:
		s.Screen.SetRows(low(r.DX))
	case rows14:
		s.Screen.SetRows(14)
	case rows43:
		s.Screen.SetRows(43)
	default:
		s.Screen.SetRows(usualRows)
	}
	return true
}

// The fonts lie in the card's ROM where DOSBox has them. The PC's own ROM has half of the smallest too.
const (
	videoROMSegment = 0xc000
	pcFontAddress   = 0xffa6e
	halfOfFont8     = 128 * 8
)

var romFontOffsets = map[int]uint16{8: 0x100, 14: 0x900, 16: 0x1700}

// mapROMFonts lets a program read the glyphs, as those do that draw large letters.
func (p *Process) mapROMFonts() {
	mapROM := func(address int, content []byte) {
		p.vm.Map(vm.Device{
			Start: address,
			Size:  len(content),
			Read:  func(offset int, data []byte) { copy(data, content[offset:]) },
			Write: func(int, []byte) {},
		})
	}
	for height, offset := range romFontOffsets {
		mapROM(videoROMSegment<<4+int(offset), screen.ROMFont(height))
	}
	mapROM(pcFontAddress, screen.ROMFont(8)[:halfOfFont8])
}

// getFontInfo tells the height of the cells and the last row, and points ES:BP at the font that BH picks.
func (s *server) getFontInfo(r *cpu) {
	const upperHalfOf8, current, font14, font8, otherUpperHalfOf8, font16 = 0, 1, 2, 3, 4, 6
	r.CX = uint16(s.Screen.GlyphHeight())
	r.DX = pair(high(r.DX), s.Screen.Size().Y-1)
	if r.extra == nil {
		return
	}
	r.extra.ES = videoROMSegment
	r.extra.BP = map[int]uint16{
		upperHalfOf8:      romFontOffsets[8] + halfOfFont8,
		current:           romFontOffsets[s.Screen.GlyphHeight()],
		font14:            romFontOffsets[14],
		font8:             romFontOffsets[8],
		otherUpperHalfOf8: romFontOffsets[8] + halfOfFont8,
		font16:            romFontOffsets[16],
	}[high(r.BX)] // any other is at the ROM's start, which is refused when it is read
}
