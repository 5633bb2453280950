package cli

import (
	"image"

	"bgisnake/bgi"
	"bgisnake/internal/screen"
	"bgisnake/internal/sketch"
)

// caption returns the lines to show at the foot of the picture, if any.
func (d *display) caption() []sketch.Line {
	switch {
	case d.message != "":
		return []sketch.Line{{Text: d.message, Style: sketch.Highlight}}
	case d.status.Waiting && d.Fullscreen():
		return []sketch.Line{{Text: d.status.Text, Style: sketch.Heading}}
	}
	return nil
}

// withPanel returns a picture with the list of keys or the caption on it.
func (d *display) withPanel(picture *image.Paletted) *image.Paletted {
	lines, area, anchor := d.caption(), d.captionArea(), sketch.Bottom
	if d.status.Keys != nil {
		lines, area, anchor = nil, d.view, sketch.Middle
		for _, key := range d.status.Keys {
			lines = append(lines, sketch.Line{Text: key, Style: sketch.Heading})
		}
	}
	if lines == nil {
		return picture
	}
	if d.screen != nil { // the area is the monitor's, and the picture may have fewer rows
		area.Min.Y = area.Min.Y * picture.Rect.Dy() / bgi.Height
		area.Max.Y = area.Max.Y * picture.Rect.Dy() / bgi.Height
	}
	picture = d.copyOf(picture)
	sketch.Canvas{Paletted: picture}.Panel(area, anchor, lines)
	return picture
}

// captionArea keeps a caption off the board, where the view ends just below that.
func (d *display) captionArea() image.Rectangle {
	const boardRight = 232
	area := d.view
	if d.screen != nil && d.screen.Mode() == screen.Graphics && area != wholeScreen && area.Max.X > 2*boardRight {
		area.Min.X = boardRight
	}
	return area
}
