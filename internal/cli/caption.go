package cli

import (
	"image"
	"strings"

	"bgisnake/bgi"
)

// drawPanel writes lines, wrapped to fit, on a box at the bottom of an area, or in its middle.
func drawPanel(g *bgi.Screen, area image.Rectangle, lines []string, centred bool) {
	const glyph, lineHeight, margin = 8, 10, 4
	var wrapped []string
	width := 0
	for _, line := range lines {
		for line != "" {
			end := min(len(line), (area.Dx()-2*margin)/glyph)
			if space := strings.LastIndex(line[:min(end+1, len(line))], " "); end < len(line) && space > 0 {
				end = space
			}
			wrapped, width, line = append(wrapped, line[:end]), max(width, end), strings.TrimSpace(line[end:])
		}
	}
	size := image.Pt(width*glyph+2*margin, len(wrapped)*lineHeight+2*margin-2)
	corner := image.Pt(area.Min.X+(area.Dx()-size.X)/2, area.Max.Y-size.Y)
	if centred {
		corner.Y = area.Min.Y + (area.Dy()-size.Y)/2
	}
	g.SetFillStyle(bgi.SolidFill, bgi.Blue)
	g.Bar(corner.X, corner.Y, corner.X+size.X-1, corner.Y+size.Y-1)
	for i, line := range wrapped {
		g.OutTextXY(corner.X+margin, corner.Y+margin+i*lineHeight, line)
	}
}
