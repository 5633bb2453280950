package screen

import (
	"image"

	"bgisnake/bgi"
)

// The card has 64 KB of addresses for graphics, and each stands for eight pixels.
const (
	pixelsAByte = 8
	cardPixels  = pixelsAByte << 16
)

// A pixelMemory is the pixels of all of graphics mode's pages, one byte each.
type pixelMemory struct {
	// all has room for one more screen after cardPixels, for what is drawn past the card's memory.
	all   []byte
	drawn int // where BGI's first pixel is

	shown   image.Paletted
	wrapped []byte // the pixels of a picture that goes round the end of the memory
}

// DrawAt makes BGI draw on so many rows from an address of the card's on.
func (s *Screen) DrawAt(address, rows int) {
	s.collectDirtyRows()
	s.pixels.drawn = address * pixelsAByte
	if address < 0 || s.pixels.drawn > cardPixels {
		s.pixels.drawn = cardPixels
	}
	s.BGI.SetFramebuffer((*[bgi.Width * bgi.Height]byte)(s.pixels.all[s.pixels.drawn:]), rows)
}

// ClearDrawn blanks so many bytes of the card's memory, from where BGI draws on.
func (s *Screen) ClearDrawn(bytes int) {
	clear(s.pixels.all[s.pixels.drawn:][:bytes*pixelsAByte])
	s.touchPixels(s.pixels.drawn, bytes*pixelsAByte)
}

// touchPixels notes that some pixels of the memory were drawn on, whether they are seen or not.
func (s *Screen) touchPixels(first, count int) {
	s.changed = true
	start := s.start * pixelsAByte
	if start+s.lines*bgi.Width > cardPixels {
		s.unhashed = allRows
		return
	}
	top := max((first-start)/bgi.Width, 0)
	bottom := min((first+count-start+bgi.Width-1)/bgi.Width, s.lines)
	if top < bottom {
		s.unhashed.add(top, bottom)
	}
}

// shownPixels returns graphics mode's picture.
func (s *Screen) shownPixels() *image.Paletted {
	m := &s.pixels
	pixels, count := m.all[s.start*pixelsAByte:cardPixels], s.lines*bgi.Width
	if len(pixels) < count {
		m.wrapped = append(append(m.wrapped[:0], pixels...), m.all[:count-len(pixels)]...)
		pixels = m.wrapped
	}
	m.shown = image.Paletted{
		Pix:     pixels[:count],
		Stride:  bgi.Width,
		Rect:    image.Rect(0, 0, bgi.Width, s.lines),
		Palette: s.BGI.Image().Palette,
	}
	return &m.shown
}

// LoadPlane sets one bit of the colour of each pixel from the start of a row on, for a program that draws elsewhere.
func (s *Screen) LoadPlane(plane, row int, bits []byte) {
	if row < 0 || row >= s.lines {
		return
	}
	first := row * bgi.Width
	pixels := s.pixels.all[first : s.lines*bgi.Width]
	pixels = pixels[:min(len(pixels), len(bits)*pixelsAByte)]
	for i := range pixels {
		bit := bits[i/pixelsAByte] >> (7 - i%pixelsAByte) & 1
		pixels[i] = pixels[i]&^(1<<plane) | bit<<plane
	}
	s.touchPixels(first, len(pixels))
}

// offset returns where a pixel of the page is in the memory. All that lie past the card's share one place.
func (p Page) offset(at image.Point) int {
	return min(p.number*p.screen.pageSize*pixelsAByte+at.Y*bgi.Width+at.X, cardPixels)
}

// Pixel returns the colour of a pixel in graphics mode. Its coordinates must not be negative.
func (p Page) Pixel(at image.Point) bgi.Color { return bgi.Color(p.screen.pixels.all[p.offset(at)]) }

// inverts is the bit of a colour that makes the BIOS combine it with the screen's by XOR.
const inverts = 0x80

// SetPixel gives a pixel the low four bits of a colour, or with its highest bit set, inverts those.
func (p Page) SetPixel(at image.Point, color byte) {
	offset := p.offset(at)
	setPixel(&p.screen.pixels.all[offset], color)
	p.screen.touchPixels(offset, 1)
}

func setPixel(pixel *byte, color byte) {
	if color&inverts == 0 {
		*pixel = 0
	}
	*pixel ^= color & bgi.MaxColors
}

// glyphRow returns the pixels of one line of a cell.
func (p Page) glyphRow(cell image.Point, line int) []byte {
	offset := p.offset(image.Pt(cell.X*glyphWidth, cell.Y*p.screen.glyphHeight+line))
	return p.screen.pixels.all[offset:][:glyphWidth]
}

func (p Page) paintGlyph(at image.Point, glyph []byte, ink byte) {
	for line, dots := range glyph {
		pixels := p.glyphRow(at, line)
		for x := range pixels {
			if dots&(0x80>>x) != 0 {
				setPixel(&pixels[x], ink)
			} else {
				setPixel(&pixels[x], ink&inverts)
			}
		}
	}
	corner := image.Pt(at.X*glyphWidth, at.Y*len(glyph))
	p.screen.touchPixels(p.offset(corner), (len(glyph)-1)*bgi.Width+glyphWidth)
}

func (p Page) readGlyph(at image.Point) []byte {
	glyph := make([]byte, p.screen.glyphHeight)
	for line := range glyph {
		for x, pixel := range p.glyphRow(at, line) {
			if pixel != 0 {
				glyph[line] |= 0x80 >> x
			}
		}
	}
	return glyph
}

func (p Page) scrollPixels(cells image.Rectangle, rows int, blank bgi.Color) {
	line := func(y int) []byte {
		return p.screen.pixels.all[p.offset(image.Pt(cells.Min.X*glyphWidth, y)):][:cells.Dx()*glyphWidth]
	}
	height := p.screen.glyphHeight
	shiftRows(line, cells.Min.Y*height, cells.Max.Y*height, rows*height, byte(blank))
	p.screen.unhashed = allRows
}
