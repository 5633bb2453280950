// Package export writes what a program showed as pictures.
package export

import (
	"image"
	"image/png"
	"io"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/screen"
)

// PNG saves a picture. That of a screen stays indexed, so a pixel's index is its BGI colour.
func PNG(path string, picture image.Image) error {
	return atomicfile.Write(path, func(w io.Writer) error { return png.Encode(w, picture) })
}

// Part returns a part of a screen's picture as a monitor shows it, enlarged by a scale.
func Part(picture *image.Paletted, view image.Rectangle, scale int) image.Image {
	return enlarge(screen.Stretch(picture).SubImage(view).(*image.Paletted), scale)
}

func enlarge(small *image.Paletted, scale int) *image.Paletted {
	if scale == 1 {
		return small
	}
	large := image.NewPaletted(image.Rectangle{small.Rect.Min.Mul(scale), small.Rect.Max.Mul(scale)}, small.Palette)
	for y := range large.Rect.Dy() {
		from, to := small.Pix[y/scale*small.Stride:], large.Pix[y*large.Stride:][:large.Stride]
		for x := range to {
			to[x] = from[x/scale]
		}
	}
	return large
}
