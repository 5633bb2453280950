package sidebyside

import (
	"bytes"
	"image"
	"image/color"
	"slices"

	"bgisnake/bgi"
	"bgisnake/internal/screen"
)

// A comparer tells which pixels of two pictures differ, by the rule of a comparison's report.
type comparer struct {
	pictures [2]*image.Paletted
	// areAlike says that they have one mode and one palette, so that equal indices look the same.
	areAlike bool
}

func newComparer(pictures [2]*image.Paletted) comparer {
	a, b := pictures[0], pictures[1]
	return comparer{pictures, a.Rect == b.Rect && slices.Equal(a.Palette, b.Palette)}
}

func (c comparer) row(side, y int) []byte { return c.pictures[side].Pix[y*bgi.Width:][:bgi.Width] }

// rowAgrees reports whether a row surely has no pixel that differs.
func (c comparer) rowAgrees(y int) bool {
	return c.areAlike && bytes.Equal(c.row(0, y), c.row(1, y))
}

func (c comparer) differsAt(x, y int) bool {
	return screen.DiffersAt(c.pictures[0], c.pictures[1], y*bgi.Width+x)
}

// boxMargin is the room between a box and the pixels in it.
const boxMargin = 11

// survey counts the pixels that differ, and returns boxes round them, on the monitor. No two boxes overlap.
func (c comparer) survey() (pixels int, boxes []image.Rectangle) {
	rows := c.pictures[0].Rect.Dy()
	for y := range rows {
		if c.rowAgrees(y) {
			continue
		}
		for x := 0; x < bgi.Width; x++ {
			start := x
			for x < bgi.Width && c.differsAt(x, y) {
				x++
			}
			if x > start {
				pixels += x - start
				boxes = addBox(boxes, onMonitor(image.Rect(start, y, x, y+1), rows).Inset(-boxMargin))
			}
		}
	}
	return pixels, boxes
}

// addBox adds a box to some that do not overlap, and merges it with all that it then would.
func addBox(boxes []image.Rectangle, box image.Rectangle) []image.Rectangle {
	for {
		i := slices.IndexFunc(boxes, box.Overlaps)
		if i < 0 {
			return append(boxes, box)
		}
		box = box.Union(boxes[i])
		boxes = slices.Delete(boxes, i, i+1)
	}
}

// marked returns the colour of a pixel that differs: a pink that no VGA starts with,
// and as bright as the pixel is, so that what was drawn can still be read.
func marked(c color.Color) color.Color {
	brightness := int(color.GrayModel.Convert(c).(color.Gray).Y)
	if brightness == 0 {
		return color.RGBA{104, 0, 52, 255}
	}
	return color.RGBA{255, uint8(20 + brightness/2), uint8(120 + brightness/3), 255}
}
