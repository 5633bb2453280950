package bgi

import (
	"image"

	"bgisnake/fonts"
)

// A Direction is the way text runs.
type Direction int

// The directions of text.
const (
	HorizDir Direction = iota // from left to right
	VertDir                   // from bottom to top
)

// A Justify says which part of a text lies at the point given for it.
type Justify int

// The justifications. CenterText serves both axes.
const (
	LeftText   Justify = 0
	CenterText Justify = 1
	RightText  Justify = 2
	BottomText Justify = 0
	TopText    Justify = 2
)

// TextSettings is Borland's struct textsettingstype.
type TextSettings struct {
	Font        Font
	Direction   Direction
	CharSize    int
	Horiz, Vert Justify
}

const glyphSize = 8

// GetTextSettings returns the current text settings.
func (s *Screen) GetTextSettings() TextSettings { return s.text }

// SetTextJustify sets how text is placed around its point.
// An unknown justification is refused with [GrError].
func (s *Screen) SetTextJustify(horiz, vert Justify) {
	if horiz < LeftText || horiz > RightText || vert < BottomText || vert > TopText {
		s.result = GrError
		return
	}
	s.text.Horiz, s.text.Vert = horiz, vert
}

// SetTextStyle sets the font, the direction and the size of text.
//
// For a stroked font that is not registered it does what Turbo C does when the font's
// file is missing: the result is [GrFontNotFound], and text is drawn in DefaultFont at size 1.
func (s *Screen) SetTextStyle(font Font, direction Direction, charSize int) {
	switch {
	case font < DefaultFont || font > BoldFont:
		s.result, font, charSize = GrInvalidFontNum, DefaultFont, 1
	case font != DefaultFont && s.fonts[font] == nil:
		s.result, font, charSize = GrFontNotFound, DefaultFont, 1
	case font != DefaultFont && font != s.loadedFont: // loading a font's file clears the last error
		s.result, s.loadedFont = GrOk, font
	}
	s.text.Font, s.text.Direction, s.text.CharSize = font, direction, short(charSize)
	s.stroked, s.magnification = s.fonts[font], max(charSize&31, 1) // the driver keeps eight times this in a byte
	s.cell = image.Pt(glyphSize, glyphSize).Mul(s.magnification)
}

// TextWidth returns the length of text in pixels, along its direction.
func (s *Screen) TextWidth(text string) int {
	if s.stroked != nil {
		return s.strokedWidth(text)
	}
	return len(text) * glyphSize * s.magnification
}

// TextHeight returns the height of a line in pixels, whatever the text.
func (s *Screen) TextHeight(text string) int {
	if s.stroked != nil {
		return s.strokedHeight()
	}
	return glyphSize * s.magnification
}

// OutText draws text at the current position, which moves past it if the text
// is horizontal and justified left.
func (s *Screen) OutText(text string) {
	s.OutTextXY(s.position.X, s.position.Y, text)
	if s.text.Direction == HorizDir && s.text.Horiz == LeftText {
		s.MoveRel(s.TextWidth(text), 0)
	}
}

// OutTextXY draws text, whose bytes are characters of code page 437.
// Glyphs of DefaultFont are never clipped: one is drawn if it lies on the screen and ends
// within the viewport. Horizontal text stops at the first that does not.
// Turbo C++ 3.0 also skips a glyph that starts before the viewport.
func (s *Screen) OutTextXY(x, y int, text string) {
	if s.stroked != nil {
		s.lineStart = s.strokedText(s.at(x, y), text)
		return
	}
	size := s.TextHeight(text)
	corner, advance := s.firstCell(s.at(x, y), len(text), size)
	room := box{0, 0, s.clip.right, s.clip.bottom}
	s.lineStart = corner
	if s.text.Direction == VertDir {
		s.lineStart = corner.Add(advance.Mul(len(text) - 1))
	}
	for i := range len(text) {
		cell := box{corner.X, corner.Y, corner.X + size - 1, corner.Y + size - 1}
		switch {
		case !room.encloses(cell):
			if s.text.Direction != VertDir {
				return
			}
		case s.compiler == TurboCPP3 && !s.clip.encloses(cell):
		case size == glyphSize && s.text.Direction == HorizDir:
			s.plainGlyph(corner, fonts.BGI(text[i]))
		default:
			s.scaledGlyph(corner, fonts.BGI(text[i]))
		}
		corner = corner.Add(advance)
	}
}

// firstCell returns the top left corner of a text's first glyph and the way to the next.
func (s *Screen) firstCell(anchor image.Point, count, size int) (corner, advance image.Point) {
	width, height := count*s.cell.X, s.cell.Y
	if s.text.Direction == VertDir {
		width, height = height, width
	}
	corner = anchor
	switch {
	case s.text.Horiz == CenterText:
		corner.X -= width/2 - 1
	case s.text.Horiz == RightText || s.text.Direction == VertDir: // upright text is never justified left
		corner.X -= width
	}
	switch s.text.Vert {
	case CenterText:
		corner.Y -= height / 2
	case BottomText:
		corner.Y -= height
	}
	if s.text.Direction == VertDir {
		return corner.Add(image.Pt(0, (count-1)*size)), image.Pt(0, -size)
	}
	return corner, image.Pt(size, 0)
}

// plainGlyph is the fast path for a horizontal glyph of size 1.
func (s *Screen) plainGlyph(corner image.Point, glyph [glyphSize]byte) {
	ink := solidOctet(s.color)
	cell := (*[(glyphSize-1)*Width + glyphSize]byte)(s.pix[corner.Y*Width+corner.X:])
	for y, bits := range glyph {
		pixels, mask := cell[y*Width:][:glyphSize], octetMasks[bits]
		(loadOctet(pixels)&^mask | ink&mask).store(pixels)
	}
	s.touch(corner.Y, corner.Y+glyphSize-1)
}

func (s *Screen) scaledGlyph(corner image.Point, glyph [glyphSize]byte) {
	scale := s.magnification
	for y, bits := range glyph {
		for x := range glyphSize {
			if bits&(0x80>>x) == 0 {
				continue
			}
			dot := image.Pt(x, y)
			if s.text.Direction != HorizDir {
				dot = image.Pt(y, glyphSize-1-x)
			}
			p := corner.Add(dot.Mul(scale))
			for row := range scale {
				solidOctet(s.color).repeat(s.row(p.Y+row, p.X, p.X+scale-1))
			}
			s.touch(p.Y, p.Y+scale-1)
		}
	}
}
