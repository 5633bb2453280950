package bgi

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

// SetColor sets the colour of lines, curves and text.
func (s *Screen) SetColor(c Color) { s.givenColor, s.color = c, c&White }

// GetColor returns the colour last given to [Screen.SetColor].
func (s *Screen) GetColor() Color { return s.givenColor }

// GetMaxColor returns White.
func (s *Screen) GetMaxColor() Color { return White }

// SetBkColor makes palette entry 0 look as colour c does now, or black for Black.
// No pixel changes its index. A colour past White changes nothing.
func (s *Screen) SetBkColor(c Color) {
	if c <= White {
		s.background, s.palette[Black] = c, EGABlack
		s.SetPalette(Black, s.palette[c])
	}
}

// GetBkColor returns the colour that [Screen.SetBkColor] last took.
func (s *Screen) GetBkColor() Color { return s.background }
