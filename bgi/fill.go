package bgi

// A FillStyle is a pattern of 8x8 pixels, tiled from the corner of the screen.
// Its gaps are painted too, in the background colour.
type FillStyle int

// The fill styles.
const (
	EmptyFill FillStyle = iota
	SolidFill
	LineFill
	LtSlashFill
	SlashFill
	BkSlashFill
	LtBkSlashFill
	HatchFill
	XHatchFill
	InterleaveFill
	WideDotFill
	CloseDotFill
	UserFill // see [Screen.SetFillPattern]
)

// A FillPattern is 8x8 pixels: a byte a row, high bit leftmost.
type FillPattern = [8]byte

var fillPatterns = [...]FillPattern{
	EmptyFill:      {},
	SolidFill:      {0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff},
	LineFill:       {0xff, 0xff, 0x00, 0x00, 0xff, 0xff, 0x00, 0x00},
	LtSlashFill:    {0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80},
	SlashFill:      {0xe0, 0xc1, 0x83, 0x07, 0x0e, 0x1c, 0x38, 0x70},
	BkSlashFill:    {0xf0, 0x78, 0x3c, 0x1e, 0x0f, 0x87, 0xc3, 0xe1},
	LtBkSlashFill:  {0xa5, 0xd2, 0x69, 0xb4, 0x5a, 0x2d, 0x96, 0x4b},
	HatchFill:      {0xff, 0x88, 0x88, 0x88, 0xff, 0x88, 0x88, 0x88},
	XHatchFill:     {0x81, 0x42, 0x24, 0x18, 0x18, 0x24, 0x42, 0x81},
	InterleaveFill: {0xcc, 0x33, 0xcc, 0x33, 0xcc, 0x33, 0xcc, 0x33},
	WideDotFill:    {0x80, 0x00, 0x08, 0x00, 0x80, 0x00, 0x08, 0x00},
	CloseDotFill:   {0x88, 0x00, 0x22, 0x00, 0x88, 0x00, 0x22, 0x00},
}

// FillSettings is Borland's struct fillsettingstype.
type FillSettings struct {
	Pattern FillStyle
	Color   Color
}

// A brush is what a fill paints with.
type brush struct {
	pattern FillPattern
	color   Color
}

// row returns the brush's pixels in row y, from column 0 on.
func (b brush) row(y int) octet { return octetMasks[b.pattern[y%8]] & solidOctet(b.color) }

// SetFillStyle sets the pattern and colour of fills.
// UserFill, like an unknown style, is refused with [GrError].
func (s *Screen) SetFillStyle(style FillStyle, c Color) {
	if style < EmptyFill || style > CloseDotFill {
		s.result = GrError
		return
	}
	s.fill, s.brush = FillSettings{style, c}, brush{fillPatterns[style], c & White}
}

// SetFillPattern makes fills use a pattern of one's own. A colour past White is refused with [GrError].
func (s *Screen) SetFillPattern(pattern FillPattern, c Color) {
	if c > White {
		s.result = GrError
		return
	}
	s.fill, s.brush, s.userPattern = FillSettings{UserFill, c}, brush{pattern, c}, pattern
}

// GetFillSettings returns the style and colour of fills.
func (s *Screen) GetFillSettings() FillSettings { return s.fill }

// GetFillPattern returns the pattern last given to [Screen.SetFillPattern].
func (s *Screen) GetFillPattern() FillPattern { return s.userPattern }

// Bar fills a rectangle, without an outline. In Turbo C 2.0, if the diagonal between the two
// corners misses the viewport, nothing is drawn, even if another corner lies inside.
func (s *Screen) Bar(left, top, right, bottom int) {
	p, q := s.at(left, top), s.at(right, bottom)
	_, _, visible := s.clip.cut(p, q)
	if visible || s.compiler == TurboCPP3 {
		s.fillBox(boxBetween(p, q), s.brush)
	}
}

// Bar3D draws a filled and outlined bar with a side of the given depth and,
// if withTop is set, a top.
func (s *Screen) Bar3D(left, top, right, bottom, depth int, withTop bool) {
	left, top, right, bottom, depth = short(left), short(top), short(right), short(bottom), short(depth)
	// Borland sorts the corners without their signs, so one off the left or the top counts as the far one.
	if uint16(left) > uint16(right) {
		left, right = right, left
	}
	if uint16(top) > uint16(bottom) {
		top, bottom = bottom, top
	}
	s.Bar(min(left, right)+1, max(top, bottom)-1, max(left, right)-1, min(top, bottom)+1)
	s.Rectangle(left, top, right, bottom)
	s.lineStart = s.at(right, bottom)
	if depth == 0 {
		return
	}
	rise := int(uint16(depth*3) / 4) // without a sign, so a negative depth shoots upwards
	s.Line(right, bottom, right+depth, bottom-rise)
	s.Line(right+depth, bottom-rise, right+depth, top-rise)
	s.lineStart = s.at(right+depth, top-rise)
	if withTop {
		s.Line(right+depth, top-rise, left+depth, top-rise)
		s.Line(left+depth, top-rise, left, top)
		s.Line(right, top, right+depth, top-rise)
	}
}

func (s *Screen) fillBox(b box, fill brush) {
	for y := max(b.top, s.clip.top); y <= min(b.bottom, s.clip.bottom); y++ {
		s.fillSpan(y, b.left, b.right, fill)
	}
}

// fillSpan fills the visible part of row y from left to right, both included.
func (s *Screen) fillSpan(y, left, right int, fill brush) {
	left, right = max(left, s.clip.left), min(right, s.clip.right)
	if left > right || y < s.clip.top || y > s.clip.bottom {
		return
	}
	fill.row(y).from(left).repeat(s.row(y, left, right))
	s.touch(y, y)
}
