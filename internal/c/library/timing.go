package library

import (
	"image"
	"strings"
	"time"

	"bgisnake/bgi"
	"bgisnake/internal/screen"
)

// These are the times that a program's work takes for its player. They were measured in DOSBox 0.74 at 50,000 cycles.
// Drawing is mostly access to the video card's ports, which takes as long at any number of cycles.
const (
	microsecond = time.Microsecond

	dosInstructionTime = 25 * time.Nanosecond
	// windowsInstructionTime is for a PC of this century. Its console cannot be measured, so its calls take no time.
	windowsInstructionTime = time.Nanosecond

	callTime           = 3 * microsecond
	pixelTime          = 6 * microsecond
	lineTime           = 12 * microsecond
	slantedDotTime     = 750 * time.Nanosecond
	straightDotTime    = 250 * time.Nanosecond
	curveTime          = 9 * microsecond // for each pixel of the two radii
	sectorTime         = 130 * microsecond
	barTime            = 6 * microsecond
	solidRowTime       = 4700 * time.Nanosecond
	patternRowTime     = 10 * microsecond
	shapeRowTime       = 18 * microsecond
	floodRowTime       = 48 * microsecond
	imageRowTime       = 10 * microsecond
	putImageDotTime    = 500 * time.Nanosecond
	getImageDotTime    = 75 * time.Nanosecond
	glyphDotTime       = 1100 * time.Nanosecond
	strokedGlyphTime   = 600 * microsecond
	textLetterTime     = 3 * microsecond
	graphicsLetterTime = 70 * microsecond
)

// callTimes has what calls take beyond callTime. Each is a function like the call's handler; see [bind].
// To clear the whole screen takes no time, since DOSBox's BIOS does it.
var callTimes = map[string]any{
	"putpixel":      func() time.Duration { return pixelTime },
	"getpixel":      func() time.Duration { return pixelTime },
	"setfillstyle":  func() time.Duration { return pixelTime },
	"clearviewport": timeOfViewport,
	"line":          func(g *canvas, x1, y1, x2, y2 int) time.Duration { return timeOfLine(g, x2-x1, y2-y1) },
	"lineto":        func(g *canvas, x, y int) time.Duration { return timeOfLine(g, x-g.GetX(), y-g.GetY()) },
	"linerel":       timeOfLine,
	"rectangle":     timeOfRectangle,
	"drawpoly":      timeOfOutline,
	"bar":           timeOfBar,
	"bar3d":         timeOfBar3D,
	"fillpoly":      timeOfPolygon,
	"floodfill":     timeOfFlood,
	"circle":        func(g *canvas, x, y, r int) time.Duration { return timeOfEllipse(g, x, y, 0, fullTurn, r, r) },
	"arc":           timeOfArc,
	"ellipse":       timeOfEllipse,
	"fillellipse":   timeOfDisc,
	"pieslice":      func(x, y, start, end, r int) time.Duration { return timeOfSector(x, y, start, end, r, r) },
	"sector":        timeOfSector,
	"outtext":       timeOfText,
	"outtextxy":     func(g *canvas, _, _ int, text string) time.Duration { return timeOfText(g, text) },
	"getimage":      timeOfGetImage,
	"putimage":      timeOfPutImage,
}

const fullTurn = 360

func times(count int, each time.Duration) time.Duration { return time.Duration(count) * each }

// rows returns how many of a shape's rows can be on the screen.
func rows(height int) int { return min(abs(height)+1, bgi.Height) }

// strokes returns how many thin lines make one of the current thickness.
func strokes(g *canvas) int {
	if g.GetLineSettings().Thickness == bgi.ThickWidth {
		return 3
	}
	return 1
}

func timeOfLine(g *canvas, dx, dy int) time.Duration {
	each := slantedDotTime
	if dx == 0 || dy == 0 {
		each = straightDotTime
	}
	dots := min(max(abs(dx), abs(dy)), bgi.Width)
	return times(strokes(g), lineTime+times(dots, each))
}

func timeOfRectangle(g *canvas, left, top, right, bottom int) time.Duration {
	return 2 * (timeOfLine(g, right-left, 0) + timeOfLine(g, 0, bottom-top))
}

