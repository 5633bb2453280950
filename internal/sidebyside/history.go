package sidebyside

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"slices"

	"bgisnake/bgi"
)

// A history holds the pictures that one side has shown. It keeps the pixels of only one. Each other is
// an exclusive or away from its neighbour, which leads back as well as forward, and is small for a move.
type history struct {
	entries []entry
	pixels  [bgi.Width * bgi.Height]byte
	applied int             // the number of entries whose changes are in pixels
	size    int             // of the entries, in bytes
	drawn   image.Rectangle // the part of the monitor in which a pixel has ever changed
}

// An entry leads from one picture to the next.
type entry struct {
	// changes are runs of pixels. Each is the distance from the last run, a length, and the bits that flip.
	changes []byte
	rows    int
	palette color.Palette
}

// add appends a picture. It must not be called after picture.
func (h *history) add(picture *image.Paletted) {
	e := entry{rows: picture.Rect.Dy(), palette: h.sharedPalette(picture.Palette)}
	lastEnd := 0
	for y := range e.rows {
		rowStart := y * bgi.Width
		old, now := h.pixels[rowStart:][:bgi.Width], picture.Pix[rowStart:][:bgi.Width]
		if bytes.Equal(old, now) {
			continue
		}
		for x := 0; x < bgi.Width; {
			flips, length := firstRun(old[x:], now[x:])
			if flips != 0 {
				e.changes = binary.AppendUvarint(e.changes, uint64(rowStart+x-lastEnd))
				e.changes = binary.AppendUvarint(e.changes, uint64(length))
				e.changes = append(e.changes, flips)
				lastEnd = rowStart + x + length
				h.drawn = h.drawn.Union(onMonitor(image.Rect(x, y, x+length, y+1), e.rows))
			}
			x += length
		}
		copy(old, now)
	}
	const entrySize = 256 // with its frame, and a part of a palette
	h.entries = append(h.entries, e)
	h.applied++
	h.size += cap(e.changes) + entrySize
}

// sharedPalette returns a copy of a palette, which is the last entry's if that will do.
func (h *history) sharedPalette(palette color.Palette) color.Palette {
	if len(h.entries) > 0 {
		last := h.entries[len(h.entries)-1].palette
		if slices.Equal(last, palette) {
			return last
		}
	}
	return slices.Clone(palette)
}

// firstRun returns the bits in which two rows' first pixels differ, and for how many pixels they do so.
func firstRun(old, now []byte) (flips byte, length int) {
	const chunk = 32 // most of a row is the same, and is passed over faster than pixel by pixel
	for length+chunk <= len(old) && bytes.Equal(old[length:][:chunk], now[length:][:chunk]) {
		length += chunk
	}
	flips = old[0] ^ now[0]
	for length < len(old) && old[length]^now[length] == flips {
		length++
	}
	return flips, length
}

// onMonitor returns where an area of a picture with so many rows is shown.
func onMonitor(area image.Rectangle, rows int) image.Rectangle {
	area.Min.Y = area.Min.Y * bgi.Height / rows
	area.Max.Y = (area.Max.Y*bgi.Height + rows - 1) / rows
	return area
}

// picture returns one by its index. It is valid until the next call.
func (h *history) picture(index int) *image.Paletted {
	for h.applied <= index {
		h.flip(h.entries[h.applied].changes)
		h.applied++
	}
	for h.applied > index+1 {
		h.applied--
		h.flip(h.entries[h.applied].changes)
	}
	e := h.entries[index]
	area := image.Rect(0, 0, bgi.Width, e.rows)
	return &image.Paletted{Pix: h.pixels[:bgi.Width*e.rows], Stride: bgi.Width, Rect: area, Palette: e.palette}
}

func (h *history) flip(changes []byte) {
	nextNumber := func() int {
		number, size := binary.Uvarint(changes)
		changes = changes[size:]
		return int(number)
	}
	rest := h.pixels[:]
	for len(changes) > 0 {
		rest = rest[nextNumber():]
		length := nextNumber()
		for i := range length {
			rest[i] ^= changes[0]
		}
		rest, changes = rest[length:], changes[1:]
	}
}
