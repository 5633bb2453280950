package export

import (
	"bytes"
	"image"

	"bgisnake/bgi"
	"bgisnake/internal/machine"
	"bgisnake/internal/screen"
)

// Bounds follows runs, to tell which part of the screen they draw on.
type Bounds struct{ drawn image.Rectangle }

// Observe is an observer of pictures.
func (b *Bounds) Observe(m *machine.Machine, _ machine.Picture) error {
	picture := screen.Stretch(m.Screen.Picture())
	for y := range bgi.Height {
		row := bytes.TrimRight(picture.Pix[y*bgi.Width:][:bgi.Width], "\x00")
		b.drawn = b.drawn.Union(image.Rect(len(row)-len(bytes.TrimLeft(row, "\x00")), y, len(row), y+1))
	}
	return nil
}

// View returns that part with a margin, or the whole screen if nothing was drawn.
func (b *Bounds) View() image.Rectangle {
	const margin = 8
	whole := image.Rect(0, 0, bgi.Width, bgi.Height)
	if b.drawn.Empty() {
		return whole
	}
	return b.drawn.Inset(-margin).Intersect(whole)
}
