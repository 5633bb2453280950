package screen

import (
	_ "embed"
	"sync"

	"bgisnake/fonts"
)

// fonts/CREDITS.md names the source of these.
var (
	//go:embed vga-8x8.bin
	font8 []byte
	//go:embed vga-8x14.bin
	font14 []byte
)

var font16 = sync.OnceValue(func() (font []byte) {
	for char := range 256 {
		glyph := fonts.VGA(byte(char))
		font = append(font, glyph[:]...)
	}
	return font
})

// ROMFont returns the BIOS's font of 8, 14 or 16 lines, glyph after glyph. It must not be written to.
func ROMFont(height int) []byte {
	switch height {
	case 8:
		return font8
	case 14:
		return font14
	}
	return font16()
}

// The heights that a glyph can have.
const MinGlyphHeight, MaxGlyphHeight = 8, 32

// A fontMemory is the glyphs that cells are drawn with.
type fontMemory struct {
	glyphs  [256][MaxGlyphHeight]byte
	edition fontEdition
	loads   fontEdition // how many there have been
}

// A fontEdition tells the contents of a fontMemory apart. It is 0 for the mode's own font.
type fontEdition int

func (f *fontMemory) load(first int, glyphs []byte, height int) {
	for char := first; char < len(f.glyphs) && len(glyphs) >= height; char++ {
		copy(f.glyphs[char][:], glyphs[:height])
		glyphs = glyphs[height:]
	}
}

func (s *Screen) glyph(char byte) []byte { return s.font.glyphs[char][:s.glyphHeight] }

func (s *Screen) resetFont() {
	clear(s.font.glyphs[:])
	s.font.load(0, ROMFont(s.glyphHeight), s.glyphHeight)
	s.font.edition = 0
}

// LoadFont replaces the top lines, from 1 to [MaxGlyphHeight], of the glyphs from a character on.
// In text mode the characters that are on the screen change with them.
func (s *Screen) LoadFont(first int, glyphs []byte, height int) {
	s.font.load(first, glyphs, height)
	s.font.loads++
	s.font.edition = s.font.loads
	s.changed = true
}

// GlyphHeight returns the lines of a cell.
func (s *Screen) GlyphHeight() int { return s.glyphHeight }

// SetGlyphHeight gives the cells from [MinGlyphHeight] to [MaxGlyphHeight] lines, and the screen as many rows as fit.
func (s *Screen) SetGlyphHeight(height int) {
	s.glyphHeight = height
	s.text.size.Y = s.lines / height
	s.changed = true
}

// SetRows tells the BIOS after how many rows of graphics mode it is to scroll.
func (s *Screen) SetRows(rows int) { s.text.size.Y = min(max(rows, 1), maxRows) }
