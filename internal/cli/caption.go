package cli

import (
	"image"

	"bgisnake/bgi"
	"bgisnake/internal/diagram"
	"bgisnake/internal/sketch"
)

// A captionPolicy says when a status is shown over the picture.
type captionPolicy int

const (
	// captionsInFullscreen is for a C program, which may have drawn anywhere. A window's title covers nothing.
	captionsInFullscreen captionPolicy = iota
	captionsAlways
	captionsNever
)

// caption returns the lines to show at the foot of the picture, if any.
func (d *display) caption() (lines []sketch.Line) {
	showsStatus := d.status.Waiting && (d.captions == captionsAlways || d.Fullscreen())
	switch {
	case d.captions == captionsNever:
		return nil
	case d.message != "":
		return []sketch.Line{{Text: sketch.ASCII(d.message), Style: sketch.Highlight}}
	case !showsStatus:
		return nil
	}
	lines = append(lines, sketch.Line{Text: d.status.Text, Style: sketch.Heading})
	for _, detail := range d.status.Details {
		line := sketch.Line{Text: sketch.ASCII(detail.Text), Style: sketch.Plain}
		if detail.IsHighlighted {
			line.Style = sketch.Highlight
		}
		lines = append(lines, line)
	}
	return lines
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

// captionArea returns the part of the view at whose foot a caption covers the least.
func (d *display) captionArea() image.Rectangle {
	area := d.view
	area.Min.X = max(area.Min.X, d.captionLeft)
	_, showsDeque := d.overlay.Diagram().(diagram.Deque)
	if showsDeque && d.view == wholeScreen {
		area.Max.X = diagram.LargeMapLeft
	}
	return area
}
