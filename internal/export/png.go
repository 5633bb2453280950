// Package export writes what a program showed as pictures.
package export

import (
	"image"
	"image/png"
	"io"

	"bgisnake/internal/atomicfile"
)

// PNG saves a picture. That of a screen stays indexed, so a pixel's index is its BGI colour.
func PNG(path string, picture image.Image) error {
	return atomicfile.Write(path, func(w io.Writer) error { return png.Encode(w, picture) })
}
