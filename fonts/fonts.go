// Package fonts holds the fonts of a DOS PC, in code page 437: two bitmap
// fonts, and BGI's stroked ones.
//
// A bitmap glyph is one byte a row, top row first, with the high bit leftmost.
// The 8x8 font is from Free Pascal's graph unit, the 8x16 font from SeaBIOS
// and the strokes from A. V. Hershey; CREDITS.md gives their origins and licences.
package fonts

import _ "embed"

var (
	//go:embed bgi-8x8.bin
	bgi []byte
	//go:embed vga-8x16.bin
	vga []byte
)

// BGI returns a glyph of the 8x8 font that BGI calls DEFAULT_FONT.
func BGI(char byte) [8]byte { return [8]byte(bgi[int(char)*8:]) }

// VGA returns a glyph of the 8x16 font of the VGA's text modes.
func VGA(char byte) [16]byte { return [16]byte(vga[int(char)*16:]) }
