package bgi

import (
	"encoding/binary"
	"image"
	"math/bits"
)

// PutPixel sets one pixel.
func (s *Screen) PutPixel(x, y int, c Color) { s.plot(s.at(x, y), c&White) }

// GetPixel returns the colour of one pixel, or Black outside the screen.
func (s *Screen) GetPixel(x, y int) Color {
	p := s.at(x, y)
	if !s.whole.contains(p) {
		return Black
	}
	return Color(s.pix[p.Y*Width+p.X])
}

func (s *Screen) plot(p image.Point, c Color) {
	if s.clip.contains(p) {
		s.pix[p.Y*Width+p.X] = byte(c)
		s.touch(p.Y, p.Y)
	}
}

// An octet is eight pixels side by side, the leftmost in the low byte.
// Patterns and glyphs are eight pixels wide, so a row of either is one store.
type octet uint64

func solidOctet(c Color) octet { return octet(c) * 0x0101010101010101 }

// octetMasks turns a row of bits, high bit leftmost, into 0xff for each set pixel.
var octetMasks = func() (masks [256]octet) {
	for row := range masks {
		for x := range 8 {
			if row&(0x80>>x) != 0 {
				masks[row] |= 0xff << (8 * x)
			}
		}
	}
	return masks
}()

// from rotates a repeating octet so that it starts at column x.
func (o octet) from(x int) octet { return octet(bits.RotateLeft64(uint64(o), -8*x)) }

func loadOctet(pixels []byte) octet { return octet(binary.LittleEndian.Uint64(pixels)) }

func (o octet) store(pixels []byte) { binary.LittleEndian.PutUint64(pixels, uint64(o)) }

// repeat covers pixels with copies of the octet.
func (o octet) repeat(pixels []byte) {
	for ; len(pixels) >= 8; pixels = pixels[8:] {
		o.store(pixels)
	}
	for i := range pixels {
		pixels[i] = byte(o)
		o >>= 8
	}
}
