package bgi

import "image/color"

// An EGAColor is one of the 64 colours that a palette entry can hold.
// Its bits are, from the highest, a third of red, green and blue, and then two thirds of each.
type EGAColor int8

// The colours that the palette starts with.
const (
	EGABlack        EGAColor = 0
	EGABlue         EGAColor = 1
	EGAGreen        EGAColor = 2
	EGACyan         EGAColor = 3
	EGARed          EGAColor = 4
	EGAMagenta      EGAColor = 5
	EGABrown        EGAColor = 20
	EGALightGray    EGAColor = 7
	EGADarkGray     EGAColor = 56
	EGALightBlue    EGAColor = 57
	EGALightGreen   EGAColor = 58
	EGALightCyan    EGAColor = 59
	EGALightRed     EGAColor = 60
	EGALightMagenta EGAColor = 61
	EGAYellow       EGAColor = 62
	EGAWhite        EGAColor = 63
)

// MaxColors is the highest [Color].
const MaxColors = 15

// A Palette is Borland's struct palettetype, whose size is always 16 here.
type Palette [MaxColors + 1]EGAColor

var defaultPalette = Palette{
	EGABlack, EGABlue, EGAGreen, EGACyan, EGARed, EGAMagenta, EGABrown, EGALightGray,
	EGADarkGray, EGALightBlue, EGALightGreen, EGALightCyan, EGALightRed, EGALightMagenta, EGAYellow, EGAWhite,
}

// A dac is the VGA's table of what each EGAColor looks like.
type dac [64]color.Color

var defaultDAC = func() (d dac) {
	for i := range d {
		level := func(bit int) int { return i>>bit&1*42 + i>>(bit+3)&1*21 }
		d[i] = rgb(level(2), level(1), level(0))
	}
	return d
}()

// rgb takes levels of six bits.
func rgb(red, green, blue int) color.Color {
	widen := func(level int) uint8 { return uint8((level&63*255 + 31) / 63) }
	return color.RGBA{widen(red), widen(green), widen(blue), 255}
}

// showPalette brings the image's palette up to date.
func (s *Screen) showPalette() {
	for i, entry := range s.palette {
		s.image.Palette[i] = s.dac[entry&63]
	}
}

// SetPalette makes every pixel of a colour look like another. No pixel changes its index.
// An index past [MaxColors], or the colour -1, changes nothing.
func (s *Screen) SetPalette(index Color, c EGAColor) {
	if index <= MaxColors && c != -1 {
		s.palette[index] = c
		s.showPalette()
	}
}

// SetAllPalette is [Screen.SetPalette] for every entry.
func (s *Screen) SetAllPalette(p Palette) {
	s.background = Black
	for index, c := range p {
		s.SetPalette(Color(index), c)
	}
}

// SetRGBPalette changes what an [EGAColor] looks like, in every entry that holds it. Levels go from 0 to 63.
func (s *Screen) SetRGBPalette(c EGAColor, red, green, blue int) {
	if c >= 0 && int(c) < len(s.dac) {
		s.dac[c] = rgb(red, green, blue)
		s.showPalette()
	}
}

// GetPalette returns the palette.
func (s *Screen) GetPalette() Palette { return s.palette }

// GetDefaultPalette returns the palette that [Screen.InitGraph] sets.
func (s *Screen) GetDefaultPalette() Palette { return defaultPalette }

// GetPaletteSize returns 16.
func (s *Screen) GetPaletteSize() int { return len(s.palette) }
