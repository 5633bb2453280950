package library

import (
	"bytes"
	"image"

	"bgisnake/bgi"
	"bgisnake/internal/screen"
)

// The work of a call is how many instructions of the virtual machine take about as long.
// It only has to be near enough for an endless loop of calls to be found as soon as any other.
const (
	callWork      = 200
	pixelWork     = 12 // a call of putpixel or getpixel
	byteWork      = 3  // for each byte that a call reads or writes
	dotWork       = 2  // for each pixel of a line
	rowWork       = 12 // for each row of a filled shape, whose pixels cost little
	imageByteWork = 8  // for each byte of a bitmap, whose pixels are spread over four
	letterWork    = 40 // for each character that is printed
)

func abs(n int) int { return max(n, -n) }

// areaWork is for a filled shape, of which only what is on the screen counts.
func areaWork(width, height int) int {
	const pixelsAnInstruction = 16
	width, height = min(abs(width), bgi.Width), min(abs(height), bgi.Height)
	return height * (rowWork + width/pixelsAnInstruction)
}

// screenWork is for a call that sets or moves all pixels at once.
func screenWork() int { return 4000 }

func viewportWork(g *canvas) int {
	view := g.GetViewSettings()
	return boxWork(view.Left, view.Top, view.Right, view.Bottom)
}

func boxWork(left, top, right, bottom int) int { return areaWork(right-left, bottom-top) }

// floodWork is for a fill whose size nobody knows beforehand. It is that of a small part of the screen.
func floodWork() int { return 60_000 }

// strokeWork is for a line, of which only what is on the screen counts.
func strokeWork(dx, dy int) int { return dotWork * min(max(abs(dx), abs(dy)), bgi.Width) }

func lineWork(x1, y1, x2, y2 int) int { return strokeWork(x2-x1, y2-y1) }

func lineToWork(g *canvas, x, y int) int { return lineWork(g.GetX(), g.GetY(), x, y) }

func outlineWork(count int, given input) (work int) {
	points := readPoints(count, given)
	for i := 1; i < len(points); i++ {
		side := points[i].Sub(points[i-1])
		work += strokeWork(side.X, side.Y)
	}
	return work
}

func boundsOf(points []image.Point) (box image.Rectangle) {
	for _, p := range points {
		box = box.Union(image.Rectangle{Min: p, Max: p.Add(image.Pt(1, 1))})
	}
	return box
}

func polygonWork(count int, given input) int {
	box := boundsOf(readPoints(count, given))
	return outlineWork(count, given) + areaWork(box.Dx(), box.Dy()) + dotWork*abs(count)*min(box.Dy(), bgi.Height)
}

func curveWork(xRadius, yRadius int) int { return 12 * dotWork * (abs(xRadius) + abs(yRadius)) }

func circleWork(_, _, radius int) int { return curveWork(radius, radius) }

func arcWork(_, _, _, _, radius int) int { return curveWork(radius, radius) }

func ellipseWork(_, _, _, _, xRadius, yRadius int) int { return curveWork(xRadius, yRadius) }

func discWork(_, _, xRadius, yRadius int) int {
	return curveWork(xRadius, yRadius) + areaWork(2*xRadius, 2*yRadius)
}

func pieWork(x, y, start, end, radius int) int { return sectorWork(x, y, start, end, radius, radius) }

// sectorWork is more than a disc's, since a sector is filled as a polygon with a corner for each pixel of its rim.
func sectorWork(x, y, _, _, xRadius, yRadius int) int { return 6 * discWork(x, y, xRadius, yRadius) }

func getImageWork(g *canvas, left, top, right, bottom int) int {
	return imageByteWork * imageSize(g, left, top, right, bottom)
}

func putImageWork(_, _ int, bitmap input) int { return imageByteWork * bitmapSize(bitmap) }

func textWork(g *canvas, text string) int {
	return min(g.TextWidth(text), bgi.Width) * min(g.TextHeight(text), bgi.Height)
}

func textAtWork(g *canvas, _, _ int, text string) int { return textWork(g, text) }

// scrollWork is for a call that moves or clears the text of the whole screen.
func scrollWork(s *server) int {
	if s.Screen.Mode() == screen.Graphics {
		return 8 * screenWork()
	}
	return 1500
}

func (s *server) printWork(text []byte) int {
	columns := s.Screen.Size().X
	scrolls := bytes.Count(text, []byte{'\n'})*columns + len(text) // in parts of a row
	return letterWork*len(text) + scrolls*scrollWork(s)/columns
}

// interruptWork is what a service takes beyond the call.
func (s *server) interruptWork(number int, r *cpu) int {
	if number != videoInterrupt {
		return callWork
	}
	switch high(r.AX) {
	case videoSetMode, videoScrollUp, videoScrollDown:
		return scrollWork(s)
	case videoWriteCells, videoWriteChars:
		return letterWork * int(r.CX)
	}
	return callWork
}
