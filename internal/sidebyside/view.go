package sidebyside

import (
	"fmt"
	"image"
	"image/color"

	"bgisnake/bgi"
	"bgisnake/internal/sketch"
)

// The picture's palette has each side's colours, then the same as they are marked, and at last the view's own.
const (
	sideColors = 16
	sideInks   = 2 * sideColors
)

const (
	paperInk sketch.Ink = 2*sideInks + iota
	textInk
	faintInk
	trackInk
	agreeInk
	differInk
)

var ownColors = color.Palette{
	color.RGBA{30, 34, 48, 255},
	color.RGBA{240, 240, 245, 255},
	color.RGBA{150, 158, 180, 255},
	color.RGBA{66, 74, 100, 255},
	color.RGBA{110, 220, 140, 255},
	color.RGBA{255, 70, 160, 255},
}

// The measures of the layout, in pixels.
const (
	gap            = 4
	nameHeight     = 24
	timelineHeight = 16
	statusHeight   = 22
	hintHeight     = 16
)

// A View draws a game's moments. From the top it has the sides' names, their screens, a timeline and a status.
type View struct {
	// HidesMarks leaves the two screens as they were.
	HidesMarks bool

	game    *Game
	hint    string
	part    image.Rectangle // of each monitor that is shown
	canvas  sketch.Canvas
	screens [2]image.Rectangle // in the canvas
	// timeline is where moments can be picked, and differing has a flag for each of its columns.
	timeline  image.Rectangle
	differing []bool
}

// NewView returns a view of the part of the screen that either side draws on. A hint, if any, gets a last line.
func NewView(game *Game, hint string) *View {
	v := &View{game: game, hint: hint, part: partToShow(game.sides[0].drawn.Union(game.sides[1].drawn))}
	for i := range v.screens {
		v.screens[i] = sketch.Box(image.Pt(gap+i*(v.part.Dx()+gap), nameHeight), v.part.Size())
	}
	corner := v.screens[1].Max
	v.timeline = image.Rect(gap, corner.Y, corner.X, corner.Y+timelineHeight)
	whole := image.Rect(0, 0, corner.X+gap, v.timeline.Max.Y+statusHeight)
	if hint != "" {
		whole.Max.Y += hintHeight
	}
	palette := append(make(color.Palette, 2*sideInks), ownColors...)
	v.canvas = sketch.Canvas{Paletted: image.NewPaletted(whole, palette)}
	v.findDifferingColumns()
	return v
}

// partToShow gives what was drawn a margin, and enough width for the text below.
func partToShow(drawn image.Rectangle) image.Rectangle {
	const margin, leastWidth, leastHeight = 8, 320, 200
	monitor := image.Rect(0, 0, bgi.Width, bgi.Height)
	part := drawn.Inset(-margin).Intersect(monitor)
	size := image.Pt(max(part.Dx(), leastWidth), max(part.Dy(), leastHeight))
	corner := part.Min.Sub(size.Sub(part.Size()).Div(2))
	corner.X = min(max(corner.X, 0), bgi.Width-size.X)
	corner.Y = min(max(corner.Y, 0), bgi.Height-size.Y)
	return sketch.Box(corner, size)
}

// Size returns that of each picture.
func (v *View) Size() image.Point { return v.canvas.Rect.Size() }

// Draw returns the picture of a moment, and what it says of the two screens. The picture is valid until the next call.
func (v *View) Draw(index int) (picture *image.Paletted, finding string) {
	moment := v.game.Moments[index]
	c := newComparer(v.game.pictures(moment))
	var pixels int
	var boxes []image.Rectangle
	if moment.Differs {
		pixels, boxes = c.survey()
	}
	v.canvas.Fill(v.canvas.Rect, paperInk)
	for i := range v.screens {
		v.drawName(i, moment)
		v.drawScreen(i, c, pixels > 0 && !v.HidesMarks)
		if !v.HidesMarks {
			v.drawBoxes(i, boxes)
		}
	}
	v.drawTimeline(index)
	finding = v.describe(index, pixels)
	v.drawStatus(moment, finding)
	return v.canvas.Paletted, finding
}

func (v *View) drawName(i int, moment Moment) {
	s, area := &v.game.sides[i], v.screens[i]
	note := ""
	isAtItsEnd := moment.indexes[i] == len(s.timeline)-1 && moment.Step >= s.outcome.Steps
	switch {
	case isAtItsEnd && s.failed:
		note = " has failed"
	case isAtItsEnd && s.outcome.Exited:
		note = " has exited"
	}
	name := sketch.Shorten(s.name, (area.Dx()-2*gap)/sketch.GlyphWidth-len(note))
	corner := image.Pt(area.Min.X+gap, (nameHeight-sketch.LargeTextHeight)/2)
	v.canvas.LargeText(corner, name, textInk)
	v.canvas.LargeText(corner.Add(image.Pt(len(name)*sketch.GlyphWidth, 0)), note, faintInk)
}

func (v *View) drawScreen(i int, c comparer, marks bool) {
	picture, area := c.pictures[i], v.screens[i]
	firstInk := byte(i * sideInks)
	for index, shade := range picture.Palette[:sideColors] {
		v.canvas.Palette[int(firstInk)+index] = shade
		v.canvas.Palette[int(firstInk)+sideColors+index] = marked(shade)
	}
	for line := range area.Dy() {
		y := (v.part.Min.Y + line) * picture.Rect.Dy() / bgi.Height
		from := c.row(i, y)[v.part.Min.X:v.part.Max.X]
		to := v.canvas.Pix[v.canvas.PixOffset(area.Min.X, area.Min.Y+line):][:len(from)]
		for x, pixel := range from {
			to[x] = firstInk + pixel
		}
		if !marks || c.rowAgrees(y) {
			continue
		}
		for x := range to {
			if c.differsAt(v.part.Min.X+x, y) {
				to[x] += sideColors
			}
		}
	}
}

// drawBoxes frames what differs, since a pixel or two would be easy to miss.
func (v *View) drawBoxes(i int, boxes []image.Rectangle) {
	for _, box := range boxes {
		shown := box.Intersect(v.part).Sub(v.part.Min).Add(v.screens[i].Min)
		v.canvas.Outline(shown, differInk)
	}
}

func (v *View) describe(index, pixels int) string {
	first, found := v.game.FirstDifference()
	switch {
	case pixels == 1:
		return "1 pixel differs"
	case pixels > 1:
		return fmt.Sprint(pixels, " pixels differ")
	case v.game.Moments[index].Differs:
		return "what blinks differs"
	case found && index == first-1:
		return "the same, until the next picture"
	}
	return "the same"
}

func (v *View) drawStatus(moment Moment, finding string) {
	ink := agreeInk
	if moment.Differs {
		ink = differInk
	}
	corner := image.Pt(2*gap, v.timeline.Max.Y)
	where := fmt.Sprintf("Step %d of %d: ", moment.Step, v.game.LastStep())
	v.canvas.LargeText(corner, where, textInk)
	v.canvas.LargeText(corner.Add(image.Pt(len(where)*sketch.GlyphWidth, 0)), finding, ink)

	right := v.timeline.Max.X - gap
	room := (right-corner.X)/sketch.GlyphWidth - len(where+finding+"  ")
	name := sketch.Shorten(v.game.Name, room)
	v.canvas.LargeText(image.Pt(right-len(name)*sketch.GlyphWidth, corner.Y), name, faintInk)
	v.canvas.SmallText(corner.Add(image.Pt(0, statusHeight)), v.hint, faintInk)
}
