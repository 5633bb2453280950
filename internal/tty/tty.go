// Package tty is a PC's text screen: a cursor and cells of 8x16 pixels on the framebuffer.
package tty

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"

	"bgisnake/bgi"
	"bgisnake/fonts"
)

const (
	glyphWidth  = 8
	glyphHeight = 16
	columns     = bgi.Width / glyphWidth
	tabWidth    = 8
)

// The heights that a screen can have.
const (
	TextRows     = 25                       // DOS's text mode
	GraphicsRows = bgi.Height / glyphHeight // the BIOS printing over graphics
)

// A Screen prints onto a framebuffer, past BGI's viewport, as the BIOS does.
type Screen struct {
	Ink, Paper bgi.Color

	pix         []byte
	cells       [GraphicsRows][columns]byte
	rows        int
	column, row int

	checksum uint32 // of all that was printed since Clear
	printed  bool
	dirty    bool
}

// New returns a screen of light grey on black that fills the framebuffer.
func New(framebuffer *bgi.Screen) *Screen {
	s := &Screen{pix: framebuffer.Image().Pix}
	s.SetMode(GraphicsRows)
	return s
}

// SetMode starts afresh with the given number of rows. It leaves the pixels to the caller.
func (s *Screen) SetMode(rows int) {
	*s = Screen{Ink: bgi.LightGray, pix: s.pix, rows: rows}
}

// Clear blanks the screen and moves the cursor to its top left corner.
func (s *Screen) Clear() {
	s.blank(0, s.rows)
	s.column, s.row = 0, 0
	s.checksum, s.printed = 0, false
}

// MoveCursor puts the cursor on a cell, counted from 0. It ignores one that is off the screen.
func (s *Screen) MoveCursor(column, row int) {
	if 0 <= column && column < columns && 0 <= row && row < s.rows {
		s.column, s.row = column, row
	}
}

// Cursor returns the cursor's cell, counted from 0.
func (s *Screen) Cursor() (column, row int) { return s.column, s.row }

// Print writes text in code page 437, wrapping and scrolling as needed.
func (s *Screen) Print(text []byte) {
	s.checksum = crc32.Update(s.checksum, crc32.IEEETable, text)
	s.printed = s.printed || len(text) > 0
	for _, char := range text {
		switch char {
		case '\a':
		case '\b':
			s.column = max(s.column-1, 0)
		case '\r':
			s.column = 0
		case '\n':
			s.newLine()
		case '\t':
			for range tabWidth - s.column%tabWidth {
				s.put(' ')
			}
		default:
			s.put(char)
		}
	}
}

// Checksum returns the CRC-32 of the text printed since [Screen.Clear], and whether there is any.
func (s *Screen) Checksum() (crc uint32, printed bool) { return s.checksum, s.printed }

// Line returns the characters of a row, up to the last that was printed.
// It is valid until the screen changes.
func (s *Screen) Line(row int) []byte { return bytes.TrimRight(s.cells[row][:], "\x00") }

// TakeDirty reports whether pixels were drawn since the last call.
func (s *Screen) TakeDirty() bool {
	dirty := s.dirty
	s.dirty = false
	return dirty
}

func (s *Screen) put(char byte) {
	s.cells[s.row][s.column] = char
	cell := s.pix[s.row*glyphHeight*bgi.Width+s.column*glyphWidth:]
	for y, bits := range fonts.VGA(char) {
		ink := spread(bits)
		binary.BigEndian.PutUint64(cell[y*bgi.Width:], ink*uint64(s.Ink)|(ink^eachByte)*uint64(s.Paper))
	}
	s.dirty = true
	if s.column++; s.column == columns {
		s.newLine()
	}
}

const eachByte = 0x0101010101010101

// spread moves each bit of a glyph's row into a byte of its own, so that the row is one store.
func spread(bits byte) uint64 {
	kept := uint64(bits) * eachByte & 0x8040201008040201
	return (kept + 0x7f*eachByte) >> 7 & eachByte
}

func (s *Screen) newLine() {
	s.column = 0
	if s.row++; s.row == s.rows {
		s.row--
		copy(s.cells[:], s.cells[1:s.rows])
		copy(s.pix, s.pixelRows(1, s.rows))
		s.blank(s.row, s.rows)
	}
}

func (s *Screen) blank(first, end int) {
	clear(s.cells[first:end])
	pixels := s.pixelRows(first, end)
	clear(pixels)
	if s.Paper != bgi.Black {
		for i := range pixels {
			pixels[i] = byte(s.Paper)
		}
	}
	s.dirty = true
}

func (s *Screen) pixelRows(first, end int) []byte {
	return s.pix[first*glyphHeight*bgi.Width : end*glyphHeight*bgi.Width]
}