func timeOfOutline(g *canvas, count int, given input) (total time.Duration) {
	points := readPoints(count, given)
	for i := 1; i < len(points); i++ {
		side := points[i].Sub(points[i-1])
		total += timeOfLine(g, side.X, side.Y)
	}
	return total
}

func timeOfViewport(g *canvas) time.Duration {
	view := g.GetViewSettings()
	return times(rows(view.Bottom-view.Top), patternRowTime)
}

// timeOfBar does not grow with the width, since one instruction fills a row.
func timeOfBar(g *canvas, _, top, _, bottom int) time.Duration {
	each := solidRowTime
	if g.GetFillSettings().Pattern > bgi.SolidFill {
		each = patternRowTime
	}
	return barTime + times(rows(bottom-top), each)
}

func timeOfBar3D(g *canvas, left, top, right, bottom int) time.Duration {
	return timeOfBar(g, left, top, right, bottom) + 2*timeOfRectangle(g, left, top, right, bottom)
}

func timeOfPolygon(g *canvas, count int, given input) time.Duration {
	return timeOfOutline(g, count, given) + times(rows(boundsOf(readPoints(count, given)).Dy()), shapeRowTime)
}

// timeOfFlood takes the area to be as high as it is at its seed.
func timeOfFlood(g *canvas, x, y int, border bgi.Color) time.Duration {
	view := g.GetViewSettings()
	isInside := func(y int) bool { return 0 <= y && y <= view.Bottom-view.Top && g.GetPixel(x, y) != border }
	top, bottom := y, y
	for isInside(top) {
		top--
	}
	for isInside(bottom) {
		bottom++
	}
	return times(bottom-top, floodRowTime)
}

// sweep returns the degrees of an arc.
func sweep(start, end int) int { return ((end-start)%fullTurn+fullTurn-1)%fullTurn + 1 }

func timeOfArc(g *canvas, x, y, start, end, radius int) time.Duration {
	return timeOfEllipse(g, x, y, start, end, radius, radius)
}

func timeOfEllipse(g *canvas, _, _, start, end, xRadius, yRadius int) time.Duration {
	whole := times(rows(xRadius)+rows(yRadius), curveTime)
	if strokes(g) > 1 {
		const thickFactor = 9 // a thick curve is made of short lines
		whole *= thickFactor
	}
	// A part is worked out as if it were whole, and that is a quarter of the time.
	return whole/4 + times(sweep(start, end), whole*3/4)/fullTurn
}

func timeOfDisc(g *canvas, x, y, xRadius, yRadius int) time.Duration {
	return timeOfEllipse(g, x, y, 0, fullTurn, xRadius, yRadius) + times(rows(2*yRadius), shapeRowTime)
}

func timeOfSector(_, _, start, end, xRadius, yRadius int) time.Duration {
	return times((rows(xRadius)+rows(yRadius))*sweep(start, end), sectorTime) / fullTurn
}

func timeOfText(g *canvas, text string) time.Duration {
	if g.GetTextSettings().Font != bgi.DefaultFont {
		return times(len(text)-strings.Count(text, " "), strokedGlyphTime)
	}
	return times(min(g.TextWidth(text), bgi.Width)*min(g.TextHeight(text), bgi.Height), glyphDotTime)
}

func timeOfImage(size image.Point, eachDot time.Duration) time.Duration {
	return times(rows(size.Y), imageRowTime+times(min(abs(size.X)+1, bgi.Width), eachDot))
}

func timeOfGetImage(left, top, right, bottom int) time.Duration {
	return timeOfImage(image.Pt(right-left, bottom-top), getImageDotTime)
}

func timeOfPutImage(_, _ int, bitmap input) time.Duration {
	header := bitmap.ints(2) // the last column and row
	return timeOfImage(image.Pt(header[0], header[1]), putImageDotTime)
}

func (s *server) timeOfPrinting(text []byte) time.Duration {
	if s.Screen.Mode() == screen.Graphics {
		return times(len(text), graphicsLetterTime)
	}
	return times(len(text), textLetterTime)
}
