package bgi

import (
	"image"

	"bgisnake/fonts"
)

// A Font is a typeface. All but DefaultFont are stroked, and must be registered first.
type Font int

// The fonts. Turbo C 2.0 has the first five.
const (
	DefaultFont Font = iota
	TriplexFont
	SmallFont
	SansSerifFont
	GothicFont
	ScriptFont
	SimplexFont
	TriplexScrFont
	ComplexFont
	EuropeanFont
	BoldFont
)

// FileName returns the name of a stroked font's .CHR file without its extension, or "".
func (f Font) FileName() string {
	if f < DefaultFont || f > BoldFont {
		return ""
	}
	return [...]string{"", "TRIP", "LITT", "SANS", "GOTH", "SCRI", "SIMP", "TSCR", "LCOM", "EURO", "BOLD"}[f]
}

// RegisterFont gives a stroked font its glyphs, from [fonts.Hershey] or [fonts.ParseCHR].
// With nil it is missing again. [Screen.InitGraph] does not undo it.
func (s *Screen) RegisterFont(font Font, glyphs *fonts.Stroked) {
	if font.FileName() == "" {
		s.result = GrInvalidFontNum
		return
	}
	s.fonts[font] = glyphs
}

// UserCharSize as the size of a stroked font takes that of [Screen.SetUserCharSize].
const UserCharSize = 0

type ratio struct{ mul, div int }

func (r ratio) of(n int) int { return short(n*r.mul) / r.div }

// A fontScale is the size of a stroked font along the text and across it.
type fontScale struct{ along, across ratio }

var strokedSizes = [...]ratio{1: {3, 5}, {2, 3}, {3, 4}, {1, 1}, {4, 3}, {5, 3}, {2, 1}, {5, 2}, {3, 1}, {4, 1}}

// SetUserCharSize scales stroked fonts by multX/divX in width and multY/divY
// in height. A divisor of 0 is refused with [GrError].
func (s *Screen) SetUserCharSize(multX, divX, multY, divY int) {
	if short(divX) == 0 || short(divY) == 0 {
		s.result = GrError
		return
	}
	s.userScale = fontScale{ratio{short(multX), short(divX)}, ratio{short(multY), short(divY)}}
	s.text.CharSize = UserCharSize
	s.cell = image.Pt(short(divX), short(multY)) // so Borland's 8x8 font keeps its size, and is justified wrongly
}

func (s *Screen) fontScale() fontScale {
	if s.text.CharSize == UserCharSize {
		return s.userScale
	}
	size := strokedSizes[min(uint(s.text.CharSize), uint(len(strokedSizes)-1))]
	return fontScale{size, size}
}

func (s *Screen) strokedWidth(text string) (width int) {
	for i := range len(text) {
		width += s.stroked.Glyphs[text[i]].Width
	}
	return s.fontScale().along.of(width)
}

func (s *Screen) strokedHeight() int {
	return s.fontScale().across.of(s.stroked.Ascent - s.stroked.Descent)
}

// strokedText draws text around a point of the screen, and returns where the pen ends.
func (s *Screen) strokedText(anchor image.Point, text string) image.Point {
	scale, length, height := s.fontScale(), s.strokedWidth(text), s.strokedHeight()
	share := func(size int, justify Justify) int { return [...]int{0, size / 2, size}[justify] }
	// Centred text starts a pixel late.
	left := func(size int) int { return share(size, s.text.Horiz) - int(s.text.Horiz&CenterText) }
	along, up := image.Pt(1, 0), image.Pt(0, -1)
	origin := anchor.Add(image.Pt(-left(length), share(height, s.text.Vert)))
	if s.text.Direction != HorizDir {
		along, up = image.Pt(0, -1), image.Pt(-1, 0)
		origin = anchor.Add(image.Pt(height-left(height), share(length, s.text.Vert)))
	}
	pen := origin
	for i := range len(text) {
		start := pen
		for _, stroke := range s.stroked.Glyphs[text[i]].Path {
			next := start.Add(along.Mul(scale.along.of(int(stroke.X)))).Add(up.Mul(scale.across.of(int(stroke.Y))))
			if stroke.Draw {
				s.thinLine(pen, next, solidPattern)
			}
			pen = next
		}
	}
	return pen
}
