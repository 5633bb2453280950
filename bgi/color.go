package bgi

import "image/color"

// A Color is an index into the palette. Only its low four bits count.
type Color uint8

// The colours of the EGA palette. Black is the background, whatever it looks like.
const (
	Black Color = iota
	Blue
	Green
	Cyan
	Red
	Magenta
	Brown
	LightGray
	DarkGray
	LightBlue
	LightGreen
	LightCyan
	LightRed
	LightMagenta
	Yellow
	White
)

var egaPalette = color.Palette{
	rgb(0, 0, 0), rgb(0, 0, 170), rgb(0, 170, 0), rgb(0, 170, 170),
	rgb(170, 0, 0), rgb(170, 0, 170), rgb(170, 85, 0), rgb(170, 170, 170),
	rgb(85, 85, 85), rgb(85, 85, 255), rgb(85, 255, 85), rgb(85, 255, 255),
	rgb(255, 85, 85), rgb(255, 85, 255), rgb(255, 255, 85), rgb(255, 255, 255),
}

func rgb(r, g, b uint8) color.Color { return color.RGBA{r, g, b, 255} }

// SetColor sets the colour of lines, curves and text.
func (s *Screen) SetColor(c Color) { s.color = c & White }

// GetColor returns the colour of lines, curves and text.
func (s *Screen) GetColor() Color { return s.color }

// SetBkColor makes palette entry 0 look like c. No pixel changes its index.
func (s *Screen) SetBkColor(c Color) {
	s.background = c & White
	s.image.Palette[0] = egaPalette[s.background]
}

// GetBkColor returns the colour last given to [Screen.SetBkColor].
func (s *Screen) GetBkColor() Color { return s.background }
