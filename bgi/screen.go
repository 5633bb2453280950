package bgi

import (
	"image"
	"image/color"

	"bgisnake/fonts"
)

// The size of the screen in pixels.
const (
	Width  = 640
	Height = 480
)

// A Screen is a framebuffer together with BGI's drawing state.
// Screens are independent of each other; one is not safe for concurrent use.
type Screen struct {
	settings
	result     Result
	aspect     image.Point
	userScale  fontScale
	arc        arcEnds
	palette    Palette
	dac        dac
	background Color

	compiler Compiler
	fonts    [BoldFont + 1]*fonts.Stroked

	pix   *[Width * Height]byte
	whole box // the part of pix that is the screen
	image *image.Paletted

	dirtyTop, dirtyBottom int

	// Scratch space, kept so that drawing does not allocate.
	spans     []span
	entered   [2 * Width * Height / 8]byte // a bit for each pixel and heading
	crossings []int
	edges     []edge
	outline   []image.Point
}

// settings is the state that GraphDefaults resets.
type settings struct {
	color, givenColor Color // the low four bits, and all
	line              LineSettings
	pen               pen
	fill              FillSettings
	brush             brush
	writeMode         PutOp
	userPattern       FillPattern
	text              TextSettings
	stroked           *fonts.Stroked // nil for the 8x8 font
	loadedFont        Font           // the stroked font that was used last
	cell              image.Point    // what the 8x8 font is justified by
	magnification     int            // of the 8x8 font
	viewport          box
	clips             bool
	clip              box         // the viewport, or the screen if it does not clip
	position          image.Point // Borland's "current position"
	lineStart         image.Point // where LineTo starts: the current position, unless another call has moved it
}

// New returns a screen as [Screen.InitGraph] leaves it.
func New() *Screen {
	palette := make(color.Palette, MaxColors+1)
	s := &Screen{image: image.NewPaletted(image.Rect(0, 0, Width, Height), palette), compiler: TurboC2}
	s.SetFramebuffer((*[Width * Height]byte)(s.image.Pix), Height)
	s.userScale = fontScale{ratio{1, 1}, ratio{1, 1}}
	s.InitGraph()
	return s
}

// SetFramebuffer makes the screen draw on other pixels, and gives it from 1 to [Height] rows of them.
// It is for a caller that keeps video pages or lower modes of its own. The settings stay,
// except that a viewport which no longer fits gives way to the whole screen.
func (s *Screen) SetFramebuffer(pixels *[Width * Height]byte, rows int) {
	rows = min(max(rows, 1), Height)
	s.pix, s.whole = pixels, box{0, 0, Width - 1, rows - 1}
	s.image.Pix, s.image.Rect.Max.Y = pixels[:rows*Width], rows
	switch {
	case !s.whole.encloses(s.viewport):
		s.SetViewport(0, 0, s.whole.right, s.whole.bottom, true)
	case !s.clips:
		s.clip = s.whole
	}
}

// InitGraph clears the screen and resets every setting but that of [Screen.SetUserCharSize].
func (s *Screen) InitGraph() {
	s.dac = defaultDAC
	s.CloseGraph()
	s.GraphDefaults()
	s.ClearDevice()
}

// CloseGraph resets every setting but the palette and that of [Screen.SetUserCharSize].
// There is no text mode to go back to, so the picture stays.
func (s *Screen) CloseGraph() {
	s.resetSettings()
	s.result, s.aspect = GrOk, image.Pt(squarePixels, squarePixels)
}

// GraphDefaults resets the palette, the viewport, the current position, and the colours and styles.
// It leaves the picture and the aspect ratio.
func (s *Screen) GraphDefaults() {
	s.SetAllPalette(defaultPalette)
	s.resetSettings()
}

func (s *Screen) resetSettings() {
	s.settings = settings{userPattern: fillPatterns[SolidFill]}
	s.SetViewport(0, 0, s.whole.right, s.whole.bottom, true)
	s.SetColor(White)
	s.SetFillStyle(SolidFill, White)
	s.SetLineStyle(SolidLine, 0, NormWidth)
	s.SetTextStyle(DefaultFont, HorizDir, 1)
	s.SetTextJustify(LeftText, TopText)
}

// RestoreCrtMode blanks the screen, as a switch to text mode does.
func (s *Screen) RestoreCrtMode() { s.InitGraph() }

// ClearDevice clears the whole screen and moves the current position to (0, 0).
func (s *Screen) ClearDevice() {
	clear(s.image.Pix)
	s.touch(0, s.whole.bottom)
	s.MoveTo(0, 0)
}

// GetMaxX returns the screen's last column, 639.
func (s *Screen) GetMaxX() int { return Width - 1 }

// GetMaxY returns the screen's last row, which is 479 unless [Screen.SetFramebuffer] has changed it.
func (s *Screen) GetMaxY() int { return s.whole.bottom }

// Image returns the framebuffer itself, not a copy. A pixel's index is its [Color].
func (s *Screen) Image() *image.Paletted { return s.image }

// TakeDirtyRows returns the rows drawn on since the last call, from top up to
// but not including bottom. If there are none, top >= bottom.
func (s *Screen) TakeDirtyRows() (top, bottom int) {
	top, bottom = s.dirtyTop, s.dirtyBottom
	s.dirtyTop, s.dirtyBottom = Height, 0
	return top, bottom
}

// touch marks the rows from top to bottom, both included, as drawn on.
func (s *Screen) touch(top, bottom int) {
	s.dirtyTop = min(s.dirtyTop, top)
	s.dirtyBottom = max(s.dirtyBottom, bottom+1)
}

// row returns the pixels of row y from left to right, both included.
func (s *Screen) row(y, left, right int) []byte {
	return s.pix[y*Width+left : y*Width+right+1]
}
