package bgi

import (
	"encoding/binary"
	"image"
)

// A PutOp says how [Screen.PutImage] combines an image with the screen.
type PutOp int

// The ways to put an image.
const (
	CopyPut PutOp = iota
	XorPut
	OrPut
	AndPut
	NotPut // copies the inverse
)

// A bitmap is two 16-bit words, width-1 and height-1, then each row as four
// bit planes, the highest first, and last one spare word.
const (
	bitmapHeader = 4
	bitmapSpare  = 2
	planes       = 4
)

func planeBytes(width int) int { return (width + 7) / 8 }

func bitmapSize(width, height int) int {
	return bitmapHeader + planes*planeBytes(width)*height + bitmapSpare
}

// ImageSize returns how many bytes [Screen.GetImage] needs for a rectangle.
func (s *Screen) ImageSize(left, top, right, bottom int) int {
	b := boxBetween(s.at(left, top), s.at(right, bottom))
	return bitmapSize(b.right-b.left+1, b.bottom-b.top+1)
}

// GetImage copies a rectangle into bitmap; what lies outside the screen is Black.
// A bitmap shorter than [Screen.ImageSize] is refused with [GrError].
func (s *Screen) GetImage(left, top, right, bottom int, bitmap []byte) {
	b := boxBetween(s.at(left, top), s.at(right, bottom))
	width, height := b.right-b.left+1, b.bottom-b.top+1
	if len(bitmap) < bitmapSize(width, height) {
		s.result = GrError
		return
	}
	clear(bitmap[:bitmapSize(width, height)])
	binary.LittleEndian.PutUint16(bitmap, uint16(width-1))
	binary.LittleEndian.PutUint16(bitmap[2:], uint16(height-1))
	stride := planeBytes(width)
	for y := max(b.top, 0); y <= min(b.bottom, s.whole.bottom); y++ {
		row := bitmap[bitmapHeader+(y-b.top)*planes*stride:]
		for x := max(b.left, 0); x <= min(b.right, Width-1); x++ {
			column, pixel := x-b.left, s.pix[y*Width+x]
			for plane := range planes {
				row[plane*stride+column/8] |= pixel >> (planes - 1 - plane) & 1 << (7 - column%8)
			}
		}
	}
}

// PutImage draws a bitmap from [Screen.GetImage]. The viewport does not clip it.
// It is cut at the bottom of the screen, and not drawn if it crosses another edge.
// A bitmap shorter than its header says, or an unknown op, is refused with [GrError].
func (s *Screen) PutImage(left, top int, bitmap []byte, op PutOp) {
	if len(bitmap) < bitmapHeader || op < CopyPut || op > NotPut {
		s.result = GrError
		return
	}
	width, height := int(binary.LittleEndian.Uint16(bitmap))+1, int(binary.LittleEndian.Uint16(bitmap[2:]))+1
	if len(bitmap) < bitmapSize(width, height) {
		s.result = GrError
		return
	}
	corner := s.at(left, top)
	if !s.whole.contains(corner) || !s.whole.contains(corner.Add(image.Pt(width-1, 0))) {
		return
	}
	height = min(height, s.whole.bottom+1-corner.Y)
	stride := planeBytes(width)
	for y := range height {
		row, pixels := bitmap[bitmapHeader+y*planes*stride:], s.row(corner.Y+y, corner.X, corner.X+width-1)
		for x := range pixels {
			var pixel byte
			for plane := range planes {
				pixel = pixel<<1 | row[plane*stride+x/8]>>(7-x%8)&1
			}
			pixels[x] = op.combine(pixels[x], pixel)
		}
	}
	s.touch(corner.Y, corner.Y+height-1)
}

func (op PutOp) combine(screen, image byte) byte {
	switch op {
	case XorPut:
		return screen ^ image
	case OrPut:
		return screen | image
	case AndPut:
		return screen & image
	case NotPut:
		return image ^ byte(White)
	}
	return image
}
