package screen

import (
	"image"

	"bgisnake/bgi"
)

// A VideoMode is the BIOS's number for a mode.
type VideoMode byte

// The video modes that a screen has. A VGA shows the grey ones in colour too.
const (
	GreyText40  VideoMode = 0x00
	ColorText40 VideoMode = 0x01
	GreyText80  VideoMode = 0x02
	ColorText80 VideoMode = 0x03
	Graphics200 VideoMode = 0x0e // 640x200
	Graphics350 VideoMode = 0x10
	Graphics480 VideoMode = 0x12
)

// KeepsMemory, added to a mode, sets it without clearing the screen.
const KeepsMemory VideoMode = 0x80

// A format is the measures of a video mode.
type format struct {
	mode           Mode
	columns, lines int
	glyphHeight    int
	pageSize       int // in bytes, as the BIOS counts them
}

const usualTextLines = 400

var formats = map[VideoMode]format{
	GreyText40:  {Text, columns / 2, usualTextLines, 16, 0x800},
	ColorText40: {Text, columns / 2, usualTextLines, 16, 0x800},
	GreyText80:  {Text, columns, usualTextLines, 16, 0x1000},
	ColorText80: {Text, columns, usualTextLines, 16, 0x1000},
	Graphics200: {Graphics, columns, 200, 8, 0x4000},
	Graphics350: {Graphics, columns, 350, 14, 0x8000},
	Graphics480: {Graphics, columns, 480, 16, 0xa000},
}

// Kind returns whether a video mode is text or graphics, if a screen has it.
func (v VideoMode) Kind() (kind Mode, exists bool) {
	f, exists := formats[v&^KeepsMemory]
	return f.mode, exists
}

// Mode returns the kind of the current mode.
func (s *Screen) Mode() Mode { return s.mode }

// VideoMode returns the current mode.
func (s *Screen) VideoMode() VideoMode { return s.videoMode }

// Lines returns how many rows of the picture the mode has. They fill a monitor from top to bottom.
func (s *Screen) Lines() int { return s.lines }

// SetMode is [Screen.SetVideoMode] for text of 80 columns, or graphics at 640x480.
func (s *Screen) SetMode(mode Mode) {
	if mode == Graphics {
		s.SetVideoMode(Graphics480)
	} else {
		s.SetVideoMode(ColorText80)
	}
}

// SetVideoMode switches the card to a mode that it has, as the BIOS does: the screen is blank, the cursor is at home,
// the colours and the font are the mode's own, and the pointer is hidden. BGI's settings stay.
func (s *Screen) SetVideoMode(mode VideoMode) {
	s.videoMode = mode &^ KeepsMemory
	s.format = formats[s.videoMode]
	s.text.stride = s.columns
	switch {
	case s.windows:
		s.lines, s.text.stride = bgi.Height, maxColumns
	case s.mode == Text:
		s.lines, s.glyphHeight = s.textLines, s.textLines/textRows
	}
	s.text.size = image.Pt(s.columns, s.lines/s.glyphHeight)
	if mode&KeepsMemory == 0 {
		s.clearMemory()
	}
	s.text.cursors = [pageCount]image.Point{}
	s.ShowPage(0)
	s.ShapeCursor(UsualCursor)
	s.resetFont()
	s.resetColors()
	s.pointer.Visible = false
	s.repaint()
}

func (s *Screen) clearMemory() {
	repeat(s.text.cells[:TextMemorySize/cellSize], Cell{' ', Normal})
	if s.mode == Graphics {
		clear(s.pixels.all)
	}
}

// SelectTextLines gives the text modes that are set from now on 200, 350 or 400 lines.
func (s *Screen) SelectTextLines(lines int) { s.textLines = lines }
