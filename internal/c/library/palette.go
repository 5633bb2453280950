package library

import (
	"bgisnake/bgi"
	"bgisnake/internal/screen"
)

// Borland's library keeps a copy of the palette, which is package bgi's, and writes each change through to the card.
// The card's own registers can also be reached through the BIOS and the ports, and the copy then lags.

// keepsEntry, in place of a colour, leaves an entry of the palette as it is.
const keepsEntry bgi.EGAColor = -1

func (s *server) setPalette(index bgi.Color, entry bgi.EGAColor) {
	s.Screen.BGI.SetPalette(index, entry)
	if index <= bgi.MaxColors && entry != keepsEntry {
		s.Screen.SetPalette(index, entry)
	}
	s.Screen.ShowPalette()
}

func (s *server) setBkColor(color bgi.Color) {
	s.Screen.BGI.SetBkColor(color)
	if color <= bgi.MaxColors {
		s.setPalette(bgi.Black, s.Screen.BGI.GetPalette()[bgi.Black])
	}
}

func (s *server) loadPalette(palette bgi.Palette) {
	s.Screen.BGI.SetAllPalette(palette)
	for index, entry := range palette {
		if entry != keepsEntry {
			s.Screen.SetPalette(bgi.Color(index), entry)
		}
	}
	s.Screen.ShowPalette()
}

func (s *server) setAllPalette(given input) {
	var palette bgi.Palette
	data := given.bytes(1 + len(palette))
	for i := 1; i < len(data); i++ {
		palette[i-1] = bgi.EGAColor(data[i])
	}
	s.loadPalette(palette)
}

func (s *server) setRGBPalette(entry, red, green, blue byte) {
	s.Screen.SetDAC(entry, screen.Levels{red, green, blue})
}

// paletteBytes returns a struct palettetype, which is its size and then the colours.
func paletteBytes(palette bgi.Palette) []byte {
	data := []byte{byte(len(palette))}
	for _, c := range palette {
		data = append(data, byte(c))
	}
	return data
}

func getPalette(g *canvas, palette output) { palette.putBytes(paletteBytes(g.GetPalette())...) }

func (s *server) getDefaultPalette() []byte { return paletteBytes(s.driver.defaultPalette) }
