package screen

import (
	"bytes"
	"hash/crc32"
	"image"
	"image/color"
	"slices"

	"bgisnake/bgi"
)

var standardPalette = bgi.New().Image().Palette

func newPicture(rows int, palette color.Palette) *image.Paletted {
	return image.NewPaletted(image.Rect(0, 0, bgi.Width, rows), palette)
}

// CopyPicture copies a picture with its palette into another, or into a new one if that is nil or of another size.
func CopyPicture(to, from *image.Paletted) *image.Paletted {
	if to == nil || to.Rect != from.Rect {
		to = newPicture(from.Rect.Dy(), slices.Clone(from.Palette))
	}
	copy(to.Pix, from.Pix)
	copy(to.Palette, from.Palette)
	return to
}

// DiffersAt reports whether two pictures differ in the pixel at an offset, by its index or by its colour.
func DiffersAt(a, b *image.Paletted, i int) bool {
	if a.Rect != b.Rect { // no pixel of one video mode is a pixel of another
		return true
	}
	return a.Pix[i] != b.Pix[i] || a.Palette[a.Pix[i]] != b.Palette[b.Pix[i]]
}

// Stretch returns a picture at 640x480, as a monitor shows it. One of that size is returned as it is.
func Stretch(picture *image.Paletted) *image.Paletted {
	rows := picture.Rect.Dy()
	if rows == bgi.Height {
		return picture
	}
	stretched := newPicture(bgi.Height, picture.Palette)
	for y := range bgi.Height {
		copy(stretched.Pix[y*bgi.Width:][:bgi.Width], picture.Pix[y*rows/bgi.Height*bgi.Width:])
	}
	return stretched
}

// Picture returns what the screen shows, with nothing blinking and no cursor.
// It has a row for each of the mode's lines, but text of 400 lines stands at the top of 480 rows.
// It is valid until the screen changes, and must not be written to.
func (s *Screen) Picture() *image.Paletted {
	picture := s.pictureWithoutPointer()
	if !s.pointer.Visible {
		return picture
	}
	s.overlaid = CopyPicture(s.overlaid, picture)
	s.unhashed = allRows
	s.drawPointer(s.overlaid)
	return s.overlaid
}

func (s *Screen) pictureWithoutPointer() *image.Paletted {
	if s.mode == Text {
		return s.renderText()
	}
	return s.shownPixels()
}

// IsBlank reports whether the picture has nothing on it.
func (s *Screen) IsBlank() bool {
	pix := s.Picture().Pix
	return bytes.Count(pix, []byte{0}) == len(pix)
}

// FrameCRC returns the checksum that the .frames format has for the screen.
// An empty Windows console has none.
func (s *Screen) FrameCRC() (crc uint32, ok bool) {
	if s.windows {
		return s.printed.crc, s.printed.any
	}
	return s.hashPixels(), true
}

func (s *Screen) hashPixels() uint32 {
	s.collectDirtyRows()
	pix := s.Picture().Pix
	if s.unhashed != noRows {
		s.pixelCRC = s.checksum.update(pix, s.unhashed.top, s.unhashed.bottom)
		s.unhashed = noRows
	}
	return s.pixelCRC
}

// A Fingerprint is equal for two screens that look the same to a player.
type Fingerprint struct {
	pixels, palette uint32
	blinked         uint32 // of the pixels while blinking characters are hidden, if that shows
	cursor          image.Rectangle
	cursorInk       color.Color
}

// Fingerprint returns that of the screen as it is now.
func (s *Screen) Fingerprint() Fingerprint {
	f := Fingerprint{pixels: s.hashPixels()}
	if s.mode == Text {
		f.blinked = s.hashBlinked()
		f.cursor, f.cursorInk = s.visibleCursor()
	}
	picture := s.pictureWithoutPointer()
	for index, c := range picture.Palette {
		if c != standardPalette[index] && bytes.IndexByte(picture.Pix, byte(index)) >= 0 {
			r, g, b, _ := c.RGBA()
			f.palette = crc32.Update(f.palette, crc32.IEEETable, []byte{byte(index), byte(r), byte(g), byte(b)})
		}
	}
	return f
}
