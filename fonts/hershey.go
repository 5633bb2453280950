package fonts

import (
	"embed"
	"fmt"
	"image"
	"strconv"
	"strings"
)

// Each file has a font's ascent and descent, and then a line for each character:
// its code, its width, where the next one starts, the box that its strokes are
// fitted into (left, bottom, right, top), and the strokes in Hershey's notation.
//
//go:embed hershey/*.txt
var hershey embed.FS

// Hershey returns a font of Hershey's strokes with the measures of one of Borland's,
// or nil if that compiler had no such font. The name is that of the .CHR file,
// such as "TRIP"; the version is 2 for Turbo C 2.0 and 3 for Turbo C++ 3.0.
//
// LITT, EURO and BOLD are not Hershey's designs, so those are stand-ins.
func Hershey(name string, version int) *Stroked {
	file, err := hershey.ReadFile(fmt.Sprintf("hershey/%s-%d.txt", strings.ToLower(name), version))
	if err != nil {
		return nil
	}
	font := &Stroked{}
	measures, characters, _ := strings.Cut(string(file), "\n")
	fmt.Sscan(measures, &font.Ascent, &font.Descent)
	for line := range strings.Lines(characters) {
		var n [7]int
		fields := strings.SplitN(strings.TrimSuffix(line, "\n"), " ", len(n)+1)
		for i, field := range fields[:min(len(fields), len(n))] {
			n[i], _ = strconv.Atoi(field)
		}
		var path []Stroke
		if len(fields) > len(n) {
			path = fit(hersheyPath(fields[len(n)]), image.Rect(n[3], n[4], n[5], n[6]))
		}
		font.Glyphs[n[0]] = Glyph{n[1], append(path, Stroke{X: int8(n[2])})}
	}
	return font
}

// hersheyPath reads pairs of letters, in which R is 0 and y points down. " R" lifts the pen.
func hersheyPath(pairs string) (path []Stroke) {
	for draw := false; len(pairs) >= 2; pairs = pairs[2:] {
		if pairs[0] != ' ' {
			path = append(path, Stroke{int8(pairs[0] - 'R'), int8('R' - pairs[1]), draw})
		}
		draw = pairs[0] != ' '
	}
	return path
}

// fit moves a path into a box that includes its edges, and stretches it if it has another size.
func fit(path []Stroke, to image.Rectangle) []Stroke {
	low, high := path[0], path[0]
	for _, p := range path {
		low.X, low.Y, high.X, high.Y = min(low.X, p.X), min(low.Y, p.Y), max(high.X, p.X), max(high.Y, p.Y)
	}
	place := func(offset, size int8, start, length int) int8 {
		return int8(start + (2*int(offset)*length+int(size))/max(2*int(size), 1))
	}
	for i, p := range path {
		path[i].X = place(p.X-low.X, high.X-low.X, to.Min.X, to.Dx())
		path[i].Y = place(p.Y-low.Y, high.Y-low.Y, to.Min.Y, to.Dy())
	}
	return path
}
