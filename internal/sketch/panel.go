package sketch

import (
	"image"
	"image/color"
	"slices"
	"strings"
)

// A Line is a line of a panel.
type Line struct {
	Text  string
	Style Style
}

// A Style says how much a line stands out.
type Style int

// The styles.
const (
	Plain Style = iota
	Heading
	Highlight
)

// The colours of a panel. None depends on the palette of the picture below.
var (
	panelPaper  = color.RGBA{16, 24, 64, 255}
	panelBorder = color.RGBA{80, 100, 190, 255}
	styleColors = map[Style]color.RGBA{
		Plain:     {180, 194, 230, 255},
		Heading:   {255, 255, 255, 255},
		Highlight: {255, 214, 90, 255},
	}
)

// An Anchor is the height at which a panel stands in its area.
type Anchor int

// The anchors.
const (
	Bottom Anchor = iota
	Middle
)

// A panelFont is a font with the room that it needs.
type panelFont struct {
	write      func(Canvas, image.Point, string, Ink)
	lineHeight int
	padding    image.Point
}

var (
	largePanelFont = panelFont{Canvas.LargeText, LargeTextHeight, image.Pt(12, 8)}
	smallPanelFont = panelFont{Canvas.SmallText, SmallTextHeight + 2, image.Pt(4, 3)}
)

// Panel writes lines on a box in an area. The font is the large one if there is room. Long lines are wrapped.
func (c Canvas) Panel(area image.Rectangle, anchor Anchor, lines []Line) {
	font := largePanelFont
	wrapped, size := font.layOut(lines, area.Dx())
	if area.Dx() < roomForLargeFont || size.Y > area.Dy() {
		font = smallPanelFont
		wrapped, size = font.layOut(lines, area.Dx())
	}
	corner := image.Pt(area.Min.X+(area.Dx()-size.X)/2, area.Max.Y-size.Y)
	if anchor == Middle {
		corner.Y = area.Min.Y + (area.Dy()-size.Y)/2
	}
	c.Fill(Box(corner, size), c.inkOf(panelPaper))
	c.Outline(Box(corner, size), c.inkOf(panelBorder))
	corner = corner.Add(font.padding)
	corner.Y++
	for _, line := range wrapped {
		font.write(c, corner, line.Text, c.inkOf(styleColors[line.Style]))
		corner.Y += font.lineHeight
	}
}

// roomForLargeFont is the least width of an area. A narrower one is a corner of an enlarged picture.
const roomForLargeFont = 320

// layOut wraps lines to a width, and returns the size of their box.
func (f panelFont) layOut(lines []Line, width int) (wrapped []Line, size image.Point) {
	columns := max((width-2*f.padding.X)/GlyphWidth, 1)
	for _, line := range lines {
		for _, text := range wrap(line.Text, columns) {
			wrapped = append(wrapped, Line{text, line.Style})
			size.X = max(size.X, len(text)*GlyphWidth)
			size.Y += f.lineHeight
		}
	}
	return wrapped, size.Add(f.padding.Mul(2))
}

// wrap breaks a text at spaces, or within a word that is too long.
func wrap(text string, columns int) (lines []string) {
	for len(text) > columns {
		end := strings.LastIndex(text[:columns+1], " ")
		if end <= 0 {
			end = columns
		}
		lines = append(lines, text[:end])
		text = strings.TrimLeft(text[end:], " ")
	}
	return append(lines, text)
}

// inkOf returns the index of a colour, which is added to a copy of the palette if that lacks it.
func (c Canvas) inkOf(wanted color.Color) Ink {
	if !slices.Contains(c.Palette, wanted) {
		c.Palette = append(slices.Clip(c.Palette), wanted)
	}
	return Ink(slices.Index(c.Palette, wanted))
}
