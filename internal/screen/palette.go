package screen

import (
	"image/color"

	"bgisnake/bgi"
)

// Levels are the red, green and blue of a colour, each from 0 to 63.
type Levels [3]byte

const highestLevel = 63

// colorRegisters say what the 16 colours look like: each picks one of the first 64 entries of the DAC.
type colorRegisters struct {
	palette bgi.Palette
	dac     [256]Levels
	blinks  bool // or else an attribute's highest bit makes its paper bright
}

// Palette returns the palette registers.
func (s *Screen) Palette() bgi.Palette { return s.colors.palette }

// SetPalette sets the palette register of a colour.
func (s *Screen) SetPalette(index bgi.Color, entry bgi.EGAColor) {
	s.colors.palette[index] = entry
	s.showColor(index)
}

// DAC returns what an entry of the DAC looks like.
func (s *Screen) DAC(entry byte) Levels { return s.colors.dac[entry] }

// SetDAC changes that, for each colour that has picked the entry.
func (s *Screen) SetDAC(entry byte, levels Levels) {
	for i, level := range levels {
		s.colors.dac[entry][i] = level & highestLevel
	}
	for index := range bgi.White + 1 {
		if s.colors.entryOf(index) == entry {
			s.showColor(index)
		}
	}
}

// AttributesBlink reports whether an attribute's highest bit makes its ink blink, and not its paper bright.
func (s *Screen) AttributesBlink() bool { return s.colors.blinks }

// SetAttributesBlink changes that.
func (s *Screen) SetAttributesBlink(blinks bool) {
	s.changed = s.changed || blinks != s.colors.blinks
	s.colors.blinks = blinks
}

func (c *colorRegisters) entryOf(index bgi.Color) byte { return byte(c.palette[index]) & 63 }

// showColor brings one colour of the picture up to date.
func (s *Screen) showColor(index bgi.Color) {
	widen := func(level byte) uint8 { return uint8((int(level)*255 + highestLevel/2) / highestLevel) }
	levels := s.colors.dac[s.colors.entryOf(index)]
	s.BGI.Image().Palette[index] = color.RGBA{widen(levels[0]), widen(levels[1]), widen(levels[2]), 255}
}

// ShowPalette gives the picture the card's colours again, after a call of BGI's has given it that package's own.
func (s *Screen) ShowPalette() {
	for index := range bgi.White + 1 {
		s.showColor(index)
	}
}

// resetColors gives the registers the values of the mode. The 16 colours look the same in all modes,
// but one with 200 lines has only those in its DAC, and so other numbers for them.
func (s *Screen) resetColors() {
	s.colors.palette = s.BGI.GetDefaultPalette()
	levelsOf := egaLevels
	if s.videoMode == Graphics200 {
		levelsOf = cgaLevels
		for index := range bgi.EGAColor(8) {
			s.colors.palette[index] = index
			s.colors.palette[index+8] = index | cgaBright
		}
	}
	for entry := range byte(64) {
		s.colors.dac[entry] = levelsOf(entry)
	}
	s.colors.blinks = s.mode == Text && !s.windows
	s.ShowPalette()
}

// egaLevels takes the bits of an entry as a [bgi.EGAColor].
func egaLevels(entry byte) Levels {
	const third = highestLevel / 3
	level := func(bit int) byte { return entry>>bit&1*2*third + entry>>(bit+3)&1*third }
	return Levels{level(2), level(1), level(0)}
}

const cgaBright = 0x10

// cgaLevels takes the lowest three bits of an entry for the colour, and one more for its brightness.
func cgaLevels(entry byte) Levels {
	dark := entry & byte(bgi.LightGray)
	switch {
	case entry&cgaBright != 0:
		return egaLevels(dark | byte(bgi.EGADarkGray))
	case dark == byte(bgi.Brown):
		return egaLevels(byte(bgi.EGABrown))
	}
	return egaLevels(dark)
}
