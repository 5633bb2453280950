// Package screen is the PC's display: its mode, palette, pixels, text cells,
// cursor and mouse pointer. The window, the terminal, the exports and compare
// all take their picture from here.
package screen

import (
	"image"
	"image/color"

	"bgisnake/bgi"
	"bgisnake/internal/platform"
)

// A Mode is the kind of picture that the video card shows.
type Mode int

// The modes.
const (
	Text     Mode = iota // cells, drawn from the top of the picture
	Graphics             // pixels in 16 colours
)

// A Screen is one display.
type Screen struct {
	// BGI draws the pixels of graphics mode. The palette of its image is that of the picture.
	BGI *bgi.Screen

	// GBK makes a Windows console a Chinese one, which prints two bytes as one wide character.
	GBK bool
	// BufferRows is how far a Windows console may grow by printing.
	BufferRows int

	windows   bool // this is a Windows console, which has only text
	videoMode VideoMode
	format
	textLines int // of the next text mode
	page      int // that the BIOS shows
	start     int // the first cell that is shown, or the first eight pixels
	text      textBuffer
	pixels    pixelMemory
	font      fontMemory
	colors    colorRegisters
	cursor    cursorRegisters

	conio   Conio
	ansi    ansiConsole
	pointer Pointer
	printed printedText

	changed  bool            // since TakeChanged, in a way that BGI's dirty rows do not tell
	palette  [16]color.Color // as of TakeChanged
	unhashed rowRange
	checksum pixelChecksum
	pixelCRC uint32
	rendered *renderedText
	overlaid *image.Paletted // the picture with the pointer on it
	blinked  *image.Paletted // the picture without its blinking characters
}

// New returns a blank screen in text mode.
func New(p platform.Platform) *Screen {
	s := &Screen{BGI: bgi.New(), windows: p == platform.WindowsConsole, BufferRows: maxRows}
	s.textLines = usualTextLines
	s.pixels.all = make([]byte, cardPixels+bgi.Width*bgi.Height)
	s.DrawAt(0, bgi.Height)
	s.conio = Conio{screen: s, Mode: int(ColorText80)}
	s.ansi = ansiConsole{screen: s, attribute: Normal}
	s.SetMode(Text)
	s.conio.Reset(textRows)
	return s
}

// repaint notes a change that may touch any pixel.
func (s *Screen) repaint() { s.changed, s.unhashed = true, allRows }

// TakeChanged reports whether anything was drawn, printed or recoloured since the last call.
func (s *Screen) TakeChanged() bool {
	s.collectDirtyRows()
	changed := s.changed
	s.changed = false
	palette := (*[16]color.Color)(s.BGI.Image().Palette)
	if *palette != s.palette {
		s.palette, changed = *palette, true
	}
	return changed
}

func (s *Screen) collectDirtyRows() {
	top, bottom := s.BGI.TakeDirtyRows()
	if top < bottom {
		s.touchPixels(s.pixels.drawn+top*bgi.Width, (bottom-top)*bgi.Width)
	}
}

// A rowRange is the rows of pixels from top up to bottom.
type rowRange struct{ top, bottom int }

var allRows, noRows = rowRange{0, bgi.Height}, rowRange{bgi.Height, 0}

func (r *rowRange) add(top, bottom int) { r.top, r.bottom = min(r.top, top), max(r.bottom, bottom) }
