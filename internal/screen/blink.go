package screen

import (
	"bytes"
	"hash/crc32"
	"image"
)

// Blinks reports whether text mode has a cursor or blinking characters.
func (s *Screen) Blinks() bool {
	_, shown := s.Cursor()
	return shown || len(s.blinkingCells()) > 0
}

func (s *Screen) blinkingCells() (cells []image.Point) {
	if s.mode != Text || !s.colors.blinks {
		return nil
	}
	for y := range s.text.size.Y {
		for x, cell := range s.shownCells().row(y, 0, s.text.size.X) {
			if cell.Attribute&blinking != 0 {
				cells = append(cells, image.Pt(x, y))
			}
		}
	}
	return cells
}

// Blink draws the other half of text mode's blinking on a copy of the picture:
// the cursor shows, and blinking characters do not.
func (s *Screen) Blink(picture *image.Paletted) {
	s.hideCells(picture, s.blinkingCells())
	s.DrawCursor(picture)
}

func (s *Screen) hideCells(picture *image.Paletted, cells []image.Point) {
	for _, at := range cells {
		s.paintCell(picture, at, s.Paper(s.Cell(at).Attribute))
	}
}

// hashBlinked returns the checksum of the picture without its blinking characters, or 0 if that is the same picture.
func (s *Screen) hashBlinked() uint32 {
	cells := s.blinkingCells()
	if len(cells) == 0 {
		return 0
	}
	s.blinked = CopyPicture(s.blinked, s.Picture())
	s.hideCells(s.blinked, cells)
	if bytes.Equal(s.blinked.Pix, s.Picture().Pix) {
		return 0
	}
	return crc32.ChecksumIEEE(s.blinked.Pix)
}
