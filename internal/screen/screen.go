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

// A Mode is what the video card shows.
type Mode int

// The modes.
const (
	Text     Mode = iota // cells of 8x16 pixels, drawn from the top of the picture
	Graphics             // 640x480 pixels in 16 colours
)

// A Screen is one display.
type Screen struct {
	// BGI draws the pixels of graphics mode, and holds their palette.
	BGI *bgi.Screen

	// GBK makes a Windows console a Chinese one, which prints two bytes as one wide character.
	GBK bool

	windows bool // this is a Windows console, which has only text
	mode    Mode
	text    textBuffer
	conio   Conio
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
	s := &Screen{BGI: bgi.New(), windows: p == platform.WindowsConsole}
	s.conio = Conio{screen: s}
	s.SetMode(Text)
	s.conio.Reset()
	return s
}

// Mode returns the current mode.
func (s *Screen) Mode() Mode { return s.mode }

// SetMode switches the video card as the BIOS does: the text is gone, the
// cursor is at home, and the pointer is hidden. It leaves the pixels to BGI.
func (s *Screen) SetMode(mode Mode) {
	s.mode, s.pointer.Visible = mode, false
	s.text.size, s.text.cursor, s.text.cursorHidden = image.Pt(columns, textRows), image.Point{}, false
	if mode == Graphics || s.windows {
		s.text.size.Y = graphicsRows
	}
	s.text.fill(s.text.bounds(), Cell{' ', Normal})
	s.repaint()
}

// repaint notes a change that may touch any pixel.
func (s *Screen) repaint() { s.changed, s.unhashed = true, allRows }

// TakeChanged reports whether anything was drawn, printed or recoloured since the last call.
func (s *Screen) TakeChanged() bool {
	s.collectDirtyRows()
	changed := s.changed
	s.changed = false
	if palette := (*[16]color.Color)(s.BGI.Image().Palette); s.mode == Graphics && *palette != s.palette {
		s.palette, changed = *palette, true
	}
	return changed
}

func (s *Screen) collectDirtyRows() {
	if top, bottom := s.BGI.TakeDirtyRows(); top < bottom {
		s.changed = true
		s.unhashed.add(top, bottom)
	}
}

// A rowRange is the rows of pixels from top up to bottom.
type rowRange struct{ top, bottom int }

var allRows, noRows = rowRange{0, bgi.Height}, rowRange{bgi.Height, 0}

func (r *rowRange) add(top, bottom int) { r.top, r.bottom = min(r.top, top), max(r.bottom, bottom) }
